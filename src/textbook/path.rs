//! The memory of iterative deepening: only the path from the start to the node in hand.
//!
//! It is the stack of a recursive depth-first search, kept in a list so that the search can pause.

use std::ops::ControlFlow::{Break, Continue};

use super::run::{Flow, Run};
use crate::{Board, Move};

pub struct Path {
    /// The board at its end.
    board: Board,
    moves: Vec<Move>,
    /// For each node on it that has been taken, its index in the trace.
    listed: Vec<usize>,
    /// The children that are yet to be made, the next one last: the g of the parent, and the move.
    untried: Vec<(usize, Move)>,
}

impl Path {
    pub fn new(start: &Board) -> Self {
        Self { board: start.clone(), moves: Vec::new(), listed: Vec::new(), untried: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves from the start.
    pub fn g(&self) -> usize {
        self.moves.len()
    }

    /// Takes the node in hand, and ends the search if it is the goal.
    pub fn test(&mut self, run: &mut Run) -> Flow {
        self.listed.truncate(self.g());
        let parent = self.listed.last().copied();
        self.listed.push(run.note(&self.board, self.g(), parent, self.g() + 1));
        if run.is_goal(&self.board) { Break(Some(self.moves.clone().into())) } else { Continue(()) }
    }

    /// Lets the children of the node in hand come next, but for the one that undoes the last move.
    pub fn expand(&mut self, run: &mut Run) -> Flow {
        run.count_expanded()?;
        let (g, back) = (self.g(), self.moves.last().map(|last| last.opposite()));
        let onward = run.moves(&self.board).filter(|&step| Some(step) != back);
        self.untried.extend(onward.rev().map(|step| (g, step)));
        Continue(())
    }

    /// Generates the next node in depth-first order. If there is none, it goes back to the start.
    pub fn advance(&mut self, run: &mut Run) -> Flow<Round> {
        let Some((g, step)) = self.untried.pop() else {
            self.back_up_to(0);
            return Continue(Round::Over);
        };
        run.count_generated()?;
        self.back_up_to(g);
        self.board.slide(step).expect("the move is legal");
        self.moves.push(step);
        Continue(Round::GoesOn)
    }

    fn back_up_to(&mut self, g: usize) {
        for step in self.moves.drain(g..).rev() {
            self.board.slide(step.opposite()).expect("a move can be undone");
        }
    }
}

#[derive(PartialEq, Eq)]
pub enum Round {
    GoesOn,
    Over,
}
