//! IDA* over additive pattern tables, for moves to one goal board.
//!
//! The heuristic is the larger of two partitions' sums. A move changes one pattern of each, and one
//! bit of that pattern's table tells whether the sum rose or fell. An automaton lists the successors.
//!
//! The loops have no branch on the data, and each lookup that may miss the cache has a short loop of
//! its own, so that the processor has many in flight.

use std::{hint::select_unpredictable, sync::Arc};

use bytemuck::{cast_slice, pod_read_unaligned};
use wide::{CmpEq, i32x4};

use super::{
    iteration::Opening,
    stack::{BATCH, BatchedSearch, Trail, Tree},
};
use crate::{
    puzzle::{Move, Moves},
    solver::{
        arrangement::Arrangement,
        tables::{
            Automaton, Frame, MAX_CELLS, Transition,
            pattern::{Cells, Index, MovedPattern, Pattern, PatternTable, TileMove},
        },
    },
};

/// The most children of a batch.
const CHILDREN: usize = 4 * BATCH;

/// The longest answer that can be looked for.
pub const LONGEST: usize = Trail::<8>::BITS / 2;

/// The tables of one partition, each with the frame in which it sees the board.
pub type Database = Vec<(Arc<PatternTable>, Frame)>;

/// Starts an iteration. `bound` must have the parity of the answers.
pub fn open(
    start: &Arrangement,
    databases: &[Database; 2],
    automaton: impl FnOnce() -> Arc<Automaton>,
    bound: usize,
) -> Opening {
    if databases[0].len() <= 3 && bound <= Trail::<3>::BITS / 2 {
        PatternTree::<3, 3>::open(start, databases, automaton, bound)
    } else {
        PatternTree::<5, 8>::open(start, databases, automaton, bound)
    }
}

/// A board, as the patterns of one partition.
#[derive(Clone, Copy)]
struct Abstraction<const GROUPS: usize> {
    covered: [Cells; GROUPS],
    orders: [u16; GROUPS],
    /// How many more moves may raise the estimate within the bound.
    slack: u16,
}

impl<const GROUPS: usize> Default for Abstraction<GROUPS> {
    fn default() -> Self {
        Self { covered: [0; GROUPS], orders: [0; GROUPS], slack: 0 }
    }
}

#[derive(Clone, Copy, Default)]
struct PatternNode<const GROUPS: usize, const WORDS: usize> {
    abstractions: [Abstraction<GROUPS>; 2],
    /// The move that led here.
    transition: Transition,
    moves_left: u32,
    /// The moves, the last one lowest.
    trail: Trail<WORDS>,
}

/// What one move does to one partition.
#[derive(Clone, Copy, Default)]
struct Lookup {
    moved: MovedPattern,
    /// The index of a word of the group's table, and then that word.
    word: u32,
    slack: u16,
    group: u16,
}

impl Lookup {
    #[inline]
    fn pattern(&self) -> (Pattern, u16) {
        self.moved.pattern.corrected(self.word)
    }

    /// Turns the parent's abstraction into the child's.
    #[inline]
    fn apply<const GROUPS: usize>(&self, abstraction: &mut Abstraction<GROUPS>) {
        let (pattern, farther) = self.pattern();
        abstraction.covered[self.group as usize] = pattern.covered;
        abstraction.orders[self.group as usize] = pattern.order;
        abstraction.slack = self.slack - farther;
    }
}

/// The sum of a partition's tables.
struct Sum<const GROUPS: usize> {
    tables: [Arc<PatternTable>; GROUPS],
    /// The tables' own, one step nearer to hand.
    indexes: [Arc<Index>; GROUPS],
    /// By [`Transition::step`].
    moves: Vec<FramedMove<GROUPS>>,
}

/// A move in the frame of each table.
#[derive(Clone, Copy)]
struct FramedMove<const GROUPS: usize> {
    /// The cell that the tile leaves, for the first four.
    sources: [Cells; 4],
    moves: [TileMove; GROUPS],
}

