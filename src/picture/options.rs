//! What a caller may say about a picture, and the checks that come before any of it is read.

use super::{Corners, Pixels};
use crate::{Board, Error, GoalName, Size};

/// Enough for a phone's camera. So many pixels take 256 MB.
const MOST_PIXELS: u64 = 64_000_000;

/// The longest side of a canvas that browsers agree on.
const LONGEST_SIDE: u32 = 16_384;

/// The work of putting a picture together grows with the cube of its tiles.
const MOST_TILES_A_SIDE: usize = 16;

/// A corner may lie this share of a side off the picture, as when a photo cuts it off.
const CORNER_OVERHANG: f32 = 0.1;

/// The side of a board with two tiles of the least size that can be read, in pixels.
const SMALLEST_BOARD: f32 = 32.0;

/// What is known about a picture. Whatever is left out is found.
#[derive(Clone)]
pub struct Options<'a> {
    /// The whole picture, or a screenshot of the solved puzzle. Without it, tiles that have no
    /// numbers are put together by their edges.
    pub finished: Option<Pixels<'a>>,
    /// The number of columns, from 2 to 16.
    pub width: Option<usize>,
    /// The number of rows, from 2 to 16.
    pub height: Option<usize>,
    /// The outer corners of the tiles, to within a few pixels.
    pub corners: Option<Corners>,
    /// How the finished picture is numbered at a given size, and so which piece is missing. An
    /// error rules that size out. The default is the standard goal.
    pub goal: &'a dyn Fn(Size) -> Result<Board, Error>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        let goal = &|size| Ok(GoalName::Standard.board(size));
        Self { finished: None, width: None, height: None, corners: None, goal }
    }
}

impl Options<'_> {
    pub(super) fn check(&self, picture: &Pixels) -> Result<(), Error> {
        let has_no_pixels = |picture: &Pixels| picture.width() == 0 || picture.height() == 0;
        check_dimensions("the screenshot", picture.dimensions())?;
        if let Some(finished) = &self.finished {
            check_dimensions("finished", finished.dimensions())?;
        }
        if has_no_pixels(picture) {
            return Err(Error::InvalidBoard("the screenshot has no pixels".into()));
        }
        if self.finished.as_ref().is_some_and(has_no_pixels) {
            return Err(Error::InvalidOption("finished has no pixels".into()));
        }
        check_side("width", self.width)?;
        check_side("height", self.height)?;
        self.corners.map_or(Ok(()), |corners| check_corners(corners, picture.dimensions()))
    }

    /// The goal of a board of the given size.
    pub(super) fn goal_at(&self, size: Size) -> Result<Board, Error> {
        let goal = (self.goal)(size)?;
        GoalName::Standard.board(size).check_same_size(&goal)?;
        Ok(goal)
    }
}

/// Checks the width and the height of the picture called `name`, before its pixels are decoded.
///
/// # Errors
///
/// [`Error::TooLarge`] for over 64 million pixels, or over 16,384 on a side.
pub fn check_dimensions(name: &str, (width, height): (u32, u32)) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) <= MOST_PIXELS && width.max(height) <= LONGEST_SIDE {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "{name} is {width}x{height}: it may have {} million pixels, and {LONGEST_SIDE} on a side",
        MOST_PIXELS / 1_000_000
    )))
}

fn check_side(name: &str, side: Option<usize>) -> Result<(), Error> {
    let Some(side) = side.filter(|side| !(2..=MOST_TILES_A_SIDE).contains(side)) else {
        return Ok(());
    };
    let cause = format!("{name} must be a whole number from 2 to {MOST_TILES_A_SIDE}, not {side}");
    Err(if side < 2 { Error::InvalidOption(cause) } else { Error::TooLarge(cause) })
}

fn check_corners(corners: Corners, (width, height): (u32, u32)) -> Result<(), Error> {
    let is_on = |at: f32, side: u32| (at / side as f32 - 0.5).abs() <= 0.5 + CORNER_OVERHANG;
    for (index, [x, y]) in corners.into_iter().enumerate() {
        if !is_on(x, width) || !is_on(y, height) {
            return Err(Error::InvalidOption(format!(
                "corners must lie on the screenshot, which is {width}x{height}, unlike [{x}, {y}]"
            )));
        }
        let ([next_x, next_y], [last_x, last_y]) =
            (corners[(index + 1) % 4], corners[(index + 3) % 4]);
        if (next_x - x) * (last_y - y) - (next_y - y) * (last_x - x) < SMALLEST_BOARD.powi(2) {
            return Err(Error::InvalidOption(format!(
                "corners must go clockwise round a board that is at least {SMALLEST_BOARD} pixels \
                 on a side"
            )));
        }
    }
    Ok(())
}
