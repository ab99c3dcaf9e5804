//! Turns and mirror images of a board, which let one table serve several goals.

use super::MAX_CELLS;
use crate::puzzle::Size;

/// A way to look at a board such that it is no wider than high.
///
/// Narrow rows keep tables quick to build: a vertical move passes fewer tiles.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The size as seen.
    pub size: Size,
    cells: [u8; MAX_CELLS],
}

impl Frame {
    /// Every frame of a board: eight for a square, and otherwise four.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..8).filter_map(move |choice| {
            let (flip_columns, flip_rows, transpose) = (choice & 1, choice & 2, choice & 4);
            let seen = if transpose == 0 { size } else { Size::of(size.height(), size.width()) };
            let mut cells = [0; MAX_CELLS];
            for (cell, image) in cells[..size.cells()].iter_mut().enumerate() {
                let (column, row) = size.locate(cell);
                let column = if flip_columns == 0 { column } else { size.width() - 1 - column };
                let row = if flip_rows == 0 { row } else { size.height() - 1 - row };
                let (column, row) = if transpose == 0 { (column, row) } else { (row, column) };
                *image = (row * seen.width() + column) as u8;
            }
            (seen.width() <= seen.height()).then_some(Self { size: seen, cells })
        })
    }

    /// The frame in which the blank's home comes earliest. Symmetric goals agree on that cell.
    pub fn canonical(size: Size, blank_home: usize) -> Self {
        Self::all(size).min_by_key(|frame| frame.cell(blank_home)).expect("one frame is upright")
    }

    /// Where a cell of the board appears.
    #[inline]
    pub fn cell(&self, cell: usize) -> usize {
        usize::from(self.cells[cell % MAX_CELLS]) % MAX_CELLS
    }

    /// Whether both frames show every cell in the same place.
    pub fn is(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}
