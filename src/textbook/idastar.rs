//! IDA\*: search depth-first, and drop each node whose f = g + h is over a bound.
//!
//! The first bound is the start's h, and each later one is the least f that was dropped. So no
//! shorter answer is passed over. It is from Korf, "Depth-first iterative-deepening: an optimal
//! admissible tree search", 1985.

use std::ops::ControlFlow::Continue;

use super::{
    path::{Path, Round},
    run::{Flow, Method, Run},
};

pub struct Idastar {
    path: Path,
    bound: usize,
    least_dropped: usize,
}

impl Idastar {
    pub fn new(path: Path, h: usize) -> Self {
        Self { path, bound: h, least_dropped: usize::MAX }
    }
}

impl Method for Idastar {
    fn step(&mut self, run: &mut Run) -> Flow {
        let f = self.path.g() + run.h(self.path.board());
        if f <= self.bound {
            self.path.test(run)?;
            self.path.expand(run)?;
        } else {
            self.least_dropped = self.least_dropped.min(f);
        }
        if self.path.advance(run)? == Round::Over {
            (self.bound, self.least_dropped) = (self.least_dropped, usize::MAX);
        }
        Continue(())
    }
}
