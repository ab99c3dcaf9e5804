//! The paths of a beam, kept as one round trip through their ends.
//!
//! The paths share a trunk and soon after it part into a tree. A walk around that tree visits every
//! leaf in a few moves each, so one board serves the whole beam, and neither time nor memory for a
//! leaf depends on the size of the board. A branch that bears no leaf is a move followed by its
//! opposite, and cancels itself when the tour is written again.

use crate::puzzle::Move;

/// A tour that starts and ends at the top of the trunk. A leaf is named by its place on the tour.
#[derive(Default)]
pub struct Tour {
    pub moves: Vec<Move>,
    /// The moves before this place have become part of the trunk.
    pub start: usize,
}

impl Tour {
    /// Takes off the moves with which every path begins, and returns them.
    pub fn shed_trunk(&mut self, first_leaf: usize, last_leaf: usize) -> &[Move] {
        while self.start < first_leaf
            && self.moves.len() > last_leaf
            && self.moves.last() == Some(&self.moves[self.start].opposite())
        {
            self.moves.pop();
            self.start += 1;
        }
        &self.moves[..self.start]
    }
}

/// Writes a tour over moves that are already there, and are enough.
pub struct Writer<'a> {
    moves: &'a mut [Move],
    pub length: usize,
    /// The place of the last leaf. Moves before it may not cancel.
    last_leaf: usize,
}

impl<'a> Writer<'a> {
    pub fn new(moves: &'a mut [Move]) -> Self {
        Self { moves, length: 0, last_leaf: 0 }
    }

    /// Walks on, dropping every move that is undone at once.
    #[inline]
    pub fn follow(&mut self, moves: &[Move]) {
        for &step in moves {
            self.push(step);
        }
    }

    /// Visits a leaf that is `length` moves away in one direction, and returns its place.
    #[inline]
    pub fn visit(&mut self, step: Move, length: usize) -> usize {
        // A shorter slide in the same direction may be the leaf before, and on the way.
        for _ in 1..length {
            self.push(step);
        }
        self.moves[self.length] = step;
        self.last_leaf = self.length + 1;
        self.length = self.last_leaf + length;
        self.moves[self.last_leaf] = step.opposite();
        for place in self.last_leaf + 1..self.length {
            self.moves[place] = step.opposite();
        }
        self.last_leaf
    }

    /// The move is written, and then kept or not, so that no branch depends on it.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch here would be mispredicted")]
    #[inline]
    fn push(&mut self, step: Move) {
        let last = self.moves[self.length.saturating_sub(1)];
        let cancels = (self.length > self.last_leaf) & (last as u8 ^ step as u8 == 1);
        self.moves[self.length] = step;
        self.length = self.length + 1 - 2 * usize::from(cancels);
    }
}

/// The moves without those that are undone at once.
pub fn straighten(moves: &[Move]) -> Vec<Move> {
    let mut straight = moves.to_vec();
    let mut writer = Writer::new(&mut straight);
    writer.follow(moves);
    let length = writer.length;
    straight.truncate(length);
    straight
}

/// The moves that take back `moves`.
pub fn undo(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|step| step.opposite()).collect()
}
