//! A search that always has an answer, and improves it a slice at a time.
//!
//! A prover raises the lower bound while a beam lowers the cost.

use std::{fmt, sync::Arc, time::Duration};

use super::{
    Options, Problem, Solution, Solver,
    proof::{Aim, Outcome, Prover},
    schedule::{Beam, Limit, Schedule, Task},
    team::Team,
    threads::Threads,
    work::Work,
};
use crate::puzzle::{Board, Error, Metric, Move, Moves};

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
    team: Team,
    threads: Arc<Threads>,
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
        let (prover, threads) =
            (Prover::new(solver, problem, options, aim), solver.threads.clone());
        let schedule = Schedule::new(problem, options.tables, limit, &prover);
        // More beams would make the answer depend on the threads, as only a time limit's may.
        let beams = if matches!(limit, Limit::Time(_)) { threads.count() } else { 1 };
        let team = Team::new(problem, from, beams);
        let lower_bound = prover.lower_bound;
        let mut best =
            Solution { moves: Moves::default(), cost: usize::MAX, lower_bound, nodes: 0 };
        team.improve(&mut best);
        Self { workers: Some(Workers { schedule, prover, team, threads }), best }
    }

    /// Does a slice of work, most often a few milliseconds, given the time since the search was
    /// asked for. Returns `false` once the search is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        if let Some(workers) = &mut self.workers {
            let has_more = workers.work(elapsed, &mut self.best);
            self.best.lower_bound = workers.prover.lower_bound;
            self.best.nodes = workers.prover.nodes + workers.team.nodes();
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
        let Self { schedule, prover, team, threads } = self;
        let mut beam = Beam { cost: best.cost, work: team.work(), has_declined: false };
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
                Task::Shorten(left) if team.advance(left, threads) => {
                    team.improve(best);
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
