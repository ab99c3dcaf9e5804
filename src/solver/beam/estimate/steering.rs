//! The part of the estimate that moves the blank about a large board.
//!
//! A beam sees a few dozen moves ahead. Left to the local terms, the blank sorts the patch of tiles
//! around it, and every way out of a sorted patch looks like a loss. So while the tiles are far from
//! home, the blank is tied by a spring to a lure that bounces between the walls.

use super::{features, model::Model};
use crate::solver::arrangement::Arrangement;

/// How far the tiles must be from home along some axis, on average, for the lure to be out.
const LURE_SPREAD: f32 = 3.0;

/// The spring's stiffness, in sixteenths, for each root of that distance.
const STIFFNESS: f32 = 40.0;

/// The cells that the lure passes in 1024 depths, along each axis. Unequal speeds cover the board.
const SPEEDS: [u64; 2] = [205, 170];

/// What each column and each row adds to the estimate when the blank is in it.
pub struct Steering {
    sides: [usize; 2],
    /// Where the blank starts, and where it belongs.
    start: [usize; 2],
    home: [usize; 2],
    drifts: [[i32; 128]; 2],
    lure: [u8; 2],
    stiffness: i32,
}

impl Steering {
    pub fn new(problem: &Arrangement) -> Self {
        let size = problem.size;
        Self {
            sides: [size.width(), size.height()],
            start: size.locate(problem.blank).into(),
            home: size.locate(problem.blank_home).into(),
            drifts: [[0; 128]; 2],
            lure: [0; 2],
            stiffness: 0,
        }
    }

    /// Adapts to how far the tiles now are from home.
    pub fn settle(&mut self, spreads: [f32; 2], model: &Model) {
        for (axis, drifts) in self.drifts.iter_mut().enumerate() {
            let side = self.sides[axis];
            for (place, drift) in drifts.iter_mut().enumerate().take(side) {
                *drift =
                    model.cost(&features::drift_terms(place, self.home[axis], side, spreads[axis]));
            }
        }
        let widest = spreads[0].max(spreads[1]);
        self.stiffness = if widest > LURE_SPREAD { (STIFFNESS * widest.sqrt()) as i32 } else { 0 };
    }

    /// Puts the lure where it is at `depth`.
    pub fn move_lure(&mut self, depth: usize) {
        for (axis, speed) in SPEEDS.into_iter().enumerate() {
            let lap = 2 * self.sides[axis] as u64;
            let unfolded = (self.start[axis] as u64 + depth as u64 * speed / 1024) % lap;
            self.lure[axis] = unfolded.min(lap - 1 - unfolded) as u8;
        }
    }

    /// The cost of the blank in a column or a row.
    #[inline]
    pub fn cost(&self, axis: usize, place: u8) -> i32 {
        let stretch = i32::from(place.abs_diff(self.lure[axis]));
        self.drifts[axis][usize::from(place % 128)] + self.stiffness * stretch * stretch / 16
    }
}
