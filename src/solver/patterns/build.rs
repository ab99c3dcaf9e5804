//! Builds a pattern table by breadth-first search from the goal, a word of entries at a time.
//!
//! A sideways move keeps the tiles' order, so it is an OR of whole layouts, done in SIMD.
//! A vertical move sends each word to one other word. Two bits an entry are enough:
//!
//! | `done` | `marks` | |
//! |---|---|---|
//! | 0 | 0 | not reached |
//! | 0 | 1 | on the frontier |
//! | 1 | | `marks` is bit 1 of the distance |
//!
//! A move changes the chessboard colour of one covered cell, so a layout is reached only at even
//! depths or only at odd ones. One depth's frontier and the next therefore never share a layout.

use std::{collections::TryReserveError, rc::Rc};

use super::{
    Group, Index, Table, planes,
    ranks::{BITS, SHUFFLES},
};

/// For each shuffle and each byte of a word, where that byte's bits go.
type ByteShuffles = [[u32; 256]; 3];

/// A table under construction.
pub struct Builder {
    group: Group,
    index: Rc<Index>,
    done: Vec<u32>,
    marks: Vec<u32>,
    depth: u8,
    /// The last depth at which each layout may have a frontier.
    due: Vec<u8>,
    shuffles: Vec<ByteShuffles>,
    /// The frontier of the layout at hand, and which of its words are not empty.
    frontier: Vec<u32>,
    occupied: Vec<u32>,
}

impl Builder {
    /// Starts a table, unless its memory cannot be had.
    pub fn new(group: Group, index: Rc<Index>) -> Result<Self, TryReserveError> {
        let (mut marks, done) = (zeroes(index.words())?, zeroes(index.words())?);
        let (words, rank) = (index.shifts.words, group.goal_rank());
        let goal = index.layouts.number(group.homes, group.blank_home);
        marks[goal * words + rank / 32] = 1 << (rank % 32);
        let mut due = vec![u8::MAX; index.layouts.all.len()];
        due[goal] = 0;
        let shuffles = SHUFFLES[..BITS].iter().map(byte_shuffles).collect();
        let (frontier, occupied) = (vec![0; words], vec![0; words]);
        Ok(Self { group, index, done, marks, depth: 0, due, shuffles, frontier, occupied })
    }

    /// Settles one more depth. Returns `false` if it is empty, which means that the table is whole.
    pub fn deepen(&mut self) -> bool {
        let mut has_entries = false;
        for layout in 0..self.due.len() {
            if self.due[layout] == self.depth {
                has_entries |= self.expand(layout);
            }
        }
        self.depth += 1;
        has_entries
    }

    /// How many entries are settled.
    #[cfg(test)]
    pub fn settled(&self) -> usize {
        self.done.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The memory that a build with this index takes.
    pub fn bytes_for(index: &Index) -> usize {
        2 * index.table_bytes()
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        Self::bytes_for(&self.index)
    }

    /// Settles all the depths that are left.
    pub fn finish(mut self) -> Table {
        while self.deepen() {}
        Table { group: self.group, index: self.index, bits: self.marks }
    }

    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    fn expand(&mut self, layout: usize) -> bool {
        let Index { layouts, shifts } = &*self.index;
        let words = shifts.words;
        let frontier = &mut self.frontier[..words];
        let done = &mut self.done[layout * words..][..words];
        let marks = &mut self.marks[layout * words..][..words];
        let clear = if self.depth & 2 == 0 { u32::MAX } else { 0 };
        let count = planes::settle(marks, done, frontier, &mut self.occupied, clear);
        if count == 0 {
            return false;
        }

        let here = layouts.all[layout];
        layouts.slides(here, |slide| {
            let (covered, old_place, new_place) = slide.apply(here.covered);
            let target = layouts.number(covered, slide.blank);
            self.due[target] = self.depth + 1;
            let done = &self.done[target * words..][..words];
            let marks = &mut self.marks[target * words..][..words];
            if old_place == new_place {
                return planes::reach(marks, done, frontier);
            }
            for &word in &self.occupied[..count] {
                let shift = shifts.word(word as usize, old_place, new_place);
                let [low, middle, high, _] = frontier[word as usize].to_le_bytes();
                let bytes = &self.shuffles[shift % 32];
                let reached = bytes[0][usize::from(low)]
                    | bytes[1][usize::from(middle)]
                    | bytes[2][usize::from(high)];
                marks[shift / 32] |= reached & !done[shift / 32];
            }
        });
        true
    }
}

fn zeroes(words: usize) -> Result<Vec<u32>, TryReserveError> {
    let mut plane = Vec::new();
    plane.try_reserve_exact(words)?;
    plane.resize(words, 0);
    Ok(plane)
}

#[inline(never)]
fn byte_shuffles(shuffle: &[u8; 32]) -> ByteShuffles {
    let mut bytes = [[0; 256]; 3];
    for (images, targets) in bytes.iter_mut().zip(shuffle.chunks(8)) {
        for (bit, target) in targets.iter().enumerate() {
            let (without, with) = images.split_at_mut(1 << bit);
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without | 1 << target;
            }
        }
    }
    bytes
}
