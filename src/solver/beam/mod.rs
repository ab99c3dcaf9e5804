//! Short answers on any size, in either metric and for any goal, without proof.
//!
//! The first answer comes from `lines` alone. Then `attempt`s with ever wider beams replace it, and
//! the last of them is fitted to the work that is left. Work that remains after the widest goes into
//! stretches of the best answer, each solved again as a puzzle of its own, from either end.

mod assignment;
mod attempt;
mod estimate;
mod frontier;
mod hash;
mod lines;
mod search;
mod tour;

use std::{hint::black_box, ops::Range};

use self::{
    assignment::Assignment,
    attempt::{Attempt, DEPTH_WORK},
};
use super::{Problem, random::SplitMix};
use crate::puzzle::{Metric, Move};

/// The work in a slice, counted in boards of a beam.
const SLICE: usize = 5000;

/// The work in a depth of the narrowest beam, which is little better than none, and of the widest,
/// which fills its memory.
const NARROWEST: usize = 8;
const WIDEST: usize = 1 << 19;

/// How many times wider each attempt is than the one before.
const GROWTH: usize = 4;

/// An attempt takes all the work that is left unless there is this many times its own.
const LAST_CALL: usize = 12;

/// An attempt at some of the moves of the best answer.
struct Round {
    attempt: Attempt,
    stretch: Range<usize>,
    /// The cost of those moves.
    cost: usize,
    is_backwards: bool,
    /// The most work in one depth.
    widest: usize,
}

/// Improves an answer a slice at a time.
pub struct Shortener {
    problem: Assignment,
    metric: Metric,
    pub best: Vec<Move>,
    round: Option<Round>,
    /// The work in a depth of the next attempt at the whole answer, if there is to be one.
    next_width: Option<usize>,
    random: SplitMix,
    /// The work done since the first answer, counted in boards of a beam.
    pub work: u64,
    pub nodes: u64,
}

impl Shortener {
    /// Finds a first answer.
    pub fn new(problem: &Problem) -> Self {
        let metric = problem.metric();
        let problem = Assignment::new(problem.start(), problem.goal());
        let mut attempt = Attempt::new(&problem, metric, 0);
        let best = loop {
            if let Some(moves) = attempt.advance(0, SLICE) {
                break moves;
            }
        };
        let next_width = Some(NARROWEST.max(2 * attempt::board_work(problem.board.size, metric)));
        let random = SplitMix(0);
        Self { problem, metric, best, round: None, next_width, random, work: 0, nodes: 0 }
    }

    /// Does a slice of the work that is `left`. Returns `false` if that is too little to be of use,
    /// or if memory is too short.
    pub fn advance(&mut self, left: u64) -> bool {
        let Some(mut round) = self.round.take().or_else(|| self.plan(left)) else { return false };
        let attempt = &mut round.attempt;
        let to_go = round.cost.saturating_sub(attempt.depth());
        if to_go == 0 {
            return true;
        }
        // The last of the work is kept for `lines` to finish with.
        let width = if left < to_go as u64 {
            0
        } else {
            (affordable_width(left, to_go).clamp(NARROWEST, round.widest) / attempt.board_work())
                .max(2)
        };
        let (work, nodes) = (attempt.work, attempt.nodes);
        let found = attempt.advance(width, SLICE);
        self.work += attempt.work - work;
        self.nodes += attempt.nodes - nodes;
        match found {
            None => self.round = Some(round),
            Some(moves) => self.adopt(&round, moves),
        }
        true
    }

    fn plan(&mut self, left: u64) -> Option<Round> {
        let (length, size) = (self.best.len(), self.problem.board.size);
        let (stretch, is_backwards, widest) = if let Some(width) = self.next_width {
            let affordable = affordable_width(left, self.metric.cost(&self.best));
            let is_last = affordable < LAST_CALL * width || width >= WIDEST;
            self.next_width = (!is_last).then_some(width * GROWTH);
            (0..length, false, if is_last { 2 * LAST_CALL * width } else { width })
        } else {
            let span = length / 4 + self.random.below(length - length / 4 + 1);
            let start = self.random.below(length - span + 1);
            (start..start + span, self.random.below(2) == 0, WIDEST)
        };
        let cost = self.metric.cost(&self.best[stretch.clone()]);
        // Even a beam that ends early helps, if enough work is left over for `lines` to finish.
        let is_first = self.work == 0 && left > (length + length / 8) as u64;
        if affordable_width(left, cost) < NARROWEST && !is_first {
            return None;
        }
        let spare = attempt::overhead(size, length);
        black_box(frontier::reserved::<u8>(spare + spare / 4)?);

        let mut from = self.problem.clone();
        from.board.play(&self.best[..stretch.start]);
        if is_backwards || stretch.end < length {
            let mut to = from.clone();
            to.board.play(&self.best[stretch.clone()]);
            from = if is_backwards { to.towards(&from) } else { from.towards(&to) };
        }
        self.work += (length + size.cells()) as u64 / 16 + 100;
        let attempt = Attempt::new(&from, self.metric, spare);
        Some(Round { attempt, stretch, cost, is_backwards, widest: widest.min(WIDEST) })
    }

    /// Puts `moves` in the place of the round's stretch, if that makes the answer cheaper.
    fn adopt(&mut self, round: &Round, mut moves: Vec<Move>) {
        if round.is_backwards {
            moves = tour::undo(&moves);
        }
        let (before, after) = (&self.best[..round.stretch.start], &self.best[round.stretch.end..]);
        moves = tour::straighten(&[before, &moves, after].concat());
        if self.metric.cost(&moves) < self.metric.cost(&self.best) {
            self.best = moves;
        }
    }
}

/// The work in each depth of a beam that takes no more than `work` for `depth` of them.
fn affordable_width(work: u64, depth: usize) -> usize {
    let width = (work / (depth as u64 + 4)).min((LAST_CALL * WIDEST) as u64);
    (width as usize).saturating_sub(DEPTH_WORK)
}
