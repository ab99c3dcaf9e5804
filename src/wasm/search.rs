//! A search with a clock, which the worker runs a slice at a time.

use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::Problem;
use crate::{Error, Search};

/// The time limit on sizes whose shortest answer may be out of reach, in milliseconds.
const DEFAULT_LIMIT: f64 = 2000.0;

#[wasm_bindgen]
extern "C" {
    // A global in windows, workers and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// The cast saturates, at some 584,000 years.
fn duration(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0) as u64)
}

/// A [`Search`] that knows when it was asked for. All times are in milliseconds.
#[wasm_bindgen]
pub struct TimedSearch {
    search: Search,
    asked_at: f64,
    limit: f64,
}

#[wasm_bindgen]
impl TimedSearch {
    /// Finds a first answer. The request has already spent `waited` of its limit on the way here.
    ///
    /// # Errors
    ///
    /// If a board or an option cannot be read, or the board is unsolvable.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &Problem, limit: Option<f64>, waited: f64) -> Result<Self, Error> {
        let asked_at = now() - waited;
        let (start, goal) = problem.boards()?;
        let limit = limit.or((!start.size().is_always_shortest()).then_some(DEFAULT_LIMIT));
        let time_limit =
            limit.map(|limit| if limit.is_finite() { duration(limit) } else { Duration::MAX });
        let search = Search::new(&start, &goal, problem.options()?, time_limit)?;
        Ok(Self { search, asked_at, limit: limit.unwrap_or(f64::INFINITY) })
    }

    /// Works for about `slice`, and tells whether there is more to do.
    pub fn run(&mut self, slice: f64) -> bool {
        let mut elapsed = self.elapsed();
        let pause_at = elapsed + slice;
        while self.search.advance(duration(elapsed)) {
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

    /// The best answer so far.
    #[must_use]
    pub fn moves(&self) -> String {
        self.search.best().moves.letters()
    }

    /// The number of moves in the best answer so far.
    #[must_use]
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.search.best().moves.len()
    }

    /// No answer is shorter than this.
    #[must_use]
    #[wasm_bindgen(getter, js_name = lowerBound)]
    pub fn lower_bound(&self) -> usize {
        self.search.best().lower_bound
    }

    /// The number of boards looked at so far.
    #[must_use]
    #[wasm_bindgen(getter)]
    #[expect(clippy::cast_precision_loss, reason = "2^53 boards would take years")]
    pub fn nodes(&self) -> f64 {
        self.search.best().nodes as f64
    }

    fn elapsed(&self) -> f64 {
        now() - self.asked_at
    }
}
