//! Chooses the rectangle of a lattice that is most like a board: the one that holds each of its own
//! numbers once.

use super::geometry::{Perspective, Point};
use crate::picture::{Corners, Known};

/// The longest side of a board whose numbers have two digits, if it is square.
pub const MOST_SIDE: i32 = 10;
/// The most cells of a board whose numbers have two digits.
pub const MOST_CELLS: usize = 100;
/// A shorter side must be asked for: a few small numbers side by side are too often chance.
const LEAST_SIDE: i32 = 3;
/// What each cell costs, where a number of its own brings up to 1. A line pays if two fifths of it
/// are read, so that one stray number adds none.
pub const CELL_COST: f32 = 0.4;

/// A column and a row of a lattice.
pub type Cell = [i32; 2];

pub fn place(cell: Cell) -> Point {
    cell.map(|at| at as f32)
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Window {
    pub first: Cell,
    pub width: i32,
    pub height: i32,
}

impl Window {
    pub fn count(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn is_square(self) -> bool {
        self.width == self.height
    }

    /// Whether a board of this size can be read, and is not ruled out.
    pub fn agrees_with(self, known: &Known) -> bool {
        let agrees = |known: Option<usize>, side: i32| {
            known.map_or(side >= LEAST_SIDE, |known| known == side as usize)
        };
        agrees(known.width, self.width)
            && agrees(known.height, self.height)
            && self.count() <= MOST_CELLS
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let [left, top] = self.first;
        (top..top + self.height)
            .flat_map(move |row| (left..left + self.width).map(move |column| [column, row]))
    }

    /// With one more line on each side.
    pub fn widened(self) -> Self {
        Self { first: self.first.map(|at| at - 1), width: self.width + 2, height: self.height + 2 }
    }

    /// The four lines that lie just outside it.
    pub fn borders(self) -> [Self; 4] {
        let [left, top] = self.first;
        let row = |row| Self { first: [left, row], height: 1, ..self };
        let column = |column| Self { first: [column, top], width: 1, ..self };
        [row(top - 1), row(top + self.height), column(left - 1), column(left + self.width)]
    }

    /// With one of its borders.
    pub fn with(self, border: Self) -> Self {
        let first = [0, 1].map(|axis| self.first[axis].min(border.first[axis]));
        let is_row = border.height == 1;
        Self {
            first,
            width: self.width + i32::from(!is_row),
            height: self.height + i32::from(is_row),
        }
    }

    /// Its corners, in columns and rows.
    pub fn outline(self) -> Corners {
        let [left, top] = place(self.first).map(|at| at - 0.5);
        let [right, bottom] = [left + self.width as f32, top + self.height as f32];
        [[left, top], [right, top], [right, bottom], [left, bottom]]
    }

    /// Its corners in the picture.
    pub fn corners(self, view: &Perspective) -> Corners {
        self.outline().map(|corner| view.at(corner))
    }

    /// The least window that holds these cells.
    pub fn around(cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let (first, last) = cells.map(|cell| (cell, cell)).reduce(|(first, last), (cell, _)| {
            (
                [0, 1].map(|axis| first[axis].min(cell[axis])),
                [0, 1].map(|axis| last[axis].max(cell[axis])),
            )
        })?;
        Some(Self { first, width: last[0] + 1 - first[0], height: last[1] + 1 - first[1] })
    }

    /// The best window within this one, and its merit. `seen` gives a cell's likeliest number, and
    /// the probability of it.
    pub fn best_within(
        self,
        known: &Known,
        seen: impl Fn(Cell) -> (usize, f32),
    ) -> Option<(Self, f32)> {
        let seen: Vec<_> = self.cells().map(seen).collect();
        let merit = |window: Self| {
            let mut best = [0f32; MOST_CELLS];
            for [column, row] in window.cells() {
                let (number, probability) =
                    seen[((row - self.first[1]) * self.width + column - self.first[0]) as usize];
                best[number] = best[number].max(probability);
            }
            best[1..window.count()].iter().sum::<f32>() - CELL_COST * window.count() as f32
        };
        let sizes = Self { first: [1, 1], ..self }.cells().map(|[width, height]| Self {
            width,
            height,
            ..self
        });
        let placed = |size: Self| {
            let firsts = Self {
                width: self.width - size.width + 1,
                height: self.height - size.height + 1,
                ..self
            };
            firsts.cells().map(move |first| Self { first, ..size })
        };
        // No window can pay for more cells than all of the lattice's numbers would.
        let mut best = [0f32; MOST_CELLS];
        for &(number, probability) in &seen {
            best[number] = best[number].max(probability);
        }
        let may_pay = |size: &Self| {
            best[1..size.count()].iter().sum::<f32>() > CELL_COST * size.count() as f32
        };
        let windows = sizes.filter(|size| size.agrees_with(known)).filter(may_pay).flat_map(placed);
        windows.map(|window| (window, merit(window))).max_by(|a, b| a.1.total_cmp(&b.1))
    }
}
