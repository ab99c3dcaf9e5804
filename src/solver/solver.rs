//! The owner of the tables, and its choice of method.

use std::{
    fmt,
    num::NonZero,
    sync::{Arc, LazyLock},
    time::Duration,
};

use super::{
    AllShortest, Options, Problem, Search, Solution, proof::Deepening, prover::Prover,
    threads::Threads,
};
use crate::puzzle::{Error, Moves};

/// The memory for tables, unless a solver is given another figure.
const MEMORY: usize = 128 << 20;

/// Solves problems, and keeps the tables that it builds for them.
///
/// It can be shared between threads, and its clones share its tables. Neither the tables nor the
/// threads ever change an answer of the least cost.
#[derive(Clone)]
pub struct Solver {
    memory: usize,
    pub(super) threads: Arc<Threads>,
}

impl Solver {
    /// The most cells of a board whose every distance fits one small table.
    pub(crate) const SMALL: usize = 9;

    /// A solver with 128 MiB for tables, which works on its caller's thread.
    #[must_use]
    pub fn new() -> Self {
        Self { memory: MEMORY, threads: Arc::new(Threads::new(NonZero::<usize>::MIN)) }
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
        Self { memory: bytes, ..self }
    }

    /// A solver that builds tables and searches them on this many threads, its caller's among them.
    /// Callers on several threads share the others.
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
        if problem.size().is_always_shortest() {
            let moves = Prover::new(self, problem, options).finish();
            let nodes = moves.len() as u64;
            return Ok(Solution::proven(moves, problem.metric(), nodes));
        }
        let mut search = self.search(problem, options, None)?;
        while search.advance(Duration::ZERO) {}
        Ok(search.best().clone())
    }

    /// The first answer of the least cost on a board of up to nine cells, where it takes no search.
    pub(crate) fn solve_small(&self, problem: &Problem) -> Moves {
        Prover::new(self, problem, Options::default()).finish()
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
        Ok(Search::start(self, problem, options, time_limit))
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
        Ok(AllShortest(Deepening::new(self, problem, options.order)))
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
        solver.field("memory", &self.memory).field("threads", &self.threads.count());
        solver.finish_non_exhaustive()
    }
}
