//! Beam search: breadth first, but only the most promising boards of each depth are kept.
//!
//! A depth is one move, or one slide. The search proves nothing and may get stuck. It ends at the
//! goal, or else at the board with the least Manhattan distance once many depths have brought none
//! nearer. The estimate cannot tell that, since it only ranks boards of one depth.

use super::{
    assignment::Assignment, estimate::Evaluator, frontier::Frontier, hash::Hasher, tour::straighten,
};
use crate::puzzle::{Metric, Move};

/// The depths without a nearer board after which the search gives up, beside the time to cross the
/// board and come back.
const PATIENCE: usize = 40;

/// The most tiles that a beam moves in one slide. Longer ones seldom pay for the time to judge them.
pub const LONGEST_SLIDE: usize = 9;

/// The way to the board with the least Manhattan distance so far.
#[derive(Default)]
struct Nearest {
    depth: usize,
    /// The way begins with this many moves of the trunk.
    trunk: usize,
    /// The rest of the way, with the detours to other leaves still in it.
    tour: Vec<Move>,
}

/// A search that can be paused, and widened or narrowed on the way.
pub struct Beam {
    pub evaluator: Evaluator,
    hasher: Hasher,
    metric: Metric,
    /// The moves with which every path begins.
    pub trunk: Vec<Move>,
    pub frontier: Frontier,
    /// The leaves that have been expanded at this depth.
    expanded: usize,
    record: Nearest,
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
            record: Nearest::default(),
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
        // No move is taken back, and no slide follows another along the same axis.
        let in_slides = self.metric == Metric::Slides;
        let barred = if in_slides { [3, 3, 12, 12] } else { [2, 1, 8, 4] };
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
            let barred =
                tour.moves.get(place.wrapping_sub(1)).map_or(0, |&last| barred[last as usize]);
            let mut exits = evaluator.exits() & !barred;
            while exits != 0 {
                let step = Move::ALL[exits.trailing_zeros() as usize % 4];
                exits &= exits - 1;
                // A slide is played a move at a time, for a successor of each length, and taken back.
                let (mut board, mut played) = (*leaf, 0);
                loop {
                    let (from, home) = evaluator.beside(step);
                    let hash = hasher.moved(board.hash, home, from, evaluator.blank());
                    board = board.extended(step, hash, evaluator.change(step));
                    successors.push(board);
                    if !in_slides {
                        break;
                    }
                    evaluator.play(step);
                    played += 1;
                    if played == LONGEST_SLIDE || evaluator.exits() & 1 << step as u8 == 0 {
                        break;
                    }
                }
                for _ in 0..played {
                    evaluator.play(step.opposite());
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
