//! Answers of the least cost, with their proof.
//!
//! The `prover` runs iterative deepening, on whichever heuristic its `ladder` has reached:
//!
//! | Problem | Without tables | With tables |
//! |---|---|---|
//! | moves, one goal board | `conflicts` | `patterns`, up to 25 cells |
//! | moves, a few goal boards | `manhattan` | `patterns` for each, up to 25 cells |
//! | slides, or many goal boards | `manhattan` | `colours`, up to 16 cells |
//!
//! All of them meet the answers in the same order. Up to nine cells, a `walk` finds the first.

mod colours;
mod conflicts;
mod heuristic;
mod iteration;
mod ladder;
mod manhattan;
mod patterns;
mod prover;
mod stack;
mod turns;
mod walk;

pub use iteration::Outcome;
pub use prover::{Aim, Prover, Step};
pub use walk::Walks;
