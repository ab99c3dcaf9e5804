//! Decides when larger tables are worth their build.
//!
//! A search starts on the best tables that are already built. It climbs a rung when the work that has
//! been spent for want of it, with that of the next iteration, outweighs its price. So an easy board
//! never pays for large tables, while one hard board or many middling ones do.

use std::sync::Arc;

use super::heuristic::Heuristic;
use crate::solver::{
    Problem, Solver, Tables,
    tables::{Key, Slot, Store},
};

/// About how many times fewer nodes each rung takes than the one below.
const GAINS: [u64; 4] = [1, 60, 6, 3];

struct Rung {
    heuristic: Heuristic,
    keys: Vec<Key>,
}

impl Rung {
    fn new(heuristic: Heuristic) -> Self {
        Self { keys: heuristic.keys(), heuristic }
    }

    fn is_large(&self) -> bool {
        self.keys.iter().any(|key| key.is_large())
    }

    /// The work that its tables still need.
    fn cost(&self, store: &Store) -> u64 {
        self.keys.iter().map(|&key| store.cost(key)).sum()
    }
}

/// The heuristics that a search may use, and the one that it is on.
pub struct Ladder {
    rungs: Vec<Rung>,
    level: usize,
    slots: Vec<Arc<Slot>>,
}

impl Ladder {
    /// With no choice of `tables`, it has only the heuristic that needs none.
    pub fn new(solver: &Solver, problem: &Problem, tables: Option<Tables>) -> Self {
        let (store, mut rungs) = (&solver.store, vec![Rung::new(Heuristic::WithoutTables)]);
        for heuristic in tables.map_or(Vec::new(), |_| Heuristic::with_tables(problem)) {
            let rung = Rung::new(heuristic);
            let bytes: u64 = rung.keys.iter().map(|key| key.least_bytes()).sum();
            if bytes > store.budget as u64 || tables == Some(Tables::Small) && rung.is_large() {
                break;
            }
            rungs.push(rung);
        }
        let lowest = match tables {
            Some(Tables::Large) => usize::MAX,
            _ => problem.size().is_always_shortest().into(),
        };
        let built = rungs.iter().rposition(|rung| rung.cost(store) == 0).unwrap_or(0);
        let mut ladder = Self { level: 0, slots: Vec::new(), rungs };
        ladder.move_to(built.max(lowest).min(ladder.rungs.len() - 1), store);
        ladder
    }

    pub fn heuristic(&self) -> &Heuristic {
        &self.rungs[self.level].heuristic
    }

    pub fn slots(&self) -> &[Arc<Slot>] {
        &self.slots
    }

    pub fn level(&self) -> usize {
        self.level
    }

    /// Whether this rung has all its tables.
    pub fn is_built(&self) -> bool {
        self.slots.iter().all(|slot| slot.is_built())
    }

    /// Whether any rung has tables.
    pub fn has_tables(&self) -> bool {
        self.rungs.len() > 1
    }

    pub fn move_to(&mut self, level: usize, store: &Store) {
        self.level = level;
        self.slots = self.rungs[level].keys.iter().map(|&key| store.slot(key)).collect();
    }

    /// Gives up this rung and those above it.
    pub fn step_down(&mut self, store: &Store) {
        self.rungs.truncate(self.level);
        self.move_to(self.level - 1, store);
    }

    /// Books the work just `spent`, and tells whether the next rung is now worth its price, given the
    /// work `expected` next and the most that its build may take.
    pub fn is_next_due(&self, spent: u64, expected: u64, most: u64, store: &Store) -> bool {
        let Some(next) = self.rungs.get(self.level + 1) else { return false };
        let (cost, mut is_due) = (next.cost(store), false);
        // Many easy boards must want large tables more than their time is worth, for their memory.
        let price = if next.is_large() { 6 * cost } else { 2 * cost };
        store.want(next.keys[0], |earlier| {
            let want = earlier + spent;
            is_due = expected > 0
                && cost <= most
                && (expected >= cost + cost / 4 || want + expected >= price);
            if is_due { 0 } else { want }
        });
        is_due
    }

    /// The rung that would finish soonest what takes `work` on this one, and how soon, builds included.
    pub fn quickest(&self, mut work: u64, store: &Store) -> (usize, u64) {
        let mut best = (self.level, u64::MAX);
        for (level, rung) in self.rungs.iter().enumerate().skip(self.level) {
            work /= if level > self.level { GAINS[level] } else { 1 };
            let total = work.saturating_add(rung.cost(store));
            if total < best.1 {
                best = (level, total);
            }
        }
        best
    }

    /// About how many times fewer nodes `level` takes than this rung.
    pub fn gain(&self, level: usize) -> u64 {
        GAINS[self.level + 1..=level].iter().product()
    }
}
