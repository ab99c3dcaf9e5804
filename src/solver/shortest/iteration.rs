//! One iteration of IDA* (Korf 1985): every path whose length plus estimate is within a bound.
//!
//! A plain depth-first search waits on a cache miss and a mispredicted branch at each node. This
//! one goes depth-first through *batches* of nodes. Each batch is expanded by loops that have no
//! branch on the data, so the processor overlaps the table lookups. Every level stays in the
//! order of its paths, and so the first node to reach the bound is the first answer of that length.

use std::rc::Rc;

use super::{
    automaton::{Automaton, Link},
    partition::GROUPS,
};
use crate::{
    puzzle::{Move, Moves, Size},
    solver::{
        patterns::{Frame, MAX_CELLS, Position, Table},
        problem::Problem,
    },
};

/// The parents in a batch. More would overshoot the answer, and fewer would overlap less.
const BATCH: usize = 64;
const LEVEL: usize = 4 * BATCH;

/// A lower bound: the sum of the tables of one partition.
#[derive(Clone)]
pub struct View {
    pub frame: Frame,
    pub tables: [Rc<Table>; GROUPS],
}

impl View {
    /// Where each group is, and the sum of their distances.
    pub fn locate(&self, problem: &Problem) -> ([Position; GROUPS], usize) {
        let mut homes = [0; MAX_CELLS];
        for cell in 0..problem.homes.len() {
            homes[self.frame.cell(cell)] = self.frame.cell(problem.home(cell)) as u8;
        }
        let (homes, blank) = (&homes[..problem.homes.len()], self.frame.cell(problem.blank));
        let found = self.tables.each_ref().map(|table| table.locate(homes, blank));
        (found.map(|(position, _)| position), found.iter().map(|(_, distance)| distance).sum())
    }

    /// The group of the tile that slides, its new position, and 1 if it is now farther from home.
    #[inline]
    fn slide(&self, groups: &[Position; GROUPS], from: usize, to: usize) -> (usize, Position, u8) {
        let (from, to) = (self.frame.cell(from), self.frame.cell(to));
        let group = 2 >> (2 * groups[0].covers(from) + groups[1].covers(from));
        let (position, farther) = self.tables[group].slide(groups[group], from, to);
        (group, position, farther as u8)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Node {
    positions: [[Position; GROUPS]; 2],
    /// The automaton's state, with the parent's index in the low byte.
    link: Link,
    /// For each view, how many more moves may lead away from home within the bound.
    spare: [u8; 2],
}

struct Level {
    nodes: [Node; LEVEL],
    length: usize,
    expanded: usize,
}

/// A child that the first view lets pass.
#[derive(Clone, Copy, Default)]
struct Survivor {
    link: Link,
    position: Position,
    group: u8,
    spare: u8,
}

/// What became of a slice of the search.
pub enum Outcome {
    Unfinished,
    Exhausted,
    Found(Moves),
}

/// A search that can be paused.
pub struct Iteration {
    size: Size,
    views: [View; 2],
    automaton: Rc<Automaton>,
    levels: Vec<Level>,
    depth: usize,
    links: [Link; LEVEL],
    survivors: [Survivor; LEVEL],
    /// The length of the answers that are looked for.
    pub bound: usize,
    /// The nodes generated so far.
    pub nodes: u64,
}

impl Iteration {
    /// Starts at the views' estimate or at `lower_bound`, whichever is more. No answer may be
    /// shorter than `lower_bound`, and it must have the parity of the answers.
    pub fn new(
        problem: &Problem,
        views: [View; 2],
        automaton: Rc<Automaton>,
        lower_bound: usize,
    ) -> Self {
        let [first, second] = views.each_ref().map(|view| view.locate(problem));
        let bound = lower_bound.max(first.1).max(second.1);
        let mut root = Level::new();
        root.nodes[0] = Node {
            positions: [first.0, second.0],
            link: Automaton::start(problem.blank),
            spare: [first.1, second.1].map(|estimate| ((bound - estimate) / 2) as u8),
        };
        root.length = 1;
        Self {
            size: problem.size,
            views,
            automaton,
            levels: vec![root],
            depth: 0,
            links: [0; LEVEL],
            survivors: [Survivor::default(); LEVEL],
            bound,
            nodes: 0,
        }
    }

    /// Searches on for about `nodes` nodes.
    pub fn run(&mut self, nodes: u64) -> Outcome {
        let pause = self.nodes + nodes;
        while self.nodes < pause {
            let level = &self.levels[self.depth];
            if level.expanded == level.length {
                let Some(depth) = self.depth.checked_sub(1) else { return Outcome::Exhausted };
                self.depth = depth;
            } else if self.depth == self.bound {
                return Outcome::Found(self.path());
            } else {
                if self.levels.len() == self.depth + 1 {
                    self.levels.push(Level::new());
                }
                self.expand();
                self.depth += 1;
            }
        }
        Outcome::Unfinished
    }

    /// Fills the next level with the children of this level's next batch.
    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    fn expand(&mut self) {
        let [level, next, ..] = &mut self.levels[self.depth..] else { return };
        let batch = level.expanded..level.length.min(level.expanded + BATCH);
        level.expanded = batch.end;
        let parents = &level.nodes;
        let parent = |link: Link| &parents[link as usize % LEVEL];

        let mut children = 0;
        for index in batch {
            for link in self.automaton.after(parents[index % LEVEL].link) {
                self.links[children % LEVEL] = link | index as Link;
                children += usize::from(link != 0);
            }
        }
        self.nodes += children as u64;

        let mut survivors = 0;
        for &link in &self.links[..children] {
            let parent = parent(link);
            let (from, to) = (Automaton::blank(link), Automaton::blank(parent.link));
            let (group, position, farther) = self.views[0].slide(&parent.positions[0], from, to);
            let spare = parent.spare[0].wrapping_sub(farther);
            self.survivors[survivors % LEVEL] =
                Survivor { link, position, group: group as u8, spare };
            survivors += usize::from(spare != u8::MAX);
        }

        let mut length = 0;
        for survivor in &self.survivors[..survivors] {
            let parent = parent(survivor.link);
            let (from, to) = (Automaton::blank(survivor.link), Automaton::blank(parent.link));
            let (group, position, farther) = self.views[1].slide(&parent.positions[1], from, to);
            let spare = parent.spare[1].wrapping_sub(farther);
            let child = &mut next.nodes[length % LEVEL];
            child.positions = parent.positions;
            child.positions[0][usize::from(survivor.group)] = survivor.position;
            child.positions[1][group] = position;
            child.link = survivor.link;
            child.spare = [survivor.spare, spare];
            length += usize::from(spare != u8::MAX);
        }
        (next.length, next.expanded) = (length, 0);
    }

    /// The moves to the first node of the deepest level.
    fn path(&self) -> Moves {
        let mut moves = vec![Move::Up; self.depth];
        let mut link = self.levels[self.depth].nodes[0].link;
        for depth in (0..self.depth).rev() {
            let before = self.levels[depth].nodes[link as usize % LEVEL].link;
            moves[depth] = self.size.direction(Automaton::blank(before), Automaton::blank(link));
            link = before;
        }
        moves.into()
    }
}

impl Level {
    fn new() -> Self {
        Self { nodes: [Node::default(); LEVEL], length: 0, expanded: 0 }
    }
}
