//! Looks closely at a lattice: reads its cells again, and settles its window and its view.

use rustc_hash::FxHashMap;

use super::cell::{self, Care, Sight};
use super::geometry::{Fit, Perspective, Point, in_steps, length, minus};
use super::lattice::Lattice;
use super::verdict::{PLAIN, Verdict, judge};
use super::window::{Cell, MOST_CELLS, Window, place};
use crate::picture::{Corners, Known, Pixels};

/// How often the cells may be read. Each time the view is better, and the window may gain a line.
const MOST_ROUNDS: usize = 3;
/// A border is another line of numbers if more than this share of its cells plainly show one. A
/// count of moves, minutes and seconds may line up with the board by chance,
const FULL_LINE: f32 = 0.75;
/// but no more than this many numbers all round.
const MOST_AROUND: usize = 4;
/// A border belongs to the board if it shows this share of the board's next numbers,
const SEQUEL: f32 = 0.35;
/// or this share if it makes the board square, as most are.
const SEQUEL_TO_SQUARE: f32 = 0.1;
/// Such a border may belong to it if half of its cells show any number with this probability.
const TRACE: f32 = 0.15;
/// What a number counts for, towards a window, if it seems to be a part of some text.
const IN_TEXT: f32 = 0.4;
/// A cell is read again if the view has moved it by this many digit heights.
const MOVED: f32 = 0.08;
/// How much the view leans towards one from straight above, once there are many points to fit.
const FLATNESS: f32 = 0.3;
/// Corners frame the same cells as others that are within this many cells of them.
const SAME_FRAME: f32 = 0.7;

/// A puzzle, and where it is.
pub struct Found {
    pub verdict: Verdict,
    pub window: Window,
    pub view: Perspective,
}

impl Found {
    pub fn is_sure(&self) -> bool {
        self.verdict.doubtful.is_empty()
    }

    pub fn corners(&self) -> Corners {
        self.window.corners(&self.view)
    }

    /// Goes by these corners, if they frame the same cells. Numbers only show where the tiles are
    /// if they stand in the middle of them.
    pub fn frame(&mut self, corners: Corners) {
        let (mut fit, steps) =
            (Fit::new(corners[0], 0.0), self.view.steps(place(self.window.first)));
        for (place, corner) in self.window.outline().into_iter().zip(corners) {
            if in_steps(minus(corner, self.view.at(place)), steps)
                .iter()
                .any(|cells| cells.abs() > SAME_FRAME)
            {
                return;
            }
            fit.add(place, corner);
        }
        self.view = fit.solve().unwrap_or(self.view);
    }
}

/// The puzzle in or around a lattice's window, if there is one.
pub fn inspect(
    picture: &Pixels,
    known: &Known,
    lattice: &Lattice,
    mut window: Window,
) -> Option<Found> {
    let (mut view, mut sights) = (lattice.view, Sights::default());
    let mut best: Option<Found> = None;
    for round in 0..MOST_ROUNDS {
        sights.read(picture, &view, lattice.digit_height, window);
        let seen = |cell| {
            let sight = sights.of(cell);
            (sight.number, sight.clarity() * if sight.is_in_text { IN_TEXT } else { 1.0 })
        };
        let before = window;
        (window, _) = window.widened().best_within(known, seen)?;
        // The first rows of a board that is nearly solved can be a puzzle of their own.
        let sequel = sights.sequel(window).map(|border| window.with(border));
        let whole =
            sequel.filter(|&whole| whole.agrees_with(known) && sights.judge(whole).is_some());
        window = whole.unwrap_or(window);
        view = sights.refit(&view, window)?;
        if window != before {
            sights.read(picture, &view, lattice.digit_height, window);
        }
        match sights.judge(window).map(|verdict| Found { verdict, window, view }) {
            Some(found) if found.verdict.is_legible => return Some(found),
            Some(found)
                if best.as_ref().is_none_or(|best| found.verdict.merit > best.verdict.merit) =>
            {
                best = Some(found);
            }
            _ if round > 0 => break,
            _ => {}
        }
    }
    best
}

/// The cells that have been read, each with where it was looked for and how hard.
#[derive(Default)]
struct Sights(FxHashMap<Cell, (Sight, Point, Care)>);

impl Sights {
    /// Reads the cells in and around a window that are new, or that another look may make plain.
    fn read(&mut self, picture: &Pixels, view: &Perspective, digit_height: f32, window: Window) {
        let squaring =
            window.borders().into_iter().filter(|&border| window.with(border).is_square());
        let inside =
            squaring.chain([window]).flat_map(Window::cells).map(|cell| (cell, Care::Search));
        for (cell, care) in inside.chain(window.widened().cells().map(|cell| (cell, Care::Glance)))
        {
            let (centre, least) =
                (view.at(place(cell)), MOVED * digit_height * length(view.steps(place(cell))[1]));
            let is_due = self.0.get(&cell).is_none_or(|(sight, before, taken)| {
                sight.clarity() < PLAIN && (care > *taken || length(minus(centre, *before)) > least)
            });
            if is_due {
                self.0.insert(
                    cell,
                    (cell::read(picture, view, digit_height, cell, care), centre, care),
                );
            }
        }
    }

    fn of(&self, cell: Cell) -> &Sight {
        &self.0[&cell].0
    }

    fn within(&self, window: Window) -> impl Iterator<Item = &Sight> {
        window.cells().filter_map(|cell| Some(&self.0.get(&cell)?.0))
    }

    /// The border, if any, that shows the numbers which a board with that line would have.
    fn sequel(&self, window: Window) -> Option<Window> {
        window.borders().into_iter().find(|&border| {
            let next = window.count()..(window.count() + border.count()).min(MOST_CELLS);
            let alone = || self.within(border).filter(|sight| !sight.is_in_text);
            let shown = |number| alone().map(|sight| sight.shows[number]).fold(0.0, f32::max);
            let least = if window.with(border).is_square() { SEQUEL_TO_SQUARE } else { SEQUEL };
            next.map(shown).sum::<f32>() > least * border.count() as f32
        })
    }

    /// Whether there are numbers around a window, so that it may be only a part of something.
    fn goes_on(&self, window: Window) -> bool {
        // A stroke may be the edge of a frame.
        let is_number =
            |sight: &&Sight| sight.clarity() > PLAIN && sight.number != 1 && !sight.is_in_text;
        let numbers = |line: Window| self.within(line).filter(is_number).count();
        let traces =
            |line: Window| self.within(line).filter(|sight| sight.clarity() > TRACE).count();
        let borders = window.borders();
        borders.iter().any(|&line| numbers(line) as f32 > FULL_LINE * line.count() as f32)
            || borders.map(numbers).iter().sum::<usize>() > MOST_AROUND
            || self.sequel(window).is_some()
            || borders
                .iter()
                .any(|&line| window.with(line).is_square() && 2 * traces(line) >= line.count())
    }

    fn judge(&self, window: Window) -> Option<Verdict> {
        let inside: Vec<_> = self.within(window).collect();
        (inside.len() == window.count()).then(|| judge(window, &inside, self.goes_on(window)))?
    }

    /// The view that fits the numbers that are plain in a window.
    fn refit(&self, view: &Perspective, window: Window) -> Option<Perspective> {
        let pitch = length(view.steps(place(window.first))[1]);
        let mut fit = Fit::new(view.at([0.0, 0.0]), FLATNESS * pitch);
        for cell in window.cells().filter(|&cell| self.of(cell).clarity() > PLAIN) {
            fit.add(place(cell), self.of(cell).at);
        }
        fit.solve()
    }
}
