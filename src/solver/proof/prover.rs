//! Iterative deepening (Korf 1985), which raises a lower bound until it meets the answers.
//!
//! Each bound is searched for every target in turn. Their answers are merged in order, so neither the
//! heuristic nor the way in which it splits the goal changes them.

use std::{mem, sync::Arc};

use super::{
    heuristic::Heuristic,
    iteration::{Iteration, Outcome},
    ladder::Ladder,
};
use crate::{
    puzzle::{Metric, Move, Moves, Order},
    solver::{Options, Problem, Solver, tables::Automaton},
};

/// The work in a slice on one thread, counted in nodes of a search over tables: a millisecond or two.
pub const SLICE: u64 = 30_000;

/// How many times longer a slice is on several threads, to be worth starting them.
const SHARED_SLICES: u64 = 8;

/// The work without tables that comes before a long build.
const PRELUDE: u64 = 10 * SLICE;

/// An iteration that takes less work says little about the growth of the next.
const TELLING: u64 = 2000;

/// What a prover is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The first answer, without tables, so that the work never depends on what is already built.
    Repeatable,
    First,
    All,
}

/// What a proof is worth to a search that already has an answer.
#[derive(Clone, Copy)]
pub struct Horizon {
    /// The cost of that answer. A lower bound as high would prove it.
    pub cost: usize,
    /// The most work that the proof can have.
    pub work: u64,
}

/// A search for the answers of the least cost, which can be paused.
pub struct Prover {
    solver: Solver,
    problem: Problem,
    order: Order,
    aim: Aim,
    ladder: Ladder,
    /// A lower bound for each target. Those at `lower_bound` have yet to be searched.
    floors: Vec<usize>,
    iteration: Option<Box<dyn Iteration>>,
    /// The next answer of each target that has one, with the iteration that may have more.
    heads: Vec<(Moves, Box<dyn Iteration>)>,
    is_proven: bool,
    /// The work on this bound and on the last, how far apart they are, and the growth between bounds.
    spent: u64,
    previous: u64,
    stride: usize,
    growth: u64,
    /// Work that is expected, and has yet to be counted towards a larger automaton.
    stake: u64,
    /// No answer costs less.
    pub lower_bound: usize,
    pub nodes: u64,
    /// All its work, divided by the threads that shared it.
    pub work: u64,
}

impl Prover {
    pub fn new(solver: &Solver, problem: &Problem, options: Options, aim: Aim) -> Self {
        let plain = Heuristic::WithoutTables;
        let opening = plain.open((problem, options.order), 0, &[], || unreachable!(), 0);
        let is_moves = problem.metric() == Metric::Moves;
        let mut prover = Self {
            solver: solver.clone(),
            problem: problem.clone(),
            order: options.order,
            aim,
            ladder: Ladder::new(
                solver,
                problem,
                (aim != Aim::Repeatable).then_some(options.tables),
            ),
            floors: Vec::new(),
            iteration: None,
            heads: Vec::new(),
            is_proven: false,
            spent: 0,
            previous: 0,
            stride: if is_moves { 2 } else { 1 },
            growth: if is_moves { 6 } else { 3 },
            stake: 0,
            lower_bound: plain.round_up(problem, 0, opening.err().unwrap_or(0)),
            nodes: 0,
            work: 0,
        };
        if !problem.size().is_always_shortest() && !prover.ladder.is_built() {
            // Large tables take seconds, and until then the bound would be poorer than without them.
            let mut quick = Self::new(solver, problem, options, Aim::Repeatable);
            quick.advance(PRELUDE, None);
            (prover.lower_bound, prover.nodes) = (quick.lower_bound, quick.nodes);
        }
        prover.restart();
        prover
    }

    /// Works until the next answer, however long that takes.
    pub fn next_answer(&mut self) -> Option<Moves> {
        loop {
            match self.advance(SLICE, None) {
                Outcome::Unfinished => {}
                Outcome::Found(moves) => return Some(moves),
                Outcome::Exhausted => return None,
            }
        }
    }

    /// Does about `work`. With a `horizon`, it builds only tables that it has time to use.
    pub fn advance(&mut self, work: u64, horizon: Option<Horizon>) -> Outcome {
        if let Some(horizon) = horizon {
            self.plan(horizon);
        }
        let pause = self.work + work;
        while self.work < pause {
            if self.build(pause - self.work) {
                continue;
            }
            if let Some(iteration) = self.iteration.take() {
                self.run(iteration, pause - self.work);
            } else if let Some(target) =
                self.floors.iter().position(|&floor| floor == self.lower_bound)
            {
                self.open(target);
            } else if let Some(moves) = self.take_first_head() {
                return Outcome::Found(moves);
            } else if self.is_proven {
                return Outcome::Exhausted;
            } else {
                self.deepen(horizon);
            }
        }
        Outcome::Unfinished
    }

    /// Whether it can be expected to prove the horizon's cost within the horizon's work.
    pub fn is_hopeful(&self, horizon: Horizon) -> bool {
        self.ladder.quickest(self.forecast(horizon.cost), &self.solver.store).1
            < self.scaled(horizon.work)
    }

    /// Whether it has tables, or may come to.
    pub fn has_tables(&self) -> bool {
        self.ladder.has_tables()
    }

