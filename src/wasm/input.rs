//! What JavaScript passes in: plain values, which can also be sent between threads.
//!
//! Each field that is read is a call into JavaScript, and a few of those take longer than an
//! 8-puzzle. So a text is passed as itself, and settings only if there are any.

use wasm_bindgen::prelude::*;

use crate::{
    Board, Error, Metric, Options, Problem, Puzzle, Reader,
    text::{OPEN, Written},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r"
export interface List { numbers: Int32Array; width?: number }
export type Input = string | List;
export interface Settings {
  width?: number; blank?: number; alike?: Int32Array; metric?: string; order?: string; tables?: string
}
";

#[wasm_bindgen]
extern "C" {
    /// A board that has yet to be read: a text, or a flat list that may know its width.
    #[wasm_bindgen(typescript_type = "Input")]
    pub type Input;
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &Input) -> Vec<i32>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Input) -> Option<usize>;

    /// The options that were given.
    #[wasm_bindgen(typescript_type = "Settings")]
    pub type Settings;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Settings) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn blank(this: &Settings) -> Option<i32>;
    /// The groups in one list, with [`OPEN`] between them.
    #[wasm_bindgen(method, getter)]
    fn alike(this: &Settings) -> Option<Vec<i32>>;
    #[wasm_bindgen(method, getter)]
    fn metric(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn order(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn tables(this: &Settings) -> Option<String>;
}

/// An [`Input`] in the wasm's own memory.
enum Copied {
    Text(String),
    List(Vec<i32>, Option<usize>),
}

impl Copied {
    fn of(input: &Input) -> Self {
        input.as_string().map_or_else(|| Self::List(input.numbers(), input.width()), Self::Text)
    }

    fn written(&self) -> Written<'_> {
        match self {
            Self::Text(text) => Written::Text(text),
            Self::List(numbers, width) => Written::List(numbers, *width),
        }
    }
}

/// [`Settings`], read and checked.
#[derive(Default)]
pub(super) struct Choices {
    reader: Reader,
    metric: Metric,
    pub(super) options: Options,
}

impl Choices {
    pub(super) fn of(settings: Option<Settings>) -> Result<Self, Error> {
        let mut choices = Self::default();
        let Some(settings) = settings else { return Ok(choices) };
        choices.reader.width = settings.width();
        choices.reader.blank = settings.blank();
        if let Some(groups) = settings.alike() {
            choices.reader.alike = groups.split(|&tile| tile == OPEN).map(Vec::from).collect();
        }
        if let Some(metric) = settings.metric() {
            choices.metric = metric.parse()?;
        }
        if let Some(order) = settings.order() {
            choices.options.order = order.parse()?;
        }
        if let Some(tables) = settings.tables() {
            choices.options.tables = tables.parse()?;
        }
        Ok(choices)
    }

    pub(super) fn board(&self, board: &Input) -> Result<Board, Error> {
        self.reader.written_board(Copied::of(board).written())
    }

    pub(super) fn puzzle(&self, start: &Input, goal: Option<Input>) -> Result<Puzzle, Error> {
        let (start, goal) = (Copied::of(start), goal.map(|goal| Copied::of(&goal)));
        self.reader.written_puzzle(start.written(), goal.as_ref().map(Copied::written))
    }

    pub(super) fn problem(&self, start: &Input, goal: Option<Input>) -> Result<Problem, Error> {
        self.puzzle(start, goal)?.into_problem(self.metric)
    }
}

/// Reads a goal that is one whole board, of the same size as `like`.
pub(super) fn whole_goal(like: &Board, goal: &Input) -> Result<Board, Error> {
    match Copied::of(goal) {
        Copied::Text(text) => like.parse_goal(&text),
        Copied::List(numbers, width) => {
            let list = Written::List(&numbers, width.or(Some(like.size().width())));
            let goal = Reader::default().written_board(list).map_err(Error::in_goal)?;
            like.check_same_size(&goal)?;
            Ok(goal)
        }
    }
}
