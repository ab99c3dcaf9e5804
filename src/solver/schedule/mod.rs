//! Decides who works next: the prover, the build of a table, or the beam.
//!
//! The prover raises the lower bound and the beam lowers the cost. The prover goes first, which is
//! enough for a light scramble. After that it gets most of the work while a proof looks within
//! reach, and little otherwise. Part of its work goes into larger tables, once they pay.
//!
//! Nothing here does any of that work, and the workers decide nothing.

mod limit;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use self::limit::Limit;
use self::limit::Pace;
use super::{
    Problem, Tables,
    proof::{Outcome, Prover, Step},
    work::Work,
};
use crate::puzzle::Moves;

/// The prover's work before the beam has any.
const HEAD_START: Work = Work::of_beam(20_000);

/// The beam's work under [`Limit::Fixed`], about a quarter of a second, and the most that a proof
/// may take beside it.
const FIXED_BEAM: Work = Work::of_beam(620_000);
const FIXED_PROOF: Work = Work::of_beam(1_500_000);

/// The work that gives the beam a good answer on a small board.
const STOPGAP: Work = Work::of_beam(500_000);

/// The most work that anyone waits for: some weeks.
const PATIENCE: Work = Work::of_beam(1 << 42);

/// What a search does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Proof(Step),
    /// A slice of the beam, which should plan for this much work in all.
    Shorten(Work),
    Stop,
}

/// Where the beam stands.
#[derive(Clone, Copy)]
pub struct Beam {
    /// The cost of the best answer.
    pub cost: usize,
    pub work: Work,
    /// It has just turned down the work that is left, as too little to be of use.
    pub has_declined: bool,
}

/// The plan of one search.
pub struct Schedule {
    limit: Limit,
    /// The answer is to be the first in the order, and not just any of the least cost.
    must_finish: bool,
    /// The rung that the prover is to be on at least, once it has done the `prelude` below it.
    least_rung: usize,
    prelude: Work,
    /// Large tables were asked for, so the proof is wanted even if it looks out of reach.
    is_eager: bool,
    pace: Pace,
    /// The time that the prover has taken, and since when it has been at work.
    proof_time: Duration,
    proving_since: Option<Duration>,
}

impl Schedule {
    pub fn new(problem: &Problem, tables: Tables, limit: Limit, prover: &Prover) -> Self {
        let (is_sure, top) = (problem.size().is_always_shortest(), prover.ladder().top());
        Self {
            limit,
            // Which answer of the least cost a beam meets would depend on the speed of the threads.
            must_finish: is_sure || limit == Limit::UntilProven && top > 0,
            least_rung: if tables == Tables::Large { top } else { is_sure.into() },
            // A build raises no bound and solves no easy board, and on a 5x5 it takes seconds.
            prelude: match limit {
                _ if !is_sure => Work::SLICE * 10,
                Limit::Time(_) => Work::SLICE,
                _ => Work::NONE,
            },
            is_eager: !is_sure && tables == Tables::Large && top > 0,
            pace: Pace::USUAL,
            proof_time: Duration::ZERO,
            proving_since: None,
        }
    }

    /// Runs a prover that has no beam beside it, until its next answer.
    pub fn next_answer(&self, prover: &mut Prover) -> Option<Moves> {
        loop {
            match prover.take(self.proof_step(prover, None), Work::SLICE) {
                Outcome::Unfinished => {}
                Outcome::Found(moves) => return Some(moves),
                Outcome::Exhausted => return None,
            }
        }
    }

    pub fn is_overdue(&self, elapsed: Duration) -> bool {
        self.limit.is_overdue(elapsed)
    }

    /// Reads the clock, and gives the next task.
    pub fn next(&mut self, elapsed: Duration, prover: &Prover, beam: Beam) -> Task {
        self.pace.measure(elapsed, prover.work + beam.work);
        self.proof_time += elapsed.saturating_sub(self.proving_since.unwrap_or(elapsed));
        let task = self.choose(elapsed, prover, beam);
        self.proving_since = matches!(task, Task::Proof(_)).then_some(elapsed);
        task
    }

