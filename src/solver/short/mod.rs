//! Short answers on any size, without proof.

mod lines;

use super::problem::Problem;
use crate::puzzle::Moves;

/// A valid answer, at once.
pub fn first_answer(problem: &Problem) -> Moves {
    let mut moves = Vec::new();
    lines::finish(problem.clone(), &mut moves);
    moves.into()
}
