//! Short answers on any size, in either metric and for any goal, without proof.
//!
//! The first answer is the caller's, or comes from `lines` alone. Then `attempt`s with ever wider
//! beams replace it, and the last of them is fitted to the work that is left. Work that remains after
//! the widest goes into stretches of the best answer, each solved again as a puzzle of its own, from
//! either end.

mod assignment;
mod attempt;
mod estimate;
mod frontier;
mod hash;
mod insertion;
mod lines;
mod search;
#[cfg(test)]
mod tests;
mod tour;

use std::ops::Range;

use self::{
    assignment::Assignment,
    attempt::{Attempt, DEPTH_WORK, Expense},
};
use super::{Problem, random::SplitMix, tables::check_room};
use crate::puzzle::{Metric, Move};

/// The work in a depth of the narrowest beam, which is little better than none, and of the widest,
/// which fills its memory.
const NARROWEST: usize = 6;
const WIDEST: usize = 1 << 20;

/// On a sparse board a beam's errors show too late for width to help, and stretches do better. So
/// its beams have this much work in a depth, and one more for each so much work done.
const SPARSE: usize = 200;
const SPARSE_GROWTH: u64 = 50_000;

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
    /// More depths than the attempt is likely to need, however poor those moves are.
    likely: usize,
    is_backwards: bool,
    /// The most work in one depth, or 0 for no beam.
    widest: usize,
}

