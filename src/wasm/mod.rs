//! The boundary with JavaScript. The package in `js/` checks the types of values and calls this.

mod convert;
mod quick;
mod search;

use wasm_bindgen::prelude::*;

pub use convert::{Input, Problem};
pub use quick::{quick_buffer, quick_solve};
pub use search::TimedSearch;

use crate::{Error, GoalName, Notation, Size};

/// The answer to a problem, as the blank's letters.
///
/// # Errors
///
/// If a board or an option cannot be read, or the board is unsolvable.
#[wasm_bindgen]
pub fn solve(problem: &Problem) -> Result<String, Error> {
    let (start, goal) = problem.boards()?;
    Ok(crate::solve_with(&start, &goal, problem.options()?)?.letters())
}

/// Whether a problem has an answer.
///
/// # Errors
///
/// If a board cannot be read, or the two differ in size.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(problem: &Problem) -> Result<bool, Error> {
    let (start, goal) = problem.boards()?;
    start.can_reach(&goal)
}

/// Reads a board.
///
/// # Errors
///
/// If it is no board.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn parse(board: &Input) -> Result<JsValue, Error> {
    Ok(convert::board_object(&board.board()?))
}

/// The goal with this name.
///
/// # Errors
///
/// If the name is unknown or the size is out of range.
#[wasm_bindgen(js_name = goalBoard, unchecked_return_type = "Board")]
pub fn goal_board(name: &str, width: usize, height: usize) -> Result<JsValue, Error> {
    Ok(convert::board_object(&name.parse::<GoalName>()?.board(Size::new(width, height)?)))
}

/// The board after moves that are written in `notation`.
///
/// # Errors
///
/// If anything cannot be read, or a move cannot be made.
#[wasm_bindgen(js_name = applyMoves, unchecked_return_type = "Board")]
pub fn apply_moves(board: &Input, moves: &str, notation: &str) -> Result<JsValue, Error> {
    let board = board.board()?;
    let moves = notation.parse::<Notation>()?.parse(&board, moves)?;
    Ok(convert::board_object(&board.apply(&moves)?))
}

/// The blank's letters, rewritten in `notation`.
///
/// # Errors
///
/// If anything cannot be read, or a move cannot be made.
#[wasm_bindgen(js_name = formatMoves)]
pub fn format_moves(board: &Input, moves: &str, notation: &str) -> Result<String, Error> {
    let board = board.board()?;
    notation.parse::<Notation>()?.format(&board, &Notation::Blank.parse(&board, moves)?)
}

/// A random board that can reach `goal`, in exactly `distance` moves if that is given. The seed is
/// a safe integer, and a negative one counts as its two's complement.
///
/// # Errors
///
/// If the goal cannot be read or has another size, or the distance is beyond the limit.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn shuffle(
    width: usize,
    height: usize,
    goal: Option<Input>,
    seed: f64,
    distance: Option<usize>,
) -> Result<JsValue, Error> {
    let standard = GoalName::Standard.board(Size::new(width, height)?);
    let goal = convert::goal_for(&standard, goal)?;
    let seed = seed as i64 as u64;
    Ok(convert::board_object(&match distance {
        Some(distance) => crate::shuffle_to_distance(&goal, distance, seed)?,
        None => crate::shuffle(&goal, seed),
    }))
}
