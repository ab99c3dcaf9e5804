//! Reads a board from a screenshot or a photo. It needs the feature `picture`.

#![expect(clippy::cast_precision_loss, reason = "counts of pixels and tiles are small")]

mod choice;
mod geometry;
mod grid;
mod numbers;
mod options;
mod stats;
mod tiles;
mod view;

pub use options::{Options, check_dimensions};

use crate::{Board, Error};

/// A picture's pixels, row by row. Alpha is ignored.
pub type Pixels<'a> = image::ImageBuffer<image::Rgba<u8>, &'a [u8]>;

/// Four corners as `[x, y]`, clockwise from the board's top left, in the picture's pixels.
pub type Corners = [[f32; 2]; 4];

/// What tells the tiles apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Their numbers were read.
    Numbers,
    /// They are pieces of a picture, and are numbered by the goal.
    Picture,
}

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// How the tiles were told apart.
    pub kind: Kind,
    /// The board that is shown.
    pub board: Board,
    /// The outer corners of the tiles.
    pub corners: Corners,
    /// The corners of what each cell shows, without gaps and borders, for cutting out the tiles.
    pub cells: Vec<Corners>,
    /// Groups of tiles that look the same, for [`Goal::with_alike`](crate::Goal::with_alike).
    pub alike: Vec<Vec<u16>>,
    /// The cells to check by eye, counted row by row from 0.
    pub doubtful: Vec<usize>,
}

/// What the number reader is told about the board's grid.
#[derive(Clone, Copy, Debug, Default)]
struct Known {
    width: Option<usize>,
    height: Option<usize>,
    corners: Option<Corners>,
    /// Whether one upright look will do, since the tiles can be told apart without numbers.
    is_brief: bool,
}

/// Reads the board in a screenshot or a photo. Have its [`doubtful`](Reading::doubtful) cells
/// checked by eye.
///
/// # Errors
///
/// [`Error::InvalidBoard`] if the picture shows no puzzle, or none of the finished picture.
/// [`Error::InvalidOption`] for a side under 2, or corners that do not go clockwise on the picture.
/// [`Error::TooLarge`] for over 64 million pixels, or a side of over 16,384 pixels or 16 tiles.
pub fn read_picture(picture: &Pixels, options: &Options) -> Result<Reading, Error> {
    options.check(picture)?;
    choice::read(picture, options)
}

fn no_puzzle() -> Error {
    Error::InvalidBoard("no puzzle was found in the picture".into())
}
