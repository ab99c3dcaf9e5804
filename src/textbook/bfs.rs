//! Breadth-first search: take the node that has waited longest.
//!
//! Nodes are taken in order of depth, so the answer is a shortest one. It is from Moore, "The
//! shortest path through a maze", 1959.

use std::{collections::VecDeque, ops::ControlFlow::Continue};

use super::{
    graph::{Graph, NodeId, START},
    run::{Flow, Method, Run},
};

pub struct Bfs {
    graph: Graph,
    frontier: VecDeque<NodeId>,
}

impl Bfs {
    pub fn new(graph: Graph) -> Self {
        Self { graph, frontier: VecDeque::from([START]) }
    }
}

impl Method for Bfs {
    fn step(&mut self, run: &mut Run) -> Flow {
        let node = self.frontier.pop_front().expect("the goal can be reached");
        for child in self.graph.test_and_expand(node, run)? {
            if self.graph.reached(&child.board).is_none() {
                self.frontier.push_back(self.graph.add(&child));
            }
        }
        Continue(())
    }
}
