//! Chooses between reading the tiles' numbers and reading them as pieces of a picture.
//!
//! Numbers come first, since they say for certain which tile is which. The pieces get a turn when
//! the numbers are missing, in doubt, or no puzzle's.

use super::numbers::{self, Finding, Numbered};
use super::{Kind, Known, Options, Pixels, Reading, tiles};
use crate::Error;

pub(super) fn read(picture: &Pixels, options: &Options) -> Result<Reading, Error> {
    let known = Known { width: options.width, height: options.height, corners: options.corners };
    let as_pieces = || tiles::read(picture, options);
    match numbers::read(picture, &known) {
        Finding::Puzzle(Numbered { board, corners, cells, doubtful }) => {
            options.goal_at(board.size())?;
            let alike = Vec::new();
            let numbers = Reading { kind: Kind::Numbers, board, corners, cells, alike, doubtful };
            let pieces = if numbers.doubtful.is_empty() { None } else { as_pieces().ok() };
            Ok(surer(numbers, pieces))
        }
        Finding::OtherGrid => beside_other_grid(as_pieces(), options),
        Finding::Nothing => as_pieces(),
    }
}

/// Pieces that leave no doubt settle the doubts of the numbers if the two agree. If they do not, and
/// most of the numbers are in doubt, those were shapes in the picture.
fn surer(numbers: Reading, pieces: Option<Reading>) -> Reading {
    match pieces.filter(|pieces| pieces.doubtful.is_empty()) {
        Some(pieces) if pieces.board == numbers.board && pieces.alike.is_empty() => {
            Reading { doubtful: Vec::new(), ..numbers }
        }
        Some(pieces) if !is_mostly_sure(&numbers) => pieces,
        _ => numbers,
    }
}

/// The cells of a sudoku or a calendar are no pieces of a picture. But a picture puzzle may lie
/// beside such a grid, or show one, and then its pieces fit together in another order.
fn beside_other_grid(pieces: Result<Reading, Error>, options: &Options) -> Result<Reading, Error> {
    let refusal =
        Error::InvalidBoard("the numbers in the picture are not a sliding puzzle's".into());
    let Ok(mut pieces) = pieces else {
        return if options.finished.is_some() { pieces } else { Err(refusal) };
    };
    if is_mostly_sure(&pieces) && pieces.board != options.goal_at(pieces.board.size())? {
        return Ok(pieces);
    }
    // Whoever gives the grid or the finished picture has seen a puzzle, and can correct a reading.
    let has_grid = options.corners.is_some() && options.width.and(options.height).is_some();
    pieces.doubtful = (0..pieces.cells.len()).collect();
    if has_grid || options.finished.is_some() { Ok(pieces) } else { Err(refusal) }
}

fn is_mostly_sure(reading: &Reading) -> bool {
    2 * reading.doubtful.len() < reading.cells.len()
}
