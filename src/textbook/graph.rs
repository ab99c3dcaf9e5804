//! The memory of a graph search: every node that was put on the frontier, and its board.

use std::{
    hash::BuildHasher,
    iter,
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
    /// The moves from the start.
    pub g: usize,
    /// Its parent, and the move from there.
    origin: Option<(NodeId, Move)>,
}

struct Node {
    origin: Option<(NodeId, Move)>,
    g: u32,
    /// Its index in the trace, once it has been taken.
    listed: u32,
}

pub struct Graph {
    size: Size,
    nodes: Vec<Node>,
    /// The nodes' boards, end to end.
    tiles: Vec<u16>,
    /// For each board that was reached, its latest node.
    reached: HashTable<NodeId>,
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
        graph.add(&Child { board: start.clone(), g: 0, origin: None });
        Ok(graph)
    }

    /// Takes a node, and ends the search if it is the goal. Otherwise, gives its children in order.
    pub fn test_and_expand(&mut self, id: NodeId, run: &mut Run) -> Flow<Vec<Child>> {
        let board = Board::of(self.size, self.tiles_of(id).to_vec());
        let Node { origin, g, .. } = self.nodes[id as usize];
        let parent = origin.map(|(parent, _)| self.nodes[parent as usize].listed as usize);
        let waiting = self.reached.len() - self.taken;
        self.nodes[id as usize].listed = run.note(&board, g as usize, parent, waiting) as u32;
        self.taken += 1;
        if run.is_goal(&board) {
            return Break(Some(self.moves_to(id)));
        }
        run.count_expanded()?;
        let mut children = Vec::new();
        for step in run.moves(&board) {
            run.count_generated()?;
            let board = board.apply(&[step]).expect("the move is legal");
            children.push(Child { board, g: g as usize + 1, origin: Some((id, step)) });
        }
        Continue(children)
    }

    /// The g with which `board` was last put on the frontier, if it ever was.
    pub fn reached(&self, board: &Board) -> Option<usize> {
        self.latest(board.tiles()).map(|id| self.nodes[id as usize].g as usize)
    }

    /// Whether a later node has the same board.
    pub fn is_stale(&self, id: NodeId) -> bool {
        self.latest(self.tiles_of(id)) != Some(id)
    }

    pub fn add(&mut self, child: &Child) -> NodeId {
        let (id, cells) = (self.nodes.len() as NodeId, self.size.cells());
        self.nodes.push(Node { origin: child.origin, g: child.g as u32, listed: 0 });
        self.tiles.extend_from_slice(child.board.tiles());
        let tiles_of = |&id: &NodeId| &self.tiles[id as usize * cells..][..cells];
        let is_same = |other: &NodeId| tiles_of(other) == tiles_of(&id);
        match self.reached.entry(hash(tiles_of(&id)), is_same, |other| hash(tiles_of(other))) {
            Entry::Occupied(earlier) => *earlier.into_mut() = id,
            Entry::Vacant(place) => _ = place.insert(id),
        }
        id
    }

    fn latest(&self, tiles: &[u16]) -> Option<NodeId> {
        self.reached.find(hash(tiles), |&id| self.tiles_of(id) == tiles).copied()
    }

    fn tiles_of(&self, id: NodeId) -> &[u16] {
        &self.tiles[id as usize * self.size.cells()..][..self.size.cells()]
    }

    fn moves_to(&self, id: NodeId) -> Moves {
        let origin = |id: NodeId| self.nodes[id as usize].origin;
        let back = iter::successors(origin(id), |&(parent, _)| origin(parent));
        let mut moves: Vec<Move> = back.map(|(_, step)| step).collect();
        moves.reverse();
        moves.into()
    }
}

fn hash(tiles: &[u16]) -> u64 {
    FxBuildHasher.hash_one(tiles)
}
