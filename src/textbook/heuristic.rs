//! Three estimates of the moves that are left, each at least as high as the one before.
//!
//! A move shifts one tile by one cell, so it changes each of them by at most one. That makes them
//! consistent, and so admissible. Linear conflicts are from Hansson, Mayer and Yung, "Criticizing
//! solutions to relaxed models yields powerful admissible heuristics", 1992.

use super::Heuristic;
use crate::{Board, Size};

/// A column and a row.
type Place = [u8; 2];

pub struct Estimator {
    heuristic: Heuristic,
    /// By cell.
    places: Vec<Place>,
    /// By tile.
    homes: Vec<Place>,
}

impl Estimator {
    pub fn new(heuristic: Heuristic, goal: &Board) -> Self {
        let (mut places, mut homes) = (Vec::new(), vec![[0, 0]; goal.size().cells()]);
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let (column, row) = goal.size().locate(cell);
            places.push([column as u8, row as u8]);
            homes[usize::from(tile)] = places[cell];
        }
        Self { heuristic, places, homes }
    }

    pub fn estimate(&self, board: &Board) -> usize {
        let tiles = board.tiles().iter().zip(&self.places).filter(|&(&tile, _)| tile != 0);
        let distances = tiles.map(|(&tile, &[column, row])| {
            let home = self.homes[usize::from(tile)];
            usize::from(column.abs_diff(home[0]) + row.abs_diff(home[1]))
        });
        match self.heuristic {
            Heuristic::Misplaced => distances.filter(|&distance| distance > 0).count(),
            Heuristic::Manhattan => distances.sum(),
            Heuristic::LinearConflict => distances.sum::<usize>() + 2 * self.must_leave(board),
        }
    }

    /// Tiles cannot pass each other in a line. So of those that are in their own row, only some that
    /// are already in order can stay in it: the others must step out and back. Likewise in a column.
    /// Two moves for each *pair* that is out of order would be too many.
    fn must_leave(&self, board: &Board) -> usize {
        let (width, height) = (board.size().width(), board.size().height());
        let mut count = 0;
        for (along, length, stride, lines, gap) in
            [(0, width, 1, height, width), (1, height, width, width, 1)]
        {
            for line in 0..lines {
                let tiles = (0..length).map(|index| board.tiles()[line * gap + index * stride]);
                let homes =
                    tiles.filter(|&tile| tile != 0).map(|tile| self.homes[usize::from(tile)]);
                let own = homes.filter(|home| usize::from(home[1 - along]) == line);
                count += fewest_to_remove(own.map(|home| home[along]));
            }
        }
        count
    }
}

/// The fewest numbers that must go for the rest to rise, by patience sorting.
fn fewest_to_remove(numbers: impl Iterator<Item = u8>) -> usize {
    // The lowest last number of a rising subsequence, for each length up to the longest.
    let (mut lowest, mut longest, mut count) = ([0; Size::MAX_SIDE], 0, 0);
    for number in numbers {
        let length = lowest[..longest].partition_point(|&last| last < number);
        lowest[length] = number;
        (longest, count) = (longest.max(length + 1), count + 1);
    }
    count - longest
}
