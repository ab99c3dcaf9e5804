//! Answers of the least cost, with their proof.

mod iteration;
mod manhattan;

use self::{
    iteration::{Iteration, Outcome},
    manhattan::ManhattanSearch,
};
use super::{Problem, Solver};
use crate::puzzle::{Moves, Order};

/// Iterative deepening for any problem.
pub struct Deepening {
    solver: Solver,
    problem: Problem,
    order: Order,
    iteration: Option<Box<dyn Iteration>>,
    is_proven: bool,
    pub is_over: bool,
    pub lower_bound: usize,
    pub nodes: u64,
}

impl Deepening {
    pub fn new(solver: &Solver, problem: &Problem, order: Order) -> Self {
        let (solver, problem) = (solver.clone(), problem.clone());
        Self {
            solver,
            problem,
            order,
            iteration: None,
            is_proven: false,
            is_over: false,
            lower_bound: 0,
            nodes: 0,
        }
    }

    /// Does a slice of work, and returns the next answer if it meets one.
    pub fn advance(&mut self) -> Option<Moves> {
        let Some(iteration) = &mut self.iteration else {
            match ManhattanSearch::open(&self.problem, self.order, self.lower_bound) {
                Ok(iteration) => self.iteration = Some(iteration),
                Err(estimate) => self.lower_bound = estimate,
            }
            return None;
        };
        let (outcome, effort) = iteration.run(50_000, &self.solver.threads);
        self.nodes += effort.nodes;
        match outcome {
            Outcome::Unfinished => {}
            Outcome::Found(moves) => {
                self.is_proven = true;
                return Some(moves);
            }
            Outcome::Exhausted if self.is_proven => self.is_over = true,
            Outcome::Exhausted => (self.iteration, self.lower_bound) = (None, self.lower_bound + 1),
        }
        None
    }
}
