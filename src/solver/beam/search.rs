//! Beam search: breadth first, but only the most promising boards of each depth are kept.
//!
//! A depth is one move, or one slide. The search proves nothing and may get stuck. It ends at the
//! goal, or else at the board with the least Manhattan distance once many depths have brought none
//! nearer. The estimate cannot tell that, since it only ranks boards of one depth.

use super::{
    assignment::Assignment,
    estimate::Evaluator,
    frontier::{Frontier, Node},
    hash::Hasher,
    tour::straighten,
};
use crate::puzzle::{Metric, Move};

/// The depths without a nearer board after which the search gives up, beside the time to cross the
/// board and come back.
const PATIENCE: usize = 40;

/// The nearest board so far, as the trunk of the time and the tour from there.
#[derive(Default)]
struct Record {
    depth: usize,
    trunk: usize,
    tour: Vec<Move>,
}

/// A search that can be paused, and widened or narrowed on the way.
pub struct Beam {
    evaluator: Evaluator,
    hasher: Hasher,
    metric: Metric,
    /// The moves with which every path begins.
    pub trunk: Vec<Move>,
    pub frontier: Frontier,
    /// The leaves that have been expanded at this depth.
    expanded: usize,
    record: Record,
    /// The least Manhattan distance so far, and its place if it was met at this depth.
    nearest: (usize, Option<usize>),
    patience: usize,
    pub depth: usize,
    pub nodes: u64,
}

impl Beam {
    pub fn new(
        problem: &Assignment,
        metric: Metric,
        evaluator: Evaluator,
        mut frontier: Frontier,
    ) -> Self {
        let (hasher, size) = (Hasher::new(problem), problem.board.size);
        frontier.plant(hasher.start);
        Self {
            nearest: (evaluator.manhattan(), None),
            evaluator,
            hasher,
            metric,
            trunk: Vec::new(),
            frontier,
            expanded: 0,
            record: Record::default(),
            patience: PATIENCE + 2 * (size.width() + size.height()),
            depth: 0,
            nodes: 0,
        }
    }

    /// Expands up to `leaves` boards of the current depth, and if that ends it, keeps the best
    /// `width` of their successors. Returns the path once the search is over.
    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    pub fn advance(&mut self, width: usize, leaves: usize) -> Option<Vec<Move>> {
        let Self { evaluator, hasher, frontier, .. } = self;
        let Frontier { tour, successors, .. } = frontier;
        let mut place = match self.expanded.checked_sub(1) {
            Some(last) => frontier.leaves[last].place(),
            None => tour.start,
        };
        let pause = frontier.leaves.len().min(self.expanded.saturating_add(leaves));
        self.nodes += (pause - self.expanded) as u64;
        for leaf in &frontier.leaves[self.expanded..pause] {
            for &step in &tour.moves[place..leaf.place()] {
                evaluator.play(step);
            }
            place = leaf.place();
            if hasher.is_goal(leaf.hash, evaluator.blank()) {
                return Some(
                    [&self.trunk[..], &straighten(&tour.moves[tour.start..place])].concat(),
                );
            }
            if evaluator.manhattan() < self.nearest.0 {
                self.nearest = (evaluator.manhattan(), Some(place));
            }
            let last = place.checked_sub(1).map(|last| tour.moves[last]);
            let extend = |evaluator: &mut Evaluator, board: Node, step| {
                let (from, home) = evaluator.beside(step)?;
                let hash = hasher.moved(board.hash, home, from, evaluator.blank());
                Some(board.extended(step, hash, evaluator.change(step)))
            };
            for step in Move::ALL {
                if self.metric == Metric::Moves {
                    if last != Some(step.opposite()) {
                        successors.extend(extend(evaluator, *leaf, step));
                    }
                } else if last.is_none_or(|last| last.axis() != step.axis()) {
                    let (mut board, before) = (*leaf, successors.len());
                    while let Some(longer) = extend(evaluator, board, step) {
                        successors.push(longer);
                        evaluator.play(step);
                        board = longer;
                    }
                    for _ in before..successors.len() {
                        evaluator.play(step.opposite());
                    }
                }
            }
        }
        self.expanded = pause;
        if pause < frontier.leaves.len() { None } else { self.deepen(width, place) }
    }

    /// Goes on to the next depth, from the last leaf, which is at `place`.
    fn deepen(&mut self, width: usize, place: usize) -> Option<Vec<Move>> {
        let tour = &self.frontier.tour;
        if let Some(place) = self.nearest.1.take() {
            (self.record.depth, self.record.trunk) = (self.depth, self.trunk.len());
            self.record.tour.clear();
            self.record.tour.extend_from_slice(&tour.moves[tour.start..place]);
        }
        self.depth += 1;
        self.evaluator.reach(self.depth);
        for &step in &tour.moves[place..] {
            self.evaluator.play(step);
        }
        for &step in self.frontier.select(width) {
            self.evaluator.play(step);
            self.trunk.push(step);
        }
        self.expanded = 0;
        let is_stuck =
            self.frontier.leaves.is_empty() || self.depth > self.record.depth + self.patience;
        is_stuck.then(|| self.best_path())
    }

    /// The path to the nearest board so far.
    pub fn best_path(&self) -> Vec<Move> {
        [&self.trunk[..self.record.trunk], &straighten(&self.record.tour)].concat()
    }
}
