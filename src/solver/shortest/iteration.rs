//! The iterations of IDA* (Korf 1985): each tries every path that may be an answer of its bound.
//!
//! A plain depth-first search waits on a cache miss and a mispredicted branch at each node. This
//! one takes a whole *batch* of nodes off its stack, and expands them in loops that have no branch
//! on the data, so the processor overlaps the table lookups.
//!
//! The stack stays sorted by path, the earliest on top. When an answer turns up, everything beneath
//! it comes later and is dropped, and the search goes on with what is above it. So the last answer
//! to turn up is the first in the order.

use std::rc::Rc;

use super::{
    automaton::{Automaton, Link},
    view::{BATCH, CHILDREN, Marks, Node, Probe, View},
};
use crate::{
    puzzle::{Move, Moves},
    solver::arrangement::Arrangement,
};

/// What became of a slice of the search.
pub enum Outcome {
    Unfinished,
    Exhausted,
    Found(Moves),
}

/// A search that can be paused.
pub struct Iteration {
    blank: usize,
    views: [View; 2],
    automaton: Rc<Automaton>,
    /// Only the first `height` nodes count.
    stack: Vec<Node>,
    height: usize,
    answer: Option<Node>,
    parents: [Node; BATCH],
    /// The moves that each view looks up, what it finds, and where the second's stand in the first's.
    links: [[Link; CHILDREN]; 2],
    probes: [[Probe; CHILDREN]; 2],
    passed: [u16; CHILDREN],
    marks: Marks,
    /// The length of the answers that are looked for.
    pub bound: usize,
    /// The nodes generated for this bound.
    pub nodes: u64,
}

impl Iteration {
    /// Starts at the views' estimate or at `lower_bound`, whichever is more. No answer may be
    /// shorter than `lower_bound`, and it must have the parity of the answers.
    pub fn new(
        problem: &Arrangement,
        views: [View; 2],
        automaton: Rc<Automaton>,
        lower_bound: usize,
    ) -> Self {
        let mut iteration = Self {
            blank: problem.blank,
            bound: lower_bound.max(views[0].estimate).max(views[1].estimate),
            views,
            automaton,
            stack: vec![Node::default()],
            height: 0,
            answer: None,
            parents: [Node::default(); BATCH],
            links: [[0; CHILDREN]; 2],
            probes: [[Probe::default(); CHILDREN]; 2],
            passed: [0; CHILDREN],
            marks: Marks::default(),
            nodes: 0,
        };
        iteration.restart();
        iteration
    }

    /// Goes on to the next bound, once this one is exhausted.
    pub fn deepen(&mut self, automaton: Rc<Automaton>) {
        self.automaton = automaton;
        self.bound += 2;
        self.restart();
    }

    fn restart(&mut self) {
        let root = Node {
            sights: self.views.each_ref().map(|view| view.start(self.bound)),
            link: Automaton::start(self.blank),
            moves_left: self.bound as u32,
            trail: [0; 3],
        };
        (self.stack[0], self.nodes) = (root, 0);
        (self.height, self.answer) = if self.bound == 0 { (0, Some(root)) } else { (1, None) };
    }

    /// Searches on for about `nodes` nodes.
    pub fn run(&mut self, nodes: u64) -> Outcome {
        let pause = self.nodes + nodes;
        while self.height > 0 {
            if self.nodes >= pause {
                return Outcome::Unfinished;
            }
            self.expand();
        }
        let Some(Node { trail, .. }) = self.answer else { return Outcome::Exhausted };
        let step = |ago: usize| Move::ALL[(trail[ago / 32] >> (ago % 32 * 2)) as usize % 4];
        Outcome::Found((0..self.bound).rev().map(step).collect())
    }

    /// Replaces the top of the stack with its children.
    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    fn expand(&mut self) {
        let batch = self.height.min(BATCH);
        let mut height = self.height - batch;
        self.parents[..batch].copy_from_slice(&self.stack[height..self.height]);
        if self.stack.len() < height + CHILDREN {
            self.stack.resize(height + CHILDREN, Node::default());
        }
        let ([links, survivors], [first, second]) = (&mut self.links, &mut self.probes);

        let rows = &mut survivors.as_chunks_mut::<4>().0[..batch];
        for (row, parent) in rows.iter_mut().zip(&self.parents) {
            *row = self.automaton.after(parent.link);
        }
        let mut children = 0;
        for (parent, row) in rows.iter().enumerate() {
            for &link in row.iter().rev() {
                links[children % CHILDREN] = link | parent as Link;
                children += usize::from(link != 0);
            }
        }
        self.nodes += children as u64;

        // The second view is asked only about the moves that the first lets pass.
        let marks =
            self.views[0].probe::<0>(&self.parents, &links[..children], first, &mut self.marks);
        let mut count = 0;
        each_marked(marks, |index| {
            (survivors[count % CHILDREN], self.passed[count % CHILDREN]) =
                (links[index], index as u16);
            count += 1;
        });
        let marks =
            self.views[1].probe::<1>(&self.parents, &survivors[..count], second, &mut self.marks);
        each_marked(marks, |index| {
            let link = survivors[index];
            let (parent, child) = (&self.parents[link as usize % BATCH], &mut self.stack[height]);
            let [newest, older, oldest] = parent.trail;
            let step = Automaton::step(link) as u64 % 4;
            *child = Node {
                sights: parent.sights,
                link,
                moves_left: parent.moves_left - 1,
                trail: [newest << 2 | step, older << 2 | newest >> 62, oldest << 2 | older >> 62],
            };
            first[usize::from(self.passed[index]) % CHILDREN].apply(&mut child.sights[0]);
            second[index].apply(&mut child.sights[1]);
            height += 1;
            if parent.moves_left == 1 {
                (self.answer, height) = (Some(*child), 0);
            }
        });
        self.height = height;
    }
}

#[inline]
fn each_marked(marks: &[u64], mut visit: impl FnMut(usize)) {
    for (chunk, mut marks) in marks.iter().copied().enumerate() {
        while marks != 0 {
            visit((chunk * 64 + marks.trailing_zeros() as usize) % CHILDREN);
            marks &= marks - 1;
        }
    }
}
