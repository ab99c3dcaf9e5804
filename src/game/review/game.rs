//! The moves under review, and the boards that they pass.

use std::ops::Range;

use crate::{Board, Metric, Move, Moves, Problem};

/// Moves that can be made from a problem's start.
pub(super) struct Game {
    pub problem: Problem,
    pub moves: Moves,
    /// Whether they end at the goal.
    pub is_solved: bool,
    /// The board that was last asked for, and the moves that lead to it. Most are asked for in order.
    latest: (usize, Board),
}

impl Game {
    pub fn new(problem: &Problem, moves: &[Move], is_solved: bool) -> Self {
        let latest = (0, problem.start().clone());
        Self { problem: problem.clone(), moves: moves.to_vec().into(), is_solved, latest }
    }

    pub fn metric(&self) -> Metric {
        self.problem.metric()
    }

    /// Where each turn starts among the moves, and where the last one ends.
    pub fn turn_bounds(&self) -> Vec<usize> {
        let ends = self.metric().turns(&self.moves).scan(0, |end, turn| {
            *end += turn.len();
            Some(*end)
        });
        [0].into_iter().chain(ends).collect()
    }

    /// The board after so many moves.
    pub fn board_at(&mut self, index: usize) -> Board {
        if index < self.latest.0 {
            self.latest = (0, self.problem.start().clone());
        }
        let board = self.latest.1.apply(&self.moves[self.latest.0..index]);
        self.latest = (index, board.expect("the moves were checked"));
        self.latest.1.clone()
    }

    /// The problem of solving that board.
    pub fn problem_at(&mut self, index: usize) -> Problem {
        Problem::of(self.board_at(index), self.problem.goal().clone(), self.metric())
    }

    /// The problem of getting from the board before some moves to the board after them.
    pub fn problem_of(&mut self, moves: Range<usize>) -> Problem {
        let start = self.board_at(moves.start);
        let end = start.apply(&self.moves[moves]).expect("the moves were checked");
        Problem::of(start, end.into(), self.metric())
    }
}
