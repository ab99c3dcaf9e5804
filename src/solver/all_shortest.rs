//! Every answer of the least cost.

use std::{fmt, iter::FusedIterator};

use super::proof::Prover;
use crate::puzzle::Moves;

/// The answers of the least cost, each once, found as they are asked for.
///
/// See [`Solver::all_shortest`](crate::Solver::all_shortest).
pub struct AllShortest(pub(super) Prover);

impl Iterator for AllShortest {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        self.0.next_answer()
    }
}

impl FusedIterator for AllShortest {}

impl fmt::Debug for AllShortest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("AllShortest").finish_non_exhaustive()
    }
}
