//! The solver's functions. Most take a *question*: a start, perhaps a goal, and perhaps settings.

mod job;
mod question;
mod results;
mod textbook;

use tsify::Ts;
use wasm_bindgen::prelude::*;

pub use self::{
    job::{Brief, Job},
    question::Settings,
    textbook::{Explorer, Plan},
};
use self::{
    question::Question,
    results::{ParsedGoal, ParsedPuzzle, Stages},
};
pub use super::Input;
use super::values::{PlainBoard, plain};
use crate::{AllShortest, Error, GoalName, Notation, Size, Solver, text::Written};

/// The blank's moves from `board` to the standard goal, or to that of a link.
#[wasm_bindgen]
pub fn solve(board: &str, settings: Option<Ts<Settings>>) -> Result<String, Error> {
    answer(Question::of(Written::Text(board), None, settings)?)
}

/// The blank's moves from `start` to `goal`.
#[wasm_bindgen]
pub fn solve_between(
    start: Input,
    goal: Input,
    settings: Option<Ts<Settings>>,
) -> Result<String, Error> {
    answer(Question::read(&start, Some(goal), settings)?)
}

fn answer(question: Question) -> Result<String, Error> {
    let (problem, options) = question.into_problem()?;
    Ok(Solver::shared().solve(&problem, options)?.moves.letters())
}

/// Whether a question has an answer.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(
    start: Input,
    goal: Option<Input>,
    settings: Option<Ts<Settings>>,
) -> Result<bool, Error> {
    let puzzle = Question::read(&start, goal, settings)?.puzzle;
    puzzle.goal.is_reachable_from(&puzzle.start)
}

/// Whether a question's start meets its goal.
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(
    start: Input,
    goal: Option<Input>,
    settings: Option<Ts<Settings>>,
) -> Result<bool, Error> {
    let puzzle = Question::read(&start, goal, settings)?.puzzle;
    Ok(puzzle.goal.is_met_by(&puzzle.start))
}

/// Reads a board, which may not repeat a tile.
#[wasm_bindgen]
pub fn parse(board: Input, settings: Option<Ts<Settings>>) -> Result<Ts<PlainBoard>, Error> {
    let reader = Settings::of(settings).reader();
    Ok(plain(&board.read(|board| reader.written_board(board))?))
}

/// Reads a goal for a board.
#[wasm_bindgen(js_name = parseGoal)]
pub fn parse_goal(board: Input, goal: Input) -> Result<Ts<ParsedGoal>, Error> {
    Ok(plain(&Question::read(&board, Some(goal), None)?.puzzle.goal))
}

/// Reads all that a question says.
#[wasm_bindgen(js_name = parsePuzzle)]
pub fn parse_puzzle(
    start: Input,
    goal: Option<Input>,
    settings: Option<Ts<Settings>>,
) -> Result<Ts<ParsedPuzzle>, Error> {
    Ok(plain(&Question::read(&start, goal, settings)?.puzzle))
}

/// A named goal.
#[wasm_bindgen(js_name = goalBoard)]
pub fn goal_board(name: &str, width: usize, height: usize) -> Result<Ts<PlainBoard>, Error> {
    Ok(plain(&name.parse::<GoalName>()?.board(Size::new(width, height)?)))
}

/// The board after some moves.
#[wasm_bindgen(js_name = applyMoves)]
pub fn apply_moves(board: Input, moves: &str, notation: &str) -> Result<Ts<PlainBoard>, Error> {
    let puzzle = board.start()?;
    Ok(plain(&puzzle.start.apply(&puzzle.parse_moves(moves, notation.parse()?)?)?))
}

/// The blank's letters in another notation.
#[wasm_bindgen(js_name = formatMoves)]
pub fn format_moves(board: Input, moves: &str, notation: &str) -> Result<String, Error> {
    let (puzzle, notation) = (board.start()?, notation.parse()?);
    puzzle.format_moves(&puzzle.parse_moves(moves, Notation::Blank)?, notation)
}

/// The blank's letters for moves as people write them.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(board: Input, text: &str, notation: Option<String>) -> Result<String, Error> {
    let puzzle = board.start()?;
    let notation = notation.as_deref().map(str::parse).transpose()?;
    Ok(puzzle.read_moves(text, notation)?.letters())
}

/// A random board. The seed is a safe integer, and a negative one counts as its two's complement.
#[wasm_bindgen]
pub fn shuffle(
    width: usize,
    height: usize,
    goal: Option<Input>,
    seed: f64,
    distance: Option<usize>,
) -> Result<Ts<PlainBoard>, Error> {
    let (size, seed) = (Size::new(width, height)?, seed as i64 as u64);
    if distance.is_some() && goal.as_ref().is_some_and(Input::has_open_cells) {
        return Err(Error::InvalidOption("a distance needs a goal with no open cells".into()));
    }
    let goal = goal.map_or(Ok(GoalName::Standard.board(size)), |goal| goal.whole_goal(size))?;
    Ok(plain(&match distance {
        Some(distance) => crate::shuffle_to_distance(&goal, distance, seed)?,
        None => crate::shuffle(&goal, seed),
    }))
}

/// The stages by which a person solves a question.
#[wasm_bindgen]
pub fn lesson(
    start: Input,
    goal: Option<Input>,
    settings: Option<Ts<Settings>>,
) -> Result<Ts<Stages>, Error> {
    Ok(plain(Question::read(&start, goal, settings)?.puzzle.lesson()?))
}

/// The shortest answers to a question, found one at a time.
#[wasm_bindgen]
pub struct Answers(AllShortest);

#[wasm_bindgen]
impl Answers {
    /// Checks the question, and does no search yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: Input,
        goal: Option<Input>,
        settings: Option<Ts<Settings>>,
    ) -> Result<Self, Error> {
        let (problem, options) = Question::read(&start, goal, settings)?.into_problem()?;
        Solver::shared().all_shortest(&problem, options).map(Self)
    }

    /// Passes over `skipped` answers, and gives the next if there is one.
    pub fn after(&mut self, skipped: usize) -> Option<String> {
        self.0.nth(skipped).map(|moves| moves.letters())
    }
}
