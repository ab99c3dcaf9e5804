//! Measures, to the pixel, where the picture on each tile begins and ends: its *face*. Gaps, bevels
//! and lines of shade repeat at every tile and along its whole side, and the picture does not.

use super::comb::{Comb, Grid};
use super::edges::{Band, EdgeMap, Edges};
use super::fit::{Wanted, find_combs};
use crate::picture::geometry::{Axes, Axis, Rect, Span, nearest};
use crate::picture::stats::{cheapest, greatest, mean, median};

/// A line is part of a tile's border if it lies within `depth` pitches of the side, and its step
/// rises at least `rise` of the way from the usual to the sharpest.
struct Border {
    depth: f64,
    rise: f64,
}

/// The deeper a line lies, the likelier it is to belong to the picture.
const THIN_BORDER: Border = Border { depth: 0.1, rise: 0.22 };
const WIDE_BORDER: Border = Border { depth: 0.2, rise: 0.5 };

/// A border's step is also above the usual by this share, which the picture's own lines vary by.
const USUAL_SPREAD: f64 = 0.3;

/// A line of mixed colour has a step this many times that of the next line.
const MIXED_RATIO: f64 = 1.35;

/// Steps that differ by less than this differ by noise.
const STEP_NOISE: f64 = 5.0;

/// A side snaps to a sharper line beside it. Within this many pixels a line counts for so much more.
const SNAP_DISTANCE: f64 = 0.75;
const SNAP_WEIGHT: f64 = 1.3;

/// A side so near the picture's border has no line on each hand to snap to.
const SNAP_MARGIN: f64 = 2.0;

/// The lengths of faces differ by this many pixels from rounding alone.
const LENGTH_NOISE: f64 = 2.0;

/// Three stretches of a tile's side, short of its rounded corners. A number in a tile's corner has
/// straight sides too, but not in all three.
const THIRDS: [[f64; 2]; 3] = [[0.125, 0.375], [0.375, 0.625], [0.625, 0.875]];

/// What each cell shows of the picture, row by row, and the even grid that comes nearest to that.
pub(in crate::picture) fn measure(edges: &EdgeMap, rough: Grid) -> (Vec<Rect>, Grid) {
    let grid = Grid::from_fn(|axis| {
        let wanted = Wanted { count: Some(rough[axis].count), extent: Some(rough[axis].extent()) };
        let refitted = find_combs(&edges[axis], rough[axis.other()].extent(), wanted, 1);
        refitted.first().copied().unwrap_or(rough[axis])
    });
    let faces = Axes::from_fn(|axis| Ruler::new(edges, grid, axis).faces());
    let even = Grid::from_fn(|axis| {
        let (faces, Comb { pitch, count, .. }) = (&faces[axis], grid[axis]);
        let share = mean(faces.iter().map(|face| face.length())) / pitch;
        Comb::spread(Span::new(faces[0].from, faces[count - 1].to), count, share)
    });
    (Rect::crossings(&faces.x, &faces.y), even)
}

/// Measures the faces along one axis.
struct Ruler<'a> {
    edges: &'a Edges,
    comb: Comb,
    /// For each of the [`THIRDS`], its stretch in each tile along the lines.
    thirds: [Vec<Band<'a>>; 3],
}

impl<'a> Ruler<'a> {
    fn new(edges: &'a EdgeMap, grid: Grid, axis: Axis) -> Self {
        let (edges, along) = (&edges[axis], grid[axis.other()].tiles());
        let bands = |[from, to]: [f64; 2]| {
            along.clone().map(|tile| edges.along(tile.part(from, to))).collect()
        };
        Self { edges, comb: grid[axis], thirds: THIRDS.map(bands) }
    }

    fn faces(&self) -> Vec<Span> {
        let [starts, ends] = [0, 1].map(|end| -> Vec<f64> {
            self.comb.tiles().map(|tile| self.snapped(tile.ends()[end])).collect()
        });
        // The outermost sides border on the frame, which may look different.
        let last = self.comb.count - 1;
        let (start_depth, end_depth) =
            (self.depth(&starts[1..], 1.0), self.depth(&ends[..last], -1.0));
        let face = |(start, end): (&f64, &f64)| {
            Span::new(self.unmixed(start + start_depth, 1.0), self.unmixed(end - end_depth, -1.0))
        };
        let mut faces: Vec<Span> = starts.iter().zip(&ends).map(face).collect();

        // An outer side may have been taken from the frame, and the inner tiles know better.
        let length = median(faces[1..last].iter().map(|face| face.length()));
        let is_off = |face: Span| length > 0.0 && (face.length() - length).abs() > LENGTH_NOISE;
        if is_off(faces[0]) {
            faces[0].from = (faces[0].to - length).max(0.0);
        }
        if is_off(faces[last]) {
            faces[last].to = (faces[last].from + length).min(self.edges.length());
        }
        faces
    }

    fn step_in(&self, third: usize, line: f64) -> f64 {
        mean(self.thirds[third].iter().map(|band| band.step(line)))
    }

    fn step(&self, line: f64) -> f64 {
        mean((0..THIRDS.len()).map(|third| self.step_in(third, line)))
    }

    /// The sharpest line at a tile's side or next to it.
    fn snapped(&self, side: f64) -> f64 {
        let line = nearest(side);
        if side < SNAP_MARGIN || side > self.edges.length() - SNAP_MARGIN {
            return line;
        }
        let weight =
            |line: f64| if (line - side).abs() < SNAP_DISTANCE { SNAP_WEIGHT } else { 1.0 };
        cheapest([line, line - 1.0, line + 1.0], |&line| -self.step(line) * weight(line))
            .unwrap_or(line)
    }

    /// How far from these sides, looking `inwards`, the last line lies that they all have.
    fn depth(&self, sides: &[f64], inwards: f64) -> f64 {
        let Comb { pitch, tile, .. } = self.comb;
        // The comb may have taken some of the picture for the gap, so the search starts beyond it.
        let gap = (pitch - tile + THIN_BORDER.depth * pitch).ceil() as i32;
        let depths = (-gap..(tile / 2.0).ceil() as i32).map(f64::from);
        let shared_step = |depth: f64| {
            // The least of the lower medians, so that one of two sides is not enough.
            -greatest((0..THIRDS.len()).map(|third| {
                median(sides.iter().map(|side| -self.step_in(third, side + inwards * depth)))
            }))
        };
        let steps: Vec<f64> = depths.clone().map(shared_step).collect();
        let usual = median(steps.iter().copied());
        let rise = greatest(steps.iter().copied()) - usual;
        let is_border = |&(depth, step): &(f64, f64)| {
            let border = [THIN_BORDER, WIDE_BORDER].into_iter().find(|b| depth < b.depth * pitch);
            let least =
                |border: Border| (border.rise * rise).max(USUAL_SPREAD * usual + STEP_NOISE);
            border.is_some_and(|border| step - usual > least(border))
        };
        depths.zip(steps).rfind(is_border).map_or(0.0, |(depth, _)| depth)
    }

    /// Where the pitch is no whole number, some faces begin with one more pixel of mixed colour.
    fn unmixed(&self, line: f64, inwards: f64) -> f64 {
        let (next, after) = (self.step(line + inwards), self.step(line + 2.0 * inwards));
        let is_mixed = next > MIXED_RATIO * after + STEP_NOISE;
        if is_mixed { line + inwards } else { line }.clamp(0.0, self.edges.length())
    }
}
