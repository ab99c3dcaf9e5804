//! Reads a board of numbered tiles. It goes by the numbers alone, since many games draw no edges.
//!
//! A `survey` finds `blobs`, has the `net` name them as `marks`, and grows a `lattice` through
//! these. The `window` of each lattice that is most like a board gets a close look (`inspect`): each
//! `cell` is read again, upright and enlarged, for a `verdict`.

mod blobs;
mod cell;
mod geometry;
mod inspect;
mod lattice;
mod layers;
mod marks;
mod net;
mod patch;
mod planes;
mod survey;
mod verdict;
mod window;

use self::geometry::{encloses, length, minus};
use self::inspect::{Found, inspect};
use self::lattice::Lattice;
use self::verdict::PLAIN;
use self::window::Window;
use super::{Corners, Known, Pixels};
use crate::{Board, GoalName};

/// The lattices of each survey that get a close look.
const MOST_INSPECTED: usize = 4;
/// A window is worth a close look if it has this merit for each cell: about half of its numbers.
const LEAST_MERIT: f32 = 0.1;
/// A grid of numbers has at least this many that are plain and are no mere strokes or rings,
const LEAST_GRID: usize = 8;
/// and spans this share of the picture's shorter side each way, unlike a menu beside a puzzle.
const LEAST_GRID_SPAN: f32 = 0.3;
/// A second board is as likely to be the one that is meant if it is this large beside the first.
const RIVAL_SIZE: f32 = 0.8;

/// What a search for numbered tiles came to.
pub(super) enum Finding {
    /// A sliding puzzle.
    Puzzle(Numbered),
    /// A grid of numbers that is no sliding puzzle, such as a sudoku or a calendar.
    OtherGrid,
    /// No grid of numbers.
    Nothing,
}

/// A board that was read by its numbers.
pub(super) struct Numbered {
    pub board: Board,
    pub corners: Corners,
    /// Each cell's corners, row by row.
    pub cells: Vec<Corners>,
    /// The cells that a person should look at.
    pub doubtful: Vec<usize>,
}

/// Looks for a board of numbered tiles that agrees with what is `known`.
pub(super) fn read(picture: &Pixels, known: &Known) -> Finding {
    let (mut puzzles, mut has_grid) = (Vec::<Found>::new(), false);
    for lattices in survey::survey(picture, known) {
        has_grid |= lattices.iter().any(|lattice| is_grid(lattice, picture));
        let mut looks = 0;
        for (lattice, window) in promising(&lattices, known) {
            let centre = centre(window.corners(&lattice.view));
            if looks < MOST_INSPECTED
                && !puzzles
                    .iter()
                    .any(|found| found.is_sure() && encloses(&found.corners(), centre))
            {
                puzzles.extend(inspect(picture, known, lattice, window));
                looks += 1;
            }
        }
        if puzzles.iter().any(Found::is_sure) {
            break;
        }
    }
    match choose(puzzles) {
        Some(found) => Finding::Puzzle(found.into()),
        None if has_grid => Finding::OtherGrid,
        None => Finding::Nothing,
    }
}

/// The lattices that are worth a close look, the best first, each with its best window.
fn promising<'a>(lattices: &'a [Lattice], known: &Known) -> Vec<(&'a Lattice, Window)> {
    let rated = |lattice: &'a Lattice| {
        let seen = |cell| {
            lattice
                .marks
                .get(&cell)
                .map_or((0, 0.0), |mark| (mark.number(), mark.shows(mark.number())))
        };
        let (window, merit) =
            Window::around(lattice.marks.keys().copied())?.best_within(known, seen)?;
        (merit > LEAST_MERIT * window.count() as f32).then_some((lattice, window, merit))
    };
    let mut rated: Vec<_> = lattices.iter().filter_map(rated).collect();
    rated.sort_by(|a, b| b.2.total_cmp(&a.2));
    rated.into_iter().map(|(lattice, window, _)| (lattice, window)).collect()
}

fn is_grid(lattice: &Lattice, picture: &Pixels) -> bool {
    let plain = lattice
        .marks
        .iter()
        .filter(|(_, mark)| mark.number() > 1 && mark.shows(mark.number()) > PLAIN);
    let least = LEAST_GRID_SPAN * picture.width().min(picture.height()) as f32;
    plain.clone().count() >= LEAST_GRID
        && Window::around(plain.map(|(&cell, _)| cell))
            .is_some_and(|window| span(window.corners(&lattice.view)) > least)
}

fn centre(corners: Corners) -> [f32; 2] {
    [0, 1].map(|axis| corners[0][axis].midpoint(corners[2][axis]))
}

/// The shorter of the top and the left side.
fn span(corners: Corners) -> f32 {
    length(minus(corners[1], corners[0])).min(length(minus(corners[3], corners[0])))
}

/// The puzzle that is meant. Of several readings of one board, that is the best. Of several boards,
/// it is the largest that is not solved, since a game may show its goal too.
fn choose(mut readings: Vec<Found>) -> Option<Found> {
    readings.sort_by(|a, b| b.verdict.merit.total_cmp(&a.verdict.merit));
    let mut boards: Vec<Found> = Vec::new();
    for found in readings {
        let is_apart = |other: &Found| !encloses(&other.corners(), centre(found.corners()));
        if boards.is_empty() || found.is_sure() && boards.iter().all(is_apart) {
            boards.push(found);
        }
    }
    let claim = |found: &Found| {
        let board = &found.verdict.board;
        let is_solved = *board == GoalName::Standard.board(board.size());
        span(found.corners()) * if is_solved { RIVAL_SIZE * RIVAL_SIZE } else { 1.0 }
    };
    boards.sort_by(|a, b| claim(a).total_cmp(&claim(b)));
    let mut best = boards.pop()?;
    if boards.iter().any(|rival| {
        claim(rival) > RIVAL_SIZE * claim(&best) && rival.verdict.board != best.verdict.board
    }) {
        best.verdict.doubtful = (0..best.window.count()).collect();
    }
    Some(best)
}

impl Found {
    fn is_sure(&self) -> bool {
        self.verdict.doubtful.is_empty()
    }

    fn corners(&self) -> Corners {
        self.window.corners(&self.view)
    }
}

impl From<Found> for Numbered {
    fn from(found: Found) -> Self {
        let cell = |first| Window { first, width: 1, height: 1 }.corners(&found.view);
        let (corners, cells) = (found.corners(), found.window.cells().map(cell).collect());
        Self { board: found.verdict.board, corners, cells, doubtful: found.verdict.doubtful }
    }
}
