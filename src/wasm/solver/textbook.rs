//! A textbook search that a worker runs a slice at a time.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    Input,
    job::now,
    question::{Question, Settings},
};
use crate::{
    Error, Moves,
    textbook::{self, Options},
    wasm::values::{PlainBoard, plain},
};

/// Which search to run, and how far.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    algorithm: String,
    heuristic: Option<String>,
    max_nodes: Option<f64>,
    trace: f64,
}

/// A textbook search under way.
#[wasm_bindgen]
pub struct Explorer {
    explorer: textbook::Explorer,
    options: Options,
}

#[wasm_bindgen]
impl Explorer {
    /// Checks the question and the plan, and does no search yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: Input,
        goal: Option<Input>,
        settings: Option<Ts<Settings>>,
        plan: Ts<Plan>,
    ) -> Result<Self, Error> {
        let plan = plan.to_rust().expect("the plan is checked");
        let mut options = Options::new(plan.algorithm.parse()?);
        options.heuristic = plan.heuristic.as_deref().map(str::parse).transpose()?;
        // What is too large becomes the largest number, which is then refused or never reached.
        options.max_nodes = plan.max_nodes.map(|nodes| nodes as u64);
        options.trace = plan.trace as usize;
        let (problem, solving) = Question::read(&start, goal, settings)?.into_problem()?;
        options.order = solving.order;
        Ok(Self { explorer: textbook::Explorer::new(&problem, options)?, options })
    }

    /// Whether it holds memory for each of its nodes.
    #[must_use]
    #[wasm_bindgen(getter, js_name = keepsBoards)]
    pub fn keeps_boards(&self) -> bool {
        self.options.algorithm.keeps_boards()
    }

    /// Works for about `slice` milliseconds, and gives what it found if it is done.
    pub fn run(&mut self, slice: f64) -> Option<Ts<Explored>> {
        let pause = now() + slice;
        while self.explorer.advance() {
            if now() >= pause {
                return None;
            }
        }
        Some(plain(self.explorer.so_far()))
    }
}

#[derive(Serialize, Tsify)]
pub struct Explored {
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    expanded: u64,
    generated: u64,
    frontier: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    branching: Option<f64>,
    trace: Vec<Taken>,
}

#[derive(Serialize, Tsify)]
struct Taken {
    board: PlainBoard,
    g: usize,
    h: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
}

impl From<&textbook::Exploration> for Explored {
    fn from(found: &textbook::Exploration) -> Self {
        let &textbook::Exploration { expanded, generated, frontier, branching, .. } = found;
        let taken = |&textbook::Taken { ref board, g, h, parent }| Taken {
            board: board.into(),
            g,
            h,
            parent,
        };
        let (moves, trace) =
            (found.moves.as_ref().map(Moves::letters), found.trace.iter().map(taken).collect());
        Self { moves, expanded, generated, frontier, branching, trace }
    }
}
