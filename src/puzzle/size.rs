//! The shape of a board, and how its cells lie to each other.

use std::fmt;

use super::{Error, Move};

/// A width and a height, each from 2 to 100. Cells are numbered row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = 100;

    /// Checks a width and a height.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a side over 100, and [`Error::InvalidBoard`] for one under 2.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if width.max(height) > Self::MAX_SIDE {
            Err(Error::TooLarge(format!(
                "a {width}x{height} board is too large: each side may be at most {}",
                Self::MAX_SIDE
            )))
        } else if width.min(height) < 2 {
            Err(Error::InvalidBoard(format!(
                "a {width}x{height} board is too small: each side must be at least 2"
            )))
        } else {
            Ok(Self::of(width, height))
        }
    }

    /// A size whose sides are known to be in range.
    pub(crate) const fn of(width: usize, height: usize) -> Self {
        debug_assert!(width >= 2 && width <= Self::MAX_SIDE);
        debug_assert!(height >= 2 && height <= Self::MAX_SIDE);
        Self { width: width as u8, height: height as u8 }
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells, the blank's included.
    #[must_use]
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// Whether every answer on this size is a shortest one. `docs/interface.md` lists these sizes.
    #[must_use]
    pub const fn is_always_shortest(self) -> bool {
        self.cells() <= 12 || (self.cells() <= 16 && self.width > 2 && self.height > 2)
    }

    /// The column and the row of a cell.
    pub(crate) fn locate(self, cell: usize) -> (usize, usize) {
        (cell % self.width(), cell / self.width())
    }

    /// The number of steps between two cells.
    pub(crate) fn apart(self, first: usize, second: usize) -> usize {
        let (first, second) = (self.locate(first), self.locate(second));
        first.0.abs_diff(second.0) + first.1.abs_diff(second.1)
    }

    /// The cell one step from `cell`, for a step that is known to stay on the board.
    pub(crate) fn step(self, cell: usize, step: Move) -> usize {
        cell.wrapping_add_signed(self.stride(step))
    }

    /// What a step adds to the number of a cell.
    pub(crate) fn stride(self, step: Move) -> isize {
        let width = self.width() as isize;
        [-width, width, -1, 1][step as usize]
    }

    /// The cell one step from `cell`, unless that is off the board.
    pub(crate) fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        let width = self.width();
        match step {
            Move::Up => cell.checked_sub(width),
            Move::Down => Some(cell + width).filter(|&below| below < self.cells()),
            Move::Left => (!cell.is_multiple_of(width)).then(|| cell - 1),
            Move::Right => Some(cell + 1).filter(|right| !right.is_multiple_of(width)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width(), self.height())
    }
}
