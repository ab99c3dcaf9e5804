//! Everything that solves. Nothing here knows about text, JavaScript or clocks.
//!
//! A [`Problem`] goes to a [`Solver`], which picks a method and owns its `tables`. The methods in
//! `proof` find the least cost, and those in `beam` a low one. The `schedule` says which works next.

mod all_shortest;
mod arrangement;
mod beam;
mod options;
mod problem;
mod proof;
mod random;
mod region;
mod schedule;
mod search;
mod shuffle;
mod solution;
#[expect(clippy::module_inception, reason = "the module is private, and named for its type")]
mod solver;
mod tables;
mod team;
mod threads;
mod unsolvable;
pub(crate) mod view;
mod work;

pub(crate) use self::schedule::Limit;
pub use self::{
    all_shortest::AllShortest,
    options::{Options, Tables},
    problem::Problem,
    search::Search,
    shuffle::{shuffle, shuffle_to_distance},
    solution::Solution,
    solver::Solver,
};
use crate::puzzle::{Board, Error, GoalName, Metric, Moves};

/// The moves from `board` to the standard goal: 1, 2, … with the blank last.
///
/// # Errors
///
/// [`Error::Unsolvable`] if there are none.
pub fn solve(board: &Board) -> Result<Moves, Error> {
    solve_between(board, &GoalName::Standard.board(board.size()))
}

/// The moves from `start` to `goal`.
///
/// Where [`Size::is_always_shortest`](crate::Size::is_always_shortest) holds, the answer is the
/// first shortest one in the order `dlru`. On other sizes it is that too if the proof is cheap, and
/// otherwise the best that a fixed amount of work finds. The same boards always give the same answer.
///
/// # Errors
///
/// [`Error::Unsolvable`] if there are no such moves, and [`Error::InvalidBoard`] if the two boards
/// differ in size.
pub fn solve_between(start: &Board, goal: &Board) -> Result<Moves, Error> {
    solve_with(start, goal, Options::default())
}

/// [`solve_between`], with options.
///
/// # Errors
///
/// As for [`solve_between`].
pub fn solve_with(start: &Board, goal: &Board, options: Options) -> Result<Moves, Error> {
    let problem = Problem::new(start.clone(), goal.clone(), Metric::Moves)?;
    Ok(Solver::shared().solve(&problem, options)?.moves)
}
