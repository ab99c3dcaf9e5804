//! One iteration of IDA* (Korf 1985): the answers of one cost, in order.

use crate::{puzzle::Moves, solver::threads::Threads};

/// What became of a slice of an iteration.
pub enum Outcome {
    Unfinished,
    /// The next answer in the order.
    Found(Moves),
    /// There are no more answers of this cost.
    Exhausted,
}

/// A depth-first search that can be paused. No answer may cost less than its bound.
pub trait Iteration: Send + Sync {
    /// Searches on for about `work`, counted in nodes of a search over tables.
    fn run(&mut self, work: u64, threads: &Threads) -> (Outcome, Effort);
}

/// An iteration, or else the heuristic's estimate, which is over the bound.
pub type Opening = Result<Box<dyn Iteration>, usize>;

/// What a slice took.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub nodes: u64,
    pub work: u64,
}
