//! Work that lasts over many calls: searches, reviews and lists of answers.
//!
//! JavaScript gives each job a number, which starts every request about it, and keeps its clock.
//! All times are in milliseconds.

use std::{cell::RefCell, time::Duration};

use wasm_bindgen::prelude::*;

use super::{
    mailbox::{Outbox, Reply, Request, exchange},
    read_question,
};
use crate::{AllShortest, Error, Notation, Review, Reviewer, Search, Solution, Solver};

enum Job {
    Search(Box<Search>),
    Review(Box<Reviewer>),
    Answers(Box<AllShortest>),
}

thread_local! {
    static JOBS: RefCell<Vec<(Option<f64>, Job)>> = const { RefCell::new(Vec::new()) };
}

/// How far a search or a review has come.
struct Snapshot {
    has_more: bool,
    cost: usize,
    lower_bound: usize,
    nodes: u64,
}

/// From a number, perhaps a time limit, the limit for sizes that need one, perhaps a game, and a
/// question to the limit that holds. It starts a review of the game, or without one a search.
#[wasm_bindgen(js_name = startSearch)]
pub fn start_search(length: usize) -> isize {
    exchange(length, |request| {
        let (id, given, usual) = (request.number(), request.number(), request.number());
        let (game, question) = (request.text(), read_question(request)?);
        let (problem, options, solver) = (question.problem()?, question.options, Solver::shared());
        let limit = given.or(usual.filter(|_| !problem.size().is_always_shortest()));
        let job = match game {
            None => Job::Search(Box::new(solver.search(&problem, options, limit.map(duration))?)),
            Some(game) => {
                let moves = Notation::Blank.parse(problem.start(), game)?;
                Job::Review(Box::new(solver.review(
                    &problem,
                    &moves,
                    options,
                    limit.map(duration),
                )?))
            }
        };
        JOBS.with_borrow_mut(|jobs| jobs.push((id, job)));
        Ok(limit)
    })
}

/// From a number and the time elapsed to whether there is more to do, the best cost, the lower
/// bound and the nodes. Given a time, it first does a slice of work.
#[wasm_bindgen]
pub fn advance(length: usize) -> isize {
    about_job(length, |job, request| {
        let has_more = match (&mut *job, request.number().map(duration)) {
            (Job::Search(search), Some(elapsed)) => search.advance(elapsed),
            (Job::Review(reviewer), Some(elapsed)) => reviewer.advance(elapsed),
            _ => true,
        };
        Ok(job.best().map(|&Solution { cost, lower_bound, nodes, .. }| Snapshot {
            has_more,
            cost,
            lower_bound,
            nodes,
        }))
    })
}

/// From a number to the best answer so far, or to the next of a list if there is one.
#[wasm_bindgen]
pub fn answer(length: usize) -> isize {
    about_job(length, |job, _| match job {
        Job::Answers(answers) => Ok(answers.next()),
        _ => Ok(job.best().map(|best| best.moves.clone())),
    })
}

/// From the number of a review to whether the game is solved, its cost and whether the review is
/// proven, and then each mistake's index, loss and better answer.
#[wasm_bindgen]
pub fn findings(length: usize) -> isize {
    about_job(length, |job, _| match job {
        Job::Review(reviewer) => reviewer.review().map(Some),
        _ => Ok(None),
    })
}

/// Takes a number and a question, and starts a list of its shortest answers.
#[wasm_bindgen(js_name = startAnswers)]
pub fn start_answers(length: usize) -> isize {
    exchange(length, |request| {
        let (id, question) = (request.number(), read_question(request)?);
        let answers = Solver::shared().all_shortest(&question.problem()?, question.options)?;
        JOBS.with_borrow_mut(|jobs| jobs.push((id, Job::Answers(Box::new(answers)))));
        Ok(())
    })
}

/// Takes a number, and drops that job if this instance has it.
#[wasm_bindgen]
pub fn forget(length: usize) -> isize {
    exchange(length, |request| {
        let id = request.number();
        JOBS.with_borrow_mut(|jobs| drop(place(jobs, id).map(|index| jobs.swap_remove(index))));
        Ok(())
    })
}

fn about_job<T: Reply>(
    length: usize,
    answer: impl FnOnce(&mut Job, &mut Request) -> Result<T, Error>,
) -> isize {
    exchange(length, |request| {
        JOBS.with_borrow_mut(|jobs| {
            let index = place(jobs, request.number()).expect("the job was started");
            answer(&mut jobs[index].1, request)
        })
    })
}

fn place(jobs: &[(Option<f64>, Job)], id: Option<f64>) -> Option<usize> {
    jobs.iter().rposition(|job| job.0 == id)
}

/// The cast saturates, at some 584,000 years.
fn duration(milliseconds: f64) -> Duration {
    let finite = Duration::from_micros((milliseconds * 1000.0) as u64);
    if milliseconds.is_finite() { finite } else { Duration::MAX }
}

impl Job {
    fn best(&self) -> Option<&Solution> {
        match self {
            Self::Search(search) => Some(search.best()),
            Self::Review(reviewer) => Some(reviewer.best()),
            Self::Answers(_) => None,
        }
    }
}

impl Reply for f64 {
    fn write(&self, out: &mut Outbox) {
        out.number(*self);
    }
}

impl Reply for Snapshot {
    #[expect(clippy::cast_precision_loss, reason = "2^53 boards would take years")]
    fn write(&self, out: &mut Outbox) {
        self.has_more.write(out);
        out.count(self.cost);
        out.count(self.lower_bound);
        out.number(self.nodes as f64);
    }
}

impl Reply for Review {
    fn write(&self, out: &mut Outbox) {
        self.solved.write(out);
        out.count(self.cost);
        self.proven.write(out);
        for mistake in &self.mistakes {
            out.count(mistake.index);
            out.count(mistake.lost);
            mistake.better.write(out);
        }
    }
}
