//! Iterative deepening: search depth-first to a depth of 0, then 1, then 2, and so on.
//!
//! Its answer is a shortest one, as that of breadth-first search is, but it remembers only one path.
//! The rounds before the last cost little beside it. See Korf, "Depth-first iterative-deepening: an
//! optimal admissible tree search", 1985.

use std::ops::ControlFlow::Continue;

use super::{
    path::{Path, Round},
    run::{Flow, Method, Run},
};

pub struct Ids {
    path: Path,
    depth_limit: usize,
}

impl Ids {
    pub fn new(path: Path) -> Self {
        Self { path, depth_limit: 0 }
    }
}

impl Method for Ids {
    fn step(&mut self, run: &mut Run) -> Flow {
        self.path.test(run)?;
        if self.path.g() < self.depth_limit {
            self.path.expand(run)?;
        }
        if self.path.advance(run)? == Round::Over {
            self.depth_limit += 1;
        }
        Continue(())
    }
}
