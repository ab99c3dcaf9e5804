//! Every answer of the least cost.

use std::{fmt, iter::FusedIterator};

use super::{proof::Prover, schedule::Schedule};
use crate::puzzle::Moves;

/// The answers of the least cost, each once, found as they are asked for.
///
/// See [`Solver::all_shortest`](crate::Solver::all_shortest).
pub struct AllShortest {
    pub(super) prover: Prover,
    pub(super) schedule: Schedule,
}

impl Iterator for AllShortest {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        self.schedule.next_answer(&mut self.prover)
    }
}

impl FusedIterator for AllShortest {}

impl fmt::Debug for AllShortest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("AllShortest").finish_non_exhaustive()
    }
}
