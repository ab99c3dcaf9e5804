//! A sliding-tile puzzle solver.

mod puzzle;
mod text;

pub use puzzle::{Board, Error, GoalName, Move, Moves, Order, Size, Unsolvable};
