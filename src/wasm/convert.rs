//! Boards, options and errors as plain JavaScript objects, which can also be sent between threads.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::{Board, Error, GoalName, Options, text};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r"
export interface Input { text?: string; numbers?: Int32Array; width?: number }
export interface Problem { start: Input; goal?: Input; order?: string; tables?: string }
export interface Board { width: number; height: number; tiles: number[] }
";

#[wasm_bindgen]
extern "C" {
    /// A board that has yet to be read: a text or a flat list of numbers, and perhaps a width.
    #[wasm_bindgen(typescript_type = "Input")]
    pub type Input;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Input) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &Input) -> Vec<i32>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Input) -> Option<usize>;

    /// A start, with whichever of the goal and the options were given.
    #[wasm_bindgen(typescript_type = "Problem")]
    pub type Problem;
    #[wasm_bindgen(method, getter)]
    fn start(this: &Problem) -> Input;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &Problem) -> Option<Input>;
    #[wasm_bindgen(method, getter)]
    fn order(this: &Problem) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn tables(this: &Problem) -> Option<String>;
}

impl Input {
    pub(super) fn board(&self) -> Result<Board, Error> {
        match self.text() {
            Some(text) => Board::parse(&text, self.width()),
            None => text::board_from_numbers(&self.numbers(), self.width()),
        }
    }
}

impl Problem {
    /// The start and the goal.
    pub(super) fn boards(&self) -> Result<(Board, Board), Error> {
        let start = self.start().board()?;
        let goal = goal_for(&start, self.goal())?;
        Ok((start, goal))
    }

    pub(super) fn options(&self) -> Result<Options, Error> {
        let mut options = Options::default();
        if let Some(order) = self.order() {
            options.order = order.parse()?;
        }
        if let Some(tables) = self.tables() {
            options.tables = tables.parse()?;
        }
        Ok(options)
    }
}

/// Reads a goal of the same size as `start`. With none given, it is the standard one.
pub(super) fn goal_for(start: &Board, goal: Option<Input>) -> Result<Board, Error> {
    let size = start.size();
    let Some(goal) = goal else {
        return Ok(GoalName::Standard.board(size));
    };
    let goal = if let Some(text) = goal.text() {
        start.parse_goal(&text)?
    } else {
        let (numbers, width) = (goal.numbers(), goal.width());
        if width.is_none() && numbers.len() != size.cells() {
            return Err(Error::InvalidBoard(format!(
                "the board is {size} but the goal has {} cells: give both the same size",
                numbers.len()
            )));
        }
        text::board_from_numbers(&numbers, width.or(Some(size.width()))).map_err(Error::in_goal)?
    };
    start.check_same_size(&goal)?;
    Ok(goal)
}

pub(super) fn board_object(board: &Board) -> JsValue {
    object(&[
        ("width", board.size().width().into()),
        ("height", board.size().height().into()),
        ("tiles", array(board.tiles())),
    ])
}

/// An error is thrown as `{ code, message, swap }`, from which the package makes a `PuzzleError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let swap = match &error {
            Error::Unsolvable(unsolvable) => array(&unsolvable.swap),
            _ => Self::UNDEFINED,
        };
        object(&[
            ("code", error.code().into()),
            ("message", error.to_string().into()),
            ("swap", swap),
        ])
    }
}

fn array(tiles: &[u16]) -> JsValue {
    tiles.iter().map(|&tile| JsValue::from(tile)).collect::<Array>().into()
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a field of a new, plain object cannot fail.
        _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}
