//! A search or a review that a worker runs a slice at a time. All times are in milliseconds.

use std::time::Duration;

use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::{
    Input,
    question::{Question, Settings},
    results::Report,
};
use crate::{
    Error, Notation, Reviewer, Search, Solution, Solver, solver::view::View, wasm::values::plain,
};

/// How often a job that has not improved reports its node count.
const HEARTBEAT: f64 = 200.0;

#[wasm_bindgen]
extern "C" {
    /// Windows, web workers and Node all have it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

pub(super) fn now() -> f64 {
    CLOCK.with(Performance::now)
}

/// What a job is to do with its question.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Brief {
    /// Moves to review. Without them, it is a search.
    game: Option<String>,
    /// An answer for the search to start from.
    from: Option<String>,
    time_limit: Option<f64>,
    /// For a job that helps another, which of the other views it takes.
    view: Option<usize>,
}

enum Work {
    Search(Box<Search>),
    Review(Box<Reviewer>),
}

/// A search or a review, with its clock.
#[wasm_bindgen]
pub struct Job {
    work: Work,
    view: View,
    can_be_helped: bool,
    began: f64,
    limit: f64,
    /// The cost and the lower bound that were last reported, and when.
    reported: Option<(usize, usize, f64)>,
}

#[wasm_bindgen]
impl Job {
    /// Starts a search or a review, and finds a first answer.
    ///
    /// The time that the call has `waited` counts against a time limit that it gave. With none,
    /// sizes whose shortest answer may be out of reach get the `usual_limit`, from now.
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: Input,
        goal: Option<Input>,
        settings: Option<Ts<Settings>>,
        brief: Ts<Brief>,
        waited: f64,
        usual_limit: f64,
    ) -> Result<Self, Error> {
        let Brief { game, from, time_limit, view } = brief.to_rust().expect("the brief is checked");
        let began = now() - time_limit.map_or(0.0, |_| waited);
        let (mut problem, options) = Question::read(&start, goal, settings)?.into_problem()?;
        let limit = time_limit.or((!problem.size().is_always_shortest()).then_some(usual_limit));
        let (solver, time) = (Solver::shared(), limit.map(duration));
        let read = |moves: String| Notation::Blank.parse(problem.start(), &moves);
        let (game, from) = (game.map(read).transpose()?, from.map(read).transpose()?);
        let can_be_helped = game.is_none() && view.is_none() && View::can_help(&problem);
        let view = view.map_or_else(View::default, |index| View::OTHERS[index]);
        if view != View::default() {
            problem = view.of(&problem);
        }
        let work = match (game, from.map(|moves| view.restore(&moves))) {
            (Some(game), _) => Work::Review(solver.review(&problem, &game, options, time)?.into()),
            (_, Some(from)) => {
                Work::Search(solver.search_from(&problem, &from, options, time)?.into())
            }
            _ => Work::Search(solver.search(&problem, options, time)?.into()),
        };
        let limit = limit.unwrap_or(f64::INFINITY);
        Ok(Self { work, view, can_be_helped, began, limit, reported: None })
    }

    /// Whether jobs in other views could find a shorter answer.
    #[must_use]
    #[wasm_bindgen(getter, js_name = canBeHelped)]
    pub fn can_be_helped(&self) -> bool {
        self.can_be_helped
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
        let best = review.as_ref().map_or(self.best(), |review| &review.best);
        Ok(Some(plain(Report::new(best, Some(self.view.restore(&best.moves)), review.as_ref()))))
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
            let moves = same_cost.is_none().then(|| self.view.restore(&best.moves));
            let report: Ts<Report> = plain(Report::new(best, moves, None));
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
