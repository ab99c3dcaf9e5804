//! Boards of up to nine cells: no search, only a walk down a table of all the tiles.
//!
//! From each board the walk takes the first move in the order that leads nearer to the goal, which
//! spells the first shortest answer. The table is built on first use, and goals whose blanks are
//! symmetric share it: the 8-puzzle has three, of 60 KB each.

use std::{cell::RefCell, rc::Rc};

use super::{
    patterns::{Builder, Cells, Frame, Group, Index, Table, rank},
    problem::Problem,
};
use crate::puzzle::{Board, Move, Moves, Order, Size};

/// The most cells of a board that is solved this way.
pub const MAX_CELLS: usize = 9;

thread_local! {
    static WALKERS: RefCell<Vec<Walker>> = const { RefCell::new(Vec::new()) };
}

/// The first shortest answer. `start` must be able to reach `goal`.
pub fn solve(start: &Board, goal: &Board, order: Order) -> Moves {
    let mut cell_of = [0; MAX_CELLS];
    for (cell, &tile) in goal.tiles().iter().enumerate() {
        cell_of[usize::from(tile)] = cell;
    }
    let mut homes = [0; MAX_CELLS];
    for (home, &tile) in homes.iter_mut().zip(start.tiles()) {
        *home = cell_of[usize::from(tile)] as u16;
    }
    solve_homes(start.size(), &homes[..start.tiles().len()], cell_of[0], order)
}

/// The same, for a board that is already relabelled.
pub fn solve_problem(problem: &Problem, order: Order) -> Moves {
    solve_homes(problem.size, &problem.homes, problem.blank_home, order)
}

fn solve_homes(size: Size, homes: &[u16], blank_home: usize, order: Order) -> Moves {
    WALKERS.with_borrow_mut(|walkers| {
        let known = walkers.iter().position(|walker| walker.serves == (size, blank_home));
        let index = known.unwrap_or_else(|| {
            walkers.push(Walker::new(size, blank_home, walkers));
            walkers.len() - 1
        });
        walkers[index].walk(homes, order)
    })
}

/// A move of the blank from some cell, in the table's frame.
#[derive(Clone, Copy, Default)]
struct Exit {
    /// 1 if the move stays on the board. Otherwise the rest describes standing still.
    legal: u32,
    blank: usize,
    start: usize,
    old_place: usize,
    new_place: usize,
}

/// A table, seen from one size and one home of the blank.
struct Walker {
    serves: (Size, usize),
    frame: Frame,
    table: Rc<Table>,
    goal_rank: usize,
    /// By the blank's cell on the board: its layout, its chessboard distance from home, its moves.
    cells: Vec<(usize, u32, [Exit; 4])>,
}

impl Walker {
    #[cold]
    fn new(size: Size, blank_home: usize, others: &[Self]) -> Self {
        let frame = Frame::canonical(size, blank_home);
        let all_but = |cell: usize| ((1 << size.cells()) - 1) as Cells ^ 1 << cell;
        let seen_home = frame.cell(blank_home);
        let group = Group { size: frame.size, homes: all_but(seen_home), blank_home: seen_home };
        let mut tables = others.iter().map(|other| &other.table);
        let table =
            tables.clone().find(|table| table.group == group).cloned().unwrap_or_else(|| {
                let kin = tables.find(|table| table.group.size == group.size);
                let index = kin.map_or_else(|| Rc::new(Index::new(group)), |kin| kin.index.clone());
                Rc::new(Builder::new(group, index).expect("a small table fits in memory").finish())
            });

        let start = |cell: usize| table.start(all_but(frame.cell(cell)), frame.cell(cell));
        let exit = |cell: usize, step: Move| {
            let Some(next) = size.neighbour(cell, step) else { return Exit::default() };
            let (from, to) = (frame.cell(next), frame.cell(cell));
            let (old_place, new_place) = if from < to { (from, to - 1) } else { (from - 1, to) };
            Exit { legal: 1, blank: next, start: start(next), old_place, new_place }
        };
        let describe = |cell: usize| {
            let parity = size.apart(cell, blank_home) as u32 % 2;
            (start(cell), parity, Move::ALL.map(|step| exit(cell, step)))
        };
        let cells = (0..size.cells()).map(describe).collect();
        Self { serves: (size, blank_home), frame, goal_rank: group.goal_rank(), table, cells }
    }

    fn walk(&self, homes: &[u16], order: Order) -> Moves {
        let (mut blank, mut rank) = self.enter(homes);
        let (table, order) = (&*self.table, order.moves());
        let (start, parity, _) = self.cells[blank];
        // Only the two low bits are known, and only they are used.
        let mut distance = 2 * table.bit(start, rank) + parity;
        let mut moves = Vec::with_capacity(40);
        while (rank ^ self.goal_rank) | (blank ^ self.serves.1) != 0 {
            distance = distance.wrapping_sub(1);
            // All four moves are looked up, since a branch on each would be mispredicted.
            let exits = &self.cells[blank].2;
            let (mut ranks, mut nearer) = ([0; 4], 0u32);
            for (choice, step) in order.into_iter().enumerate() {
                let exit = &exits[step as usize];
                ranks[choice] = table.index.shifts.apply(rank, exit.old_place, exit.new_place);
                let differs = table.bit(exit.start, ranks[choice]) ^ distance >> 1;
                nearer |= (exit.legal & !differs) << choice;
            }
            let choice = nearer.trailing_zeros() as usize;
            moves.push(order[choice]);
            (blank, rank) = (exits[order[choice] as usize].blank, ranks[choice]);
        }
        moves.into()
    }

    /// The blank's cell, and the rank of the tiles as the table sees them.
    fn enter(&self, homes: &[u16]) -> (usize, usize) {
        let (blank_home, seen_home) = (self.serves.1, self.table.group.blank_home);
        let (mut seen, mut blank) = ([0; 16], 0);
        for (cell, home) in homes.iter().map(|&home| usize::from(home)).enumerate() {
            seen[self.frame.cell(cell)] = self.frame.cell(home);
            blank = if home == blank_home { cell } else { blank };
        }
        let (mut labels, mut count) = ([0; 16], 0);
        for &home in &seen[..self.cells.len()] {
            labels[count] = (home - usize::from(home > seen_home)) as u8;
            count += usize::from(home != seen_home);
        }
        (blank, rank(&labels[..count]))
    }
}
