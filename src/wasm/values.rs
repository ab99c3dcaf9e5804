//! The values that both wasm files take and give.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Board, text::Written};

#[wasm_bindgen]
extern "C" {
    /// A board or a goal that has yet to be read: a text, or numbers row by row.
    #[wasm_bindgen(
        typescript_type = "string | { numbers: Int32Array; width?: number; open?: Uint32Array }"
    )]
    pub type Input;

    #[wasm_bindgen(method, getter)]
    pub(super) fn numbers(this: &Input) -> Vec<i32>;

    #[wasm_bindgen(method, getter)]
    pub(super) fn width(this: &Input) -> Option<usize>;

    /// The open cells of a goal that `parseGoal` gave.
    #[wasm_bindgen(method, getter)]
    pub(super) fn open(this: &Input) -> Option<Vec<usize>>;
}

impl Input {
    pub(super) fn read<T>(&self, read: impl FnOnce(Written) -> T) -> T {
        match self.as_string() {
            Some(text) => read(Written::Text(&text)),
            None => read(Written::List(&self.numbers(), self.width())),
        }
    }
}

pub(super) fn plain<T: Tsify + Serialize>(value: impl Into<T>) -> Ts<T> {
    value.into().into_ts().expect("counts stay under 2^53")
}

#[derive(Serialize, Tsify)]
pub struct PlainBoard {
    pub width: usize,
    pub height: usize,
    pub tiles: Vec<u16>,
}

impl From<&Board> for PlainBoard {
    fn from(board: &Board) -> Self {
        let (size, tiles) = (board.size(), board.tiles().to_vec());
        Self { width: size.width(), height: size.height(), tiles }
    }
}