/// Improves an answer a slice at a time.
pub struct Shortener {
    problem: Assignment,
    /// The homes of the caller's answer, for as long as the best one descends from it. It may bring
    /// other alike tiles to the wanted cells than `problem` does, and so must its stretches.
    given: Option<Assignment>,
    metric: Metric,
    is_sparse: bool,
    pub best: Vec<Move>,
    round: Option<Round>,
    /// The work in a depth of the next attempt at the whole answer, and the work that was done
    /// before the last one.
    breadth: usize,
    work_before: u64,
    random: SplitMix,
    /// The work done since the first answer. Some three million of it take a second.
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
            if let Some(moves) = attempt.advance(0, &mut Expense::default()) {
                break moves;
            }
        };
        Self::with_answer(problem, metric, best)
    }

    /// Starts from `moves`, which must stay on the board and meet the goal on their way. The first
    /// answer is those moves up to there, without any that are undone at once.
    pub fn starting_from(problem: &Problem, moves: &[Move]) -> Self {
        let (start, goal, metric) = (problem.start(), problem.goal(), problem.metric());
        let best = tour::straighten(until_met(problem, moves));
        let end = start.apply(&best).expect("the moves stay on the board");
        let mut shortener = Self::with_answer(Assignment::new(start, goal), metric, best);
        shortener.given = Some(Assignment::ending_at(start, goal, &end));
        // Work is planned by the length of the best answer, and this one may be far too long. So
        // `lines` has the first round, which ends as soon as it has cost as much.
        let cost = metric.cost(&shortener.best);
        shortener.round = Some(Round {
            attempt: Attempt::new(&shortener.problem, metric, 0),
            stretch: 0..shortener.best.len(),
            cost,
            likely: cost,
            is_backwards: false,
            widest: 0,
        });
        shortener
    }

    fn with_answer(problem: Assignment, metric: Metric, best: Vec<Move>) -> Self {
        let is_sparse = Attempt::new(&problem, metric, 0).is_sparse();
        let narrowest = NARROWEST.max(2 * attempt::board_work(problem.board.size, metric));
        Self {
            breadth: if is_sparse { SPARSE / GROWTH } else { narrowest },
            problem,
            given: None,
            metric,
            is_sparse,
            best,
            round: None,
            work_before: 0,
            random: SplitMix(0),
            work: 0,
            nodes: 0,
        }
    }

    /// Does a slice of the work that is `left`. Returns `false` if that is too little to be of use,
    /// or if memory is too short.
    pub fn advance(&mut self, left: u64) -> bool {
        let Some(mut round) = self.round.take().or_else(|| self.plan(left)) else { return false };
        let to_go = round.cost.saturating_sub(round.attempt.depth());
        if to_go == 0 {
            return true;
        }
        // The last of the work is kept for `lines` to finish with.
        let breadth = if left < to_go as u64 {
            0
        } else {
            affordable_breadth(left, to_go.min(round.likely)).max(NARROWEST).min(round.widest)
        };
        let mut expense = Expense::default();
        let found = round.attempt.advance(breadth, &mut expense);
        self.work += expense.work;
        self.nodes += expense.nodes;
        match found {
            None => self.round = Some(round),
            Some(moves) => self.adopt(&round, moves),
        }
        true
    }

    fn plan(&mut self, left: u64) -> Option<Round> {
        let (length, size) = (self.best.len(), self.problem.board.size);
        let cap =
            if self.is_sparse { SPARSE + (self.work / SPARSE_GROWTH) as usize } else { WIDEST };
        let cap = cap.min(WIDEST);
        let is_whole = self.breadth <= cap && left > self.work - self.work_before;
        let (stretch, is_backwards, widest) = if is_whole {
            let affordable = affordable_breadth(left, self.metric.cost(&self.best));
            let is_last = affordable < LAST_CALL * self.breadth;
            let widest = if is_last { cap } else { self.breadth };
            self.breadth = GROWTH * widest.min(affordable);
            self.work_before = self.work;
            (0..length, false, widest)
        } else {
            // A large board gains more from many short stretches, and a sparse one from narrow ones.
            let (least, most, widest) = match size.cells() {
                _ if self.is_sparse => (length / 60, length / 6, cap / 2),
                0..=128 => (length / 4, length, cap),
                _ => (length / 25, length / 3, cap),
            };
            let span = least + self.random.below(most - least + 1);
            let start = self.random.below(length - span + 1);
            (start..start + span, self.random.below(2) == 0, widest)
        };
        let cost = self.metric.cost(&self.best[stretch.clone()]);
        // Even a beam that ends early helps, if enough work is left over for `lines` to finish.
        let is_first = self.nodes == 0 && left > (length + length / 8) as u64;
        if affordable_breadth(left, cost) < NARROWEST && !is_first {
            return None;
        }
        let spare = attempt::overhead(size, length);
        check_room(spare + spare / 4).ok()?;

        let is_afresh = stretch.len() == length && !is_backwards;
        let mut from = self.given.as_ref().filter(|_| !is_afresh).unwrap_or(&self.problem).clone();
        from.board.play(&self.best[..stretch.start]);
        if is_backwards || stretch.end < length {
            let mut to = from.clone();
            to.board.play(&self.best[stretch.clone()]);
            from = if is_backwards { to.towards(&from) } else { from.towards(&to) };
        }
        self.work += (length + size.cells()) as u64 / 16 + 100;
        let attempt = Attempt::new(&from, self.metric, spare);
        let likely = if self.is_sparse { 3 * from.board.manhattan() + 100 } else { cost };
        Some(Round { attempt, stretch, cost, likely, is_backwards, widest })
    }

    /// Puts `moves` in the place of the round's stretch, if that makes the answer cheaper.
    fn adopt(&mut self, round: &Round, mut moves: Vec<Move>) {
        if round.is_backwards {
            moves = tour::undo(&moves);
        }
        let (before, after) = (&self.best[..round.stretch.start], &self.best[round.stretch.end..]);
        moves = tour::straighten(&[before, &moves, after].concat());
        if self.metric.cost(&moves) < self.metric.cost(&self.best) {
            if round.stretch.len() == self.best.len() && !round.is_backwards {
                self.given = None;
            }
            self.best = moves;
        }
    }
}

/// The moves up to the first board that meets the goal.
fn until_met<'a>(problem: &Problem, moves: &'a [Move]) -> &'a [Move] {
    let (start, goal) = (problem.start(), problem.goal());
    let is_wrong = |tiles: &[u16], cell: usize| {
        usize::from(goal.wanted(cell).is_some_and(|colour| colour != goal.colour(tiles[cell])))
    };
    let (mut tiles, mut blank) = (start.tiles().to_vec(), start.blank());
    let mut wrong: usize = (0..tiles.len()).map(|cell| is_wrong(&tiles, cell)).sum();
    for (played, &step) in moves.iter().enumerate() {
        if wrong == 0 {
            return &moves[..played];
        }
        let next = start.size().step(blank, step);
        wrong -= is_wrong(&tiles, blank) + is_wrong(&tiles, next);
        tiles.swap(blank, next);
        wrong += is_wrong(&tiles, blank) + is_wrong(&tiles, next);
        blank = next;
    }
    moves
}

/// The work in each depth of a beam that takes no more than `work` for `depth` of them.
fn affordable_breadth(work: u64, depth: usize) -> usize {
    let width = (work / (depth as u64 + 4)).min((LAST_CALL * WIDEST) as u64);
    (width as usize).saturating_sub(DEPTH_WORK)
}
