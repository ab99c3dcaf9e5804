//! A search or a review that a worker runs a slice at a time. All times are in milliseconds.

use std::time::Duration;

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::{
    question::{Input, Question, Settings},
    results::{Report, plain},
};
use crate::{Error, Notation, Reviewer, Search, Solution, Solver};

/// How often a job that has not improved reports its node count.
const HEARTBEAT: f64 = 200.0;

#[wasm_bindgen]
extern "C" {
    /// Windows, web workers and Node all have it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

fn now() -> f64 {
    CLOCK.with(Performance::now)
}

enum Work {
    Search(Box<Search>),
    Review(Box<Reviewer>),
}

/// A search or a review, with its clock.
#[wasm_bindgen]
pub struct Job {
    work: Work,
    began: f64,
    limit: f64,
    /// The cost and the lower bound that were last reported, and when.
    reported: Option<(usize, usize, f64)>,
}

#[wasm_bindgen]
impl Job {
    /// Starts a review of `game`, or without one a search, and finds a first answer.
    ///
    /// The time that the call has `waited` counts against its `time_limit`. With none, sizes whose
    /// shortest answer may be out of reach get the `usual_limit`, from now.
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: Input,
        goal: Option<Input>,
        settings: Option<Ts<Settings>>,
        game: Option<String>,
        time_limit: Option<f64>,
        waited: f64,
        usual_limit: f64,
    ) -> Result<Self, Error> {
        let began = now() - time_limit.map_or(0.0, |_| waited);
        let (problem, options) = Question::read(&start, goal, settings)?.into_problem()?;
        let limit = time_limit.or((!problem.size().is_always_shortest()).then_some(usual_limit));
        let (solver, time) = (Solver::shared(), limit.map(duration));
        let work = match game {
            None => Work::Search(Box::new(solver.search(&problem, options, time)?)),
            Some(game) => {
                let moves = Notation::Blank.parse(problem.start(), &game)?;
                Work::Review(Box::new(solver.review(&problem, &moves, options, time)?))
            }
        };
        Ok(Self { work, began, limit: limit.unwrap_or(f64::INFINITY), reported: None })
    }

    /// The time since it began.
    #[must_use]
    #[wasm_bindgen(getter)]
    pub fn elapsed(&self) -> f64 {
        now() - self.began
    }

    /// The time limit that holds, which may be infinite.
    #[must_use]
    #[wasm_bindgen(getter)]
    pub fn limit(&self) -> f64 {
        self.limit
    }

    /// Works for about `slice`, and gives the last report if it is done.
    pub fn run(
        &mut self,
        slice: f64,
        #[wasm_bindgen(unchecked_param_type = "((report: Report) => void) | undefined")]
        on_progress: Option<Function>,
    ) -> Result<Option<Ts<Report>>, JsValue> {
        self.report_to(on_progress.as_ref())?;
        let (pause, mut has_more) = (self.elapsed() + slice, true);
        while has_more && self.elapsed() < pause {
            has_more = self.advance();
        }
        self.report_to(on_progress.as_ref())?;
        let review = match &self.work {
            _ if has_more => return Ok(None),
            Work::Search(_) => None,
            Work::Review(reviewer) => Some(reviewer.review()?),
        };
        // With its moves: they may have given way to others of the same cost, earlier in the order.
        Ok(Some(plain(Report::new(self.best(), true, review))))
    }
}

impl Job {
    fn advance(&mut self) -> bool {
        let elapsed = duration(self.elapsed());
        match &mut self.work {
            Work::Search(search) => search.advance(elapsed),
            Work::Review(reviewer) => reviewer.advance(elapsed),
        }
    }

    fn best(&self) -> &Solution {
        match &self.work {
            Work::Search(search) => search.best(),
            Work::Review(reviewer) => reviewer.best(),
        }
    }

    /// Reports a new cost or bound at once, and otherwise at each heartbeat.
    fn report_to(&mut self, listener: Option<&Function>) -> Result<(), JsValue> {
        let Some(listener) = listener else { return Ok(()) };
        let (best, time) = (self.best(), now());
        let same_cost = self.reported.filter(|&(cost, ..)| cost == best.cost);
        if same_cost
            .is_none_or(|(_, bound, then)| bound != best.lower_bound || time >= then + HEARTBEAT)
        {
            let report: Ts<Report> = plain(Report::new(best, same_cost.is_none(), None));
            self.reported = Some((best.cost, best.lower_bound, time));
            listener.call1(&JsValue::UNDEFINED, &report.into())?;
        }
        Ok(())
    }
}

/// `Infinity`, or anything too long to hold, is no limit.
fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds.max(0.0) / 1000.0).unwrap_or(Duration::MAX)
}
