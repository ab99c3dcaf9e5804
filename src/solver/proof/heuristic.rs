//! The heuristics that a problem can be searched with, from the cheapest to the strongest.

use std::sync::Arc;

use super::{
    colours::ColourTree,
    conflicts::ConflictSearch,
    iteration::Opening,
    manhattan::ManhattanSearch,
    patterns::{self, Database},
};
use crate::{
    puzzle::{Metric, Order},
    solver::{
        Problem, Solver,
        arrangement::Arrangement,
        tables::{
            self, Automaton, Key, Slot,
            colour::{self, Palette},
            pattern::{Part, partitions},
        },
    },
};

/// The most goal boards that are searched one by one. With more, the coloured puzzle is small.
const FEW_GOALS: usize = 2000;

/// The tiles in a group, and the entries of the colour tables, on each rung.
const GROUP_TILES: [usize; 3] = [5, 6, 7];
const COLOUR_ENTRIES: [u64; 3] = [800_000, 16_000_000, 100_000_000];

/// One way to bound the cost. It may split the problem into *targets*, which are searched in turn.
pub enum Heuristic {
    WithoutTables,
    /// A target for each goal board, and the partitions for each home of the blank.
    Patterns(Arc<Vec<Arrangement>>, Vec<(usize, [Vec<Part>; 2])>),
    Colours(Box<[Palette; 2]>),
}

impl Heuristic {
    /// The heuristics with tables that apply to a problem, the smallest first.
    pub fn with_tables(problem: &Problem) -> Vec<Self> {
        let (size, start) = (problem.size(), problem.start());
        if size.cells() <= Solver::SMALL {
            return vec![Self::Colours(Box::new([Palette::exact(problem); 2]))];
        }
        let may_add_up = problem.metric() == Metric::Moves && size.cells() <= tables::MAX_CELLS;
        if may_add_up && let Some(goals) = problem.goal().boards(FEW_GOALS) {
            let reachable = goals.iter().filter(|goal| start.can_reach(goal) == Ok(true));
            let targets: Arc<Vec<_>> =
                Arc::new(reachable.map(|goal| Arrangement::new(start, goal)).collect());
            let is_used = |&home: &usize| targets.iter().any(|target| target.blank_home == home);
            let rung = |&tiles: &usize| {
                let homes = (0..size.cells()).filter(is_used);
                Self::Patterns(
                    targets.clone(),
                    homes.map(|home| (home, partitions(size, home, tiles))).collect(),
                )
            };
            GROUP_TILES.iter().map(rung).collect()
        } else if size.cells() <= colour::MAX_CELLS {
            let pairs = Palette::pairs(problem, &COLOUR_ENTRIES);
            pairs.into_iter().map(|pair| Self::Colours(Box::new(pair))).collect()
        } else {
            Vec::new()
        }
    }

    /// Its tables, each once.
    pub fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        let mut add = |key| {
            if !keys.contains(&key) {
                keys.push(key);
            }
        };
        match self {
            Self::WithoutTables => {}
            Self::Patterns(_, partitions) => {
                for part in partitions.iter().flat_map(|(_, pair)| pair).flatten() {
                    add(Key::Pattern(part.group));
                }
            }
            Self::Colours(palettes) => {
                palettes.iter().for_each(|palette| add(Key::Colour(palette.colouring)));
            }
        }
        keys
    }

    /// The highest bound that it can search to.
    pub fn reach(&self) -> usize {
        if let Self::Patterns(..) = self { patterns::LONGEST } else { usize::MAX }
    }

    pub fn targets(&self) -> usize {
        if let Self::Patterns(targets, _) = self { targets.len() } else { 1 }
    }

    /// The least cost from `bound` up that an answer for a target can have. Each move takes the blank
    /// to the other colour of a chessboard, so its home fixes the parity of the moves.
    pub fn round_up(&self, problem: &Problem, target: usize, bound: usize) -> usize {
        let home = match self {
            Self::Patterns(targets, _) => Some(targets[target].blank_home),
            _ => problem.goal().blank_home().filter(|_| problem.metric() == Metric::Moves),
        };
        bound
            + home
                .map_or(0, |home| (bound + problem.size().apart(problem.start().blank(), home)) % 2)
    }

    /// Starts an iteration for a target. `slots` must hold its tables, built.
    pub fn open(
        &self,
        (problem, order): (&Problem, Order),
        target: usize,
        slots: &[Arc<Slot>],
        automaton: impl FnOnce() -> Arc<Automaton>,
        bound: usize,
    ) -> Opening {
        let slot = |key| slots.iter().find(|slot| slot.key == key).expect("the slot is held");
        match self {
            Self::WithoutTables => match problem.ordinary_goal() {
                Some(goal) => {
                    ConflictSearch::open(&Arrangement::new(problem.start(), goal), order, bound)
                }
                None => ManhattanSearch::open(problem, order, bound),
            },
            Self::Patterns(targets, partitions) => {
                let start = &targets[target];
                let own = partitions.iter().find(|(home, _)| *home == start.blank_home);
                let table = |part: &Part| {
                    let table = slot(Key::Pattern(part.group)).pattern.get();
                    (table.expect("the table is built").clone(), part.frame)
                };
                let (_, pair) = own.expect("each home has partitions");
                let databases =
                    pair.each_ref().map(|parts| parts.iter().map(table).collect::<Database>());
                patterns::open(start, &databases, automaton, bound)
            }
            Self::Colours(palettes) => {
                let table = |palette: &Palette| {
                    slot(Key::Colour(palette.colouring))
                        .colour
                        .get()
                        .expect("the table is built")
                        .clone()
                };
                ColourTree::open(problem, order, palettes, palettes.each_ref().map(table), bound)
            }
        }
    }
}
