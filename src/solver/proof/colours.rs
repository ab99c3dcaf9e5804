//! IDA* over colour tables, for any metric and goal.
//!
//! The heuristic is the larger of two tables' distances. They cannot be added, since one slide moves
//! tiles of many colours. The goal test looks at the board in the goal's own colours.

use std::sync::Arc;

use super::{
    iteration::Opening,
    stack::{BATCH, BatchedSearch, Trail, Tree},
    turns::{self, Span, Turn},
};
use crate::{
    puzzle::{Metric, Move, Moves, Order},
    solver::{
        Problem,
        tables::colour::{Address, ColourTable, Colouring, Palette, Shift},
    },
};

/// The most children of a batch: no board of these sizes has more than six successors.
const CHILDREN: usize = 8 * BATCH;

/// The trail of a node, which has room for 96 turns. No board of these sizes takes over 84.
type Choices = Trail<6>;

/// A turn, with what it does to the boards.
struct Edge {
    turn: Turn,
    /// The blank's new cell on the true board.
    blank: usize,
    /// What it does to the true board.
    shift: Shift,
    /// What it does to each coloured board, and where that is then looked up.
    coloured: [(Shift, Address); 2],
}

#[derive(Clone, Copy, Default)]
pub struct ColourNode {
    board: u64,
    coloured: [u32; 2],
    /// The edges that may follow.
    successors: Span,
    left: u32,
    /// Which successor was taken at each turn, the last one lowest.
    trail: Choices,
}

/// The successors of a batch, as an edge above a parent's index, and their entries in a table.
pub struct Candidates {
    moves: [u32; CHILDREN],
    entries: [u32; CHILDREN],
}

impl Default for Candidates {
    fn default() -> Self {
        Self { moves: [0; CHILDREN], entries: [0; CHILDREN] }
    }
}

pub struct ColourTree {
    goal: Colouring,
    tables: [Arc<ColourTable>; 2],
    edges: Vec<Edge>,
    first_edge: u16,
    bound: usize,
}

impl ColourTree {
    /// Starts an iteration over the tables of two palettes.
    pub fn open(
        problem: &Problem,
        order: Order,
        palettes: &[Palette; 2],
        tables: [Arc<ColourTable>; 2],
        bound: usize,
    ) -> Opening {
        let (start, exact) = (problem.start(), Palette::exact(problem));
        let (board, coloured) = (exact.paint(start), palettes.map(|palette| palette.paint(start)));
        let distance = |side: usize, step: Move| {
            let frame = &palettes[side].frame;
            tables[side].distance(
                coloured[side],
                frame.cell(start.blank()),
                frame.step(step).axis(),
            )
        };
        let [across, down] =
            [Move::Left, Move::Up].map(|step| distance(0, step).max(distance(1, step)));
        let is_solved = problem.goal().is_met_by(start);
        let estimate = across.min(down).max(usize::from(!is_solved));
        if estimate > bound {
            return Err(estimate);
        }

        let (turns, starts) = turns::list(problem.size(), problem.metric(), order);
        let edge = |&turn: &Turn| {
            let Turn { step, from, to, .. } = turn;
            let coloured = |side: usize| {
                (palettes[side].shift(from, to), palettes[side].address(&tables[side], to, step))
            };
            Edge {
                turn,
                blank: exact.frame.cell(to.into()),
                shift: exact.shift(from, to),
                coloured: [coloured(0), coloured(1)],
            }
        };
        let (edges, successors) = (turns.iter().map(edge).collect(), starts[start.blank()]);
        let root = ColourNode {
            board,
            coloured: coloured.map(|board| board as u32),
            successors,
            left: bound as u32,
            trail: Choices::default(),
        };
        let tree = Self { goal: exact.colouring, tables, edges, first_edge: successors.0, bound };
        Ok(BatchedSearch::boxed(tree, root))
    }

