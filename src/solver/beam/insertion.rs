//! Mends the islands of disorder that a beam leaves behind on a large board.
//!
//! Going back for an island costs the way there and back. But the blank has been there before, so
//! the moves that mend it are *inserted* at that point of the path, as in fewest-moves cubing. They
//! return the blank to its cell and cycle the island's tiles alone, so the rest of the path stands.

use super::assignment::Assignment;
use crate::{
    puzzle::Move,
    solver::arrangement::{Arrangement, inverse},
};

/// Wrong tiles that are no farther apart than this are one island.
const STRAIT: usize = 2;

/// An island of up to this many tiles is looked at whenever the blank moves one, and otherwise after
/// this many moves. A larger one waits as many moves as it has tiles, so the time stays linear.
const GLANCE: usize = 24;

/// Chooses an island of `end`, to which `path` leads from `start` with the blank at home. Returns
/// the place in the path for its moves, and the puzzle that they must solve.
pub fn plan(start: &Arrangement, path: &[Move], end: &Arrangement) -> (usize, Assignment) {
    let (size, island) = (start.size, island(end));
    let mut is_wrong = vec![false; size.cells()];
    for &home in &island {
        is_wrong[home] = true;
    }
    // A tile must take the place of the one that the rest of the path carries to its home.
    let ways = |cell_of: &[u16], visit: &mut dyn FnMut(usize, usize)| {
        for &home in &island {
            visit(cell_of[home].into(), cell_of[end.home(home)].into());
        }
    };

    let (mut board, mut cell_of) = (start.clone(), inverse(&start.homes));
    let (mut best, mut is_touched) = ((usize::MAX, 0), true);
    for place in 0..=path.len() {
        if (is_touched && island.len() <= GLANCE) || place % GLANCE.max(island.len()) == 0 {
            let (mut manhattan, mut nearest) = (0, usize::MAX);
            ways(&cell_of, &mut |from, to| {
                manhattan += size.apart(from, to);
                nearest = nearest.min(size.apart(from, board.blank));
            });
            best = best.min((manhattan + nearest, place));
        }
        if let Some(&step) = path.get(place) {
            let cell = board.blank;
            board.play(&[step]);
            cell_of[board.home(cell)] = cell as u16;
            is_touched = is_wrong[board.home(cell)];
        }
    }

    board.clone_from(start);
    board.play(&path[..best.1]);
    let mut homes: Vec<u16> = (0..size.cells() as u16).collect();
    ways(&inverse(&board.homes), &mut |from, to| homes[from] = to as u16);
    (best.1, Assignment::strict(Arrangement { homes, blank_home: board.blank, ..board }))
}

/// The cells of some whole cycles of wrong tiles that lie together. An odd permutation cannot be
/// mended alone, so it is joined by the nearest odd cycle.
fn island(board: &Arrangement) -> Vec<usize> {
    let (mut cycles, mut is_seen) = (Vec::new(), vec![false; board.homes.len()]);
    for first in 0..board.homes.len() {
        let (mut cycle, mut cell) = (Vec::new(), first);
        while !is_seen[cell] && board.home(cell) != cell {
            is_seen[cell] = true;
            cycle.push(cell);
            cell = board.home(cell);
        }
        if !cycle.is_empty() {
            cycles.push((usize::MAX, cycle));
        }
    }

    let (mut island, mut is_odd, mut next) = (Vec::new(), false, Some(0));
    while let Some(index) = next {
        let (_, cycle) = cycles.swap_remove(index);
        is_odd ^= cycle.len() % 2 == 0;
        let mut nearest = usize::MAX;
        next = None;
        for (index, (gap, other)) in cycles.iter_mut().enumerate() {
            for &cell in &cycle {
                *gap = other.iter().fold(*gap, |gap, &far| gap.min(board.size.apart(cell, far)));
            }
            if *gap < nearest && (*gap <= STRAIT || (is_odd && other.len() % 2 == 0)) {
                (nearest, next) = (*gap, Some(index));
            }
        }
        island.extend(cycle);
    }
    island
}
