//! Chooses between reading the tiles' numbers and reading them as pieces of a picture.
//!
//! Numbers win, since they say for certain which tile is which. But the pieces are tried first: it
//! takes long to make sure that a picture has no numbers anywhere, and if the pieces fit together,
//! only their own tiles need a look.

use image::{GenericImageView, imageops::crop_imm};

use super::numbers::{self, Finding, Numbered};
use super::{Kind, Known, Options, Pixels, Reading, tiles};
use crate::Error;

/// Cells that are no pieces also fit together as they lie, but for a blank and the cell in its home.
const MOVED_BY_A_BLANK: usize = 2;

pub(super) fn read(picture: &Pixels, options: &Options) -> Result<Reading, Error> {
    let pieces = match tiles::read(picture, options) {
        Ok(pieces) if is_shuffled_picture(&pieces, options)? => {
            return Ok(match numbers_on(picture, &pieces) {
                Finding::Puzzle(Numbered { board, doubtful, .. }) => {
                    let numbers = Numbered {
                        board,
                        doubtful,
                        corners: pieces.corners,
                        cells: pieces.cells.clone(),
                    };
                    surer(numbers.into(), pieces, options)
                }
                Finding::OtherGrid | Finding::Nothing => pieces,
            });
        }
        other => other,
    };
    let Options { width, height, corners, .. } = *options;
    match numbers::read(picture, &Known { width, height, corners, is_brief: false }) {
        Finding::Puzzle(numbers) => {
            options.goal_at(numbers.board.size())?;
            Ok(match pieces {
                Ok(pieces) => surer(numbers.into(), pieces, options),
                Err(_) => numbers.into(),
            })
        }
        Finding::OtherGrid => in_other_grid(pieces, options),
        Finding::Nothing => pieces,
    }
}

/// Whether the pieces fit together beyond chance, and in another order than they lie in.
fn is_shuffled_picture(pieces: &Reading, options: &Options) -> Result<bool, Error> {
    let goal = options.goal_at(pieces.board.size())?;
    let moved = pieces.board.tiles().iter().zip(goal.tiles()).filter(|(a, b)| a != b).count();
    Ok(is_mostly_sure(pieces) && moved > MOVED_BY_A_BLANK)
}

fn is_mostly_sure(reading: &Reading) -> bool {
    2 * reading.doubtful.len() < reading.cells.len()
}

/// Looks for numbers on the tiles of a board that has been found.
fn numbers_on(picture: &Pixels, pieces: &Reading) -> Finding {
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let ends = pieces.corners.map(|corner| corner[axis] as u32).into_iter();
        let from = ends.clone().fold(u32::MAX, u32::min);
        (from, ends.fold(0, u32::max) - from)
    });
    let board = crop_imm(picture, left, top, width, height);
    let board =
        image::RgbaImage::from_fn(board.width(), board.height(), |x, y| board.get_pixel(x, y));
    let size = pieces.board.size();
    let known = Known {
        width: Some(size.width()),
        height: Some(size.height()),
        corners: None,
        is_brief: true,
    };
    Pixels::from_raw(board.width(), board.height(), &board)
        .map_or(Finding::Nothing, |board| numbers::read(&board, &known))
}

/// Pieces that leave no doubt settle the doubts of the numbers if the two agree. Numbers that are
/// mostly in doubt may be shapes in the picture, and give way to pieces that fit.
fn surer(numbers: Reading, pieces: Reading, options: &Options) -> Reading {
    if pieces.board == numbers.board && pieces.doubtful.is_empty() && pieces.alike.is_empty() {
        Reading { doubtful: Vec::new(), ..numbers }
    } else if !is_mostly_sure(&numbers) && (is_mostly_sure(&pieces) || options.finished.is_some()) {
        pieces
    } else {
        numbers
    }
}

/// The cells of a sudoku or a calendar are no pieces of a picture. But whoever gives the finished
/// picture or the grid has seen a puzzle there, and can correct a reading.
fn in_other_grid(pieces: Result<Reading, Error>, options: &Options) -> Result<Reading, Error> {
    if options.finished.is_some() {
        pieces
    } else if options.corners.is_some() && options.width.and(options.height).is_some() {
        pieces.map(|pieces| Reading { doubtful: (0..pieces.cells.len()).collect(), ..pieces })
    } else {
        Err(Error::InvalidBoard("the numbers in the picture are not a sliding puzzle's".into()))
    }
}

impl From<Numbered> for Reading {
    fn from(Numbered { board, corners, cells, doubtful }: Numbered) -> Self {
        Self { kind: Kind::Numbers, board, corners, cells, alike: Vec::new(), doubtful }
    }
}
