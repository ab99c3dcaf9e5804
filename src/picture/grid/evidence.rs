//! How much a picture's lines speak for a grid: each side of each tile is set against its inside.

use pathfinding::matrix::Matrix;

use super::comb::Grid;
use super::edges::{EdgeMap, contrast};
use crate::picture::geometry::{Axes, Axis, Span};
use crate::picture::stats::{greatest, mean, median};

/// What is more than this many times as long as it is wide is a bar or a line of a table.
const MOST_OBLONG: f64 = 3.0;

/// A cell with less than this share of the best one's evidence is likelier to be surroundings.
const FAINT_SHARE: f64 = 0.2;

/// Any picture has straight edges of this many pixels.
const CHANCE_LENGTH: f64 = 14.0;

/// One side is shorter than a whole line, so it needs more contrast to count.
const EVEN_CONTRAST: f64 = 0.26;

/// The inside of a tile is sampled on the lines that cut it into so many parts.
const INSIDE_PARTS: u32 = 8;

/// A line through a tile with this share of a side's step is a side too, so the tile is really two.
/// A grid loses up to a third of its score for each axis on which that is so.
const CROSSING_SHARE: f64 = 0.8;
const CROSSING_LOSS: f64 = 1.0 / 3.0;

/// A line within so many pixels and this share of a tile from its side is a bevel.
const BEVEL_PIXELS: f64 = 3.0;
const BEVEL_SHARE: f64 = 0.05;

/// How much speaks for a grid. It is minus infinity if its cells cannot be tiles.
pub(in crate::picture) fn grid_score(edges: &EdgeMap, grid: Grid) -> f64 {
    let Grid { x, y } = grid;
    let oblong = (x.tile / y.tile).max(y.tile / x.tile);
    if oblong > MOST_OBLONG {
        return f64::NEG_INFINITY;
    }
    let length = ((x.tile * y.tile).sqrt() - CHANCE_LENGTH).max(1.0);
    let [across, down] = Axis::BOTH.map(|axis| 1.0 - CROSSING_LOSS * crossed(edges, grid, axis));
    cell_scores(edges, grid).values().sum::<f64>() * length * across * down / oblong.sqrt()
}

/// The share of the columns or rows that a line runs through, from end to end and as sharp as a side.
fn crossed(edges: &EdgeMap, grid: Grid, axis: Axis) -> f64 {
    let (comb, band) = (grid[axis], edges[axis].along(grid[axis.other()].extent()));
    let side = median(comb.tiles().flat_map(Span::ends).map(|line| band.peak(line)));
    let is_crossed = |tile: &Span| {
        let inside = tile.inset(BEVEL_PIXELS + BEVEL_SHARE * comb.tile);
        (0..inside.length().ceil() as u32)
            .any(|line| band.step(inside.from + f64::from(line)) > CROSSING_SHARE * side)
    };
    comb.tiles().filter(is_crossed).count() as f64 / comb.count as f64
}

/// The evidence for each cell, by row and column: that of three sides, since the best of its four
/// may be its neighbour's alone.
pub(super) fn cell_scores(edges: &EdgeMap, grid: Grid) -> Matrix<f64> {
    let sides = Axes::from_fn(|axis| sides(edges, grid, axis));
    let mut scores = Matrix::from_fn(grid.y.count, grid.x.count, |(row, column)| {
        let [left, right] = [0, 1].map(|end| sides.x[(2 * column + end, row)]);
        let [top, bottom] = [0, 1].map(|end| sides.y[(2 * row + end, column)]);
        let shown = [left, right, top, bottom].into_iter().flatten();
        let others = shown.clone().count().saturating_sub(1);
        let total = shown.clone().sum::<f64>() - greatest(shown);
        if others == 0 { 0.0 } else { 3.0 * total / others as f64 }
    });
    let faint = FAINT_SHARE * greatest(scores.values().copied()).max(0.0);
    scores.values_mut().for_each(|score| *score -= faint);
    scores
}

/// The mean evidence for the sides between tiles, on the weaker axis.
pub(in crate::picture) fn clarity(edges: &EdgeMap, grid: Grid) -> f64 {
    let [across, down] = Axis::BOTH.map(|axis| {
        let sides = sides(edges, grid, axis);
        mean(sides.iter().take(sides.rows - 1).skip(1).flatten().flatten().copied())
    });
    across.min(down)
}

/// For each line that crosses `axis`, how it stands out from the inside of each tile along it. The
/// picture's border does not show.
fn sides(edges: &EdgeMap, grid: Grid, axis: Axis) -> Matrix<Option<f64>> {
    let (edges, comb, other) = (&edges[axis], grid[axis], grid[axis.other()]);
    let mut sides = Matrix::new(2 * comb.count, other.count, None);
    for (along, span) in other.tiles().enumerate() {
        let band = edges.along(span);
        for (index, tile) in comb.tiles().enumerate() {
            let inside = (1..INSIDE_PARTS).map(|part| f64::from(part) / f64::from(INSIDE_PARTS));
            let calm = mean(inside.map(|share| band.step(tile.at(share))));
            for (end, line) in tile.ends().into_iter().enumerate() {
                sides[(2 * index + end, along)] = (!edges.is_border(line))
                    .then(|| edges.evidence(line, contrast(band.peak(line), calm), EVEN_CONTRAST));
            }
        }
    }
    sides
}
