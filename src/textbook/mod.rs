//! The searches of a first course, with counts that depend on nothing but the arguments.
//!
//! `docs/textbook.md` defines the counts. For an answer alone, [`solve`](crate::solve) is far quicker.
//!
//! ```
//! use slidewise::{Board, GoalName, Metric, Problem};
//! use slidewise::textbook::{Algorithm, Options, explore};
//!
//! let board: Board = "1 2 3/0 4 5/7 8 6".parse()?;
//! let goal = GoalName::Standard.board(board.size());
//! let problem = Problem::new(board, goal, Metric::Moves)?;
//! let found = explore(&problem, Options::new(Algorithm::Astar))?;
//! assert_eq!((found.moves, found.expanded, found.generated), (Some("rrd".parse()?), 3, 10));
//! # Ok::<(), slidewise::Error>(())
//! ```

// Each algorithm has a file, which holds the body of its main loop. Four of them keep their nodes in
// a `graph`, and two keep only a `path`. A `run` does the counting for all.
mod astar;
mod bfs;
mod dfs;
mod graph;
mod greedy;
mod heuristic;
mod idastar;
mod ids;
mod limits;
mod options;
mod path;
mod run;

use std::{fmt, ops::ControlFlow::Break};

use self::{
    astar::Astar,
    bfs::Bfs,
    dfs::Dfs,
    graph::Graph,
    greedy::Greedy,
    idastar::Idastar,
    ids::Ids,
    path::Path,
    run::{Method, Run},
};
pub use self::{
    options::{Algorithm, Heuristic, Options},
    run::{Exploration, Taken},
};
use crate::{Error, Metric, Problem};

/// One call of [`Explorer::advance`] takes boards with so many cells in all: about a millisecond.
const CELLS_A_CALL: usize = 50_000;

/// Runs a search until it finds the goal or meets its limit.
///
/// # Errors
///
/// As for [`Explorer::new`].
pub fn explore(problem: &Problem, options: Options) -> Result<Exploration, Error> {
    let mut explorer = Explorer::new(problem, options)?;
    while explorer.advance() {}
    Ok(explorer.finish())
}

/// A search that the caller drives, and so can stop.
pub struct Explorer {
    run: Run,
    /// `None` once it has ended.
    method: Option<Box<dyn Method>>,
    steps_a_call: usize,
}

impl Explorer {
    /// Checks the options, and does no search yet.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidOption`] for slides, open cells, alike tiles, or a heuristic that the
    /// algorithm has no use for. [`Error::TooLarge`] if `max_nodes` or `trace` cannot fit in memory.
    pub fn new(problem: &Problem, options: Options) -> Result<Self, Error> {
        let (start, goal) = (problem.start(), problem.goal().whole("a textbook search")?);
        if problem.metric() != Metric::Moves {
            let cause = format!("a textbook search counts moves, not {}", problem.metric());
            return Err(Error::InvalidOption(cause));
        }
        options.check_heuristic()?;
        limits::check_trace(start.size(), options.trace)?;
        let max_nodes = limits::max_nodes(start.size(), options)?;
        let run = Run::new(goal, options, max_nodes);
        let graph = || Graph::new(start, limits::most_kept(start.size(), max_nodes));
        let method: Box<dyn Method> = match options.algorithm {
            Algorithm::Bfs => Box::new(Bfs::new(graph()?)),
            Algorithm::Dfs => Box::new(Dfs::new(graph()?)),
            Algorithm::Greedy => Box::new(Greedy::new(graph()?, run.h(start))),
            Algorithm::Astar => Box::new(Astar::new(graph()?, run.h(start))),
            Algorithm::Ids => Box::new(Ids::new(Path::new(start))),
            Algorithm::Idastar => Box::new(Idastar::new(Path::new(start), run.h(start))),
        };
        Ok(Self { run, method: Some(method), steps_a_call: CELLS_A_CALL / start.size().cells() })
    }

    /// Works for about a millisecond, and tells whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let Some(method) = &mut self.method else { return false };
        if let Break(moves) = (0..self.steps_a_call).try_for_each(|_| method.step(&mut self.run)) {
            self.run.end(moves);
            self.method = None;
        }
        self.method.is_some()
    }

    /// What has been found so far.
    #[must_use]
    pub fn so_far(&self) -> &Exploration {
        &self.run.found
    }

    /// Ends the search, and gives what it found.
    #[must_use]
    pub fn finish(self) -> Exploration {
        self.run.found
    }
}

impl fmt::Debug for Explorer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Explorer").field("so_far", self.so_far()).finish_non_exhaustive()
    }
}
