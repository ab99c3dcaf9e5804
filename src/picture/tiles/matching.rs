//! Matches the cells to the finished picture. Both are shrunk to patches, and the assignment with
//! the least total distance is taken; the cell that is left over is the blank. Each assignment
//! then improves the light and the alignment for the next.

use itertools::iproduct;
use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::arrangement::{Arrangement, Cells, FINE, LookAlikes, is_busy};
use super::distance::{Pair, brightness, distance, trust};
use super::lighting::relight;
use super::patches::{Patch, Patches, texture};
use crate::picture::geometry::Axis;
use crate::picture::grid::{Comb, Grid};
use crate::picture::stats::{cheapest, mean, median};

/// The side of a patch for choosing among guesses and for aligning.
const COARSE: usize = 6;

/// Until the light is known, this share of a difference in brightness is put down to it.
const PARDON: f32 = 0.7;

/// Squared distances below this are lost in rounding.
const ROUNDING: f64 = 1.5;

/// The assignment is solved in whole numbers, with so many to a unit of distance.
const COST_UNITS: f64 = 4096.0;

/// Fewer cells than this fit something in any picture, so their misfit counts for more.
pub(super) const ENOUGH_CELLS: usize = 9;

/// Above this misfit every cell is in doubt.
pub(super) const POOR_FIT: f64 = 0.2;

/// The steps of each round of aligning, as shares of the pitch. A new assignment follows each round.
const ALIGNING_STEPS: [&[f64]; 2] = [&[0.08, 0.04], &[0.03, 0.015, 0.007]];

/// An exchange fits about as well if it loses less than this share of what is left unexplained.
const CLOSE_MARGIN: f64 = 0.6;

/// A cell is a stranger in its place if it is so many times as far from it as is usual, plus what
/// compression leaves, and has this share of the distance that other cells have.
const STRANGE_RATIO: f64 = 5.0;
const STRANGE_DISTANCE: f64 = 30.0;
const STRANGE_SHARE: f64 = 0.2;

/// The ways to align a cut along an axis: move it, narrow its tiles, and draw in both of its ends.
const NUDGES: [fn(Comb, f64) -> Comb; 3] = [
    |comb, by| Comb { start: comb.start + by, ..comb },
    |comb, by| Comb { start: comb.start + by, tile: comb.tile - 2.0 * by, ..comb },
    |comb, by| {
        let less = 2.0 * by / comb.count as f64;
        Comb { start: comb.start + by, pitch: comb.pitch - less, tile: comb.tile - less, ..comb }
    },
];

/// The cells against one cut of the finished picture, at one size of patch.
pub(super) struct Match<'a> {
    cells: &'a Cells<'a>,
    finished: &'a Patches,
    cut: Grid,
    seen: Vec<Patch>,
    wanted: Vec<Patch>,
    weights: Vec<f32>,
    /// The distance from each place to each cell.
    costs: Matrix<f64>,
    pub cell_at: Vec<usize>,
    /// The mean distance of the matched pairs, over that of all pairs: 0 for a perfect fit.
    pub misfit: f64,
}

impl<'a> Match<'a> {
    /// A first, rough match. `cut` is a guess at where the tiles lie in the finished picture.
    pub fn rough(cells: &'a Cells, finished: &'a Patches, cut: Grid) -> Self {
        Self::new(cells, finished, cut, COARSE, None)
    }

    /// An `earlier` assignment tells the light, and which parts of a tile are to be trusted.
    fn new(
        cells: &'a Cells,
        finished: &'a Patches,
        cut: Grid,
        side: usize,
        earlier: Option<&[usize]>,
    ) -> Self {
        let (count, blank_home) = (cells.faces.len(), cells.blank_home());
        let (mut seen, wanted) = (cells.squares(side), pieces(finished, cut, side));
        let (weights, pardon) = earlier.map_or((vec![1.0; side * side], PARDON), |cell_at| {
            let pairs = pairs(cell_at, &wanted, blank_home);
            relight(&mut seen, cells.width(), &pairs);
            (trust(&seen, &pairs), 0.0)
        });
        let [seen_light, wanted_light] = [&seen, &wanted]
            .map(|patches| patches.iter().map(|patch| brightness(patch)).collect::<Vec<_>>());
        let costs = Matrix::from_fn(count, count, |(place, cell)| {
            let shift = pardon * (seen_light[cell] - wanted_light[place]);
            if place == blank_home {
                0.0
            } else {
                distance(&seen[cell], &wanted[place], &weights, shift)
            }
        });
        let (_, cell_at) = kuhn_munkres_min(&costs.clone().map(|cost| (COST_UNITS * cost) as i64));

        let matched: f64 =
            cell_at.iter().enumerate().map(|(place, &cell)| costs[(place, cell)]).sum();
        let tiles = (0..count).filter(|&cell| cell != cell_at[blank_home]);
        let typical: f64 = tiles.map(|cell| mean(costs.iter().map(|place| place[cell]))).sum();
        let fewness = (ENOUGH_CELLS as f64 / count as f64).max(1.0);
        let misfit = (matched + ROUNDING) / (typical + ROUNDING) * fewness.powi(2);
        Self { cells, finished, cut, seen, wanted, weights, costs, cell_at, misfit }
    }

