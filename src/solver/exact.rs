//! Boards of up to nine cells: no search, only a walk down a table of all the tiles.
//!
//! From each board the walk takes the first move in the order that leads nearer to the goal, which
//! spells the first shortest answer. The table is built on first use, and goals whose blanks are
//! symmetric share it: the 8-puzzle has three, of 60 KB each.
//!
//! What follows the first move of an answer is the answer of the next board. So once an 8-puzzle
//! goal is in heavy use, the answers along each walk are kept, and later walks end where they meet
//! an earlier one.

use std::{cell::RefCell, rc::Rc};

use super::{
    arrangement::Arrangement,
    patterns::{BITS, Builder, Cells, Frame, Group, Index, Table, rank},
};
use crate::puzzle::{Board, Move, Moves, Order, Size};

/// The most cells of a board that is solved this way.
pub const MAX_CELLS: usize = 9;

/// The walks in one order that take as long as making room for the answers, which is 1.5 MB.
const WALKS_BEFORE_KEEPING: usize = 512;

/// The boards that can reach an 8-puzzle's goal, for each cell of the blank: 8! / 2.
const BOARDS_PER_BLANK: usize = 20_160;

/// An answer has two bits a move, the first lowest, below a 1. An 8-puzzle's 31 moves just fit.
const NO_MOVES: u64 = 1;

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
pub fn solve_problem(problem: &Arrangement, order: Order) -> Moves {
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
    /// The order of the latest walks, and how many they are.
    streak: (Order, usize),
    /// The answers in that order, with 0 for one that is unknown. Empty while none are kept.
    answers: Vec<u64>,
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

        let start = |cell: usize| table.index.start(all_but(frame.cell(cell)), frame.cell(cell));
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
        Self {
            serves: (size, blank_home),
            frame,
            goal_rank: group.goal_rank(),
            table,
            cells,
            streak: (Order::default(), 0),
            answers: Vec::new(),
        }
    }

    /// Starts to keep answers when that has become worthwhile, and drops those of another order.
    fn count_walk(&mut self, order: Order) {
        if self.streak.0 != order {
            self.streak = (order, 0);
            self.answers.clear();
        }
        self.streak.1 = self.streak.1.saturating_add(1);
        if self.streak.1 == WALKS_BEFORE_KEEPING && self.cells.len() == MAX_CELLS {
            self.answers.resize(MAX_CELLS * BOARDS_PER_BLANK, 0);
        }
    }

    fn walk(&mut self, homes: &[u16], order: Order) -> Moves {
        self.count_walk(order);
        let (mut blank, mut rank) = self.enter(homes);
        let (table, order) = (&*self.table, order.moves());
        let (start, parity, _) = self.cells[blank];
        // Only the two low bits are known, and only they are used.
        let mut distance = 2 * table.bit(start, rank) + parity;
        let mut moves = Vec::with_capacity(40);
        let (mut slots, mut rest) = ([0; 32], NO_MOVES);
        while (rank ^ self.goal_rank) | (blank ^ self.serves.1) != 0 {
            // Ranks that differ only in the lowest bit differ in parity, so only one occurs.
            let slot = blank * BOARDS_PER_BLANK + rank / 32 * (BITS / 2) + rank % 32 / 2;
            match self.answers.get(slot) {
                None => {}
                Some(0) => slots[moves.len()] = slot,
                Some(&known) => {
                    rest = known;
                    break;
                }
            }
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
        if !self.answers.is_empty() {
            let mut answer = rest;
            for (&slot, &step) in slots.iter().zip(&moves).rev() {
                answer = answer << 2 | step as u64;
                self.answers[slot] = answer;
            }
            moves
                .extend((0..rest.ilog2() / 2).map(|at| Move::ALL[(rest >> (2 * at)) as usize % 4]));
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
