//! Greedy best-first search: take the node that looks nearest to the goal, with the least h.
//!
//! It ignores the moves made so far, so it is quick, and its answer is seldom a shortest one. It is
//! from Doran and Michie, "Experiments with the Graph Traverser program", 1966.

use std::{cmp::Reverse, collections::BinaryHeap, ops::ControlFlow::Continue};

use super::{
    graph::{Graph, NodeId, START},
    run::{Flow, Method, Run},
};

pub struct Greedy {
    graph: Graph,
    /// By h, and then by age.
    frontier: BinaryHeap<Reverse<(u32, NodeId)>>,
}

impl Greedy {
    pub fn new(graph: Graph, h: usize) -> Self {
        Self { graph, frontier: BinaryHeap::from([Reverse((h as u32, START))]) }
    }
}

impl Method for Greedy {
    fn step(&mut self, run: &mut Run) -> Flow {
        let Reverse((_, node)) = self.frontier.pop().expect("the goal can be reached");
        for child in self.graph.test_and_expand(node, run)? {
            if self.graph.reached(&child.board).is_none() {
                let h = run.h(&child.board);
                self.frontier.push(Reverse((h as u32, self.graph.add(&child))));
            }
        }
        Continue(())
    }
}
