//! Finds upright grids of tiles. Columns are sought in bands of the picture, rows within those
//! columns, and columns again within those rows.

use itertools::iproduct;
use rustc_hash::FxHashMap;

use super::Counts;
use super::comb::{Block, Comb, Grid, LEAST_PITCH, MOST_FOUND};
use super::edges::{EdgeMap, OVERHANG};
use super::evidence::{cell_scores, grid_score};
use super::fit::{Wanted, find_combs};
use crate::picture::geometry::{Axis, Rect, Span, nearest};
use crate::picture::stats::cheapest_first;

/// A screen seldom shows more grids than this, counting the parts of the board's own.
const MOST_KEPT: usize = 6;

/// The combs that are taken from one band, and from a box that the board is known to fill.
const COMBS_A_BAND: usize = 4;
const COMBS_A_BOX: usize = 3;

/// Bands are halved down to so many pixels, and at most so many times: no board is lower.
const THINNEST_BAND: f64 = 64.0;
const MOST_HALVINGS: i32 = 4;

/// Bands whose ends agree to about so many pixels have the same combs.
const SAME_BAND: f64 = 16.0;

/// The sides that are tried when no lines show. Most games are square, or one short of it.
const COMMON_SIDES: [usize; 4] = [3, 4, 5, 6];

/// How many of the likeliest grids may be only part of the board.
const MOST_WIDENED: usize = 2;

/// The grids anywhere in a picture, the likeliest first.
pub(super) fn find_grids(edges: &EdgeMap, whole: Rect, counts: Counts) -> Vec<Grid> {
    let mut search = Search { edges, counts, combs: FxHashMap::default() };
    let mut seeds: Vec<Comb> = Vec::new();
    for band in bands(whole.y.to) {
        let mut fresh = search.combs(Axis::X, band);
        fresh.retain(|&comb| !seeds.iter().any(|seed| seed.is_near(comb)));
        seeds.extend(fresh);
    }
    let mut grids = ranked(edges, search.with_rows(seeds));
    let columns = grids.iter().flat_map(|grid| search.combs(Axis::X, grid.y.extent())).collect();
    grids.extend(search.with_rows(columns));
    for grid in ranked(edges, grids.clone()) {
        grids.push(search.trimmed(Grid::from_fn(|axis| grid[axis].widened(1, 1))));
    }
    // A cropped board may have few lines to show, so it is always among them.
    let mut grids = ranked(edges, grids);
    grids.truncate(MOST_KEPT - 1);
    grids.extend(grids_filling(edges, whole, counts).first());
    ranked(edges, grids)
}

/// The whole height, then its halves and their halves, each overlapping the next by half.
fn bands(height: f64) -> impl Iterator<Item = Span> {
    let parts = (0..=MOST_HALVINGS).map(|halvings| 1_u32 << halvings);
    let parts =
        parts.filter(move |&parts| parts == 1 || height / f64::from(parts) >= THINNEST_BAND);
    parts.flat_map(move |parts| {
        let half = height / f64::from(2 * parts);
        (0..2 * parts - 1).map(move |at| Span::new(f64::from(at) * half, f64::from(at + 2) * half))
    })
}

/// The grids that roughly fill a box, the likeliest first. With both counts there is just one.
pub(super) fn grids_filling(edges: &EdgeMap, area: Rect, counts: Counts) -> Vec<Grid> {
    let [columns, rows] = Axis::BOTH.map(|axis| {
        let (count, extent) = (counts[axis], area[axis]);
        let most = if count.is_some() { 1 } else { COMBS_A_BOX };
        let wanted = Wanted { count, extent: Some(extent) };
        let found = find_combs(&edges[axis], area[axis.other()], wanted, most);
        count.filter(|_| found.is_empty()).map_or(found, |count| vec![Comb::filling(extent, count)])
    });
    let grids = iproduct!(columns, rows).map(|(x, y)| Grid { x, y }).collect();
    if counts.are_known() { grids } else { ranked(edges, grids) }
}

