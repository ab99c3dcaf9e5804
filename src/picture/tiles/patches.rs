//! Small copies of any part of a picture, read from a summed-area table (Crow, 1984).

use image::{Rgb, RgbImage};
use imageproc::definitions::Image;
use imageproc::integral_image::integral_image;

use crate::picture::geometry::{Rect, Span};
use crate::picture::stats::mean;

/// The least side of a patch in pixels, so that one off the picture still has a colour.
const THINNEST: f64 = 0.1;

/// Red, green and blue, from 0 to 255.
pub(super) type Colour = [f32; 3];

/// Mean colours, row by row.
pub(super) type Patch = Vec<Colour>;

/// For each corner of a pixel, the sum of all the colours above it and to its left.
pub(super) struct Patches(Image<Rgb<u32>>);

impl Patches {
    pub fn new(pixels: &RgbImage) -> Self {
        Self(integral_image(pixels))
    }

    /// A box at `side` by `side` samples.
    pub fn square(&self, area: Rect, side: usize) -> Patch {
        self.patch(area, side, side)
    }

    /// A box at `across` by `down` samples. What lies off the picture repeats its border.
    pub fn patch(&self, area: Rect, across: usize, down: usize) -> Patch {
        let columns = borders(area.x, across, self.0.width() - 1);
        let rows = borders(area.y, down, self.0.height() - 1);
        let mut sums = Vec::with_capacity(rows.len() * columns.len());
        for &y in &rows {
            sums.extend(columns.iter().map(|&x| self.sum(x, y)));
        }
        let mut patch = Vec::with_capacity(across * down);
        for row in 0..down {
            let (upper, lower) = sums[row * columns.len()..].split_at(columns.len());
            for left in 0..across {
                let area = (columns[left + 1] - columns[left]) * (rows[row + 1] - rows[row]);
                let mean = |at: usize| {
                    let sum = lower[left + 1][at] - lower[left][at] - upper[left + 1][at];
                    ((sum + upper[left][at]) / area) as f32
                };
                patch.push([mean(0), mean(1), mean(2)]);
            }
        }
        patch
    }

    /// The sum up to a point. It is exact between corners, where it changes linearly.
    #[inline]
    fn sum(&self, x: f64, y: f64) -> [f64; 3] {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let (column, row) = ((x as usize).min(width - 2), (y as usize).min(height - 2));
        let (right, down) = (x - column as f64, y - row as f64);
        let corners = &self.0.as_raw()[3 * (row * width + column)..];
        let (upper, lower) = (&corners[..6], &corners[3 * width..][..6]);
        let sum = |at: usize| {
            let along = |row: &[u32]| f64::from(row[at]) + right * f64::from(row[at + 3] - row[at]);
            along(upper) + down * (along(lower) - along(upper))
        };
        [sum(0), sum(1), sum(2)]
    }
}

/// The lines that cut a span into `parts`, moved onto a picture's side and kept apart.
fn borders(span: Span, parts: usize, side: u32) -> Vec<f64> {
    let least = THINNEST / parts as f64;
    let mut before = -least;
    let border = |index: usize| {
        let most = f64::from(side) - least * (parts - index) as f64;
        before = span.at(index as f64 / parts as f64).max(before + least).min(most);
        before
    };
    (0..=parts).map(border).collect()
}

/// The mean difference between a patch's colours and their mean. A blank has little.
pub(super) fn texture(patch: &[Colour]) -> f64 {
    mean((0..3).map(|channel| {
        let values = patch.iter().map(|colour| f64::from(colour[channel]));
        let middle = mean(values.clone());
        mean(values.map(|value| (value - middle).abs()))
    }))
}
