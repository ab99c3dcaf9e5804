//! IDA* with linear conflicts, for moves to one goal board on any size. It needs no tables.
//!
//! Tiles that are in their home line but in the wrong order cannot pass each other there. All but
//! a longest increasing subsequence of them must leave the line and come back, two moves each that
//! the Manhattan distance does not count (Hansson, Mayer and Yung 1992).

use super::iteration::{Effort, Iteration, Opening, Outcome};
use crate::{
    puzzle::{Move, Order},
    solver::{arrangement::Arrangement, region::Region, threads::Threads},
};

/// The search counts its work in parts, of which this many make a node of a search over tables.
const PARTS: u64 = 33;

/// A column and a row.
type Coordinates = [u8; 2];

/// A move on the current path, with what is needed to take it back.
#[derive(Clone, Copy)]
struct Step {
    choice: u8,
    slack: usize,
    /// The conflicts that the moved tile's home line had before.
    conflicts: u8,
}

/// A search that can be paused.
pub struct ConflictSearch {
    order: [Move; 4],
    sides: [usize; 2],
    homes: Vec<Coordinates>,
    blank: Coordinates,
    /// How many tiles must leave each column and each row.
    conflicts: [Vec<u8>; 2],
    /// The corners of a box outside which every tile is home, and so in no conflict.
    disturbed: [Coordinates; 2],
    path: Vec<Step>,
    /// The next move to try from the end of the path.
    choice: u8,
    /// How many more moves may raise the estimate within the bound.
    slack: usize,
    bound: usize,
    nodes: u64,
    /// In parts.
    work: u64,
}

impl ConflictSearch {
    /// Starts an iteration. `bound` must have the parity of the answers.
    pub fn open(problem: &Arrangement, order: Order, bound: usize) -> Opening {
        let size = problem.size;
        let point = |cell: usize| <[usize; 2]>::from(size.locate(cell)).map(|part| part as u8);
        let mut homes: Vec<Coordinates> =
            problem.homes.iter().map(|&home| point(home.into())).collect();
        homes[problem.blank] = [u8::MAX; 2];
        let Region { first, last } = Region::disturbed(problem);
        let sides = [size.width(), size.height()];
        let mut search = Self {
            order: order.moves(),
            sides,
            homes,
            blank: point(problem.blank),
            conflicts: sides.map(|side| vec![0; side]),
            disturbed: [first, last].map(|corner| corner.map(|part| part as u8)),
            path: Vec::new(),
            choice: 0,
            slack: 0,
            bound,
            nodes: 0,
            work: 0,
        };
        let mut estimate = problem.manhattan();
        for (axis, side) in sides.into_iter().enumerate() {
            for line in 0..side {
                search.conflicts[axis][line] = search.count_conflicts(axis, line as u8);
                estimate += 2 * usize::from(search.conflicts[axis][line]);
            }
        }
        search.slack = bound.checked_sub(estimate).ok_or(estimate)? / 2;
        Ok(Box::new(search))
    }

    fn try_choice(&mut self) {
        let choice = self.choice;
        self.choice += 1;
        let step = self.order[usize::from(choice)];
        let (axis, from) = self.beside(step);
        let previous = self.path.last().map(|last| self.order[usize::from(last.choice)]);
        if usize::from(from[axis]) >= self.sides[axis] || previous == Some(step.opposite()) {
            return;
        }
        self.nodes += 1;
        self.work += 16;
        let (line, to) = (self.homes[self.cell(from)][axis], self.blank[axis]);
        let conflicts = self.conflicts[axis][usize::from(line)];
        let is_farther = line.abs_diff(to) > line.abs_diff(from[axis]);
        let eases = line == from[axis] && conflicts > 0;
        if is_farther && !eases && self.slack == 0 {
            return;
        }

        let [first, last] = &mut self.disturbed;
        (first[axis], last[axis]) = (first[axis].min(from[axis]), last[axis].max(from[axis]));
        self.move_blank(from);
        let now = if eases || line == to { self.count_conflicts(axis, line) } else { conflicts };
        self.conflicts[axis][usize::from(line)] = now;
        let step = Step { choice, slack: self.slack, conflicts };
        match (self.slack + usize::from(conflicts))
            .checked_sub(usize::from(now + u8::from(is_farther)))
        {
            Some(slack) => {
                self.path.push(step);
                (self.slack, self.choice) = (slack, 0);
            }
            None => self.take_back(step),
        }
    }

    fn take_back(&mut self, step: Step) {
        let (axis, from) = self.beside(self.order[usize::from(step.choice)].opposite());
        let line = self.homes[self.cell(from)][axis];
        self.conflicts[axis][usize::from(line)] = step.conflicts;
        self.move_blank(from);
        (self.slack, self.choice) = (step.slack, step.choice + 1);
    }

    /// The axis of a move, and where it takes the blank. That may be off the board.
    fn beside(&self, step: Move) -> (usize, Coordinates) {
        let [column, row] = self.blank;
        let [right, down] = step.offset();
        (
            usize::from(right == 0),
            [column.wrapping_add_signed(right), row.wrapping_add_signed(down)],
        )
    }

    fn move_blank(&mut self, to: Coordinates) {
        let (from, cell) = (self.cell(self.blank), self.cell(to));
        self.homes.swap(from, cell);
        self.blank = to;
    }

    fn cell(&self, [column, row]: Coordinates) -> usize {
        usize::from(row) * self.sides[0] + usize::from(column)
    }

    /// The tiles that must leave a line, by patience sorting with the piles' tops as bits.
    fn count_conflicts(&mut self, axis: usize, line: u8) -> u8 {
        let along = 1 - axis;
        let strides = [1, self.sides[0]];
        let [first, last] = self.disturbed.map(|corner| usize::from(corner[along]));
        let (mut tops, mut leaving) = (0u128, 0);
        for place in first..=last {
            let home = self.homes[usize::from(line) * strides[axis] + place * strides[along]];
            if home[axis] == line {
                let top = 1u128 << home[along];
                let higher = tops & top.wrapping_neg();
                leaving += u8::from(higher != 0);
                tops ^= top | higher & higher.wrapping_neg();
            }
        }
        self.work += 4 * (last - first) as u64;
        leaving
    }
}

impl Iteration for ConflictSearch {
    fn run(&mut self, work: u64, _: &Threads) -> (Outcome, Effort) {
        (self.nodes, self.work) = (0, 0);
        let outcome = loop {
            if self.choice < 4 && self.path.len() == self.bound {
                self.choice = 4;
                let step = |step: &Step| self.order[usize::from(step.choice)];
                break Outcome::Found(self.path.iter().map(step).collect());
            } else if self.work >= work * PARTS {
                break Outcome::Unfinished;
            } else if self.choice < 4 {
                self.try_choice();
            } else if let Some(step) = self.path.pop() {
                self.take_back(step);
            } else {
                break Outcome::Exhausted;
            }
        };
        (outcome, Effort { nodes: self.nodes, work: self.work / PARTS })
    }
}
