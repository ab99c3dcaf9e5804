//! Finds where a grid of tiles may lie, from the straight lines of a picture.

mod comb;
mod edges;
mod evidence;
mod faces;
mod fit;
mod search;

pub(super) use comb::{Block, Comb, Grid};
pub(super) use evidence::{clarity, grid_score};
pub(super) use faces::measure;

use itertools::iproduct;

use super::geometry::{Axes, Axis, Span};
use super::stats::cheapest;
use super::view::{Reduced, View};
use super::{Corners, Pixels};
use edges::{Band, EdgeMap, Edges};

/// Given corners are moved at most so many times, and only while the score grows by this share.
const MOST_CORRECTIONS: usize = 2;
const LEAST_GAIN: f64 = 0.03;

/// How far one correction moves a side, as a share of the board. A finger is about so far off.
const CORRECTION_REACH: f64 = 0.015;

/// A grid that takes up this share of each side is all that the picture shows, but for a frame.
const FILLING_SHARE: f64 = 0.85;

/// The numbers of columns and rows, as far as they are known.
pub(super) type Counts = Axes<Option<usize>>;

impl Counts {
    pub fn are_known(self) -> bool {
        self.x.is_some() && self.y.is_some()
    }
}

/// A view of a picture with the grids that it may hold.
pub(super) struct Located {
    pub view: View,
    pub edges: EdgeMap,
    /// The likeliest first.
    pub grids: Vec<Grid>,
    pub counts: Counts,
}

impl Located {
    /// Looks for upright grids anywhere in a view.
    pub fn anywhere(view: View, counts: Counts) -> Self {
        let edges = EdgeMap::from_fn(|axis| Edges::new(&view.pixels, axis));
        let grids = search::find_grids(&edges, view.area, counts);
        Self { view, edges, grids, counts }
    }

    /// Starts from corners that may be a little off, and moves them while the grid gets clearer.
    pub fn at(picture: &Pixels, corners: Corners, counts: Counts) -> Option<Self> {
        let source = Reduced::for_board(picture, corners);
        let look = |corners| {
            let view = source.straightened(corners)?;
            let edges = EdgeMap::from_fn(|axis| Edges::new(&view.pixels, axis));
            let grids = search::grids_filling(&edges, view.area, counts);
            let score = grids.first().map_or(f64::NEG_INFINITY, |&grid| grid_score(&edges, grid));
            Some((Self { view, edges, grids, counts }, score))
        };
        let (mut best, mut most) = look(corners.map(|corner| corner.map(f32::round)))?;
        for _ in 0..MOST_CORRECTIONS {
            match best.grids.first().and_then(|&grid| look(best.corrected(grid))) {
                Some((next, score)) if score > most + LEAST_GAIN * most.abs() => {
                    (best, most) = (next, score);
                }
                _ => break,
            }
        }
        Some(best)
    }

    /// The grids that the board may be if its lines are faint, or other things are in line with it.
    pub fn other_grids(&self) -> Vec<Grid> {
        let mut grids =
            search::fainter_grids(&self.edges, &self.grids, self.view.area, self.counts);
        if let Some(&likeliest) = self.grids.first() {
            grids.extend(self.inner_blocks(likeliest).iter().map(|block| likeliest.part(block)));
        }
        grids
    }

    /// The inner blocks of a grid that have the counts that are known.
    pub fn inner_blocks(&self, grid: Grid) -> Vec<Block> {
        let fits = |block: &Block, axis| self.counts[axis].is_none_or(|n| n == block[axis].len());
        grid.inner_blocks().filter(|block| fits(block, Axis::X) && fits(block, Axis::Y)).collect()
    }

    /// Whether a grid takes up nearly all of the area that was searched.
    pub fn is_filled_by(&self, grid: Grid) -> bool {
        let share = |axis| grid[axis].extent().length() / self.view.area[axis].length();
        Axis::BOTH.into_iter().all(|axis| share(axis) > FILLING_SHARE)
    }

    /// The corners at which the sides meet, if each half of the board is measured by itself.
    fn corrected(&self, grid: Grid) -> Corners {
        let [[top, bottom], [left, right]] = Axis::BOTH.map(|axis| {
            let along = grid[axis.other()].extent();
            let [first, second] = [along.part(0.0, 0.5), along.part(0.5, 1.0)]
                .map(|half| sharpest_extent(self.edges[axis].along(half), grid[axis]));
            // The halves' middles are half of the board apart, and a quarter from its sides.
            let (from, to) = (Span::new(first.from, second.from), Span::new(first.to, second.to));
            [-0.5, 1.5].map(|share| Span::new(from.at(share), to.at(share)))
        });
        self.view.in_original([
            [top.from, left.from],
            [top.to, right.from],
            [bottom.to, right.to],
            [bottom.from, left.to],
        ])
    }
}

/// The extent near a comb's own that puts its lines on the sharpest steps of a band.
fn sharpest_extent(band: Band, comb: Comb) -> Span {
    let own = comb.extent();
    let reach = (CORRECTION_REACH * own.length()).ceil() as i32;
    let near = iproduct!(-reach..=reach, -reach..=reach)
        .map(|(start, end)| Span::new(own.from + f64::from(start), own.to + f64::from(end)));
    let sharpness = |extent: Span| {
        let tiles = Comb::spread(extent, comb.count, comb.tile / comb.pitch).tiles();
        tiles.map(|tile| band.step(tile.from) + band.step(tile.to)).sum::<f64>()
    };
    cheapest(near, |&extent| -sharpness(extent))
        .filter(|&best| sharpness(best) > 0.0)
        .unwrap_or(own)
}
