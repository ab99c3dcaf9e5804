//! A hash of how a board looks, which one multiplication updates after a move.
//!
//! It is the sum, over the cells, of the cell's key times the key of the colour on it, less that sum
//! for the goal. Boards that differ only by alike or free tiles have the same hash.

use super::assignment::Assignment;
use crate::{puzzle::Goal, solver::random::SplitMix};

/// The keys for one problem.
pub struct Hasher {
    /// By cell: its own key, and that of the colour that belongs there less the blank's.
    keys: Vec<[u64; 2]>,
    /// What a board that meets the goal hashes to, for each unit of the key of the blank's cell.
    free_blank: u64,
    blank_home: u64,
    pub start: u64,
}

impl Hasher {
    pub fn new(problem: &Assignment) -> Self {
        let key = |colour: u16| SplitMix(colour.into()).next();
        let (board, mut random) = (&problem.board, SplitMix(1 << 32));
        let keys =
            problem.colours.iter().map(|&colour| [random.next(), key(colour).wrapping_sub(key(0))]);
        let keys: Vec<_> = keys.collect();
        let is_free = problem.colours[board.blank_home] == Goal::FREE;
        let mut hasher = Self {
            free_blank: if is_free { key(0).wrapping_sub(key(Goal::FREE)) } else { 0 },
            blank_home: keys[board.blank_home][0],
            keys,
            start: 0,
        };
        for cell in (0..board.homes.len()).filter(|&cell| cell != board.blank) {
            hasher.start = hasher.moved(hasher.start, board.home(cell), board.home(cell), cell);
        }
        hasher
    }

    /// The hash after the tile that belongs on `home` has gone from one cell to another.
    #[inline]
    pub fn moved(&self, hash: u64, home: usize, from: usize, to: usize) -> u64 {
        let way = self.keys[to][0].wrapping_sub(self.keys[from][0]);
        hash.wrapping_add(way.wrapping_mul(self.keys[home][1]))
    }

    /// Whether this is the hash of a goal, with the blank on the given cell.
    #[inline]
    pub fn is_goal(&self, hash: u64, blank: usize) -> bool {
        hash == self.keys[blank][0].wrapping_sub(self.blank_home).wrapping_mul(self.free_blank)
    }
}
