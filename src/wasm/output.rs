//! What JavaScript gets back: plain objects, which can also be sent between threads.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::{Board, Error, Goal, Review};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r"
export interface Board { width: number; height: number; tiles: number[] }
export interface Findings {
  solved: boolean; cost: number; mistakes: { index: number; lost: number; better: string }[]; proven: boolean
}
";

pub(super) fn board(board: &Board) -> JsValue {
    object(&[
        ("width", board.size().width().into()),
        ("height", board.size().height().into()),
        ("tiles", array(board.tiles())),
    ])
}

/// Some board that meets a goal, and the goal's open cells.
pub(super) fn goal(goal: &Goal) -> JsValue {
    let cells = 0..goal.size().cells() as u16;
    let open: Vec<u16> = cells.filter(|&cell| goal.wanted(cell.into()).is_none()).collect();
    let object = board(goal.any_board());
    set(&object, "open", &array(&open));
    object
}

/// All of a review but its best answer.
pub(super) fn findings(review: Review) -> JsValue {
    let mistakes = review.mistakes.into_iter().map(|mistake| {
        object(&[
            ("index", mistake.index.into()),
            ("lost", mistake.lost.into()),
            ("better", mistake.better.letters().into()),
        ])
    });
    object(&[
        ("solved", review.solved.into()),
        ("cost", review.cost.into()),
        ("mistakes", mistakes.collect::<Array>().into()),
        ("proven", review.proven.into()),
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
    let object = Object::new().into();
    for (name, value) in fields {
        set(&object, name, value);
    }
    object
}

fn set(object: &JsValue, name: &str, value: &JsValue) {
    // Setting a field of a new, plain object cannot fail.
    _ = Reflect::set(object, &JsValue::from_str(name), value);
}
