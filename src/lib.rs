//! A sliding-tile puzzle solver.

mod puzzle;
mod solver;
mod text;

pub use puzzle::{Board, Error, GoalName, Move, Moves, Order, Size, Unsolvable};
pub use solver::{
    Options, Search, Solution, Tables, shuffle, shuffle_to_distance, solve, solve_between,
    solve_with,
};
