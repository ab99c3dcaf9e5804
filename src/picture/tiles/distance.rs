//! How far a cell's patch is from a piece of the finished picture.

use super::patches::Colour;
use crate::picture::stats::median;

/// A squared distance between two colours counts for no more than this, as under a pointer.
const OUTLIER: f32 = 80.0 * 80.0;

/// A part of the tiles is fully trusted while its squared miss is within so many times the usual
/// one, plus what compression leaves.
const TRUSTED_RATIO: f64 = 3.0;
const TRUSTED_MISS: f64 = 30.0;

/// A cell, and the patch of the finished picture that it is taken to show.
pub(super) type Pair<'a> = (usize, &'a [Colour]);

/// The mean squared distance of two patches, once the first is made darker by `shift`.
pub(super) fn distance(a: &[Colour], b: &[Colour], weights: &[f32], shift: f32) -> f64 {
    let mut total = 0.0;
    for ((a, b), weight) in a.iter().zip(b).zip(weights) {
        let square = square(*a, *b, shift);
        total += weight * square * OUTLIER / (square + OUTLIER);
    }
    f64::from(total) / weights.len() as f64
}

#[inline]
fn square(a: Colour, b: Colour, shift: f32) -> f32 {
    let [red, green, blue] = [a[0] - b[0] - shift, a[1] - b[1] - shift, a[2] - b[2] - shift];
    red * red + green * green + blue * blue
}

/// A patch's mean over all three colours.
pub(super) fn brightness(patch: &[Colour]) -> f32 {
    let values = patch.as_flattened();
    values.iter().sum::<f32>() / values.len() as f32
}

/// A weight for each part of a tile: low where most tiles miss, as under a number or a bevel.
pub(super) fn trust(seen: &[Vec<Colour>], pairs: &[Pair]) -> Vec<f32> {
    let miss = |at: usize| {
        median(pairs.iter().map(|&(cell, wanted)| square(seen[cell][at], wanted[at], 0.0).into()))
    };
    let misses: Vec<f64> = (0..seen[0].len()).map(miss).collect();
    let trusted = TRUSTED_RATIO * median(misses.iter().copied()) + TRUSTED_MISS;
    misses.iter().map(|miss| (trusted / miss).min(1.0).powi(2) as f32).collect()
}
