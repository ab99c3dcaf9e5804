//! The owner of the tables, and its choice of method.

use std::{
    fmt,
    num::NonZero,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use super::{
    AllShortest, Options, Problem, Search, Solution,
    arrangement::Arrangement,
    proof::{Aim, Prover, Walks},
    schedule::{Limit, Schedule},
    tables::{Automata, Automaton, Store, check_room},
    threads::Threads,
};
use crate::puzzle::{Error, Move, Order, Size};

/// The memory for tables, unless a solver is given another figure.
const MEMORY: usize = 128 << 20;

/// The most memory that a first answer takes, for each step of the Manhattan distance.
const BYTES_PER_STEP: usize = 20;

/// Solves problems, and keeps the tables that it builds for them.
///
/// It can be shared between threads, and its clones share its tables. Neither the tables nor the
/// threads ever change an answer of the least cost.
#[derive(Clone)]
pub struct Solver {
    pub(super) store: Arc<Store>,
    automata: Arc<Automata>,
    walks: Arc<Walks>,
    pub(super) threads: Arc<Threads>,
}

impl Solver {
    /// The most cells of a board whose every distance fits one small table.
    pub(crate) const SMALL: usize = 9;

    /// A solver with 128 MiB for tables, which works on its caller's thread.
    #[must_use]
    pub fn new() -> Self {
        Self {
            store: Arc::new(Store::new(MEMORY)),
            automata: Arc::default(),
            walks: Arc::default(),
            threads: Arc::new(Threads::new(NonZero::<usize>::MIN)),
        }
    }

    /// The solver behind [`solve`](crate::solve) and the other free functions.
    #[must_use]
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Solver> = LazyLock::new(Solver::new);
        &SHARED
    }

    /// A solver whose tables take at most `bytes`, also while they are built. It starts with none.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { store: Arc::new(Store::new(bytes)), walks: Arc::default(), ..self }
    }

    /// A solver that builds tables and searches them on this many threads, its caller's among them.
    /// Callers on several threads share the others. More than the machine runs at once are not used.
    #[must_use]
    pub fn with_threads(self, threads: NonZero<usize>) -> Self {
        Self { threads: Arc::new(Threads::new(threads)), ..self }
    }

    /// Answers a problem, and always gives the same answer to it.
    ///
    /// Where [`Size::is_always_shortest`](crate::Size::is_always_shortest) holds, that is the first
    /// of [`all_shortest`](Self::all_shortest). On other sizes it is that too if the proof is cheap,
    /// and otherwise the best that a fixed amount of work finds.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if there is no memory even for a search without tables.
    pub fn solve(&self, problem: &Problem, options: Options) -> Result<Solution, Error> {
        if let Some(solution) = self.solve_small(problem, options.order) {
            return Ok(solution);
        } else if problem.size().is_always_shortest() {
            return Ok(self.prove(problem, options, Aim::First));
        }
        let mut search = self.search(problem, options, None)?;
        while search.advance(Duration::ZERO) {}
        Ok(search.best().clone())
    }

    /// The best answer that can be found in `time`. It is [`search`](Self::search), run to its end.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use slidewise::{GoalName, Metric, Options, Problem, Size, Solver, shuffle};
    /// let goal = GoalName::Standard.board(Size::new(7, 7)?);
    /// let problem = Problem::new(shuffle(&goal, 1), goal, Metric::Moves)?;
    /// let time = Duration::from_millis(50);
    /// let best = Solver::shared().solve_within(&problem, Options::default(), time)?;
    /// assert!(problem.goal().is_met_by(&problem.start().apply(&best.moves)?));
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    ///
    /// # Panics
    ///
    /// Where the standard library has no clock, as on `wasm32-unknown-unknown`.
    pub fn solve_within(
        &self,
        problem: &Problem,
        options: Options,
        time: Duration,
    ) -> Result<Solution, Error> {
        let clock = Instant::now();
        let mut search = self.search(problem, options, Some(time))?;
        while search.advance(clock.elapsed()) {}
        Ok(search.best().clone())
    }

    /// The answer, if the board is so small that it comes at once.
    pub(super) fn solve_small(&self, problem: &Problem, order: Order) -> Option<Solution> {
        if problem.size().cells() > Self::SMALL {
            return None;
        } else if let Some(moves) = self.walks.answer(self, problem, order) {
            let nodes = moves.len() as u64;
            return Some(Solution::proven(moves, problem.metric(), nodes));
        }
        // Only for the ordinary puzzle is a search without tables always quick.
        let options = Options { order, ..Options::default() };
        problem.ordinary_goal().map(|_| self.prove(problem, options, Aim::Repeatable))
    }

    fn prove(&self, problem: &Problem, options: Options, aim: Aim) -> Solution {
        let (mut prover, schedule) = self.prover(problem, options, aim);
        let moves = schedule.next_answer(&mut prover).expect("the problem was checked");
        Solution::proven(moves, problem.metric(), prover.nodes)
    }

    /// A prover that works alone, and its schedule.
    pub(super) fn prover(
        &self,
        problem: &Problem,
        options: Options,
        aim: Aim,
    ) -> (Prover, Schedule) {
        let prover = Prover::new(self, problem, options, aim);
        let schedule = Schedule::new(problem, options.tables, Limit::UntilProven, &prover);
        (prover, schedule)
    }

    /// The automaton to search with, now that `nodes` more are expected.
    pub(super) fn automaton(&self, size: Size, order: Order, nodes: u64) -> Arc<Automaton> {
        self.automata.get(size, order, nodes, self.store.budget / 3)
    }

    /// Starts a search, which has a valid answer at once.
    ///
    /// With a `time_limit` it plans its work to fit; [`Duration::MAX`] lets it run until it has a
    /// proof. Without one it does what [`solve`](Self::solve) does.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn search(
        &self,
        problem: &Problem,
        options: Options,
        time_limit: Option<Duration>,
    ) -> Result<Search, Error> {
        Self::check_room(problem)?;
        Ok(Search::start(self, problem, None, options, time_limit.into()))
    }

    /// [`search`](Self::search), from an answer that the caller has. Its best never costs more.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidMoves`] if `moves` leave the board or do not end at the goal, and otherwise as
    /// for [`solve`](Self::solve).
    pub fn search_from(
        &self,
        problem: &Problem,
        moves: &[Move],
        options: Options,
        time_limit: Option<Duration>,
    ) -> Result<Search, Error> {
        if !problem.goal().is_met_by(&problem.start().apply(moves)?) {
            let cause = "the moves to start from do not end at the goal: give a whole answer";
            return Err(Error::InvalidMoves(cause.into()));
        }
        Self::check_room(problem)?;
        Ok(Search::start(self, problem, Some(moves), options, time_limit.into()))
    }

    /// Whether there is memory for a first answer.
    fn check_room(problem: &Problem) -> Result<(), Error> {
        let steps = Arrangement::new(problem.start(), problem.goal().any_board()).manhattan();
        check_room(BYTES_PER_STEP * steps).map_err(|_| {
            Error::TooLarge(format!(
                "there is too little memory to solve this {} board",
                problem.size()
            ))
        })
    }

    /// Every answer of the least cost. An answer ends the first time that it reaches the goal.
    ///
    /// They come in `options.order`, and of two slides in one direction the shorter comes first.
    /// The first takes as long as its proof, which is out of reach for most larger boards.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn all_shortest(&self, problem: &Problem, options: Options) -> Result<AllShortest, Error> {
        let (prover, schedule) = self.prover(problem, options, Aim::All);
        Ok(AllShortest { prover, schedule })
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut solver = out.debug_struct("Solver");
        solver.field("memory", &self.store.budget).field("threads", &self.threads.count());
        solver.finish_non_exhaustive()
    }
}
