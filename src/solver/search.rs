//! A search that always has an answer, and improves it a slice at a time.
//!
//! A prover raises the lower bound while a beam lowers the cost.

use std::{fmt, time::Duration};

use super::{
    Options, Problem, Solution, Solver,
    beam::Shortener,
    proof::{Aim, Outcome, Prover},
    schedule::{Beam, Limit, Schedule, Task},
    work::Work,
};
use crate::puzzle::{Board, Error, Metric, Move};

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
    best: Solution,
}

struct Workers {
    schedule: Schedule,
    prover: Prover,
    shortener: Shortener,
    metric: Metric,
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
        from: Option<&[Move]>,
        options: Options,
        limit: Limit,
    ) -> Self {
        if let Some(best) = solver.solve_small(problem, options.order) {
            return Self { workers: None, best };
        }
        let is_repeatable = limit == Limit::Fixed && !problem.size().is_always_shortest();
        let aim = if is_repeatable { Aim::Repeatable } else { Aim::First };
        let (prover, metric) = (Prover::new(solver, problem, options, aim), problem.metric());
        let schedule = Schedule::new(problem, options.tables, limit, &prover);
        let shortener = match from {
            Some(moves) => Shortener::starting_from(problem, moves),
            None => Shortener::new(problem),
        };
        let best = Solution {
            moves: shortener.best.clone().into(),
            cost: metric.cost(&shortener.best),
            lower_bound: prover.lower_bound,
            nodes: 0,
        };
        Self { workers: Some(Workers { schedule, prover, shortener, metric }), best }
    }

    /// Does a slice of work, most often a few milliseconds, given the time since the search was
    /// asked for. Returns `false` once the search is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        if let Some(workers) = &mut self.workers {
            let has_more = workers.work(elapsed, &mut self.best);
            self.best.lower_bound = workers.prover.lower_bound;
            self.best.nodes = workers.prover.nodes + workers.shortener.nodes;
            if !has_more || workers.schedule.is_overdue(elapsed) {
                self.workers = None;
            }
        }
        self.workers.is_some()
    }

    /// The best answer so far.
    #[must_use]
    pub fn best(&self) -> &Solution {
        &self.best
    }
}

impl Workers {
    /// Does what the schedule says until that makes a slice, and tells whether there is more to do.
    fn work(&mut self, elapsed: Duration, best: &mut Solution) -> bool {
        let Self { schedule, prover, shortener, metric } = self;
        let work = Work::of_boards(shortener.work);
        let mut beam = Beam { cost: best.cost, work, has_declined: false };
        let pause = prover.work + Work::SLICE;
        while prover.work < pause {
            match schedule.next(elapsed, prover, beam) {
                Task::Stop => return false,
                Task::Proof(step) => {
                    if let Outcome::Found(moves) = prover.take(step, pause - prover.work) {
                        (best.moves, best.cost) = (moves, prover.lower_bound);
                        return false;
                    }
                }
                Task::Shorten(left) if shortener.advance(left.boards()) => {
                    let cost = metric.cost(&shortener.best);
                    if cost < best.cost {
                        (best.moves, best.cost) = (shortener.best.clone().into(), cost);
                    }
                    break;
                }
                Task::Shorten(_) => beam.has_declined = true,
            }
        }
        true
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Search").field("best", &self.best).finish_non_exhaustive()
    }
}
