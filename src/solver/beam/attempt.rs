//! One answer from one width of beam.
//!
//! Whenever the beam gets stuck, an outer line is finished by the method that cannot fail, and a
//! new beam starts on the smaller puzzle that is left. So an attempt always ends at the goal.

use super::{estimate::Position, lines, search::Beam, tour::straighten};
use crate::{
    puzzle::{Metric, Move},
    solver::{Solver, arrangement::Arrangement, region::Region},
};

/// The lines of solved tiles that the blank may use around the unsolved ones.
const MARGIN: usize = 2;

/// The work in one depth of a beam, beside that for its boards.
pub const DEPTH_WORK: usize = 3;

/// An attempt that can be paused.
pub struct Attempt {
    solver: Solver,
    /// The moves before the present beam, and the puzzle that they leave.
    moves: Vec<Move>,
    rest: Arrangement,
    beam: Option<Beam>,
    /// The work done, counted in boards of a beam.
    pub work: u64,
    pub nodes: u64,
}

impl Attempt {
    pub fn new(problem: &Arrangement, solver: &Solver) -> Self {
        Self {
            solver: solver.clone(),
            moves: Vec::new(),
            rest: cropped(problem),
            beam: None,
            work: 0,
            nodes: 0,
        }
    }

    /// How many moves deep it has got.
    pub fn depth(&self) -> usize {
        self.moves.len() + self.beam.as_ref().map_or(0, |beam| beam.depth)
    }

    /// Does about `work` with a beam of `width`, or with none if that is 0. Returns the answer once
    /// there is one.
    pub fn advance(&mut self, width: usize, work: usize) -> Option<Vec<Move>> {
        if self.rest.size.cells() <= Solver::SMALL {
            self.moves.extend(&*self.solver.solve_small(&self.rest.problem(Metric::Moves)));
            return Some(straighten(&self.moves));
        }
        let path = if width == 0 {
            self.beam.take().map(|beam| beam.best_path()).unwrap_or_default()
        } else {
            self.search(width, work)?
        };
        self.beam = None;
        self.rest.play(&path);
        self.moves.extend(path);
        self.peel();
        None
    }

    fn search(&mut self, width: usize, work: usize) -> Option<Vec<Move>> {
        let pause = self.work + work as u64;
        let beam = self.beam.get_or_insert_with(|| {
            self.work += 2 * self.rest.size.cells() as u64;
            Beam::new(&self.rest, Position::new(&self.rest), width)
        });
        beam.width = width;
        loop {
            let before = beam.nodes;
            let path = beam.advance(work);
            self.nodes += beam.nodes - before;
            self.work += beam.nodes - before + DEPTH_WORK as u64;
            if path.is_some() || self.work >= pause {
                return path;
            }
        }
    }

    /// Finishes the first outer line that is not finished yet.
    fn peel(&mut self) {
        let length = self.moves.len();
        while self.moves.len() == length && self.rest.size.cells() > Solver::SMALL {
            self.work += self.rest.size.cells() as u64 / 8;
            self.rest = lines::peel(&self.rest, &mut self.moves);
        }
        self.work += (self.moves.len() - length) as u64 / 2;
        self.rest = cropped(&self.rest);
    }
}

fn cropped(problem: &Arrangement) -> Arrangement {
    Region::disturbed(problem).grown(MARGIN, problem.size).crop(problem)
}
