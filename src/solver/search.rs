//! A search that always has an answer, and improves it a slice at a time.

use std::time::Duration;

use super::{Options, problem::Problem, prover::Prover, short, unsolvable};
use crate::puzzle::{Board, Error, Moves};

/// The best that a [`Search`] knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Moves that reach the goal.
    pub moves: Moves,
    /// No answer has fewer moves than this.
    pub lower_bound: usize,
    /// The boards that have been looked at.
    pub nodes: u64,
}

impl Solution {
    /// Whether it is proven that no answer is shorter.
    #[must_use]
    pub fn is_shortest(&self) -> bool {
        self.moves.len() == self.lower_bound
    }
}

/// A search that the caller drives.
pub struct Search {
    prover: Option<Prover>,
    best: Solution,
    time_limit: Option<Duration>,
    is_bounded: bool,
}

impl Search {
    /// Starts a search, which has a valid answer at once.
    ///
    /// # Errors
    ///
    /// As for [`solve_between`](crate::solve_between).
    pub fn new(
        start: &Board,
        goal: &Board,
        options: Options,
        time_limit: Option<Duration>,
    ) -> Result<Self, Error> {
        unsolvable::check(start, goal)?;
        let problem = Problem::new(start, goal);
        let prover = Prover::new(&problem, options);
        let best = Solution {
            moves: short::first_answer(&problem),
            lower_bound: prover.lower_bound(),
            nodes: 0,
        };
        let is_bounded = time_limit.is_none() && !start.size().is_always_shortest();
        Ok(Self { prover: Some(prover), best, time_limit, is_bounded })
    }

    /// Does a slice of work. Returns `false` once the search is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let Some(prover) = &mut self.prover else { return false };
        let found = prover.advance();
        (self.best.lower_bound, self.best.nodes) = (prover.lower_bound(), prover.nodes());
        if let Some(moves) = found {
            self.best.moves = moves;
            self.prover = None;
        }
        let is_late = self.time_limit.is_some_and(|limit| elapsed >= limit);
        self.prover.is_some() && !is_late && !(self.is_bounded && self.best.nodes > 5_000_000)
    }

    /// The best answer so far.
    #[must_use]
    pub fn best(&self) -> &Solution {
        &self.best
    }
}