/// The grids that a board with faint lines may be: more of a grid that was found, or all of `area`.
pub(super) fn fainter_grids(
    edges: &EdgeMap,
    found: &[Grid],
    area: Rect,
    counts: Counts,
) -> Vec<Grid> {
    let wider = |comb: Comb| iproduct!(0..2, 0..2).map(move |(a, b)| comb.widened(a, b));
    let more =
        found.iter().take(MOST_WIDENED).flat_map(|&Grid { x, y }| iproduct!(wider(x), wider(y)));
    let even = iproduct!(COMMON_SIDES, COMMON_SIDES)
        .filter(|(width, height)| width.abs_diff(*height) < 2)
        .map(|(width, height)| (Comb::filling(area.x, width), Comb::filling(area.y, height)));
    let fits = |comb: Comb, axis: Axis| {
        comb.start > -OVERHANG
            && comb.extent().to < edges[axis].length() + OVERHANG
            && comb.pitch >= LEAST_PITCH
            && counts[axis].is_none_or(|count| count == comb.count)
    };
    let grids = more.chain(even).map(|(x, y)| Grid { x, y });
    grids.filter(|grid| fits(grid.x, Axis::X) && fits(grid.y, Axis::Y)).collect()
}

struct Search<'a> {
    edges: &'a EdgeMap,
    counts: Counts,
    /// The combs of the bands that have been searched.
    combs: FxHashMap<(bool, [i32; 2]), Vec<Comb>>,
}

impl Search<'_> {
    fn combs(&mut self, axis: Axis, band: Span) -> Vec<Comb> {
        let key = (axis == Axis::X, band.ends().map(|end| nearest(end / SAME_BAND) as i32));
        let wanted = Wanted { count: self.counts[axis], extent: None };
        let find = || find_combs(&self.edges[axis], band, wanted, COMBS_A_BAND);
        self.combs.entry(key).or_insert_with(find).clone()
    }

    /// The grids that these columns make with the rows that run across them.
    fn with_rows(&mut self, columns: Vec<Comb>) -> Vec<Grid> {
        let mut grids = Vec::new();
        for x in columns {
            let rows = self.combs(Axis::Y, x.extent());
            grids.extend(rows.into_iter().map(|y| self.trimmed(Grid { x, y })));
        }
        grids
    }

    /// The block of a grid's cells that has the most evidence, at the counts that are known.
    fn trimmed(&self, grid: Grid) -> Grid {
        let scores = cell_scores(self.edges, grid);
        let fits = |count: usize, axis: Axis| {
            self.counts[axis].map_or((2..=MOST_FOUND).contains(&count), |known| known == count)
        };
        let (mut best, mut most) = (grid, f64::NEG_INFINITY);
        for top in 0..scores.rows {
            let mut columns = vec![0.0; scores.columns];
            for (height, row) in (1..).zip(scores.iter().skip(top)) {
                columns.iter_mut().zip(row).for_each(|(sum, score)| *sum += score);
                for left in (0..columns.len()).filter(|_| fits(height, Axis::Y)) {
                    let mut total = 0.0;
                    for (width, column) in (1..).zip(&columns[left..]) {
                        total += column;
                        if total > most && fits(width, Axis::X) {
                            best =
                                grid.part(&Block { x: left..left + width, y: top..top + height });
                            most = total;
                        }
                    }
                }
            }
        }
        best
    }
}

/// The likeliest few, no two of them near each other.
fn ranked(edges: &EdgeMap, grids: Vec<Grid>) -> Vec<Grid> {
    let scored = grids.into_iter().map(|grid| (grid, grid_score(edges, grid)));
    let mut best: Vec<Grid> = Vec::new();
    for (grid, score) in cheapest_first(scored, |(_, score)| -score) {
        if best.len() < MOST_KEPT && score.is_finite() && !best.iter().any(|b| b.is_near(grid)) {
            best.push(grid);
        }
    }
    best
}
