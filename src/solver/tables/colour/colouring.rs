//! A coloured puzzle, whose boards each fit one integer.

use crate::puzzle::{Metric, Size};

/// What a colour table is about.
///
/// A board has `bits` bits for each cell, the first cell lowest, and none of them set on the blank's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colouring {
    /// The colours that the goal wants, and the bits that it cares about.
    pub wanted: u64,
    pub mask: u64,
    /// How many tiles have each colour, four bits each.
    pub counts: u64,
    /// The cells where the blank may end.
    pub blank_homes: u16,
    pub size: Size,
    pub metric: Metric,
    pub bits: u8,
}

impl Colouring {
    /// Whether a board counts as solved.
    #[inline]
    pub fn is_goal(&self, board: u64, blank: usize) -> bool {
        (board ^ self.wanted) & self.mask == 0 && self.blank_homes >> blank & 1 == 1
    }

    /// How many words there are: a multinomial coefficient.
    pub fn words(&self) -> u64 {
        let (mut words, mut tiles) = (1, 0);
        for colour in 0..16 {
            for count in 1..=self.counts >> (4 * colour) & 15 {
                tiles += 1;
                words = words * tiles / count;
            }
        }
        words
    }

    /// How many places there are.
    pub fn places(&self) -> usize {
        match self.metric {
            Metric::Moves => self.size.cells(),
            Metric::Slides => self.size.width() + self.size.height(),
        }
    }

    pub fn entries(&self) -> u64 {
        self.words() * self.places() as u64
    }

    /// The memory of its table, with the lists that rank its words.
    pub fn bytes(&self) -> usize {
        self.entries() as usize + (12 << (usize::from(self.bits) * (self.size.cells() / 2)))
    }

    /// The change to a board when the blank goes straight from one cell to another.
    pub fn shift(&self, from: usize, to: usize) -> Shift {
        let (bits, width) = (usize::from(self.bits), self.size.width());
        let stride = if from / width == to / width { 1 } else { width };
        let cells = (from.min(to)..=from.max(to)).step_by(stride).filter(|&cell| cell != from);
        Shift {
            mask: cells.fold(0, |mask, cell| mask | ((1 << bits) - 1) << (bits * cell)),
            turn: if to < from { bits * stride } else { 64 - bits * stride } as u32,
        }
    }
}

/// A run of tiles that moves one cell.
#[derive(Clone, Copy, Default)]
pub struct Shift {
    mask: u64,
    turn: u32,
}

impl Shift {
    #[inline]
    pub fn apply(self, board: u64) -> u64 {
        board & !self.mask | (board & self.mask).rotate_left(self.turn)
    }
}
