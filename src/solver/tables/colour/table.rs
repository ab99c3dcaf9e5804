//! A colour table, and how to find a board in it.

use super::{Colouring, MAX_CELLS, Shift, multiset::Multiset};
use crate::puzzle::Metric;

/// How to find the entry of any board whose blank is on some cell.
#[derive(Clone, Copy, Default)]
pub struct Address {
    /// Takes the blank to the first cell of its place, where the word is read.
    shift: Shift,
    /// The bits of the cells before that one.
    before: u32,
    /// The place's first entry.
    pub(super) start: u32,
    pub(super) place: u32,
}

/// The distance of every board of a colouring, one byte each.
pub struct ColourTable {
    pub colouring: Colouring,
    /// By the blank's cell and the axis of the next slide.
    pub addresses: [[Address; 2]; MAX_CELLS],
    pub distances: Vec<u8>,
    pub(super) multiset: Multiset,
}

impl ColourTable {
    pub(super) fn new(colouring: Colouring, multiset: Multiset, distances: Vec<u8>) -> Self {
        let (size, words) = (colouring.size, colouring.words() as usize);
        let mut table = Self { colouring, addresses: Default::default(), distances, multiset };
        for cell in 0..size.cells() {
            let (column, row) = size.locate(cell);
            let places = match colouring.metric {
                Metric::Moves => [(cell, cell); 2],
                Metric::Slides => [(row, cell - column), (size.height() + column, column)],
            };
            for (address, (place, first)) in table.addresses[cell].iter_mut().zip(places) {
                *address = Address {
                    shift: colouring.shift(cell, first),
                    before: (1 << (usize::from(colouring.bits) * first)) - 1,
                    start: (place * words) as u32,
                    place: place as u32,
                };
            }
        }
        table
    }

    /// The index of a board's entry.
    #[expect(clippy::inline_always, reason = "it is the body of every hot loop")]
    #[inline(always)]
    pub fn entry(&self, board: u64, address: &Address) -> usize {
        let board = address.shift.apply(board) as u32;
        let word = board & address.before | board >> self.colouring.bits & !address.before;
        address.start as usize + self.multiset.rank(word)
    }

    /// The moves that a board needs, or the slides that it needs if the next is along `axis`.
    #[inline]
    pub fn distance(&self, board: u64, blank: usize, axis: usize) -> usize {
        let stored = self.distances[self.entry(board, &self.addresses[blank % MAX_CELLS][axis])];
        let is_ahead =
            self.colouring.metric == Metric::Slides && !self.colouring.is_goal(board, blank);
        usize::from(stored) + usize::from(is_ahead)
    }
}
