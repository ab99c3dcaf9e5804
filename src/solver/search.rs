//! A search that always has an answer, and improves it a slice at a time.
//!
//! A prover raises the lower bound while a shortener lowers the length. This file shares the work
//! between them.

use std::{fmt, time::Duration};

use super::{Options, Problem, Solution, Solver, beam::Shortener, budget::Budget, prover::Prover};
use crate::puzzle::{Board, Error, Metric};

/// The work in one of the prover's slices. All work is counted in boards of a beam.
const SLICE: u64 = 5000;

/// The prover's work before the shortener has any. It is enough for most light scrambles.
const HEAD_START: u64 = 20_000;

/// The work that a proof may take beside the budget, if it is expected to succeed.
const PROOF: u64 = 1_500_000;

/// How many times more work the shortener gets than a prover that is not expected to succeed.
const LEAD: u64 = 32;

/// The work that the shortener gets where the prover is sure to succeed.
const STOPGAP: u64 = 500_000;

/// A search that the caller drives, for progress reports, time limits and cancellation.
///
/// It shares its thread's tables, so it cannot be sent to another thread.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use slidewise::{GoalName, Options, Search, Size, shuffle};
///
/// let goal = GoalName::Standard.board(Size::new(6, 6)?);
/// let start = shuffle(&goal, 1);
/// let clock = Instant::now();
/// let limit = Duration::from_millis(100);
/// let mut search = Search::new(&start, &goal, Options::default(), Some(limit))?;
/// while search.advance(clock.elapsed()) {}
/// assert_eq!(start.apply(&search.best().moves)?, goal);
/// # Ok::<(), slidewise::Error>(())
/// ```
pub struct Search {
    /// `None` once the search is over.
    workers: Option<Workers>,
    budget: Budget,
    metric: Metric,
    best: Solution,
}

struct Workers {
    prover: Prover,
    shortener: Shortener,
    proof_work: u64,
}

impl Search {
    /// Starts a search, which has a valid answer at once.
    ///
    /// With a `time_limit` it plans its work to fit; [`Duration::MAX`] lets it run until it has a
    /// proof. Without one it does what [`solve_with`](crate::solve_with) does.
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
        let problem = Problem::new(start.clone(), goal.clone(), Metric::Moves)?;
        Solver::shared().search(&problem, options, time_limit)
    }

    pub(super) fn start(
        solver: &Solver,
        problem: &Problem,
        options: Options,
        time_limit: Option<Duration>,
    ) -> Self {
        let prover = Prover::new(solver, problem, options);
        let shortener = Shortener::new(problem, solver);
        let metric = problem.metric();
        let best = Solution {
            moves: shortener.best.clone().into(),
            cost: metric.cost(&shortener.best),
            lower_bound: prover.lower_bound(),
            nodes: 0,
        };
        let workers = Some(Workers { prover, shortener, proof_work: 0 });
        Self { workers, budget: Budget::new(time_limit), metric, best }
    }

    /// Does a slice of work, most often a few milliseconds, given the time since the search was
    /// asked for. Returns `false` once the search is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        // Even a search that starts late gets a slice, which is all that an easy board needs.
        let is_overdue = self.budget.is_overdue(elapsed);
        let has_begun = self.workers.as_ref().is_some_and(|workers| workers.proof_work > 0);
        let has_more = !(is_overdue && has_begun) && self.work(elapsed);
        if is_overdue || !has_more {
            self.workers = None;
        }
        self.workers.is_some()
    }

    /// The best answer so far.
    #[must_use]
    pub fn best(&self) -> &Solution {
        &self.best
    }

    /// Gives a slice to whoever is next, and tells whether there is more to do.
    fn work(&mut self, elapsed: Duration) -> bool {
        let Some(Workers { prover, shortener, proof_work }) = &mut self.workers else {
            return false;
        };
        let left = self.budget.left(elapsed, shortener.work);
        let length = self.best.cost;

        // Whether the prover has this turn, and whether it goes on when the shortener cannot.
        let (is_next, goes_on) = if prover.is_sure() {
            (shortener.work >= STOPGAP.min(*proof_work / 8), true)
        } else if self.best.is_shortest() {
            // Only the first of the shortest answers is left to find.
            (false, *proof_work < PROOF)
        } else {
            let half_left = if self.budget.is_timed() { left / 2 } else { 0 };
            let allowance = PROOF.saturating_sub(*proof_work).max(half_left);
            let is_hopeful = prover.is_within_reach(length, allowance / SLICE);
            let share = if is_hopeful { shortener.work } else { shortener.work / LEAD };
            (*proof_work < HEAD_START + share, is_hopeful || self.budget.is_timed())
        };

        let mut is_over = false;
        if !is_next && !self.best.is_shortest() && shortener.advance(left) {
            if self.metric.cost(&shortener.best) < length {
                self.best.moves = shortener.best.clone().into();
            }
        } else if is_next || goes_on {
            *proof_work += SLICE;
            if let Some(moves) = prover.advance() {
                (self.best.moves, is_over) = (moves, true);
            }
        } else {
            is_over = true;
        }
        self.best.cost = self.metric.cost(&self.best.moves);
        self.best.lower_bound = prover.lower_bound();
        self.best.nodes = prover.nodes() + shortener.nodes;
        !is_over
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Search").field("best", &self.best).finish_non_exhaustive()
    }
}
