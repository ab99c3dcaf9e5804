//! The heuristics that a search may use, as rungs from none with tables to the strongest.
//!
//! A search starts on the highest rung whose tables are already built. The schedule says when it
//! climbs, from the figures that it gets here.

use std::sync::Arc;

use super::heuristic::Heuristic;
use crate::solver::{
    Problem, Tables,
    tables::{Key, Slot, Store},
    work::Work,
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
    fn cost(&self, store: &Store) -> Work {
        Work(self.keys.iter().map(|&key| store.cost(key)).sum())
    }
}

/// What is known of the next rung.
pub struct Offer {
    /// The work that its tables still need.
    pub cost: Work,
    /// The work that searches have spent below it, since one last climbed to it.
    pub wanted: Work,
    pub is_large: bool,
}

/// The heuristics that a search may use, and the one that it is on.
pub struct Ladder {
    store: Arc<Store>,
    rungs: Vec<Rung>,
    level: usize,
    slots: Vec<Arc<Slot>>,
}

impl Ladder {
    /// With no choice of `tables`, it has only the heuristic that needs none.
    pub fn new(store: &Arc<Store>, problem: &Problem, tables: Option<Tables>) -> Self {
        let mut rungs = vec![Rung::new(Heuristic::WithoutTables)];
        for heuristic in tables.map_or(Vec::new(), |_| Heuristic::with_tables(problem)) {
            let rung = Rung::new(heuristic);
            let bytes: u64 = rung.keys.iter().map(|key| key.least_bytes()).sum();
            if bytes > store.budget as u64 || tables == Some(Tables::Small) && rung.is_large() {
                break;
            }
            rungs.push(rung);
        }
        let built = rungs.iter().rposition(|rung| rung.cost(store) == Work::NONE).unwrap_or(0);
        let mut ladder = Self { store: store.clone(), level: 0, slots: Vec::new(), rungs };
        ladder.move_to(built);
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

    /// The highest level, which is 0 if no rung has tables.
    pub fn top(&self) -> usize {
        self.rungs.len() - 1
    }

    /// Whether this rung has all its tables.
    pub fn is_built(&self) -> bool {
        self.slots.iter().all(|slot| slot.is_built())
    }

    /// Goes up to `level`, and tells about how many times fewer nodes that takes.
    pub fn climb(&mut self, level: usize) -> u64 {
        let gain = GAINS[self.level + 1..=level].iter().product();
        self.store.want(self.rungs[level].keys[0], |_| 0);
        self.move_to(level);
        gain
    }

    /// Gives up this rung and those above it.
    pub fn step_down(&mut self) {
        self.rungs.truncate(self.level);
        self.move_to(self.level - 1);
    }

    fn move_to(&mut self, level: usize) {
        self.level = level;
        self.slots = self.rungs[level].keys.iter().map(|&key| self.store.slot(key)).collect();
    }

    /// Books work that the next rung would have saved for the most part.
    pub fn book(&self, spent: Work) {
        if let Some(next) = self.rungs.get(self.level + 1) {
            self.store.want(next.keys[0], |earlier| earlier + spent.0);
        }
    }

    /// The next rung, which must exist.
    pub fn offer(&self) -> Offer {
        let next = &self.rungs[self.level + 1];
        let wanted = Work(self.store.wanted(next.keys[0]));
        Offer { cost: next.cost(&self.store), wanted, is_large: next.is_large() }
    }

    /// The rung that would finish soonest what takes `work` on this one, and how soon, builds included.
    pub fn quickest(&self, mut work: Work) -> (usize, Work) {
        let total = |(level, rung): (usize, &Rung)| {
            work = work / if level > self.level { GAINS[level] } else { 1 };
            (level, work + rung.cost(&self.store))
        };
        let totals = self.rungs.iter().enumerate().skip(self.level).map(total);
        totals.min_by_key(|&(_, total)| total).expect("there is this rung")
    }
}
