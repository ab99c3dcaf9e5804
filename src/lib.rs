//! A sliding-tile puzzle solver.

mod puzzle;
mod solver;
mod text;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)] // Public only for its tests.
pub mod wasm;

pub use puzzle::{Board, Error, GoalName, Move, Moves, Order, Size, Unsolvable};
pub use solver::{
    Options, Search, Solution, Tables, shuffle, shuffle_to_distance, solve, solve_between,
    solve_with,
};
pub use text::Notation;
