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
    puzzle::{Metric, Moves, Order},
    solver::{Options, Problem, Solver, tables::Automaton, work::Work},
};

/// How many times longer a slice is on several threads, to be worth starting them.
const SHARED_SLICES: u64 = 8;

/// A bound that takes less work says little about the growth to the next.
const LEAST_SAMPLE: Work = Work(2000);

/// What a prover is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The first answer, without tables, so that the work never depends on what is already built.
    Repeatable,
    First,
    All,
}

/// What a prover can be told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Start this bound afresh on a higher rung of the ladder.
    Climb(usize),
    /// Work on a table that this rung lacks.
    Build,
    /// Search on, no further than the end of this bound. The rung must be built.
    Search,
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
    found: Vec<(Moves, Box<dyn Iteration>)>,
    is_proven: bool,
    /// The work on this bound and on the last, how far apart they are, and the growth between bounds.
    spent: Work,
    previous: Work,
    stride: usize,
    growth: u64,
    /// Whether the automata have been told how many nodes to expect on this bound.
    has_told_automata: bool,
    /// No answer costs less.
    pub lower_bound: usize,
    pub nodes: u64,
    /// All its work, divided by the threads that shared it.
    pub work: Work,
}

impl Prover {
    pub fn new(solver: &Solver, problem: &Problem, options: Options, aim: Aim) -> Self {
        let plain = Heuristic::WithoutTables;
        let opening = plain.open((problem, options.order), 0, &[], || unreachable!(), 0);
        let is_moves = problem.metric() == Metric::Moves;
        let tables = (aim != Aim::Repeatable).then_some(options.tables);
        let mut prover = Self {
            solver: solver.clone(),
            problem: problem.clone(),
            order: options.order,
            aim,
            ladder: Ladder::new(&solver.store, problem, tables),
            floors: Vec::new(),
            iteration: None,
            found: Vec::new(),
            is_proven: false,
            spent: Work::NONE,
            previous: Work::NONE,
            stride: if is_moves { 2 } else { 1 },
            growth: if is_moves { 6 } else { 3 },
            has_told_automata: false,
            lower_bound: plain.round_up(problem, 0, opening.err().unwrap_or(0)),
            nodes: 0,
            work: Work::NONE,
        };
        prover.restart();
        prover
    }