    /// Keeps the first `count` candidates that one table lets pass, and returns how many they are.
    #[inline(never)]
    fn filter(
        &self,
        side: usize,
        parents: &[ColourNode; BATCH],
        count: usize,
        Candidates { moves, entries }: &mut Candidates,
    ) -> usize {
        let (table, entries) = (&*self.tables[side % 2], &mut entries[..count]);
        for (entry, &candidate) in entries.iter_mut().zip(&*moves) {
            let (shift, address) = &self.edges[candidate as usize / BATCH].coloured[side % 2];
            let board = parents[candidate as usize % BATCH].coloured[side % 2];
            *entry = table.entry(shift.apply(board.into()), address) as u32;
        }
        // An entry does not count this turn, nor the slide that it looks ahead.
        let uncounted = 1 + u32::from(self.goal.metric == Metric::Slides);
        for (entry, &candidate) in entries.iter_mut().zip(&*moves) {
            let most = parents[candidate as usize % BATCH].left.saturating_sub(uncounted);
            *entry = u32::from(u32::from(table.distances[*entry as usize]) <= most);
        }
        let mut kept = 0;
        for (index, &passes) in entries.iter().enumerate() {
            moves[kept % CHILDREN] = moves[index % CHILDREN];
            kept += passes as usize;
        }
        kept
    }

    /// Whether an edge reaches the goal, and no shorter slide of the same run does.
    #[cold]
    fn ends_at_goal(&self, board: u64, edge: usize) -> bool {
        let is_goal = |edge: &Edge| self.goal.is_goal(edge.shift.apply(board), edge.blank);
        let shorter = &self.edges[edge + 1 - usize::from(self.edges[edge].turn.length)..edge];
        is_goal(&self.edges[edge]) && !shorter.iter().any(is_goal)
    }
}

impl Tree for ColourTree {
    type Node = ColourNode;
    type Scratch = Candidates;
    const CHILDREN: usize = CHILDREN;

    #[inline]
    fn is_answer(node: &ColourNode) -> bool {
        node.left == 0
    }

    #[inline]
    fn expand(
        &self,
        parents: &[ColourNode; BATCH],
        count: usize,
        children: &mut [ColourNode],
        candidates: &mut Candidates,
    ) -> (usize, usize) {
        let mut generated = 0;
        for (index, parent) in parents[..count].iter().enumerate() {
            for edge in (parent.successors.0..parent.successors.1).rev() {
                candidates.moves[generated % CHILDREN] = (usize::from(edge) * BATCH + index) as u32;
                generated += 1;
            }
        }
        let count = self.filter(0, parents, generated, candidates);
        let count = self.filter(1, parents, count, candidates);
        let mut kept = 0;
        for &candidate in &candidates.moves[..count] {
            let (parent, number) =
                (&parents[candidate as usize % BATCH], candidate as usize / BATCH);
            if parent.left == 1 && !self.ends_at_goal(parent.board, number) {
                continue;
            }
            let (edge, child) = (&self.edges[number], &mut children[kept]);
            let shifted =
                |side: usize| edge.coloured[side].0.apply(parent.coloured[side].into()) as u32;
            (child.board, child.coloured) =
                (edge.shift.apply(parent.board), [shifted(0), shifted(1)]);
            (child.successors, child.left) = (edge.turn.next, parent.left - 1);
            let choice = number - usize::from(parent.successors.0);
            child.trail.extend(&parent.trail, 4 * child.left as usize, choice);
            kept += 1;
        }
        (kept, generated)
    }

    fn path(&self, answer: &ColourNode) -> Moves {
        let (mut moves, mut first) = (Vec::new(), self.first_edge);
        for left in (0..self.bound).rev() {
            let turn = self.edges[usize::from(first) + answer.trail.read(4 * left) % 16].turn;
            moves.resize(moves.len() + usize::from(turn.length), turn.step);
            first = turn.next.0;
        }
        moves.into()
    }
}
