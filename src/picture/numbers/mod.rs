//! Reads a board of numbered tiles. It goes by the numbers alone, since many games draw no edges.
//!
//! A `survey` finds `blobs`, has the `net` name them as `marks`, and grows a `lattice` through
//! these. The `window` of each lattice that is most like a board gets a close look (`inspect`):
//! each `cell` is read again, upright and enlarged, for a `verdict`. The `choice` among the
//! verdicts is the answer.

mod blobs;
mod cell;
mod choice;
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

use self::choice::Choice;
use self::inspect::{Found, inspect};
use self::lattice::Lattice;
use self::window::Window;
use super::stats::cheapest_first;
use super::{Corners, Known, Pixels};
use crate::Board;

/// The lattices that are considered, of those that one survey finds,
const MOST_CONSIDERED: usize = 100;
/// and those that get a close look.
const MOST_INSPECTED: usize = 3;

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
    let mut choice = Choice::new(picture.width().min(picture.height()));
    for way in survey::ways(picture) {
        if way.is_last_resort && choice.has_numbers() {
            continue;
        }
        for lattices in way.survey(picture, known) {
            look_closely(picture, known, &lattices, &mut choice);
            if choice.is_settled() || known.is_brief {
                return choice.finish(known.corners);
            }
        }
    }
    choice.finish(known.corners)
}

fn look_closely(picture: &Pixels, known: &Known, lattices: &[Lattice], choice: &mut Choice) {
    choice.note_grids(lattices);
    let mut looks = 0;
    for (lattice, window, merit) in promising(lattices, known).into_iter().take(MOST_CONSIDERED) {
        let corners = window.corners(&lattice.view);
        if looks < MOST_INSPECTED && choice.admits(corners, merit) && !lattice.skips_digits(window)
        {
            choice.add(corners, merit, inspect(picture, known, lattice, window));
            looks += 1;
        }
    }
}

/// The lattices that are worth a close look, each with its best window and that window's merit, the
/// best first.
fn promising<'a>(lattices: &'a [Lattice], known: &Known) -> Vec<(&'a Lattice, Window, f32)> {
    let rated = |lattice: &'a Lattice| {
        let seen = |cell| lattice.numbers.get(&cell).copied().unwrap_or_default();
        let (window, merit) =
            Window::around(lattice.numbers.keys().copied())?.best_within(known, seen)?;
        (merit > 0.0).then_some((lattice, window, merit))
    };
    cheapest_first(lattices.iter().filter_map(rated), |&(_, _, merit)| (-merit).into())
}

impl From<Found> for Numbered {
    fn from(found: Found) -> Self {
        let cell = |first| Window { first, width: 1, height: 1 }.corners(&found.view);
        let (corners, cells) = (found.corners(), found.window.cells().map(cell).collect());
        Self { board: found.verdict.board, corners, cells, doubtful: found.verdict.doubtful }
    }
}
