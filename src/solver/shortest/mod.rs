//! The first shortest answer on 10 to 12 cells, 3x5, 5x3 and 4x4: IDA* up a ladder of pattern tables.
//!
//! A search starts on the best tables that are already kept. Before each iteration it weighs the
//! nodes that have been spent on this rung, and those that the iteration is expected to take,
//! against the price of the next rung. So an easy board never pays for large tables, while one hard
//! board or many middling ones do. The tables change only the speed, never the answer.

mod automaton;
mod iteration;
mod partition;
mod store;
mod view;

use std::rc::Rc;

use self::{
    automaton::Automaton,
    iteration::{Iteration, Outcome},
    partition::{GROUPS, Partition, Rung, partitions},
    view::View,
};
use super::{Options, Tables, arrangement::Arrangement, patterns::Table};
use crate::puzzle::{Moves, Order};

/// The nodes in a slice of work.
const SLICE: u64 = 50_000;

/// About how many times more nodes an iteration takes than the one before.
const GROWTH: u64 = 6;

/// An iteration of this many nodes justifies the top rung by itself. Fewer than one random board in
/// a thousand is expected to need one, and a board that does often needs a larger one after it.
const HARD: u64 = 25_000_000;

/// The nodes that justify a rung. The top one is priced above its build time, for its memory.
fn price(rung: Rung) -> u64 {
    match rung {
        Rung::Five => 0,
        Rung::Six => 6_000_000,
        Rung::Seven => 150_000_000,
    }
}

/// A search for the first shortest answer that can be paused.
pub struct Ladder {
    problem: Arrangement,
    order: Order,
    /// The rung that is in use or being built, and the highest that may be.
    rung: Rung,
    top: Rung,
    /// The tables of the rung that have been gathered so far.
    tables: Vec<Rc<Table>>,
    iteration: Option<Box<Iteration>>,
    /// The nodes that the next iteration is expected to take.
    expected: u64,
    pub lower_bound: usize,
    pub nodes: u64,
}

impl Ladder {
    pub fn new(problem: Arrangement, options: Options) -> Self {
        let mut ladder = Self {
            order: options.order,
            rung: if options.tables == Tables::Large { Rung::Seven } else { Rung::Five },
            top: if options.tables == Tables::Small { Rung::Six } else { Rung::Seven },
            tables: Vec::new(),
            iteration: None,
            expected: 0,
            lower_bound: problem.manhattan(),
            nodes: 0,
            problem,
        };
        for rung in Rung::ALL {
            if ladder.rung < rung && rung <= ladder.top && ladder.is_kept(rung) {
                ladder.rung = rung;
            }
        }
        ladder
    }

    /// Does a slice of work, and returns the answer once it is found.
    pub fn advance(&mut self) -> Option<Moves> {
        let Some(mut iteration) = self.iteration.take() else {
            self.prepare();
            return None;
        };
        let before = iteration.nodes;
        let outcome = iteration.run(SLICE);
        let (total, spent) = (iteration.nodes, iteration.nodes - before);
        self.nodes += spent;
        match outcome {
            Outcome::Unfinished => self.iteration = Some(iteration),
            Outcome::Found(moves) => {
                self.weigh(total, 0);
                return Some(moves);
            }
            Outcome::Exhausted => {
                self.lower_bound += 2;
                self.expected = GROWTH * total;
                if let Some(rung) = self.weigh(total, self.expected) {
                    self.move_to(rung);
                } else {
                    iteration.deepen(self.automaton());
                    self.iteration = Some(iteration);
                }
            }
        }
        None
    }

    /// Books the nodes just spent, and returns the next rung if it is now worth its price.
    fn weigh(&self, spent: u64, expected: u64) -> Option<Rung> {
        let next = *Rung::ALL.get(self.rung as usize + 1).filter(|&&next| next <= self.top)?;
        store::with(|store| {
            let want = store.want(self.partitions(next)[0].groups[0]);
            *want += spent;
            let is_due = expected >= HARD || (expected > 0 && *want + expected >= price(next));
            if is_due {
                *want = 0;
            }
            is_due.then_some(next)
        })
    }

    fn move_to(&mut self, rung: Rung) {
        self.rung = rung;
        self.tables.clear();
    }

    /// Works on the next missing table, or starts an iteration if none is missing.
    fn prepare(&mut self) {
        let partitions = self.partitions(self.rung);
        for &group in partitions.iter().flat_map(|part| &part.groups).skip(self.tables.len()) {
            let Some(table) = store::with(|store| store.table(group)) else {
                if store::with(|store| store.build(group)).is_err() {
                    let below = (self.rung as usize).checked_sub(1);
                    self.top = Rung::ALL[below.expect("the smallest tables fit in memory")];
                    self.move_to(self.top);
                }
                return;
            };
            self.tables.push(table);
        }
        let views = [0, 1].map(|view| {
            let tables = std::array::from_fn(|group| self.tables[view * GROUPS + group].clone());
            View::new(&self.problem, &partitions[view].frame, tables)
        });
        let iteration = Iteration::new(&self.problem, views, self.automaton(), self.lower_bound);
        self.lower_bound = iteration.bound;
        self.iteration = Some(Box::new(iteration));
    }

    fn automaton(&self) -> Rc<Automaton> {
        store::with(|store| store.automaton(self.problem.size, self.order, self.expected))
    }

    fn partitions(&self, rung: Rung) -> [Partition; 2] {
        partitions(self.problem.size, self.problem.blank_home, rung)
    }

    fn is_kept(&self, rung: Rung) -> bool {
        let mut groups = self.partitions(rung).into_iter().flat_map(|partition| partition.groups);
        store::with(|store| groups.all(|group| store.table(group).is_some()))
    }
}
