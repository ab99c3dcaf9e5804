//! How well each cell's side continues into each other's. A side predicts the pixels beyond it, and
//! a miss counts for less where the picture is busy (after Gallagher, 2012).

use pathfinding::matrix::Matrix;

use super::arrangement::Cells;
use super::patches::{Colour, Patch};
use crate::picture::geometry::{Axes, Axis, Rect, Span, nearest};
use crate::picture::stats::{mean, median};

/// A side is sampled at so many points at most. More would show noise, and no more of the picture.
const MOST_SAMPLES: usize = 32;

/// A side is one pixel deep for each so many of the tile, as large tiles show enlarged pictures.
const PIXELS_PER_DEPTH: f64 = 100.0;

/// The share of its last change that a colour is expected to go on with.
const CARRY: f32 = 0.25;

/// The variance of a guess where the picture is flat: of brightness, and of the two differences.
const FLAT_VARIANCE: [f32; 3] = [6.0, 2.0, 2.0];

/// How fast a partner's likelihood falls with its miss, and the miss of having no partner.
const SHARPNESS: f64 = 3.0;
const UNPARTNERED: f64 = 3.0;

/// The miss of a cell with itself, which is more than any two cells have.
const IMPOSSIBLE: f64 = 99.0;

/// A good seam costs less than this, and misses by less than this share of its sides' usual miss.
const GOOD_COST: f64 = 0.5;
const GOOD_SHARE: f64 = 0.8;

/// A picture goes on across a seam that misses by less. Its own seams mostly miss by under 1.
const CONTINUING_MISS: f64 = 1.5;

/// The seams along one axis, from the cell before to the cell after.
pub(super) struct Seams {
    /// How far the two sides miss each other.
    misses: Matrix<f64>,
    /// The miss relative to those of both sides' other partners: minus the log of a likelihood.
    costs: Matrix<f64>,
}

/// Two neighbouring places.
#[derive(Clone, Copy)]
pub(super) struct Joint<'a> {
    pub before: usize,
    pub after: usize,
    pub seams: &'a Seams,
}

impl Joint<'_> {
    pub fn touches(&self, place: usize) -> bool {
        self.before == place || self.after == place
    }
}

/// All the joints of a board.
pub(super) fn joints<'a>(cells: &Cells, seams: &'a Axes<Seams>) -> Vec<Joint<'a>> {
    let (width, mut joints) = (cells.width(), Vec::new());
    for after in 0..cells.faces.len() {
        if after % width > 0 {
            joints.push(Joint { before: after - 1, after, seams: &seams.x });
        }
        if after >= width {
            joints.push(Joint { before: after - width, after, seams: &seams.y });
        }
    }
    joints
}

impl Seams {
    /// The seams along both axes.
    pub fn of(cells: &Cells) -> Axes<Self> {
        Axes::from_fn(|axis| Self::along(cells, axis))
    }

    fn along(cells: &Cells, axis: Axis) -> Self {
        let count = cells.faces.len();
        let length = |axis| mean(cells.faces.iter().map(|face| face[axis].length()));
        let samples = (nearest(length(axis.other())) as usize).clamp(1, MOST_SAMPLES);
        let samples = Axes { x: samples, y: samples }.with(axis, 1);
        let depth = nearest(length(axis) / PIXELS_PER_DEPTH).max(1.0);
        let strip = |face: Rect, from: f64| -> Patch {
            let area = face.with(axis, Span::new(from, from + depth));
            cells.patches.patch(area, samples.x, samples.y).into_iter().map(opponent).collect()
        };
        let side = |face, outer, inner| Side::new(strip(face, outer), &strip(face, inner));
        let sides = |&face: &Rect| {
            let Span { from, to } = face[axis];
            (side(face, from, from + depth), side(face, to - depth, to - 2.0 * depth))
        };
        let (starts, ends): (Vec<Side>, Vec<Side>) = cells.faces.iter().map(sides).unzip();
        let misses = Matrix::from_fn(count, count, |(before, after)| {
            let (end, start) = (&ends[before], &starts[after]);
            if before == after { IMPOSSIBLE } else { end.miss(start).midpoint(start.miss(end)) }
        });

        let rivals = |misses: &[f64]| {
            let likelihoods = misses.iter().chain([&UNPARTNERED]).map(|m| (-SHARPNESS * m).exp());
            likelihoods.sum::<f64>().ln() / SHARPNESS
        };
        let [of_ends, of_starts] = [&misses, &misses.transposed()]
            .map(|misses| misses.iter().map(rivals).collect::<Vec<_>>());
        // The log, since one bad seam, as under a pointer, must not outweigh several good ones.
        let costs = Matrix::from_fn(count, count, |(before, after)| {
            (1.0 + misses[(before, after)] + of_ends[before].midpoint(of_starts[after])).ln()
        });
        Self { misses, costs }
    }

    #[inline]
    pub fn cost(&self, before: usize, after: usize) -> f64 {
        (*self.costs)[before * self.costs.columns + after]
    }

    /// Whether two cells could be neighbours, whatever other cells there are.
    pub fn continues(&self, before: usize, after: usize) -> bool {
        self.misses[(before, after)] < CONTINUING_MISS
    }

    /// Whether two cells fit each other, and clearly better than they fit most others.
    pub fn is_good(&self, before: usize, after: usize) -> bool {
        let others = (0..self.misses.rows).flat_map(|other| [(before, other), (other, after)]);
        self.cost(before, after) <= GOOD_COST
            && self.misses[(before, after)] <= GOOD_SHARE * median(others.map(|at| self.misses[at]))
    }
}

/// Brightness and two differences. Red, green and blue change together, and these three do not.
fn opponent([red, green, blue]: Colour) -> Colour {
    [(red + green + blue) / 3.0, (red - blue) / 2.0, (red + blue) / 4.0 - green / 2.0]
}

/// One side of a cell.
struct Side {
    /// The outermost colours.
    colours: Patch,
    /// What lies beyond them, and one over the variance of that guess.
    beyond: Patch,
    precision: Patch,
}

impl Side {
    fn new(colours: Patch, inner: &[Colour]) -> Self {
        let last = colours.len() - 1;
        let each = |value: &dyn Fn([usize; 3], usize) -> f32| -> Patch {
            let neighbours = (0..=last).map(|at| [at.saturating_sub(1), at, last.min(at + 1)]);
            neighbours.map(|near| [0, 1, 2].map(|channel| value(near, channel))).collect()
        };
        let slopes = each(&|[_, at, _], channel| colours[at][channel] - inner[at][channel]);
        let changes = each(&|near, channel| {
            let [before, own, after] = near.map(|at| colours[at][channel]);
            slopes[near[1]][channel].powi(2)
                + (own - before).powi(2).midpoint((own - after).powi(2))
        });
        let beyond =
            each(&|[_, at, _], channel| colours[at][channel] + CARRY * slopes[at][channel]);
        let precision = each(&|near, channel| {
            let [before, own, after] = near.map(|at| changes[at][channel]);
            1.0 / (FLAT_VARIANCE[channel] + own.midpoint(before.midpoint(after)))
        });
        Self { colours, beyond, precision }
    }

    /// How far the colours of `other` are from what this side predicts.
    fn miss(&self, other: &Self) -> f64 {
        let samples = self.beyond.iter().zip(&self.precision).zip(&other.colours);
        mean(samples.map(|((guess, precision), colour)| {
            let square = |at: usize| (guess[at] - colour[at]).powi(2) * precision[at];
            f64::from((1.0 + square(0) + square(1) + square(2)).ln())
        }))
    }
}
