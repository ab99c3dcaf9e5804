//! Depth-first search: take the node that was added last.
//!
//! It ends because it meets no board twice, but its answer may have many thousands of moves. This is
//! the graph search of Russell and Norvig, "Artificial Intelligence: A Modern Approach", on a stack.

use std::ops::ControlFlow::Continue;

use super::{
    graph::{Graph, NodeId, START},
    run::{Flow, Method, Run},
};

pub struct Dfs {
    graph: Graph,
    frontier: Vec<NodeId>,
}

impl Dfs {
    pub fn new(graph: Graph) -> Self {
        Self { graph, frontier: vec![START] }
    }
}

impl Method for Dfs {
    fn step(&mut self, run: &mut Run) -> Flow {
        let node = self.frontier.pop().expect("the goal can be reached");
        // The first child goes on the stack last, so that it is taken first.
        for child in self.graph.test_and_expand(node, run)?.iter().rev() {
            if self.graph.reached(&child.board).is_none() {
                self.frontier.push(self.graph.add(child));
            }
        }
        Continue(())
    }
}
