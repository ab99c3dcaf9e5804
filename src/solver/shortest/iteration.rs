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
        patterns::{Frame, MAX_CELLS, Position, Table, Unsettled},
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

    /// Looks up the moves in `links`, and marks those that stay within the bound of this view.
    ///
    /// Each loop stores only to places that are known beforehand. Where stores to computed places
    /// may not be overtaken, as on many virtual machines, they would make each lookup wait its turn.
    #[inline(never)]
    fn probe(
        &self,
        view: usize,
        parents: &[Node; LEVEL],
        links: &[Link],
        probes: &mut [Probe; LEVEL],
    ) -> Marks {
        let probes = &mut probes[..links.len()];
        for (probe, &link) in probes.iter_mut().zip(links) {
            let parent = &parents[link as usize % LEVEL];
            let from = self.frame.cell(Automaton::blank(link));
            let to = self.frame.cell(Automaton::blank(parent.link));
            let groups = &parent.positions[view % 2];
            let group = 2 >> (2 * groups[0].covers(from) + groups[1].covers(from));
            let (position, word) = self.tables[group].slide(groups[group], from, to);
            *probe = Probe {
                position,
                word: word as u32,
                group: group as u8,
                spare: parent.spare[view % 2],
            };
        }
        for probe in probes.iter_mut() {
            probe.word = self.tables[usize::from(probe.group)].word(probe.word as usize);
        }
        let mut marks = [0; LEVEL / 64];
        for (marks, probes) in marks.iter_mut().zip(probes.chunks(64)) {
            *marks = probes.iter().rev().fold(0, |marks, probe| {
                marks << 1
                    | u64::from(probe.position.settle(probe.word).1 <= u32::from(probe.spare))
            });
        }
        marks
    }
}

/// A set of indices into a level.
type Marks = [u64; LEVEL / 64];

/// Calls `visit` with each index of the set and the count of those before it, and returns the total.
#[inline]
fn each_marked(marks: Marks, mut visit: impl FnMut(usize, usize)) -> usize {
    let mut count = 0;
    for (chunk, mut marks) in marks.into_iter().enumerate() {
        while marks != 0 {
            visit((chunk * 64 + marks.trailing_zeros() as usize) % LEVEL, count % LEVEL);
            marks &= marks - 1;
            count += 1;
        }
    }
    count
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

/// One move, as one view sees it.
#[derive(Clone, Copy, Default)]
struct Probe {
    position: Unsettled,
    /// The index of a word of the group's table, and then that word.
    word: u32,
    group: u8,
    spare: u8,
}

impl Probe {
    #[inline]
    fn apply(self, view: usize, child: &mut Node) {
        let (position, farther) = self.position.settle(self.word);
        child.positions[view][usize::from(self.group)] = position;
        child.spare[view] = self.spare - farther as u8;
    }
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
    /// Working space for each view.
    links: [[Link; LEVEL]; 2],
    probes: [[Probe; LEVEL]; 2],
    passed: [u8; LEVEL],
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
            links: [[0; LEVEL]; 2],
            probes: [[Probe::default(); LEVEL]; 2],
            passed: [0; LEVEL],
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
        let ([links, survivors], [first, second]) = (&mut self.links, &mut self.probes);

        for (row, index) in survivors.as_chunks_mut().0.iter_mut().zip(batch.clone()) {
            *row = self.automaton.after(parents[index % LEVEL].link);
        }
        let mut children = 0;
        for (row, index) in survivors.as_chunks::<4>().0.iter().zip(batch) {
            for link in *row {
                links[children % LEVEL] = link | index as Link;
                children += usize::from(link != 0);
            }
        }
        self.nodes += children as u64;

        let marks = self.views[0].probe(0, parents, &links[..children], first);
        let count = each_marked(marks, |index, count| {
            (survivors[count], self.passed[count]) = (links[index], index as u8);
        });
        let marks = self.views[1].probe(1, parents, &survivors[..count], second);
        let length = each_marked(marks, |index, count| {
            let child = &mut next.nodes[count];
            child.link = survivors[index];
            child.positions = parents[child.link as usize % LEVEL].positions;
            first[usize::from(self.passed[index])].apply(0, child);
            second[index].apply(1, child);
        });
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
