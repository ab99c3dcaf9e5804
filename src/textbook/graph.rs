//! The memory of a graph search: every node that was put on the frontier, and its board.

use std::{
    hash::BuildHasher,
    ops::ControlFlow::{Break, Continue},
};

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use super::run::{Flow, Run};
use crate::{Board, Error, Move, Moves, Size};

/// Nodes are numbered as they are added, so of two, the lower was generated first.
pub type NodeId = u32;

pub const START: NodeId = 0;

/// A node that has been generated, and may yet be dropped.
pub struct Child {
    pub board: Board,
    node: Node,
}

impl Child {
    /// The moves from the start.
    pub fn g(&self) -> usize {
        self.node.g as usize
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The move from its parent. The start has neither.
    step: Option<Move>,
    parent: NodeId,
    parent_in_trace: u32,
    g: u32,
    is_stale: bool,
}

pub struct Graph {
    size: Size,
    nodes: Vec<Node>,
    /// The nodes' boards, end to end.
    tiles: Vec<u16>,
    /// For each board that was reached, its latest node, and its hash for when the table grows.
    reached: HashTable<(NodeId, u32)>,
    taken: usize,
}

impl Graph {
    /// Holds the start, and has room for `most` nodes more. A list that had to grow would for a
    /// moment take three times its size.
    pub fn new(start: &Board, most: u64) -> Result<Self, Error> {
        let (size, room) = (start.size(), most as usize + 1);
        let (mut nodes, mut tiles) = (Vec::new(), Vec::new());
        if nodes.try_reserve_exact(room).and(tiles.try_reserve_exact(room * size.cells())).is_err()
        {
            return Err(Error::TooLarge(format!("there is not enough memory for {most} nodes")));
        }
        let mut graph = Self { size, nodes, tiles, reached: HashTable::new(), taken: 0 };
        graph.add(&Child { board: start.clone(), node: Node::default() });
        Ok(graph)
    }

    /// Takes a node, and ends the search if it is the goal. Otherwise, gives its children in order.
    pub fn test_and_expand(&mut self, id: NodeId, run: &mut Run) -> Flow<Vec<Child>> {
        let board = Board::of(self.size, self.tiles_of(id).to_vec());
        let Node { step, parent_in_trace, g, .. } = self.nodes[id as usize];
        let (parent, waiting) =
            (step.map(|_| parent_in_trace as usize), self.reached.len() - self.taken);
        let parent_in_trace = run.note(&board, g as usize, parent, waiting) as u32;
        self.taken += 1;
        if run.is_goal(&board) {
            return Break(Some(self.moves_to(id)));
        }
        run.count_expanded()?;
        let mut children = Vec::new();
        for step in run.moves(&board) {
            run.count_generated()?;
            let board = board.apply(&[step]).expect("the move is legal");
            let node =
                Node { step: Some(step), parent: id, parent_in_trace, g: g + 1, is_stale: false };
            children.push(Child { board, node });
        }
        Continue(children)
    }

    /// The g with which `board` was last put on the frontier, if it ever was.
    pub fn reached(&self, board: &Board) -> Option<usize> {
        let hash = hash(board);
        let is_same = |&(id, other): &(_, _)| other == hash && self.tiles_of(id) == board.tiles();
        let &(id, _) = self.reached.find(spread(hash), is_same)?;
        Some(self.nodes[id as usize].g as usize)
    }

    /// Whether a later node has the same board.
    pub fn is_stale(&self, id: NodeId) -> bool {
        self.nodes[id as usize].is_stale
    }

    pub fn add(&mut self, Child { board, node }: &Child) -> NodeId {
        let (id, hash, cells) = (self.nodes.len() as NodeId, hash(board), self.size.cells());
        self.nodes.push(*node);
        self.tiles.extend_from_slice(board.tiles());
        let is_same = |&(id, other): &(NodeId, _)| {
            other == hash && self.tiles[id as usize * cells..].starts_with(board.tiles())
        };
        let entry = self.reached.entry(spread(hash), is_same, |&(_, hash)| spread(hash));
        if let Entry::Occupied(earlier) = &entry {
            self.nodes[earlier.get().0 as usize].is_stale = true;
        }
        entry.insert((id, hash));
        id
    }

    fn tiles_of(&self, id: NodeId) -> &[u16] {
        &self.tiles[id as usize * self.size.cells()..][..self.size.cells()]
    }

    fn moves_to(&self, id: NodeId) -> Moves {
        let (mut node, mut moves) = (self.nodes[id as usize], Vec::new());
        while let Some(step) = node.step {
            moves.push(step);
            node = self.nodes[node.parent as usize];
        }
        moves.into_iter().rev().collect()
    }
}

fn hash(board: &Board) -> u32 {
    FxBuildHasher.hash_one(board.tiles()) as u32
}

/// The table looks at both ends of a hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
