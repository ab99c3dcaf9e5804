//! The paths of a beam, kept as one round trip through their ends.
//!
//! The paths share a trunk and soon after it part into a tree. A walk around that tree visits every
//! leaf in a few moves each, so one board serves the whole beam, and neither time nor memory for a
//! leaf depends on the size of the board. A branch that bears no leaf is a move followed by its
//! opposite, and cancels itself when the tour is written again.

use crate::puzzle::{Move, Size};

/// A tour that starts and ends at the top of the trunk. A leaf is named by its place on the tour.
#[derive(Clone, Default)]
pub struct Tour {
    pub moves: Vec<Move>,
    /// The moves before this place have become part of the trunk.
    pub start: usize,
    /// The place of the first leaf, or 0. The trunk ends no later.
    first_leaf: usize,
    /// The place of the last leaf. Moves before it may not cancel.
    last_leaf: usize,
}

impl Tour {
    /// An empty tour that is written into `moves`.
    pub fn within(moves: Vec<Move>) -> Self {
        Self { moves, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.moves.clear();
        (self.start, self.first_leaf, self.last_leaf) = (0, 0, 0);
    }

    /// Walks on, dropping every move that is undone at once.
    #[inline]
    pub fn follow(&mut self, moves: &[Move]) {
        let mut length = self.moves.len();
        self.moves.extend_from_slice(moves);
        // Each move is written, and then kept or not, so that no branch depends on it.
        for &step in moves {
            let cancels = (length > self.last_leaf)
                & (self.moves[length.saturating_sub(1)] == step.opposite());
            self.moves[length] = step;
            length = if cancels { length - 1 } else { length + 1 };
        }
        self.moves.truncate(length);
    }

    /// Visits a leaf that is `length` moves away in one direction, and returns its place.
    #[inline]
    pub fn visit(&mut self, step: Move, length: usize) -> usize {
        if length == 1 {
            self.moves.extend_from_slice(&[step, step.opposite()]);
        } else {
            // A shorter slide in the same direction may be the leaf before, and on the way.
            self.follow(&[step; Size::MAX_SIDE][..length]);
            self.moves.resize(self.moves.len() + length, step.opposite());
        }
        self.last_leaf = self.moves.len() - length;
        if self.first_leaf == 0 {
            self.first_leaf = self.last_leaf;
        }
        self.last_leaf
    }

    /// Takes off the moves with which every path begins, and returns them.
    pub fn shed_trunk(&mut self) -> &[Move] {
        while self.start < self.first_leaf
            && self.moves.len() > self.last_leaf
            && self.moves.last() == Some(&self.moves[self.start].opposite())
        {
            self.moves.pop();
            self.start += 1;
        }
        &self.moves[..self.start]
    }
}

/// The moves without those that are undone at once.
pub fn straighten(moves: &[Move]) -> Vec<Move> {
    let mut tour = Tour::default();
    tour.follow(moves);
    tour.moves
}

/// The moves that take back `moves`.
pub fn undo(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|step| step.opposite()).collect()
}