    fn choose(&self, elapsed: Duration, prover: &Prover, beam: Beam) -> Task {
        let (for_beam, for_proof, charged) = match self.limit {
            Limit::Fixed if self.must_finish => (FIXED_BEAM - beam.work, PATIENCE, prover.work),
            Limit::Fixed => (FIXED_BEAM - beam.work, FIXED_PROOF - prover.work, prover.work),
            Limit::UntilProven => (Work(u64::MAX), PATIENCE, prover.work),
            Limit::Time(limit) => {
                let left = self.pace.work_until(limit, elapsed);
                // Tables that no cache holds can be far slower than their count of nodes says.
                let charged = prover.work.max(Pace::USUAL.work_in(self.proof_time));
                (left, (left - left / 4).min(PATIENCE), charged)
            }
        };
        let deadline = (self.limit != Limit::Fixed).then_some((beam.cost, for_proof));
        let step = self.proof_step(prover, deadline);
        let go_on_if = |is_wanted| if is_wanted { Task::Proof(step) } else { Task::Stop };
        if self.is_overdue(elapsed) {
            // Even a search that starts late gets a slice, which is all that an easy board needs.
            return go_on_if(prover.work < Work::SLICE && beam.work == Work::NONE);
        } else if beam.cost == prover.lower_bound {
            // Only the first of the shortest answers is left to find.
            return go_on_if(self.must_finish || prover.work < FIXED_PROOF);
        }
        let is_hopeful = self.is_eager
            || self.limit == Limit::Fixed && self.must_finish
            || prover.quickest(beam.cost).1 < for_proof * prover.threads();
        // A build begins with a slice that may outlast a short limit, so the beam goes before it.
        let is_urgent =
            matches!(self.limit, Limit::Time(_)) && step == Step::Build && beam.work < HEAD_START;
        if !is_urgent && !self.is_beams_turn(is_hopeful, charged, beam.work) {
            Task::Proof(step)
        } else if beam.has_declined {
            go_on_if(is_hopeful || self.must_finish || self.limit != Limit::Fixed)
        } else {
            Task::Shorten(for_beam)
        }
    }

    /// Whether the beam is behind its share, given the work that each has had.
    fn is_beams_turn(&self, is_hopeful: bool, proof: Work, beam: Work) -> bool {
        match (is_hopeful, self.must_finish) {
            // The beam only keeps a good answer at hand, in case the search is stopped.
            (true, true) if self.limit == Limit::Fixed => {
                beam < (proof / 8).min(STOPGAP + proof / 64)
            }
            // The hope may be wrong, and then the beam's answer is all there is when time runs out.
            (true, true) => HEAD_START + beam <= proof.min(STOPGAP + proof / 64),
            (true, false) => HEAD_START + beam <= proof.min(STOPGAP + proof / 16),
            (false, true) => HEAD_START + beam / 32 <= proof && beam < STOPGAP * 4 + proof / 4,
            (false, false) => HEAD_START + beam / 32 <= proof,
        }
    }

    /// What the prover does next. A `deadline` is a cost to prove, and the work that it may take.
    pub fn proof_step(&self, prover: &Prover, deadline: Option<(usize, Work)>) -> Step {
        match self.higher_rung(prover, deadline) {
            Some(level) => Step::Climb(level),
            None if prover.ladder().is_built() => Step::Search,
            None => Step::Build,
        }
    }

    /// The rung to climb to, if larger tables are worth their build by now.
    ///
    /// They are once the work spent for want of them, by this search and earlier ones, outweighs
    /// their price. So an easy board never pays for them, while one hard board or many middling ones
    /// do. Before a deadline, only what there is time to use is built.
    fn higher_rung(&self, prover: &Prover, deadline: Option<(usize, Work)>) -> Option<usize> {
        let ladder = prover.ladder();
        let (level, least) = (ladder.level(), self.least_rung.min(ladder.top()));
        if level == ladder.top() || prover.has_answers() {
            return None;
        } else if level < least {
            return (prover.work >= self.prelude).then_some(least);
        }
        let time = deadline.map_or(Work(u64::MAX), |(_, work)| work * prover.threads());
        // The forecast of a whole proof can be trusted only when few bounds are left.
        if let Some((cost, _)) = deadline.filter(|&(cost, _)| prover.bounds_until(cost) <= 4)
            && let (quickest, work) = prover.quickest(cost)
            && quickest > level
            && work < time
        {
            return Some(quickest);
        }
        let (expected, next) = (prover.next_bound()?, ladder.offer());
        // Many easy boards must want large tables more than their time is worth, for their memory.
        let price = next.cost * if next.is_large { 6 } else { 2 };
        let pays = expected >= next.cost + next.cost / 4 || next.wanted + expected >= price;
        (pays && next.cost <= time / 2).then_some(level + 1)
    }
}
