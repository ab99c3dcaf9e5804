//! A\*: take the node with the least f = g + h, the moves so far and the estimate of those left.
//!
//! Since h is never too high, no node that waits can lead to a shorter answer than the goal that is
//! taken. It is from Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of
//! minimum cost paths", 1968.

use std::{cmp::Reverse, collections::BinaryHeap, ops::ControlFlow::Continue};

use super::{
    graph::{Graph, NodeId, START},
    run::{Flow, Method, Run},
};

pub struct Astar {
    graph: Graph,
    /// By f, and then by age.
    frontier: BinaryHeap<Reverse<(u32, NodeId)>>,
}

impl Astar {
    pub fn new(graph: Graph, h: usize) -> Self {
        Self { graph, frontier: BinaryHeap::from([Reverse((h as u32, START))]) }
    }
}

impl Method for Astar {
    fn step(&mut self, run: &mut Run) -> Flow {
        let Reverse((_, node)) = self.frontier.pop().expect("the goal can be reached");
        // A heap cannot change an entry, so a shorter path adds another and leaves this one stale.
        if self.graph.is_stale(node) {
            return Continue(());
        }
        for child in self.graph.test_and_expand(node, run)? {
            if self.graph.reached(&child.board).is_none_or(|g| child.g() < g) {
                let f = child.g() + run.h(&child.board);
                self.frontier.push(Reverse((f as u32, self.graph.add(&child))));
            }
        }
        Continue(())
    }
}
