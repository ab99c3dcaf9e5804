//! A search or a review with a clock, which a worker runs a slice at a time.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::{Input, Settings, input::Choices, output};
use crate::{Error, Notation, Reviewer, Search, Solution, Solver};

/// The time limit on sizes whose shortest answer may be out of reach, in milliseconds.
const DEFAULT_LIMIT: f64 = 2000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The cast saturates, at some 584,000 years.
fn duration(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0) as u64)
}

enum Task {
    Search(Box<Search>),
    Review(Box<Reviewer>),
}

/// Work that knows when its time began. All times are in milliseconds.
#[wasm_bindgen]
pub struct Job {
    task: Task,
    began: f64,
    limit: f64,
}

#[wasm_bindgen]
impl Job {
    /// Starts a review of `game`, or without one a search. It has a first answer at once.
    ///
    /// The call has `waited` on its way here, which counts only against a limit that it gave.
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: &Input,
        goal: Option<Input>,
        settings: Option<Settings>,
        game: Option<String>,
        limit: Option<f64>,
        waited: f64,
    ) -> Result<Self, Error> {
        let began = now() - if limit.is_some() { waited } else { 0.0 };
        let choices = Choices::of(settings)?;
        let problem = choices.problem(start, goal)?;
        let limit = limit.or((!problem.size().is_always_shortest()).then_some(DEFAULT_LIMIT));
        let time_limit =
            limit.map(|limit| if limit.is_finite() { duration(limit) } else { Duration::MAX });
        let (solver, options) = (Solver::shared(), choices.options);
        let task = match game {
            None => Task::Search(Box::new(solver.search(&problem, options, time_limit)?)),
            Some(game) => {
                let moves = Notation::Blank.parse(problem.start(), &game)?;
                Task::Review(Box::new(solver.review(&problem, &moves, options, time_limit)?))
            }
        };
        Ok(Self { task, began, limit: limit.unwrap_or(f64::INFINITY) })
    }

    /// Works for about `slice`, and tells whether there is more to do.
    pub fn run(&mut self, slice: f64) -> bool {
        let mut elapsed = self.elapsed();
        let pause_at = elapsed + slice;
        while match &mut self.task {
            Task::Search(search) => search.advance(duration(elapsed)),
            Task::Review(reviewer) => reviewer.advance(duration(elapsed)),
        } {
            elapsed = self.elapsed();
            if elapsed >= pause_at {
                return true;
            }
        }
        false
    }

    /// Whether the time limit has passed.
    #[must_use]
    #[wasm_bindgen(getter)]
    pub fn overdue(&self) -> bool {
        self.elapsed() >= self.limit
    }

    /// Whether it has outlasted the default limit, and may go on for any time.
    #[must_use]
    #[wasm_bindgen(getter)]
    pub fn lingers(&self) -> bool {
        self.limit > DEFAULT_LIMIT && self.elapsed() > DEFAULT_LIMIT
    }

    /// The best answer so far.
    #[must_use]
    pub fn moves(&self) -> String {
        self.best().moves.letters()
    }

    /// The cost of the best answer so far.
    #[must_use]
    #[wasm_bindgen(getter)]
    pub fn cost(&self) -> usize {
        self.best().cost
    }

    /// No answer costs less than this.
    #[must_use]
    #[wasm_bindgen(getter, js_name = lowerBound)]
    pub fn lower_bound(&self) -> usize {
        self.best().lower_bound
    }

    /// The number of boards looked at so far.
    #[must_use]
    #[wasm_bindgen(getter)]
    #[expect(clippy::cast_precision_loss, reason = "2^53 boards would take years")]
    pub fn nodes(&self) -> f64 {
        self.best().nodes as f64
    }

    /// What a review has found so far.
    #[wasm_bindgen(unchecked_return_type = "Findings | undefined")]
    pub fn findings(&self) -> Result<JsValue, Error> {
        match &self.task {
            Task::Search(_) => Ok(JsValue::UNDEFINED),
            Task::Review(reviewer) => reviewer.review().map(output::findings),
        }
    }

    fn best(&self) -> &Solution {
        match &self.task {
            Task::Search(search) => search.best(),
            Task::Review(reviewer) => reviewer.best(),
        }
    }

    fn elapsed(&self) -> f64 {
        now() - self.began
    }
}
