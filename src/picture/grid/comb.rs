//! Evenly spaced tiles along one axis, which are called a comb, and the grid that two of them make.

use std::ops::Range;

use itertools::iproduct;

use crate::picture::geometry::{Axes, Axis, Rect, Span};

/// The most tiles on a side that are looked for.
pub(super) const MOST_FOUND: usize = 10;

/// The fewest pixels from one tile to the next. Smaller tiles show too little to be told apart.
pub(super) const LEAST_PITCH: f64 = 16.0;

/// Tiles whose middles are within this share of the pitch are the same tiles, measured differently.
const SAME_TILE: f64 = 0.15;

/// A part of a grid needs sides of so many tiles to be a board. Fewer fit together by chance.
const LEAST_INNER_SIDE: usize = 3;

/// `count` tiles, `tile` pixels long and one every `pitch`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::picture) struct Comb {
    pub start: f64,
    pub pitch: f64,
    pub tile: f64,
    pub count: usize,
}

impl Comb {
    /// `count` tiles that fill an extent with no gaps.
    pub fn filling(extent: Span, count: usize) -> Self {
        Self::spread(extent, count, 1.0)
    }

    /// `count` tiles that fill an extent, each of them `share` of the pitch.
    pub fn spread(extent: Span, count: usize, share: f64) -> Self {
        let pitch = extent.length() / (count as f64 - 1.0 + share);
        Self { start: extent.from, pitch, tile: share * pitch, count }
    }

    /// The stretch of each tile.
    pub fn tiles(self) -> impl Iterator<Item = Span> + Clone {
        (0..self.count).map(move |index| {
            let from = self.start + index as f64 * self.pitch;
            Span::new(from, from + self.tile)
        })
    }

    pub fn extent(self) -> Span {
        Span::new(self.start, self.start + (self.count - 1) as f64 * self.pitch + self.tile)
    }

    /// Whether two combs have the same tiles, roughly.
    pub fn is_near(self, other: Self) -> bool {
        let shift = self.start + self.tile / 2.0 - other.start - other.tile / 2.0;
        let drift = (self.count - 1) as f64 * (self.pitch - other.pitch);
        self.count == other.count && shift.abs().max((shift + drift).abs()) < SAME_TILE * self.pitch
    }

    /// With more tiles before the first and after the last.
    pub fn widened(self, before: usize, after: usize) -> Self {
        let start = self.start - before as f64 * self.pitch;
        Self { start, count: self.count + before + after, ..self }
    }
}

/// The columns and the rows of a board.
pub(in crate::picture) type Grid = Axes<Comb>;

/// Some neighbouring columns and rows of a grid.
pub(in crate::picture) type Block = Axes<Range<usize>>;

impl Grid {
    pub fn part(self, block: &Block) -> Self {
        Self::from_fn(|axis| {
            let (comb, lines) = (self[axis], &block[axis]);
            Comb { start: comb.start + lines.start as f64 * comb.pitch, count: lines.len(), ..comb }
        })
    }

    /// What may be left when some of the outermost rows and columns are taken away.
    pub fn inner_blocks(self) -> impl Iterator<Item = Block> {
        let lines = |count: usize| {
            let lines = [0..count, 1..count, 0..count - 1, 1..count - 1];
            lines.into_iter().filter(move |lines| lines.len() >= LEAST_INNER_SIDE.min(count))
        };
        iproduct!(lines(self.x.count), lines(self.y.count)).skip(1).map(|(x, y)| Block { x, y })
    }

    pub fn extent(self) -> Rect {
        Rect::from_fn(|axis| self[axis].extent())
    }

    /// Each tile, row by row.
    pub fn cells(self) -> Vec<Rect> {
        let [columns, rows] = Axis::BOTH.map(|axis| self[axis].tiles().collect::<Vec<_>>());
        Rect::crossings(&columns, &rows)
    }

    pub fn is_near(self, other: Self) -> bool {
        self.x.is_near(other.x) && self.y.is_near(other.y)
    }
}
