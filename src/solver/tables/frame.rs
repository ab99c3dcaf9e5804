//! Turns and mirror images of a board, which let one table serve several goals.

use super::MAX_CELLS;
use crate::puzzle::{Move, Size};

/// A way to look at a board: its columns or its rows reversed, and then perhaps transposed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    /// The size as seen.
    pub size: Size,
    cells: [u8; MAX_CELLS],
    flips: [bool; 2],
    is_transposed: bool,
}

impl Frame {
    #[inline]
    fn new(size: Size, flips: [bool; 2], is_transposed: bool) -> Self {
        let (width, height) = (size.width(), size.height());
        let (seen, strides) =
            if is_transposed { (Size::of(height, width), [height, 1]) } else { (size, [1, width]) };
        let (mut cells, mut column, mut row) = ([0; MAX_CELLS], 0, 0);
        for image in &mut cells[..size.cells()] {
            let across = if flips[0] { width - 1 - column } else { column };
            let down = if flips[1] { height - 1 - row } else { row };
            *image = (across * strides[0] + down * strides[1]) as u8;
            (column, row) = if column + 1 == width { (0, row + 1) } else { (column + 1, row) };
        }
        Self { size: seen, cells, flips, is_transposed }
    }

    /// The frames that show a board no wider than high: eight for a square, and otherwise four.
    ///
    /// Narrow rows keep pattern tables quick to build, since a vertical move passes fewer tiles.
    pub fn upright(size: Size) -> impl Iterator<Item = Self> {
        let frame = move |bits| Self::new(size, [bits & 1 != 0, bits & 2 != 0], bits & 4 != 0);
        (0..8).map(frame).filter(|frame| frame.size.width() <= frame.size.height())
    }

    /// The upright frame in which `cell` comes earliest. Symmetric cells agree on where that is.
    #[inline]
    pub fn canonical(size: Size, cell: usize) -> Self {
        let (column, row) = size.locate(cell);
        let (right, below) = (size.width() - 1 - column, size.height() - 1 - row);
        let is_transposed = (size.width(), row.min(below)) > (size.height(), column.min(right));
        Self::new(size, [right < column, below < row], is_transposed)
    }

    /// This frame, mirrored in its main diagonal.
    pub fn transposed(&self) -> Self {
        let (width, height) = (self.size.width(), self.size.height());
        let size = if self.is_transposed { Size::of(height, width) } else { self.size };
        Self::new(size, self.flips, !self.is_transposed)
    }

    /// Where a cell of the board appears.
    #[inline]
    pub fn cell(&self, cell: usize) -> usize {
        self.cells[cell].into()
    }

    /// How a move appears.
    #[inline]
    pub fn step(&self, step: Move) -> Move {
        let turn = usize::from(self.flips[step.axis()]) | usize::from(self.is_transposed) << 1;
        Move::ALL[step as usize ^ turn]
    }
}
