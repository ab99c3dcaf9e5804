//! A sliding-tile puzzle solver: shortest answers up to the 15-puzzle, and short ones up to 100x100.
//!
//! An answer is a list of [`Moves`], whose letters say where the *blank* goes.
//!
//! # Solve a board
//!
//! ```
//! use slidewise::{Board, solve, solve_between};
//!
//! let board: Board = "2 3 4 1 5 x 7 6 8".parse()?;
//! assert_eq!(solve(&board)?.to_string(), "dlurullddrurdllurdr");
//!
//! let (start, goal) = ("564178X23".parse()?, "7568X4123".parse()?);
//! assert_eq!(solve_between(&start, &goal)?.to_string(), "urrulldr");
//! # Ok::<(), slidewise::Error>(())
//! ```
//!
//! [`solve_with`] takes [`Options`]. For progress, a time limit or cancellation, drive a [`Search`].
//!
//! # Mend an unsolvable board
//!
//! ```
//! use slidewise::{Error, solve};
//!
//! let Err(Error::Unsolvable(why)) = solve(&"1 2 3/4 5 6/8 7 0".parse()?) else { panic!() };
//! assert_eq!(why.swap, [7, 8]);
//! # Ok::<(), slidewise::Error>(())
//! ```
//!
//! # Make a puzzle, and give a hint
//!
//! ```
//! use slidewise::{GoalName, Notation, Size, shuffle_to_distance, solve};
//!
//! let goal = GoalName::Standard.board(Size::new(4, 4)?);
//! let puzzle = shuffle_to_distance(&goal, 20, 7)?;
//! let moves = solve(&puzzle)?;
//! println!("Slide tile {}", Notation::Numbers.format(&puzzle, &moves[..1])?);
//! assert_eq!((moves.len(), puzzle.apply(&moves)?), (20, goal));
//! # Ok::<(), slidewise::Error>(())
//! ```
//!
//! # Count slides, with tiles that look alike
//!
//! A [`Problem`] can have another [`Metric`], and a [`Goal`] that many boards meet.
//!
//! ```
//! use slidewise::{Board, Goal, GoalName, Metric, Options, Problem, Solver};
//!
//! let board: Board = "2 1 3/0 4 5/7 8 6".parse()?;
//! let goal = Goal::from(GoalName::Standard.board(board.size())).with_alike(&[vec![1, 2]])?;
//! let problem = Problem::new(board, goal, Metric::Slides)?;
//! let best = Solver::shared().solve(&problem, Options::default())?;
//! assert_eq!((best.moves.to_string(), best.cost), ("rrd".into(), 2));
//! # Ok::<(), slidewise::Error>(())
//! ```
//!
//! # Teach
//!
//! [`lesson`] solves a board as a person does, and [`textbook`] has the searches of a first course.
//!
//! # Memory and threads
//!
//! A [`Solver`] builds tables on first use and keeps them, within a budget. The free functions share
//! one with 128 MiB, on all threads. Make your own for another budget, or to put several threads on
//! one search. The default feature `cli` is needed only for the `slidewise` command.

mod game;
#[cfg(feature = "picture")]
pub mod picture;
mod puzzle;
mod solver;
mod text;
pub mod textbook;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
#[doc(hidden)] // Public only for its tests.
pub mod wasm;

pub use game::{Mistake, Review, Reviewer, Shortcut, Stage, StageKind, lesson};
pub use puzzle::{Board, Error, Goal, GoalName, Metric, Move, Moves, Order, Size, Unsolvable};
pub use solver::{
    AllShortest, Options, Problem, Search, Solution, Solver, Tables, shuffle, shuffle_to_distance,
    solve, solve_between, solve_with,
};
pub use text::{Notation, Puzzle, ReadError, ReadErrorKind, Reader};
