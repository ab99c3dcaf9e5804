//! Short answers on any size, without proof.
//!
//! The first answer comes from `lines` alone. Then `attempt`s with ever wider beams replace it, and
//! the last of them is fitted to the work that is left. Work that remains after the widest goes into
//! stretches of the best answer, each solved again as a puzzle of its own, from either end.

mod attempt;
mod estimate;
mod lines;
mod search;
mod tour;

use std::ops::Range;

use self::attempt::{Attempt, DEPTH_WORK};
use super::{Problem, Solver, arrangement::Arrangement, random::SplitMix};
use crate::puzzle::Move;

/// The work in a slice, counted in boards of a beam.
const SLICE: usize = 5000;

/// A narrower beam is no better than none, and a wider one would pass the bound on memory.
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
    is_backwards: bool,
    widest: usize,
}

/// Improves an answer a slice at a time.
pub struct Shortener {
    solver: Solver,
    problem: Arrangement,
    pub best: Vec<Move>,
    round: Option<Round>,
    /// The width of the next attempt at the whole answer, if there is to be one.
    next_width: Option<usize>,
    random: SplitMix,
    /// The work done since the first answer, counted in boards of a beam.
    pub work: u64,
    pub nodes: u64,
}

impl Shortener {
    /// Finds a first answer.
    pub fn new(problem: &Problem, solver: &Solver) -> Self {
        let (problem, solver) = (problem.arrangement(), solver.clone());
        let mut attempt = Attempt::new(&problem, &solver);
        let best = loop {
            if let Some(moves) = attempt.advance(0, SLICE) {
                break moves;
            }
        };
        let (next_width, random) = (Some(NARROWEST), SplitMix(0));
        Self { solver, problem, best, round: None, next_width, random, work: 0, nodes: 0 }
    }

    /// Does a slice of the work that is `left`. Returns `false` if that is too little to be of use.
    pub fn advance(&mut self, left: u64) -> bool {
        let Some(mut round) = self.round.take().or_else(|| self.plan(left)) else { return false };
        let attempt = &mut round.attempt;
        let to_go = round.stretch.len().saturating_sub(attempt.depth());
        if to_go == 0 {
            return true;
        }
        // The last of the work is kept for `lines` to finish with.
        let width = if left < to_go as u64 {
            0
        } else {
            affordable_width(left, to_go).clamp(NARROWEST, round.widest)
        };
        let (work, nodes) = (attempt.work, attempt.nodes);
        let found = attempt.advance(width, SLICE);
        self.work += attempt.work - work;
        self.nodes += attempt.nodes - nodes;
        match found {
            None => self.round = Some(round),
            Some(moves) if moves.len() < round.stretch.len() => self.adopt(&round, moves),
            Some(_) => {}
        }
        true
    }

    fn plan(&mut self, left: u64) -> Option<Round> {
        let length = self.best.len();
        let (stretch, is_backwards, widest) = if let Some(width) = self.next_width {
            let is_last = affordable_width(left, length) < LAST_CALL * width || width >= WIDEST;
            self.next_width = (!is_last).then_some(width * GROWTH);
            (0..length, false, if is_last { 2 * LAST_CALL * width } else { width })
        } else {
            let span = length / 4 + self.random.below(length - length / 4 + 1);
            let start = self.random.below(length - span + 1);
            (start..start + span, self.random.below(2) == 0, WIDEST)
        };
        let affordable = affordable_width(left, stretch.len());
        // Even a beam that ends early helps, if enough work is left over for `lines` to finish.
        let is_first = self.work == 0 && left > (length + length / 8) as u64;
        if affordable < NARROWEST && !is_first {
            return None;
        }

        let mut from = self.problem.clone();
        from.play(&self.best[..stretch.start]);
        let mut to = from.clone();
        to.play(&self.best[stretch.clone()]);
        let attempt = Attempt::new(
            &if is_backwards { to.towards(&from) } else { from.towards(&to) },
            &self.solver,
        );
        self.work += (length + from.size.cells()) as u64 / 16 + 100;
        Some(Round { attempt, stretch, is_backwards, widest: widest.min(WIDEST) })
    }

    fn adopt(&mut self, round: &Round, mut moves: Vec<Move>) {
        if round.is_backwards {
            moves = tour::undo(&moves);
        }
        let (before, after) = (&self.best[..round.stretch.start], &self.best[round.stretch.end..]);
        self.best = tour::straighten(&[before, &moves, after].concat());
    }
}

/// The width at which a beam takes no more than `work` for `depth` moves.
fn affordable_width(work: u64, depth: usize) -> usize {
    let width = (work / (depth as u64 + 4)).min((LAST_CALL * WIDEST) as u64);
    (width as usize).saturating_sub(DEPTH_WORK)
}
