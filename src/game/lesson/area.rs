//! Steers the blank, and one tile with it, through the cells that are not finished.

use super::line::Line;
use crate::{Move, Size};

/// The part of the board that is still to solve.
pub struct Area {
    pub size: Size,
    is_closed: Vec<bool>,
    /// Of equal routes, the first in this order is taken.
    order: [Move; 4],
}

impl Area {
    pub fn new(size: Size) -> Self {
        Self { size, is_closed: vec![false; size.cells()], order: Move::ALL }
    }

    pub fn close(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.is_closed[cell] = true;
        }
    }

    /// Breaks ties as seen from `line`, so that a situation is solved alike on every side.
    pub fn face(&mut self, &Line { along, inward, .. }: &Line) {
        self.order = [along, inward, along.opposite(), inward.opposite()];
    }

    /// The moves that take the tile on the cell `tile` to `target`, and leave the one on `kept` alone.
    /// Again and again, the blank goes round to the nearest cell ahead of the tile, which slides in.
    pub fn bring(
        &self,
        mut blank: usize,
        mut tile: usize,
        target: usize,
        kept: Option<usize>,
    ) -> Vec<Move> {
        let (size, mut moves) = (self.size, Vec::new());
        while tile != target {
            let is_ahead = |cell| {
                size.apart(cell, tile) == 1 && size.apart(cell, target) < size.apart(tile, target)
            };
            let (route, ahead) = self.route(blank, [tile, kept.unwrap_or(tile)], &is_ahead);
            moves.extend(route);
            moves.push(direction(size, ahead, tile));
            (blank, tile) = (tile, ahead);
        }
        moves
    }

    /// The blank's shortest way round two cells to one that `is_end`, and that cell. The search is
    /// breadth-first, so the rest of a route is also the route from any cell on it.
    pub fn route(
        &self,
        blank: usize,
        avoided: [usize; 2],
        is_end: &dyn Fn(usize) -> bool,
    ) -> (Vec<Move>, usize) {
        let mut is_shut = self.is_closed.clone();
        for cell in [blank, avoided[0], avoided[1]] {
            is_shut[cell] = true;
        }
        // Each cell that was reached, with the index of the one before it.
        let (mut queue, mut index) = (vec![(blank, 0)], 0);
        while !is_end(queue[index].0) {
            for step in self.order {
                if let Some(next) = self.size.neighbour(queue[index].0, step)
                    && !is_shut[next]
                {
                    is_shut[next] = true;
                    queue.push((next, index));
                }
            }
            index += 1;
        }
        let (end, mut moves) = (queue[index].0, Vec::new());
        while index > 0 {
            let (cell, before) = queue[index];
            moves.push(direction(self.size, queue[before].0, cell));
            index = before;
        }
        moves.reverse();
        (moves, end)
    }
}

/// The move from a cell to its neighbour.
pub fn direction(size: Size, from: usize, to: usize) -> Move {
    Move::ALL.into_iter().find(|&step| size.step(from, step) == to).expect("they are neighbours")
}
