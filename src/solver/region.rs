//! The part of a board that is still being worked on.

use super::arrangement::Arrangement;
use crate::puzzle::Size;

/// A rectangle of cells, by the column and the row of two corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub first: [usize; 2],
    pub last: [usize; 2],
}

impl Region {
    pub fn whole(size: Size) -> Self {
        Self { first: [0, 0], last: [size.width() - 1, size.height() - 1] }
    }

    /// The smallest rectangle that holds the blank and everything that is not home.
    pub fn disturbed(problem: &Arrangement) -> Self {
        let blank = problem.size.locate(problem.blank).into();
        let mut region = Self { first: blank, last: blank };
        for cell in (0..problem.homes.len()).filter(|&cell| problem.home(cell) != cell) {
            let point: [usize; 2] = problem.size.locate(cell).into();
            region.first = [0, 1].map(|axis| region.first[axis].min(point[axis]));
            region.last = [0, 1].map(|axis| region.last[axis].max(point[axis]));
        }
        region
    }

    /// The rectangle with a margin on every side, as far as the board goes.
    pub fn grown(self, margin: usize, size: Size) -> Self {
        let sides = [size.width(), size.height()];
        Self {
            first: self.first.map(|part| part.saturating_sub(margin)),
            last: [0, 1].map(|axis| (self.last[axis] + margin).min(sides[axis] - 1)),
        }
    }

    /// The rectangle's cells on a board of `size`, row by row.
    pub fn cells(self, size: Size) -> impl Iterator<Item = usize> {
        (self.first[1]..=self.last[1]).flat_map(move |row| {
            row * size.width() + self.first[0]..row * size.width() + self.last[0] + 1
        })
    }

    /// The rectangle as a puzzle of its own. Its tiles, the blank too, must have their homes in it.
    pub fn crop(self, problem: &Arrangement) -> Arrangement {
        let [width, height] = [0, 1].map(|axis| self.last[axis] - self.first[axis] + 1);
        let inner = |cell: usize| {
            let (column, row) = problem.size.locate(cell);
            (row - self.first[1]) * width + column - self.first[0]
        };
        Arrangement {
            size: Size::of(width, height),
            homes: self.cells(problem.size).map(|cell| inner(problem.home(cell)) as u16).collect(),
            blank: inner(problem.blank),
            blank_home: inner(problem.blank_home),
        }
    }
}
