//! A finished pattern table, and how to read distances from its single bits.

use std::sync::Arc;

use super::{
    Cells,
    layouts::{Layouts, TileMove},
    ranks::{Shifts, rank},
};
use crate::{
    puzzle::Size,
    solver::tables::{NoRoom, check_room},
};

/// What a table is about: the tiles with these homes, on this size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group {
    pub size: Size,
    pub homes: Cells,
    /// Any cell of the free region in which the blank must end.
    pub blank_home: usize,
}

impl Group {
    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// Whether both can have the same [`Index`].
    pub fn is_shaped_like(self, other: Self) -> bool {
        (self.size, self.tiles()) == (other.size, other.tiles())
    }

    /// The ways to put its tiles on the board.
    pub fn placements(self) -> u64 {
        (0..self.tiles()).map(|placed| (self.size.cells() - placed) as u64).product()
    }

    /// The rank of the group's tiles when they are home.
    pub(super) fn goal_rank(self) -> usize {
        rank(&[0, 1, 2, 3, 4, 5, 6][..self.tiles()])
    }
}

/// Where a group of at most seven tiles is. It is packed so that a search has 16 bytes for a lookup.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
pub struct Pattern {
    pub covered: Cells,
    /// The rank, below two bits that hold the distance from home modulo 4.
    pub order: u16,
}

impl Pattern {
    #[inline]
    fn new(covered: Cells, rank: usize, distance: u16) -> Self {
        Self { covered, order: rank as u16 | distance << 14 }
    }

    #[inline]
    fn rank(self) -> usize {
        usize::from(self.order) % (1 << 14)
    }

    /// Moves one of its tiles.
    #[inline]
    pub fn moved(self, step: &TileMove) -> MovedPattern {
        let (covered, old_place, new_place) = step.apply(self.covered);
        let places = (old_place << 3 | new_place) as u8;
        MovedPattern { pattern: Self { covered, ..self }, places, blank: step.blank as u8 }
    }

    /// For a pattern from [`Index::successor`] and its word of the table: the true pattern, and 1 if
    /// the move led farther from home. One less and one more differ in bit 1.
    #[inline]
    pub fn corrected(self, word: u32) -> (Self, u16) {
        let farther = ((word >> (self.order % 32)) as u16 ^ self.order >> 15) & 1;
        (Self { order: self.order ^ farther << 15, ..self }, farther)
    }
}

/// A pattern whose tile has moved, before its order is brought up to date.
#[derive(Clone, Copy, Default)]
pub struct MovedPattern {
    pub pattern: Pattern,
    /// The tile's old place in reading order, above three bits for its new one.
    places: u8,
    blank: u8,
}

/// The numbering of entries, which all groups with as many tiles on one size share.
pub struct Index {
    pub(super) layouts: Layouts,
    pub(super) shifts: Shifts,
}

impl Index {
    pub fn new(group: Group) -> Result<Self, NoRoom> {
        let sets = group.placements() / (1..=group.tiles() as u64).product::<u64>();
        check_room(96 * sets as usize)?;
        Ok(Self {
            layouts: Layouts::new(group.size, group.tiles()),
            shifts: Shifts::new(group.tiles(), group.size.width() - 1),
        })
    }

    /// The length of a table, in words.
    pub(super) fn words(&self) -> usize {
        self.layouts.all.len() * self.shifts.words
    }

    /// The order of a moved pattern, supposing that the move led nearer to home, and the index of the
    /// word that tells whether it did.
    #[expect(clippy::inline_always, reason = "a call here slows the search by a quarter")]
    #[inline(always)]
    pub fn successor(
        &self,
        MovedPattern { pattern, places, blank }: MovedPattern,
    ) -> (Pattern, usize) {
        let rank = self.shifts.apply(pattern.rank(), places.into());
        let nearer = Pattern::new(pattern.covered, rank, (pattern.order >> 14).wrapping_sub(1));
        (nearer, self.word(pattern.covered, rank, blank.into()))
    }

    #[inline]
    fn word(&self, covered: Cells, rank: usize, blank: u32) -> usize {
        self.layouts.number(covered, blank) * self.shifts.words + rank / 32
    }

    /// The memory of a table with this index, counting the index as the table's own.
    pub fn table_bytes(&self) -> usize {
        let words = self.words().saturating_mul(size_of::<u32>());
        words.saturating_add(self.layouts.bytes() + self.shifts.bytes())
    }
}

/// Bit 1 of the distance of every entry of a group.
pub struct PatternTable {
    pub group: Group,
    pub index: Arc<Index>,
    pub words: Vec<u32>,
}

impl PatternTable {
    /// The group's pattern on a board, given as the home of each cell's tile, and its distance.
    pub fn locate(&self, homes: &[u8], blank: usize) -> (Pattern, usize) {
        let Group { size, homes: group, .. } = self.group;
        let (mut labels, mut count, mut covered, mut manhattan) = ([0; 8], 0, 0, 0);
        for (cell, &home) in homes.iter().enumerate().filter(|&(_, &home)| group >> home & 1 == 1) {
            labels[count] = (group & ((1 << home) - 1)).count_ones() as u8;
            count += 1;
            covered |= 1 << cell;
            manhattan += size.apart(cell, usize::from(home)) as u16;
        }
        let (layouts, rank, mut blank) =
            (&self.index.layouts, rank(&labels[..count]), blank as u32);
        let unread = Pattern::new(covered, rank, manhattan % 2);
        let (start, _) = unread.corrected(self.words[self.index.word(covered, rank, blank)]);

        // Every entry but the goal has a nearer neighbour, so the distance is the way down.
        let (mut pattern, mut distance) = (start, 0);
        loop {
            let mut nearer = None;
            layouts.moves(layouts.all[layouts.number(pattern.covered, blank)], |step| {
                let (next, word) = self.index.successor(pattern.moved(&step));
                if let (next, 0) = next.corrected(self.words[word]) {
                    nearer = Some((next, step.blank));
                }
            });
            let Some(next) = nearer else { return (start, distance) };
            (pattern, blank) = next;
            distance += 1;
        }
    }
}