impl<const GROUPS: usize> Sum<GROUPS> {
    /// A database with too few groups is filled up with its last, which then covers no cell.
    fn new(start: &Arrangement, database: &Database) -> Self {
        let size = start.size;
        let none = FramedMove { sources: [0; 4], moves: [TileMove::default(); GROUPS] };
        let mut moves = vec![none; 4 * size.cells()];
        for (step, FramedMove { sources, moves }) in moves.iter_mut().enumerate() {
            let Some(next) = size.neighbour(step / 4, Move::ALL[step % 4]) else { continue };
            for (group, (_, frame)) in database.iter().enumerate() {
                moves[group] = TileMove::new(frame.cell(next), frame.cell(step / 4));
            }
            for (source, (_, frame)) in sources.iter_mut().zip(database) {
                *source = 1 << frame.cell(next);
            }
        }
        let table = |group: usize| &database[group.min(database.len() - 1)].0;
        let tables = std::array::from_fn(|group| table(group).clone());
        Self { tables, indexes: std::array::from_fn(|group| table(group).index.clone()), moves }
    }

    /// Looks up some moves, and returns the set of those that stay within the bound. A transition's
    /// low bits are its parent's index, and `side` says which of its abstractions is this sum's.
    #[inline(never)]
    fn look_up<const WORDS: usize>(
        &self,
        side: usize,
        parents: &[PatternNode<GROUPS, WORDS>; BATCH],
        transitions: &[Transition],
        lookups: &mut [Lookup; CHILDREN],
    ) -> [u64; 2] {
        let lookups = &mut lookups[..transitions.len()];
        for (lookup, &transition) in lookups.iter_mut().zip(transitions) {
            let parent = &parents[transition.0 as usize % BATCH].abstractions[side % 2];
            let FramedMove { sources, moves } = &self.moves[transition.step()];
            let group = if GROUPS == 3 {
                let is_in = |group: usize| parent.covered[group] & sources[group] != 0;
                select_unpredictable(is_in(0), 0, 2 - usize::from(is_in(1)))
            } else {
                let lanes = |cells: &[Cells]| pod_read_unaligned::<i32x4>(cast_slice(&cells[..4]));
                let others = (lanes(&parent.covered) & lanes(sources)).cmp_eq(i32x4::ZERO);
                (!others.move_mask() | 1 << 4).trailing_zeros() as usize
            };
            let pattern = Pattern { covered: parent.covered[group], order: parent.orders[group] };
            (lookup.moved, lookup.slack, lookup.group) =
                (pattern.moved(&moves[group]), parent.slack, group as u16);
        }
        for lookup in lookups.iter_mut() {
            let (nearer, word) = self.indexes[usize::from(lookup.group)].successor(lookup.moved);
            (lookup.moved.pattern.order, lookup.word) = (nearer.order, word as u32);
        }
        let words = self.tables.each_ref().map(|table| table.words.as_slice());
        for lookup in lookups.iter_mut() {
            lookup.word = words[lookup.group as usize][lookup.word as usize];
        }
        let mut passed = [0; 2];
        for (passed, lookups) in passed.iter_mut().zip(lookups.chunks(64)) {
            let is_within = |lookup: &Lookup| lookup.pattern().1 <= lookup.slack;
            *passed =
                lookups.iter().rev().fold(0, |set, lookup| set << 1 | u64::from(is_within(lookup)));
        }
        passed
    }
}

/// The moves that each sum looks up, what it finds, and where the second's stand in the first's.
struct Lookups {
    transitions: [[Transition; CHILDREN]; 2],
    found: [[Lookup; CHILDREN]; 2],
    places: [u8; CHILDREN],
}

impl Default for Lookups {
    fn default() -> Self {
        Self {
            transitions: [[Transition::default(); CHILDREN]; 2],
            found: [[Lookup::default(); CHILDREN]; 2],
            places: [0; CHILDREN],
        }
    }
}

struct PatternTree<const GROUPS: usize, const WORDS: usize> {
    sums: [Sum<GROUPS>; 2],
    automaton: Arc<Automaton>,
    bound: usize,
}

