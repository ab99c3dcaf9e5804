//! What all the searches share: the goal test, the order of children, and the counts.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Options, heuristic::Estimator};
use crate::{Board, Move, Moves, Order};

/// What a search found, and what it cost.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Exploration {
    /// The answer, unless the limit came first.
    pub moves: Option<Moves>,
    /// The nodes whose children were made.
    pub expanded: u64,
    /// The children that were made, with those that were then dropped.
    pub generated: u64,
    /// The most boards that waited at once, or in iterative deepening, that were on the path.
    pub frontier: usize,
    /// The effective branching factor, if there is an answer of at least one move.
    pub branching: Option<f64>,
    /// The first nodes that were taken, in that order.
    pub trace: Vec<Taken>,
}

/// A node in a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taken {
    /// Its board.
    pub board: Board,
    /// The moves from the start.
    pub g: usize,
    /// The estimate of the moves that are left, or 0 with no heuristic.
    pub h: usize,
    /// Its parent's index in the trace. The start has none.
    pub parent: Option<usize>,
}

/// A search breaks off with its answer, or with `None` at the limit. So a `?` may end it.
pub type Flow<T = ()> = ControlFlow<Option<Moves>, T>;

/// A search algorithm.
pub trait Method: Send + Sync {
    /// One pass of its main loop.
    fn step(&mut self, run: &mut Run) -> Flow;
}

pub struct Run {
    pub found: Exploration,
    goal: Board,
    estimator: Option<Estimator>,
    order: Order,
    max_nodes: u64,
    trace: usize,
}

impl Run {
    pub fn new(goal: &Board, options: Options, max_nodes: u64) -> Self {
        let estimator = options.guide().map(|heuristic| Estimator::new(heuristic, goal));
        let Options { order, trace, .. } = options;
        Self {
            found: Exploration::default(),
            goal: goal.clone(),
            estimator,
            order,
            max_nodes,
            trace,
        }
    }

    pub fn is_goal(&self, board: &Board) -> bool {
        *board == self.goal
    }

    pub fn h(&self, board: &Board) -> usize {
        self.estimator.as_ref().map_or(0, |estimator| estimator.estimate(board))
    }

    /// The moves that can be made on `board`, in the order of its children.
    pub fn moves(&self, board: &Board) -> impl DoubleEndedIterator<Item = Move> + use<> {
        let (size, blank) = (board.size(), board.blank());
        self.order.moves().into_iter().filter(move |&step| size.neighbour(blank, step).is_some())
    }

    /// Notes a node that is taken from among so many `waiting`, and gives its index in the trace.
    /// Once the trace is full, no index is used again.
    pub fn note(
        &mut self,
        board: &Board,
        g: usize,
        parent: Option<usize>,
        waiting: usize,
    ) -> usize {
        self.found.frontier = self.found.frontier.max(waiting);
        let index = self.found.trace.len();
        if index < self.trace {
            self.found.trace.push(Taken { board: board.clone(), g, h: self.h(board), parent });
        }
        index
    }

    pub fn count_expanded(&mut self) -> Flow {
        self.check_limit()?;
        self.found.expanded += 1;
        Continue(())
    }

    pub fn count_generated(&mut self) -> Flow {
        self.check_limit()?;
        self.found.generated += 1;
        Continue(())
    }

    fn check_limit(&self) -> Flow {
        if self.found.generated < self.max_nodes { Continue(()) } else { Break(None) }
    }

    pub fn end(&mut self, moves: Option<Moves>) {
        let depth = moves.as_ref().map_or(0, |moves| moves.len());
        self.found.branching = (depth > 0).then(|| branching(self.found.generated, depth));
        self.found.moves = moves;
    }
}

/// The b for which b + b² + … + b^depth is `generated`, by bisection.
#[expect(clippy::cast_precision_loss, reason = "no search comes near 2^53 nodes")]
fn branching(generated: u64, depth: usize) -> f64 {
    let (mut low, mut high) = (1.0, generated as f64);
    // Enough to reach the last bit from any count.
    for _ in 0..128 {
        let b = low + (high - low) / 2.0;
        let nodes = (0..depth).fold(0.0, |below, _| b * (1.0 + below));
        if nodes <= generated as f64 { low = b } else { high = b }
    }
    low
}
