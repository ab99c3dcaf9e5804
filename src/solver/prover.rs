//! The one method that finds the first shortest answer on a given size.

use super::{
    Options, arrangement::Arrangement, conflicts::ConflictSearch, exact, shortest::Ladder,
};
use crate::puzzle::Moves;

/// The work in a slice of a search with linear conflicts.
const SLICE: u64 = 1_000_000;

/// A search that raises a lower bound until it meets an answer.
pub enum Prover {
    Exact(Moves),
    Patterns(Box<Ladder>),
    Conflicts(Box<ConflictSearch>),
    General(Box<super::proof::Deepening>, bool),
}

impl Prover {
    pub fn new(solver: &super::Solver, problem: &super::Problem, options: Options) -> Self {
        if problem.goal().only_board().is_none() || problem.metric() != crate::Metric::Moves {
            let search = super::proof::Deepening::new(solver, problem, options.order);
            return Self::General(Box::new(search), problem.size().is_always_shortest());
        }
        Self::ordinary(&problem.arrangement(), options)
    }

    pub fn ordinary(problem: &Arrangement, options: Options) -> Self {
        if problem.size.cells() <= exact::MAX_CELLS {
            Self::Exact(exact::solve_problem(problem, options.order))
        } else if problem.size.is_always_shortest() {
            Self::Patterns(Box::new(Ladder::new(problem.clone(), options)))
        } else {
            Self::Conflicts(Box::new(ConflictSearch::new(problem, options.order)))
        }
    }

    /// Does a slice of work, and returns the answer once it is found.
    pub fn advance(&mut self) -> Option<Moves> {
        match self {
            Self::Exact(moves) => Some(moves.clone()),
            Self::Patterns(ladder) => ladder.advance(),
            Self::Conflicts(search) => search.advance(SLICE),
            Self::General(search, _) => search.advance(),
        }
    }

    /// Works until the answer is found, however long that takes.
    pub fn finish(mut self) -> Moves {
        loop {
            if let Some(moves) = self.advance() {
                return moves;
            }
        }
    }

    /// No answer is shorter than this.
    pub fn lower_bound(&self) -> usize {
        match self {
            Self::Exact(moves) => moves.len(),
            Self::Patterns(ladder) => ladder.lower_bound,
            Self::Conflicts(search) => search.lower_bound,
            Self::General(search, _) => search.lower_bound,
        }
    }

    /// Whether it is sure to find the answer in a time that people will wait.
    pub fn is_sure(&self) -> bool {
        !matches!(self, Self::Conflicts(_) | Self::General(_, false))
    }

    /// Whether it can be expected to reach `bound` in so many more slices.
    pub fn is_within_reach(&self, bound: usize, slices: u64) -> bool {
        match self {
            Self::Conflicts(search) => search.is_within_reach(bound, slices.saturating_mul(SLICE)),
            _ => self.is_sure(),
        }
    }

    pub fn nodes(&self) -> u64 {
        match self {
            Self::Exact(moves) => moves.len() as u64,
            Self::Patterns(ladder) => ladder.nodes,
            Self::Conflicts(search) => search.nodes,
            Self::General(search, _) => search.nodes,
        }
    }
}
