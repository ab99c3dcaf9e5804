//! Reads a board of numbered tiles.

use super::{Corners, Known, Pixels};
use crate::Board;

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
pub(super) fn read(_picture: &Pixels, _known: &Known) -> Finding {
    Finding::Nothing
}
