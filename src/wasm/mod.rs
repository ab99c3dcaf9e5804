//! The boundary with JavaScript. The package in `js/` checks the types of values and calls this.

#![expect(clippy::missing_errors_doc, reason = "the package documents what each call refuses")]

mod input;
mod job;
mod output;

use wasm_bindgen::prelude::*;

use self::input::Choices;
pub use self::{
    input::{Input, Settings},
    job::Job,
};
use crate::{AllShortest, Error, GoalName, Notation, Size, Solver};

/// Smaller than the standard allocator, and quicker for the few small lists of an 8-puzzle.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The build makes every panic call this. What still traps is then a want of memory.
#[wasm_bindgen(js_name = reportBug)]
pub fn report_bug() {
    wasm_bindgen::throw_str("slidewise has a bug: one of its own checks failed");
}

/// An answer, as the blank's letters.
#[wasm_bindgen]
pub fn solve(
    start: &Input,
    goal: Option<Input>,
    settings: Option<Settings>,
) -> Result<String, Error> {
    let choices = Choices::of(settings)?;
    let problem = choices.problem(start, goal)?;
    Ok(Solver::shared().solve(&problem, choices.options)?.moves.letters())
}

/// Whether there is an answer.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(
    start: &Input,
    goal: Option<Input>,
    settings: Option<Settings>,
) -> Result<bool, Error> {
    let puzzle = Choices::of(settings)?.puzzle(start, goal)?;
    puzzle.goal.is_reachable_from(&puzzle.start)
}

/// Whether the start meets the goal.
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(
    start: &Input,
    goal: Option<Input>,
    settings: Option<Settings>,
) -> Result<bool, Error> {
    let puzzle = Choices::of(settings)?.puzzle(start, goal)?;
    Ok(puzzle.goal.is_met_by(&puzzle.start))
}

/// The answers of the least cost that have yet to be given.
#[wasm_bindgen]
pub struct Answers(AllShortest);

#[wasm_bindgen]
impl Answers {
    /// Checks the problem, and finds no answer yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: &Input,
        goal: Option<Input>,
        settings: Option<Settings>,
    ) -> Result<Self, Error> {
        let choices = Choices::of(settings)?;
        Solver::shared().all_shortest(&choices.problem(start, goal)?, choices.options).map(Self)
    }

    /// The next answer, as the blank's letters.
    pub fn take(&mut self) -> Option<String> {
        self.0.next().map(|moves| moves.letters())
    }
}

/// Reads a board.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn parse(board: &Input, settings: Option<Settings>) -> Result<JsValue, Error> {
    Ok(output::board(&Choices::of(settings)?.board(board)?))
}

/// Reads a goal for a board.
#[wasm_bindgen(js_name = parseGoal, unchecked_return_type = "Board & { open: number[] }")]
pub fn parse_goal(board: &Input, goal: Input) -> Result<JsValue, Error> {
    Ok(output::goal(&Choices::default().puzzle(board, Some(goal))?.goal))
}

/// The goal with this name.
#[wasm_bindgen(js_name = goalBoard, unchecked_return_type = "Board")]
pub fn goal_board(name: &str, width: usize, height: usize) -> Result<JsValue, Error> {
    Ok(output::board(&name.parse::<GoalName>()?.board(Size::new(width, height)?)))
}

/// The board after moves that are written in `notation`.
#[wasm_bindgen(js_name = applyMoves, unchecked_return_type = "Board")]
pub fn apply_moves(board: &Input, moves: &str, notation: &str) -> Result<JsValue, Error> {
    let board = Choices::default().board(board)?;
    let moves = notation.parse::<Notation>()?.parse(&board, moves)?;
    Ok(output::board(&board.apply(&moves)?))
}

/// The blank's letters, rewritten in `notation`.
#[wasm_bindgen(js_name = formatMoves)]
pub fn format_moves(board: &Input, moves: &str, notation: &str) -> Result<String, Error> {
    let board = Choices::default().board(board)?;
    notation.parse::<Notation>()?.format(&board, &Notation::Blank.parse(&board, moves)?)
}

/// The blank's letters, for moves as people write them.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(board: &Input, text: &str, notation: Option<String>) -> Result<String, Error> {
    let notation = notation.map(|name| name.parse()).transpose()?;
    Ok(Choices::default().board(board)?.read_moves(text, notation)?.letters())
}

/// A random board that can reach `goal`, in exactly `distance` moves if that is given. The seed is
/// a safe integer, and a negative one counts as its two's complement.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn shuffle(
    width: usize,
    height: usize,
    goal: Option<Input>,
    seed: f64,
    distance: Option<usize>,
) -> Result<JsValue, Error> {
    let standard = GoalName::Standard.board(Size::new(width, height)?);
    let goal = match goal {
        Some(goal) => input::whole_goal(&standard, &goal)?,
        None => standard,
    };
    let seed = seed as i64 as u64;
    Ok(output::board(&match distance {
        Some(distance) => crate::shuffle_to_distance(&goal, distance, seed)?,
        None => crate::shuffle(&goal, seed),
    }))
}
