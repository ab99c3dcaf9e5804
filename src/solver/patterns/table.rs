//! A finished pattern table, and how to read distances from its single bits.

use std::rc::Rc;

use super::{
    Cells, MAX_CELLS,
    layouts::{Layouts, Slide},
    ranks::{Shifts, rank},
};
use crate::puzzle::Size;

/// What a table is about: the tiles with these homes, on this size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group {
    pub size: Size,
    pub homes: Cells,
    pub blank_home: usize,
}

impl Group {
    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// The rank of the group's tiles when they are home.
    pub fn goal_rank(self) -> usize {
        rank(&[0, 1, 2, 3, 4, 5, 6, 7][..self.tiles()])
    }
}

/// The numbering of entries, which all groups with as many tiles on one size share.
pub struct Index {
    pub layouts: Layouts,
    pub shifts: Shifts,
}

impl Index {
    pub fn new(group: Group) -> Self {
        Self {
            layouts: Layouts::new(group.size, group.tiles()),
            shifts: Shifts::new(group.tiles(), group.size.width() - 1),
        }
    }

    /// The length of a table, in words.
    pub fn words(&self) -> usize {
        self.layouts.all.len() * self.shifts.words
    }

    /// The first word of the layout with these cells covered.
    #[inline]
    pub fn start(&self, covered: Cells, blank: usize) -> usize {
        self.layouts.number(covered, blank) * self.shifts.words
    }

    /// The position after a tile of the group has slid, and the word that will settle it.
    #[expect(clippy::inline_always, reason = "a call here slows the search by a quarter")]
    #[inline(always)]
    pub fn slide(&self, position: Position, slide: &Slide) -> (Unsettled, usize) {
        let (covered, old_place, new_place) = slide.apply(position.covered());
        let rank = self.shifts.apply(position.rank(), old_place, new_place);
        let nearer = Position::new(covered, rank, (position.0 >> 30).wrapping_sub(1));
        (Unsettled(nearer), self.start(covered, slide.blank) + rank / 32)
    }

    /// The memory of a table with this index, counting the index as the table's own.
    pub fn table_bytes(&self) -> usize {
        self.words() * size_of::<u32>() + self.layouts.bytes() + self.shifts.bytes()
    }
}

/// Where a group of at most seven tiles is: its cells in the low 16 bits, then 14 bits of rank,
/// then its distance from home modulo 4.
#[derive(Clone, Copy, Default)]
pub struct Position(u32);

impl Position {
    #[inline]
    fn new(covered: Cells, rank: usize, distance: u32) -> Self {
        Self(u32::from(covered) | (rank as u32) << 16 | distance << 30)
    }

    #[inline]
    pub fn covered(self) -> Cells {
        self.0 as Cells
    }

    #[inline]
    fn rank(self) -> usize {
        (self.0 >> 16) as usize % (1 << 14)
    }
}

/// A position after a move, on the assumption that the move led nearer to home.
#[derive(Clone, Copy, Default)]
pub struct Unsettled(Position);

impl Unsettled {
    /// The true position, and 1 if the move led farther. One less and one more differ in bit 1.
    #[inline]
    pub fn settle(self, word: u32) -> (Position, u32) {
        let farther = (word >> (self.0.rank() % 32) ^ self.0.0 >> 31) & 1;
        (Position(self.0.0 ^ farther << 31), farther)
    }
}

/// Bit 1 of the distance of every entry of a group.
pub struct Table {
    pub group: Group,
    pub index: Rc<Index>,
    pub(super) bits: Vec<u32>,
}

impl Table {
    /// Bit 1 of the distance of an entry, in the layout that begins at `start`.
    #[inline]
    pub fn bit(&self, start: usize, rank: usize) -> u32 {
        self.bits[start + rank / 32] >> (rank % 32) & 1
    }

    #[inline]
    pub fn words(&self) -> &[u32] {
        &self.bits
    }

    /// The group's position on a board, given as the home of each cell's tile, and its distance.
    pub fn locate(&self, homes: &[u8], mut blank: usize) -> (Position, usize) {
        let Group { size, homes: group, .. } = self.group;
        let (mut labels, mut count, mut covered, mut manhattan) = ([0; MAX_CELLS], 0, 0, 0);
        for (cell, &home) in homes.iter().enumerate().filter(|&(_, &home)| group >> home & 1 == 1) {
            labels[count] = (group & ((1 << home) - 1)).count_ones() as u8;
            count += 1;
            covered |= 1 << cell;
            manhattan += size.apart(cell, usize::from(home)) as u32;
        }
        let rank = rank(&labels[..count]);
        let bit = self.bit(self.index.start(covered, blank), rank);
        let start = Position::new(covered, rank, 2 * bit + manhattan % 2);

        // Every entry but the goal has a nearer neighbour, so the distance is the way down.
        let layouts = &self.index.layouts;
        let (mut position, mut distance) = (start, 0);
        loop {
            let mut nearer = None;
            layouts.slides(layouts.all[layouts.number(position.covered(), blank)], |slide| {
                let (next, word) = self.index.slide(position, &slide);
                if let (next, 0) = next.settle(self.bits[word]) {
                    nearer = Some((next, slide.blank));
                }
            });
            let Some(next) = nearer else { return (start, distance) };
            (position, blank) = next;
            distance += 1;
        }
    }
}
