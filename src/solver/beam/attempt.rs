//! One answer from one width of beam.
//!
//! Whenever the beam gets stuck, an outer line is finished by the method that cannot fail, and a
//! new beam starts on the smaller puzzle that is left. So an attempt always ends at the goal.

use super::{
    assignment::Assignment, estimate::Evaluator, frontier::Frontier, lines, search::Beam,
    tour::straighten,
};
use crate::{
    puzzle::{Metric, Move, Size},
    solver::region::Region,
};

/// The lines of solved tiles that the blank may use around the unsolved ones.
const MARGIN: usize = 2;

/// The work in one depth of a beam, beside that for its boards.
pub const DEPTH_WORK: usize = 3;

/// How many times wider than at its start a beam has room to get.
const WIDENING: usize = 3;

/// The work for one board of a beam, which in slides has more successors.
pub fn board_work(size: Size, metric: Metric) -> usize {
    if metric == Metric::Moves { 1 } else { (size.width() + size.height()) / 5 + 1 }
}

/// The bytes that an attempt needs beside its frontier, if it ends within about `moves`: the
/// estimate's tables, the board's, and the answer's copies.
pub fn overhead(size: Size, moves: usize) -> usize {
    (1 << 20) + 256 * size.cells() + 6 * moves
}

/// An attempt that can be paused.
pub struct Attempt {
    metric: Metric,
    /// The moves before the present beam, their cost, and the puzzle that they leave.
    moves: Vec<Move>,
    cost: usize,
    rest: Assignment,
    beam: Option<Beam>,
    /// The bytes that a beam must leave free.
    spare: usize,
    /// The work done, counted in boards of a beam.
    pub work: u64,
    pub nodes: u64,
}

impl Attempt {
    pub fn new(problem: &Assignment, metric: Metric, spare: usize) -> Self {
        let rest = cropped(problem);
        Self { metric, moves: Vec::new(), cost: 0, rest, beam: None, spare, work: 0, nodes: 0 }
    }

    /// How deep it has got, in the metric.
    pub fn depth(&self) -> usize {
        self.cost + self.beam.as_ref().map_or(0, |beam| beam.depth)
    }

    /// The work for one board of its beam.
    pub fn board_work(&self) -> usize {
        board_work(self.rest.board.size, self.metric)
    }

    /// Does about `work` with a beam of `width`, or with none if that is 0 or memory is too short.
    /// Returns the answer once there is one.
    pub fn advance(&mut self, width: usize, work: usize) -> Option<Vec<Move>> {
        if self.beam.is_none() && width > 0 {
            self.beam = self.start_beam(width);
        }
        let (pause, board_work) = (self.work + work as u64, self.board_work());
        let before = self.moves.len();
        if let Some(beam) = &mut self.beam {
            let mut path = (width == 0).then(|| beam.best_path());
            while path.is_none() && self.work < pause {
                let nodes = beam.nodes;
                path = beam.advance(width, work / board_work);
                self.nodes += beam.nodes - nodes;
                self.work += (beam.nodes - nodes) * board_work as u64 + DEPTH_WORK as u64;
            }
            let path = path?;
            self.beam = None;
            self.rest.board.play(&path);
            self.moves.extend(path);
        }
        self.peel();
        self.cost += self.metric.cost(&self.moves[before..]);
        self.rest.is_met().then(|| straighten(&self.moves))
    }

    fn start_beam(&mut self, width: usize) -> Option<Beam> {
        let size = self.rest.board.size;
        self.work += size.cells() as u64 * if self.rest.is_loose { 8 } else { 2 };
        let frontier = Frontier::new(size, self.metric, WIDENING * width, self.spare)?;
        self.rest.reassign();
        Some(Beam::new(&self.rest, self.metric, Evaluator::new(&self.rest), frontier))
    }

    /// Finishes the first outer line that is not finished yet.
    fn peel(&mut self) {
        let length = self.moves.len();
        while self.moves.len() == length && !self.rest.is_met() {
            self.work += self.rest.board.size.cells() as u64 / 8;
            self.rest = lines::peel(self.rest.clone(), &mut self.moves);
        }
        self.work += (self.moves.len() - length) as u64 / 2;
        self.rest = cropped(&self.rest);
    }
}

fn cropped(problem: &Assignment) -> Assignment {
    problem.crop(Region::disturbed(&problem.board).grown(MARGIN, problem.board.size))
}
