//! Takes dimming, tint and uneven light out of a screenshot or a photo, once it is roughly known
//! which tile is which. Each colour gets an offset, and a gain that varies smoothly over the board.
//! They are fitted by weighted least squares.

use nalgebra::{Matrix5, Vector5};

use super::distance::Pair;
use super::patches::Patch;

/// The term of the offset is about as large as a colour, so that [`STIFFNESS`] holds both alike.
const OFFSET_TERM: f64 = 100.0;

/// Holds each correction at zero unless the samples say otherwise, as a flat picture's do not.
const STIFFNESS: f64 = 2000.0;

/// A sample that misses by this much counts half: it is likelier to be misplaced than badly lit.
const HALF_WEIGHT_MISS: f64 = 60.0;

/// Changes the cells' patches to how the finished picture would show them. The board is `width`
/// cells wide.
pub(super) fn relight(cells: &mut [Patch], width: usize, pairs: &[Pair]) {
    let height = cells.len() / width;
    let terms = |cell: usize, value: f32| {
        let across = ((cell % width) as f64 + 0.5) / width as f64 - 0.5;
        let down = ((cell / width) as f64 + 0.5) / height as f64 - 0.5;
        let (value, outwards) = (f64::from(value), across * across + down * down);
        [OFFSET_TERM, value, value * across, value * down, value * outwards]
    };
    for channel in 0..3 {
        let (mut products, mut targets) = ([[0.0; 5]; 5], [0.0; 5]);
        for &(cell, wanted) in pairs {
            for (seen, wanted) in cells[cell].iter().zip(wanted) {
                let miss = f64::from(wanted[channel] - seen[channel]);
                let weight = 1.0 / (1.0 + (miss / HALF_WEIGHT_MISS).powi(2));
                let terms = terms(cell, seen[channel]);
                for (row, term) in terms.iter().enumerate() {
                    targets[row] += weight * term * miss;
                    for (product, other) in products[row].iter_mut().zip(&terms) {
                        *product += weight * term * other;
                    }
                }
            }
        }
        let normal = Matrix5::from(products) + Matrix5::from_diagonal_element(STIFFNESS);
        let Some(normal) = normal.cholesky() else { continue };
        let factors: [f64; 5] = normal.solve(&Vector5::from(targets)).into();
        for (cell, patch) in cells.iter_mut().enumerate() {
            for colour in patch {
                let terms = terms(cell, colour[channel]);
                colour[channel] +=
                    terms.iter().zip(&factors).map(|(a, b)| a * b).sum::<f64>() as f32;
            }
        }
    }
}