    /// A better match from this one.
    pub fn refined(&self) -> Self {
        let next = |from: &Self, cut, side| {
            Self::new(self.cells, self.finished, cut, side, Some(&from.cell_at))
        };
        let mut best = next(self, self.cut, COARSE);
        for steps in ALIGNING_STEPS {
            best = next(&best, best.aligned(steps), COARSE);
        }
        next(&best, best.cut, FINE)
    }

    /// Nudges the cut, twice by each of the steps, wherever that improves the fit.
    fn aligned(&self, steps: &[f64]) -> Grid {
        let loss = |cut: Grid| -> f64 {
            let wanted = pieces(self.finished, cut, COARSE);
            let pairs = pairs(&self.cell_at, &wanted, self.cells.blank_home());
            pairs.iter().map(|&(cell, to)| distance(&self.seen[cell], to, &self.weights, 0.0)).sum()
        };
        let (mut cut, mut least) = (self.cut, loss(self.cut));
        for (step, _, axis, nudge) in iproduct!(steps, 0..2, Axis::BOTH, NUDGES) {
            for sign in [1.0, -1.0] {
                let tried = cut.with(axis, nudge(cut[axis], sign * step * cut[axis].pitch));
                let loss = loss(tried);
                if loss < least {
                    (cut, least) = (tried, loss);
                    break;
                }
            }
        }
        cut
    }

    pub fn arrangement(&self) -> Arrangement {
        let (cell_at, blank_home) = (&self.cell_at, self.cells.blank_home());
        let places = 0..cell_at.len();
        let cost = |from: usize, to: usize| self.costs[(to, cell_at[from])];
        let tiles = places.clone().filter(|&place| place != blank_home);
        let alike = LookAlikes::among(tiles.map(|place| (cell_at[place], &self.wanted[place])));
        // What an exchange loses, as a share of what the match leaves unexplained.
        let margin = |&[a, b]: &[usize; 2]| {
            let kept = cost(a, a) + cost(b, b);
            (cost(a, b) + cost(b, a) - kept) / (kept + ROUNDING)
        };
        let close = self.cells.pairs().filter(|pair @ &[a, b]| {
            margin(pair) < CLOSE_MARGIN && !alike.are_same(cell_at[a], cell_at[b])
        });

        let usual = median(places.clone().map(|place| cost(place, place)));
        let is_stranger = |&place: &usize| {
            let (own, others) = (cost(place, place), places.clone().map(|from| cost(from, place)));
            own > STRANGE_RATIO * usual + STRANGE_DISTANCE && own > STRANGE_SHARE * median(others)
        };
        let mut unsure: Vec<usize> =
            places.clone().filter(|place| self.misfit > POOR_FIT || is_stranger(place)).collect();
        // If the game leaves out another piece than the goal does, a tile is taken for the blank.
        let textures: Vec<f64> = self.seen.iter().map(|patch| texture(patch)).collect();
        if !unsure.is_empty() || is_busy(&textures, cell_at[blank_home]) {
            unsure.push(blank_home);
        }
        let doubtful = close.flatten().chain(unsure).map(|place| cell_at[place]).collect();
        let closest = cheapest(self.cells.tile_pairs(), margin).unwrap_or_default();
        let is_close = margin(&closest) < CLOSE_MARGIN;
        Arrangement { cell_at: cell_at.clone(), alike, doubtful, closest, is_close }
    }
}

fn pieces(finished: &Patches, cut: Grid, side: usize) -> Vec<Patch> {
    cut.cells().into_iter().map(|piece| finished.square(piece, side)).collect()
}

fn pairs<'a>(cell_at: &[usize], wanted: &'a [Patch], blank_home: usize) -> Vec<Pair<'a>> {
    let places = (0..cell_at.len()).filter(|&place| place != blank_home);
    places.map(|place| (cell_at[place], wanted[place].as_slice())).collect()
}
