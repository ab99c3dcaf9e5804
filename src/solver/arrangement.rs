//! A start and a goal, relabelled so that the goal reads in order.

use crate::puzzle::{Board, Move, Size};

/// A board on which each tile is named for the cell where it belongs, its *home*.
///
/// All that is left of the goal is the blank's home, so one table serves every goal that shares it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub size: Size,
    /// The home of whatever is on each cell, the blank included.
    pub homes: Vec<u16>,
    pub blank: usize,
    pub blank_home: usize,
}

impl Arrangement {
    /// Relabels `start`, which must have the size of `goal`.
    pub fn new(start: &Board, goal: &Board) -> Self {
        let cell_of = inverse(goal.tiles());
        Self {
            size: start.size(),
            homes: start.tiles().iter().map(|&tile| cell_of[usize::from(tile)]).collect(),
            blank: start.blank(),
            blank_home: goal.blank(),
        }
    }

    /// The problem of getting from this board to `other`, which has the same labels.
    pub fn towards(&self, other: &Self) -> Self {
        let cell_of = inverse(&other.homes);
        Self {
            homes: self.homes.iter().map(|&home| cell_of[usize::from(home)]).collect(),
            blank_home: other.blank,
            ..*self
        }
    }

    /// Exchanges two homes between their tiles.
    pub fn trade_homes(&mut self, first: usize, second: usize) {
        let cell_of = inverse(&self.homes);
        self.homes.swap(cell_of[first].into(), cell_of[second].into());
    }

    /// The home of the tile on `cell`.
    pub fn home(&self, cell: usize) -> usize {
        usize::from(self.homes[cell])
    }

    /// Makes moves that are known to stay on the board.
    pub fn play(&mut self, moves: &[Move]) {
        for &step in moves {
            let next = self.size.step(self.blank, step);
            self.homes.swap(self.blank, next);
            self.blank = next;
        }
    }

    /// How far the tile on `cell` is from home; 0 for the blank.
    pub fn way_home(&self, cell: usize) -> usize {
        if cell == self.blank { 0 } else { self.size.apart(cell, self.home(cell)) }
    }

    /// The Manhattan distance: a move takes one tile one step, so no answer is shorter.
    pub fn manhattan(&self) -> usize {
        (0..self.homes.len()).map(|cell| self.way_home(cell)).sum()
    }
}

/// Where each value of a permutation stands.
pub fn inverse(permutation: &[u16]) -> Vec<u16> {
    let mut places = vec![0; permutation.len()];
    for (place, &value) in permutation.iter().enumerate() {
        places[usize::from(value)] = place as u16;
    }
    places
}
