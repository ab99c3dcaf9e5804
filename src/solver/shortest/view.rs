//! A lower bound from the tables of one partition, looked up for many moves at once.

use std::{hint::select_unpredictable, rc::Rc};

use super::{
    automaton::{Automaton, Link},
    partition::GROUPS,
};
use crate::puzzle::Move;
use crate::solver::{
    arrangement::Arrangement,
    patterns::{Frame, Index, MAX_CELLS, Position, Slide, Table, Unsettled},
};

/// The nodes that are expanded together. More would overshoot the answer, and fewer overlap less.
pub const BATCH: usize = 32;

/// The most children of a batch.
pub const CHILDREN: usize = 4 * BATCH;

/// A set of children.
pub type Marks = [u64; CHILDREN / 64];

/// A board in the search.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub sights: [Sight; 2],
    /// The move that led here.
    pub link: Link,
    pub moves_left: u32,
    /// The path, two bits a move, the newest lowest. No board of these sizes takes over 84 moves.
    pub trail: [u64; 3],
}

/// A board, as one view sees it.
#[derive(Clone, Copy, Default)]
pub struct Sight {
    positions: [Position; GROUPS],
    /// How many more moves may raise the estimate within the bound.
    spare: u32,
}

/// One move, as one view sees it.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    position: Unsettled,
    /// The index of a word of the group's table, and then that word.
    word: u32,
    group: u32,
    spare: u32,
}

impl Probe {
    /// Turns the parent's sight into the child's.
    #[inline]
    pub fn apply(&self, sight: &mut Sight) {
        let (position, farther) = self.position.settle(self.word);
        sight.positions[self.group as usize] = position;
        sight.spare = self.spare - farther;
    }
}

/// The sum of a partition's tables.
pub struct View {
    tables: [Rc<Table>; GROUPS],
    /// The tables' own, one step nearer to hand.
    indexes: [Rc<Index>; GROUPS],
    /// Each move in the tables' frame, by [`Automaton::step`].
    slides: [Slide; 64],
    start: [Position; GROUPS],
    /// The lower bound of the problem's board.
    pub estimate: usize,
}

impl View {
    pub fn new(problem: &Arrangement, frame: &Frame, tables: [Rc<Table>; GROUPS]) -> Self {
        let mut homes = [0; MAX_CELLS];
        for cell in 0..problem.homes.len() {
            homes[frame.cell(cell)] = frame.cell(problem.home(cell)) as u8;
        }
        let (mut start, mut estimate) = ([Position::default(); GROUPS], 0);
        for (position, table) in start.iter_mut().zip(&tables) {
            let found = table.locate(&homes[..problem.homes.len()], frame.cell(problem.blank));
            (*position, estimate) = (found.0, estimate + found.1);
        }
        let slide = |step: usize| {
            let next = (step / 4 < problem.homes.len())
                .then(|| problem.size.neighbour(step / 4, Move::ALL[step % 4]));
            next.flatten().map_or_else(Slide::default, |next| {
                Slide::new(frame.cell(next), frame.cell(step / 4))
            })
        };
        let indexes = tables.each_ref().map(|table| table.index.clone());
        Self { tables, indexes, slides: std::array::from_fn(slide), start, estimate }
    }

    /// The problem's board, in a search for answers of `bound` moves.
    pub fn start(&self, bound: usize) -> Sight {
        Sight { positions: self.start, spare: (bound - self.estimate) as u32 / 2 }
    }

    /// Looks up the moves in `links`, and marks those that stay within the bound.
    /// A link's low bits are its parent's index, and `VIEW` says which of its sights is this view's.
    ///
    /// Each loop stores only to places that are known beforehand. Where loads may not overtake
    /// stores to computed places, as on many virtual machines, each lookup would wait its turn.
    #[inline(never)]
    pub fn probe<'a, const VIEW: usize>(
        &self,
        parents: &[Node; BATCH],
        links: &[Link],
        probes: &mut [Probe; CHILDREN],
        marks: &'a mut Marks,
    ) -> &'a [u64] {
        let probes = &mut probes[..links.len()];
        for (probe, &link) in probes.iter_mut().zip(links) {
            let (parent, slide) =
                (&parents[link as usize % BATCH].sights[VIEW], &self.slides[Automaton::step(link)]);
            let slides = |group: usize| parent.positions[group].covered() & slide.from != 0;
            let group = select_unpredictable(slides(0), 0, 2 - usize::from(slides(1)));
            let (position, word) = self.indexes[group].slide(parent.positions[group], slide);
            *probe =
                Probe { position, word: word as u32, group: group as u32, spare: parent.spare };
        }
        let words = self.tables.each_ref().map(|table| table.words());
        for probe in probes.iter_mut() {
            probe.word = words[probe.group as usize][probe.word as usize];
        }
        for (marks, probes) in marks.iter_mut().zip(probes.chunks(64)) {
            let passes = |probe: &Probe| probe.position.settle(probe.word).1 <= probe.spare;
            *marks =
                probes.iter().rev().fold(0, |marks, probe| marks << 1 | u64::from(passes(probe)));
        }
        &marks[..links.len().div_ceil(64)]
    }
}