    /// The work that is expected on this rung until the lower bound is `cost`.
    fn forecast(&self, cost: usize) -> u64 {
        let bounds = cost.saturating_sub(self.lower_bound).div_ceil(self.stride).min(64) as u32;
        let latest = self.previous.max(self.spent / self.growth);
        latest.saturating_mul(self.growth.saturating_pow(bounds)).saturating_sub(self.spent)
    }

    /// The work of all threads together.
    fn scaled(&self, work: u64) -> u64 {
        work.saturating_mul(if self.has_tables() { self.solver.threads.count() as u64 } else { 1 })
    }

    /// The work to ask of the threads for a slice.
    fn slice(&self, work: u64) -> (u64, u64) {
        match self.solver.threads.count() as u64 {
            threads @ 2.. if self.ladder.level() > 0 => (SHARED_SLICES * threads * work, threads),
            _ => (work, 1),
        }
    }

    /// Climbs at once to the rung that would finish the proof soonest, if that is in time.
    fn plan(&mut self, horizon: Horizon) {
        let (level, work) = self.ladder.quickest(self.forecast(horizon.cost), &self.solver.store);
        let is_near = horizon.cost <= self.lower_bound + 4 * self.stride;
        if level > self.ladder.level()
            && is_near
            && work < self.scaled(horizon.work)
            && self.heads.is_empty()
        {
            self.climb(level);
        }
    }

    fn climb(&mut self, level: usize) {
        self.previous = self.previous.max(self.spent / self.growth) / self.ladder.gain(level);
        self.ladder.move_to(level, &self.solver.store);
        self.restart();
    }

    /// Starts this bound afresh, on the ladder's present rung.
    fn restart(&mut self) {
        let heuristic = self.ladder.heuristic();
        let floor = |target| heuristic.round_up(&self.problem, target, self.lower_bound);
        self.floors = (0..heuristic.targets()).map(floor).collect();
        (self.iteration, self.spent) = (None, 0);
    }

    /// Works on a table that the rung lacks, and tells whether there was one.
    fn build(&mut self, work: u64) -> bool {
        let Solver { store, threads, .. } = &self.solver;
        let (slots, (slice, count)) = (self.ladder.slots(), self.slice(work));
        let is_in_reach = self.lower_bound <= self.ladder.heuristic().reach();
        if is_in_reach && self.ladder.is_built() {
            return false;
        } else if !is_in_reach || store.build(slots, slice, threads).is_err() {
            self.ladder.step_down(store);
            self.restart();
        }
        self.work += slice / count;
        true
    }

    fn open(&mut self, target: usize) {
        let (heuristic, size, order) = (self.ladder.heuristic(), self.problem.size(), self.order);
        let automaton = || match self.aim {
            Aim::All => Arc::new(Automaton::new(size, order, 0)),
            _ => self.solver.automaton(size, order, mem::take(&mut self.stake)),
        };
        let (asked, slots) = ((&self.problem, order), self.ladder.slots());
        let opening = heuristic.open(asked, target, slots, automaton, self.lower_bound);
        let floor = opening.as_ref().err().map_or(self.lower_bound + 1, |&estimate| estimate);
        self.floors[target] = heuristic.round_up(&self.problem, target, floor);
        self.iteration = opening.ok();
        self.work += (size.cells() + 100 * slots.len()) as u64;
    }

    fn run(&mut self, mut iteration: Box<dyn Iteration>, work: u64) {
        let (slice, count) = self.slice(work);
        let (outcome, effort) = iteration.run(slice, &self.solver.threads);
        self.nodes += effort.nodes;
        self.spent += effort.work;
        self.work += effort.work / count + 1;
        match outcome {
            Outcome::Unfinished => self.iteration = Some(iteration),
            Outcome::Found(moves) => self.heads.push((moves, iteration)),
            Outcome::Exhausted => {}
        }
    }

    /// Takes the earliest of the targets' answers, and lets its iteration go on.
    fn take_first_head(&mut self) -> Option<Moves> {
        let (order, metric) = (self.order.moves(), self.problem.metric());
        let key = |moves: &Moves| -> Vec<_> {
            let place = |step: Move| order.iter().position(|&other| other == step);
            metric.turns(moves).map(|turn| (place(turn[0]), turn.len())).collect()
        };
        let first = (0..self.heads.len()).min_by_key(|&index| key(&self.heads[index].0))?;
        let (moves, iteration) = self.heads.swap_remove(first);
        self.ladder.is_next_due(mem::take(&mut self.spent), 0, 0, &self.solver.store);
        (self.iteration, self.is_proven) = (Some(iteration), true);
        Some(moves)
    }

    /// Goes on to the next bound, on larger tables if they are due.
    fn deepen(&mut self, horizon: Option<Horizon>) {
        let next = self.floors.iter().copied().min().expect("a problem has a target");
        let (spent, stride) = (mem::take(&mut self.spent), next - self.lower_bound);
        self.lower_bound = next;
        if spent == 0 {
            return;
        } else if self.previous >= TELLING {
            self.growth = ((spent + self.previous / 2) / self.previous).clamp(2, 8);
        }
        (self.previous, self.stride) = (spent, stride.min(2));
        self.stake = self.growth * spent;
        let most = horizon.map_or(u64::MAX, |horizon| self.scaled(horizon.work) / 2);
        if self.ladder.is_next_due(spent, self.stake, most, &self.solver.store) {
            self.climb(self.ladder.level() + 1);
            self.stake = self.growth * self.previous;
        }
    }
}
