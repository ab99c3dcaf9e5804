//! An answer, and how good it is known to be.

use crate::puzzle::{Metric, Moves};

/// An answer, and how good it is known to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Moves that reach the goal.
    pub moves: Moves,
    /// Their count in the problem's metric.
    pub cost: usize,
    /// No answer costs less than this.
    pub lower_bound: usize,
    /// The boards that have been looked at.
    pub nodes: u64,
}

impl Solution {
    /// An answer that is known to have the least cost.
    pub(crate) fn proven(moves: Moves, metric: Metric, nodes: u64) -> Self {
        let cost = metric.cost(&moves);
        Self { moves, cost, lower_bound: cost, nodes }
    }

    /// Whether it is proven that no answer costs less.
    #[must_use]
    pub fn is_shortest(&self) -> bool {
        self.cost == self.lower_bound
    }
}
