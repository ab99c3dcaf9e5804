//! What a caller chooses about a textbook search.

use std::str::FromStr;

use crate::puzzle::{Error, Order, excerpt};

/// Which search to run, and how far. Start from [`Options::new`] and set the fields that matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The search.
    pub algorithm: Algorithm,
    /// For greedy search, A\* and IDA\*, where the default is Manhattan distance.
    pub heuristic: Option<Heuristic>,
    /// The order in which a node's children are made.
    pub order: Order,
    /// The most nodes to generate. The default is two million, or what fits in `memory` if less.
    pub max_nodes: Option<u64>,
    /// How many of the nodes that are taken to list.
    pub trace: usize,
    /// The bytes that the nodes may take: 256 MiB by default.
    pub memory: usize,
}

impl Options {
    /// The defaults for an algorithm.
    #[must_use]
    pub fn new(algorithm: Algorithm) -> Self {
        let order = Order::default();
        Self { algorithm, heuristic: None, order, max_nodes: None, trace: 0, memory: 256 << 20 }
    }

    /// The heuristic that guides the search, if one does.
    #[must_use]
    pub fn guide(self) -> Option<Heuristic> {
        let is_blind = matches!(self.algorithm, Algorithm::Bfs | Algorithm::Dfs | Algorithm::Ids);
        (!is_blind).then(|| self.heuristic.unwrap_or(Heuristic::Manhattan))
    }

    pub(super) fn check_heuristic(self) -> Result<(), Error> {
        if self.heuristic.is_none() || self.guide().is_some() {
            return Ok(());
        }
        Err(Error::InvalidOption(format!(
            "{} uses no heuristic: leave it out, or choose greedy, astar or idastar",
            self.algorithm.name()
        )))
    }
}

/// A textbook search. It parses from its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search.
    Bfs,
    /// Depth-first search, whose answer may be very long.
    Dfs,
    /// Iterative deepening.
    Ids,
    /// Greedy best-first search, whose answer need not be a shortest one.
    Greedy,
    /// A\*.
    Astar,
    /// Iterative-deepening A\*.
    Idastar,
}

impl Algorithm {
    /// `bfs`, `dfs`, `ids`, `greedy`, `astar` or `idastar`.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["bfs", "dfs", "ids", "greedy", "astar", "idastar"][self as usize]
    }

    /// Whether it keeps every board that it meets, and so needs memory for each node.
    pub(crate) fn keeps_boards(self) -> bool {
        !matches!(self, Self::Ids | Self::Idastar)
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let all = [Self::Bfs, Self::Dfs, Self::Ids, Self::Greedy, Self::Astar, Self::Idastar];
        all.into_iter().find(|one| one.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            Error::InvalidOption(format!(
                "the algorithm must be bfs, dfs, ids, greedy, astar or idastar, not {}",
                excerpt(text)
            ))
        })
    }
}

/// An estimate of the moves that are left, which is never too high. The blank does not count. It
/// parses from its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The tiles that are not home.
    Misplaced,
    /// The sum of the tiles' distances from home, in rows and columns.
    Manhattan,
    /// That, and two for each tile that must leave its own row or column to let another pass.
    LinearConflict,
}

impl Heuristic {
    /// `misplaced`, `manhattan` or `linear-conflict`.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["misplaced", "manhattan", "linear-conflict"][self as usize]
    }
}

impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let all = [Self::Misplaced, Self::Manhattan, Self::LinearConflict];
        all.into_iter().find(|one| one.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            Error::InvalidOption(format!(
                "the heuristic must be misplaced, manhattan or linear-conflict, not {}",
                excerpt(text)
            ))
        })
    }
}
