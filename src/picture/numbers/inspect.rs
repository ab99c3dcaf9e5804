//! Looks closely at a lattice: reads its cells again, and settles its window and its view.

use rustc_hash::FxHashMap;

use super::cell::{self, Sight};
use super::geometry::{Fit, Perspective, length};
use super::lattice::Lattice;
use super::verdict::{PLAIN, Verdict, judge};
use super::window::{Cell, Window, place};
use crate::picture::{Known, Pixels};

/// How often the cells may be read. Each time the view is better, and the window may gain a line.
const MOST_ROUNDS: usize = 3;
/// A border is another line of numbers if more than this share of its cells plainly show one. A
/// timer and a count of moves may line up with the board by chance.
const FULL_LINE: f32 = 0.6;

/// A puzzle, and where it is.
pub struct Found {
    pub verdict: Verdict,
    pub window: Window,
    pub view: Perspective,
}

/// The puzzle in or around a lattice's window, if there is one.
pub fn inspect(
    picture: &Pixels,
    known: &Known,
    lattice: &Lattice,
    mut window: Window,
) -> Option<Found> {
    let mut view = lattice.view;
    let mut sights: FxHashMap<Cell, Sight> = FxHashMap::default();
    let mut best: Option<Found> = None;
    for _ in 0..MOST_ROUNDS {
        for cell in window.widened().cells() {
            if sights.get(&cell).is_none_or(|sight| sight.clarity() < PLAIN) {
                sights.insert(cell, cell::read(picture, &view, lattice.digit_height, cell));
            }
        }
        let seen = |cell| (sights[&cell].number, sights[&cell].clarity());
        let before = window;
        (window, _) = window.widened().best_within(known, seen)?;
        view = refit(&view, window, &sights)?;
        let is_plain = |cell: &Cell| sights.get(cell).is_some_and(|sight| sight.clarity() > PLAIN);
        if window
            .borders()
            .into_iter()
            .flat_map(Window::cells)
            .any(|cell| !sights.contains_key(&cell))
        {
            continue;
        }
        // A stroke may be the edge of a frame.
        let is_number = |cell: &Cell| is_plain(cell) && sights[cell].number != 1;
        let is_full = |line: Window| {
            line.cells().filter(is_number).count() as f32 > FULL_LINE * line.count() as f32
        };
        let inside: Vec<_> = window.cells().map(|cell| &sights[&cell]).collect();
        let Some(verdict) = judge(window, &inside, window.borders().into_iter().any(is_full))
        else {
            break;
        };
        let is_sure = verdict.doubtful.is_empty();
        if best.as_ref().is_none_or(|best| verdict.merit > best.verdict.merit) {
            best = Some(Found { verdict, window, view });
        }
        if is_sure {
            break;
        }
    }
    best
}

/// The view that fits the numbers that are plain in a window.
fn refit(
    view: &Perspective,
    window: Window,
    sights: &FxHashMap<Cell, Sight>,
) -> Option<Perspective> {
    let mut fit = Fit::new(view.at([0.0, 0.0]), length(view.steps(place(window.first))[1]));
    for cell in window.cells().filter(|cell| sights[cell].clarity() > PLAIN) {
        fit.add(place(cell), sights[&cell].at);
    }
    fit.solve()
}