impl<const GROUPS: usize, const WORDS: usize> PatternTree<GROUPS, WORDS> {
    fn open(
        start: &Arrangement,
        databases: &[Database; 2],
        automaton: impl FnOnce() -> Arc<Automaton>,
        bound: usize,
    ) -> Opening {
        let transition = Automaton::start(start.blank);
        let mut root =
            PatternNode { transition, moves_left: bound as u32, ..PatternNode::default() };
        for (abstraction, database) in root.abstractions.iter_mut().zip(databases) {
            let mut estimate = 0;
            for (group, (table, frame)) in database.iter().enumerate() {
                let (pattern, distance) = locate(start, table, frame);
                (abstraction.covered[group], abstraction.orders[group]) =
                    (pattern.covered, pattern.order);
                estimate += distance;
            }
            abstraction.slack = bound.checked_sub(estimate).ok_or(estimate)? as u16 / 2;
        }
        let sums = [Sum::new(start, &databases[0]), Sum::new(start, &databases[1])];
        Ok(BatchedSearch::boxed(Self { sums, automaton: automaton(), bound }, root))
    }
}

fn locate(start: &Arrangement, table: &PatternTable, frame: &Frame) -> (Pattern, usize) {
    let (mut homes, cells) = ([0; MAX_CELLS], start.size.cells());
    for cell in 0..cells {
        homes[frame.cell(cell)] = frame.cell(start.home(cell)) as u8;
    }
    table.locate(&homes[..cells], frame.cell(start.blank))
}

impl<const GROUPS: usize, const WORDS: usize> Tree for PatternTree<GROUPS, WORDS> {
    type Node = PatternNode<GROUPS, WORDS>;
    type Scratch = Lookups;
    const CHILDREN: usize = CHILDREN;

    #[inline]
    fn is_answer(node: &Self::Node) -> bool {
        node.moves_left == 0
    }

    #[inline]
    fn expand(
        &self,
        parents: &[Self::Node; BATCH],
        count: usize,
        children: &mut [Self::Node],
        scratch: &mut Lookups,
    ) -> (usize, usize) {
        let Lookups { transitions: [all, survivors], found: [first, second], places } = scratch;
        let rows = &mut survivors.as_chunks_mut::<4>().0[..count];
        for (row, parent) in rows.iter_mut().zip(parents) {
            *row = self.automaton.after(parent.transition);
        }
        let mut generated = 0;
        for (parent, &[a, b, c, d]) in rows.iter().enumerate() {
            let mut add = |transition: Transition| {
                all[generated % CHILDREN] = Transition(transition.0 | parent as u32);
                generated += usize::from(transition.exists());
            };
            add(d);
            add(c);
            add(b);
            add(a);
        }

        // The second sum is asked only about the moves that the first lets pass.
        let mut count = 0;
        for_each_in(self.sums[0].look_up(0, parents, &all[..generated], first), |index| {
            (survivors[count % CHILDREN], places[count % CHILDREN]) = (all[index], index as u8);
            count += 1;
        });
        let mut kept = 0;
        for_each_in(self.sums[1].look_up(1, parents, &survivors[..count], second), |index| {
            let transition = survivors[index];
            let (parent, child) = (&parents[transition.0 as usize % BATCH], &mut children[kept]);
            // In parts, since in wasm a copy of over 32 bytes is a call.
            child.abstractions[0] = parent.abstractions[0];
            child.abstractions[1] = parent.abstractions[1];
            (child.transition, child.moves_left) = (transition, parent.moves_left - 1);
            child.trail.extend(&parent.trail, 2 * child.moves_left as usize, transition.step() % 4);
            first[usize::from(places[index]) % CHILDREN].apply(&mut child.abstractions[0]);
            second[index].apply(&mut child.abstractions[1]);
            kept += 1;
        });
        (kept, generated)
    }

    fn path(&self, answer: &Self::Node) -> Moves {
        (0..self.bound).rev().map(|left| Move::ALL[answer.trail.read(2 * left) % 4]).collect()
    }
}

#[inline]
fn for_each_in(set: [u64; 2], mut visit: impl FnMut(usize)) {
    for (half, mut members) in set.into_iter().enumerate() {
        while members != 0 {
            visit((half * 64 + members.trailing_zeros() as usize) % CHILDREN);
            members &= members - 1;
        }
    }
}