    /// Takes a step, of about `work` at most.
    pub fn take(&mut self, step: Step, work: Work) -> Outcome {
        match step {
            Step::Search => return self.search(self.work + work),
            Step::Build => self.build(work),
            Step::Climb(level) => {
                self.previous = self.latest() / self.ladder.climb(level);
                self.restart();
            }
        }
        Outcome::Unfinished
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// Whether it has met an answer, and so must stay on its rung.
    pub fn has_answers(&self) -> bool {
        self.is_proven || !self.found.is_empty()
    }

    /// The threads that it has, or would have on a rung with tables.
    pub fn threads(&self) -> u64 {
        if self.ladder.top() > 0 { self.solver.threads.count() as u64 } else { 1 }
    }

    /// The work that is expected of this bound, if one has been searched and this is not yet begun.
    pub fn next_bound(&self) -> Option<Work> {
        (self.spent == Work::NONE && self.previous > Work::NONE)
            .then(|| self.previous * self.growth)
    }

    /// The bounds that are left to search until the lower bound is `cost`.
    pub fn bounds_until(&self, cost: usize) -> usize {
        cost.saturating_sub(self.lower_bound).div_ceil(self.stride)
    }

    /// The rung on which it would soonest raise the lower bound to `cost`, and the work expected.
    pub fn quickest(&self, cost: usize) -> (usize, Work) {
        let growth = self.growth.saturating_pow(self.bounds_until(cost).min(64) as u32);
        self.ladder.quickest(self.latest() * growth - self.spent)
    }

    /// The work on the last bound, or what that would be going by this one so far.
    fn latest(&self) -> Work {
        self.previous.max(self.spent / self.growth)
    }

    /// The work to ask of the threads for a slice, and how many they are.
    fn slice(&self, work: Work) -> (u64, u64) {
        match self.solver.threads.count() as u64 {
            threads @ 2.. if self.ladder.level() > 0 => (SHARED_SLICES * threads * work.0, threads),
            _ => (work.0, 1),
        }
    }

    /// Starts this bound afresh, on the ladder's present rung or the highest that reaches so far.
    fn restart(&mut self) {
        while self.lower_bound > self.ladder.heuristic().reach() {
            self.ladder.step_down();
        }
        let heuristic = self.ladder.heuristic();
        let floor = |target| heuristic.round_up(&self.problem, target, self.lower_bound);
        self.floors = (0..heuristic.targets()).map(floor).collect();
        (self.iteration, self.spent, self.has_told_automata) = (None, Work::NONE, false);
    }

    fn build(&mut self, work: Work) {
        let (slice, threads) = self.slice(work);
        if self.solver.store.build(self.ladder.slots(), slice, &self.solver.threads).is_err() {
            self.ladder.step_down();
            self.restart();
        }
        self.work = self.work + Work(slice / threads);
    }

    fn search(&mut self, pause: Work) -> Outcome {
        while self.work < pause {
            let unsearched = || self.floors.iter().position(|&floor| floor == self.lower_bound);
            if let Some(iteration) = self.iteration.take() {
                self.run(iteration, pause - self.work);
            } else if let Some(target) = unsearched() {
                self.open(target);
            } else if let Some(moves) = self.take_first_found() {
                return Outcome::Found(moves);
            } else if self.is_proven {
                return Outcome::Exhausted;
            } else {
                self.deepen();
                break;
            }
        }
        Outcome::Unfinished
    }

    fn open(&mut self, target: usize) {
        let (heuristic, size, order) = (self.ladder.heuristic(), self.problem.size(), self.order);
        let automaton = || match self.aim {
            Aim::All => Arc::new(Automaton::new(size, order, 0)),
            _ if mem::replace(&mut self.has_told_automata, true) => {
                self.solver.automaton(size, order, 0)
            }
            _ => self.solver.automaton(size, order, (self.previous * self.growth).0),
        };
        let (asked, slots) = ((&self.problem, order), self.ladder.slots());
        let opening = heuristic.open(asked, target, slots, automaton, self.lower_bound);
        let floor = opening.as_ref().err().map_or(self.lower_bound + 1, |&estimate| estimate);
        self.floors[target] = heuristic.round_up(&self.problem, target, floor);
        self.iteration = opening.ok();
        self.work = self.work + Work((size.cells() + 100 * slots.len()) as u64);
    }

    fn run(&mut self, mut iteration: Box<dyn Iteration>, work: Work) {
        let (slice, threads) = self.slice(work);
        let (outcome, effort) = iteration.run(slice, &self.solver.threads);
        self.nodes += effort.nodes;
        self.spent = self.spent + Work(effort.work);
        self.work = self.work + Work(effort.work / threads + 1);
        match outcome {
            Outcome::Unfinished => self.iteration = Some(iteration),
            Outcome::Found(moves) => self.found.push((moves, iteration)),
            Outcome::Exhausted => {}
        }
    }

    /// Takes the earliest of the targets' answers, and lets its iteration go on.
    fn take_first_found(&mut self) -> Option<Moves> {
        let key = |&index: &usize| self.problem.metric().sort_key(self.order, &self.found[index].0);
        let first = (0..self.found.len()).min_by_key(key)?;
        let (moves, iteration) = self.found.swap_remove(first);
        self.ladder.book(mem::take(&mut self.spent));
        (self.iteration, self.is_proven) = (Some(iteration), true);
        Some(moves)
    }

    /// Goes on to the next bound.
    fn deepen(&mut self) {
        let next = self.floors.iter().copied().min().expect("a problem has a target");
        let (spent, stride) = (mem::take(&mut self.spent), next - self.lower_bound);
        self.lower_bound = next;
        if spent > Work::NONE {
            if self.previous >= LEAST_SAMPLE {
                self.growth = ((spent + self.previous / 2).0 / self.previous.0).clamp(2, 8);
            }
            (self.previous, self.stride, self.has_told_automata) = (spent, stride.min(2), false);
            self.ladder.book(spent);
        }
        if next > self.ladder.heuristic().reach() {
            self.restart();
        }
    }
}
