//! A search that always has an answer, and improves it a slice at a time.
//!
//! A prover raises the lower bound while a beam lowers the cost.

use std::{fmt, time::Duration};

use super::{
    Options, Problem, Solution, Solver, Tables,
    beam::Shortener,
    budget::Budget,
    proof::{Aim, Horizon, Outcome, Prover, SLICE},
    share::{PROOF, Share, Standing, share},
};
use crate::puzzle::{Board, Error, Metric};

/// The prover's nodes that take as long as one board of a beam.
const NODES_PER_BOARD: u64 = 6;

/// The most work that anyone waits for, in boards of a beam: some weeks.
const PATIENCE: u64 = 1 << 42;

/// A search that the caller drives, for progress reports, time limits and cancellation.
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
    /// The answer is to be the first in the order, and not just any of the least cost.
    must_finish: bool,
    /// Large tables were asked for, so the proof is wanted even if it looks out of reach.
    is_eager: bool,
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
        let (budget, metric) = (Budget::new(time_limit), problem.metric());
        if let Some(best) = solver.solve_small(problem, options.order) {
            return Self { workers: None, budget, metric, best };
        }
        let is_sure = problem.size().is_always_shortest();
        let aim = if is_sure || time_limit.is_some() { Aim::First } else { Aim::Repeatable };
        let prover = Prover::new(solver, problem, options, aim);
        let shortener = Shortener::new(problem);
        let best = Solution {
            moves: shortener.best.clone().into(),
            cost: metric.cost(&shortener.best),
            lower_bound: prover.lower_bound,
            nodes: 0,
        };
        // Which answer of the least cost a beam meets would depend on the speed of the threads.
        let must_finish = is_sure || time_limit == Some(Duration::MAX) && prover.has_tables();
        let is_eager = !is_sure && options.tables == Tables::Large && prover.has_tables();
        let workers = Some(Workers { prover, shortener, must_finish, is_eager });
        Self { workers, budget, metric, best }
    }

    /// Does a slice of work, most often a few milliseconds, given the time since the search was
    /// asked for. Returns `false` once the search is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        // Even a search that starts late gets a slice, which is all that an easy board needs.
        let is_overdue = self.budget.is_overdue(elapsed);
        let has_begun = self.workers.as_ref().is_some_and(|workers| workers.prover.work > 0);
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
        let Some(Workers { prover, shortener, must_finish, is_eager }) = &mut self.workers else {
            return false;
        };
        let (proof_work, is_timed) = (prover.work / NODES_PER_BOARD, self.budget.is_timed());
        let done = if is_timed { shortener.work + proof_work } else { shortener.work };
        let left = self.budget.left(elapsed, done);
        let allowance = match (is_timed, *must_finish) {
            (true, _) => left - left / 4,
            (false, true) => PATIENCE,
            (false, false) => PROOF.saturating_sub(proof_work),
        };
        let horizon =
            Horizon { cost: self.best.cost, work: allowance.min(PATIENCE) * NODES_PER_BOARD };
        let turn = share(Standing {
            proof_work,
            beam_work: shortener.work,
            must_finish: *must_finish,
            is_hopeful: *is_eager || !is_timed && *must_finish || prover.is_hopeful(horizon),
            is_proven: self.best.is_shortest(),
            is_timed,
        });

        let mut has_more = true;
        if matches!(turn, Share::Beam | Share::BeamOrProver) && shortener.advance(left) {
            let cost = self.metric.cost(&shortener.best);
            if cost < self.best.cost {
                (self.best.moves, self.best.cost) = (shortener.best.clone().into(), cost);
            }
        } else if matches!(turn, Share::Beam | Share::Nobody) {
            has_more = false;
        } else if let Outcome::Found(moves) = prover.advance(SLICE, is_timed.then_some(horizon)) {
            (self.best.moves, self.best.cost, has_more) = (moves, prover.lower_bound, false);
        }
        self.best.lower_bound = prover.lower_bound;
        self.best.nodes = prover.nodes + shortener.nodes;
        has_more
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Search").field("best", &self.best).finish_non_exhaustive()
    }
}
