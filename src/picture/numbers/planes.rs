//! Takes planes of grey levels from a picture: the whole of it shrunk, or a small part set upright.

use image::{GrayImage, RgbImage};

use wide::{f32x4, i32x4};

use super::geometry::{Point, length};
use super::patch::between;
use crate::picture::Pixels;

/// A close-up's pixel averages up to this many points each way, so that it misses no thin stroke.
const MOST_POINTS: f32 = 3.0;

/// What a plane shows. Digits that are as bright as their tile still differ from it in colour.
#[derive(Clone, Copy)]
pub enum Tone {
    Brightness,
    RedOrGreen,
    BlueOrYellow,
}

impl Tone {
    pub const ALL: [Self; 3] = [Self::Brightness, Self::RedOrGreen, Self::BlueOrYellow];

    /// The weights of red, green and blue, and the level of black, all out of 256.
    fn weights(self) -> [i32; 4] {
        match self {
            Self::Brightness => [77, 150, 29, 0],
            Self::RedOrGreen => [128, -128, 0, 128],
            Self::BlueOrYellow => [-64, -64, 128, 128],
        }
    }

    pub fn of(self, picture: &RgbImage) -> GrayImage {
        let weights = self.weights();
        let mut plane = GrayImage::new(picture.width(), picture.height());
        for (own, &[red, green, blue]) in plane.iter_mut().zip(picture.as_chunks().0) {
            *own = level(weights, [red.into(), green.into(), blue.into()], 1.0);
        }
        plane
    }

    /// The picture's plane, with a pixel for each square that is `factor` on a side.
    pub fn shrunk(self, picture: &Pixels, factor: u32) -> GrayImage {
        let mut plane = GrayImage::new(picture.width() / factor, picture.height() / factor);
        let (side, line, weights) = (factor as usize, 4 * picture.width() as usize, self.weights());
        let share = 1.0 / (side * side) as f32;
        let mut sums = vec![[0; 3]; plane.width() as usize];
        for (levels, band) in plane.chunks_mut(sums.len()).zip(picture.as_raw().chunks(side * line))
        {
            sums.fill([0; 3]);
            for row in band.chunks(line) {
                for (sum, pixels) in sums.iter_mut().zip(row.as_chunks::<4>().0.chunks_exact(side))
                {
                    for &[red, green, blue, _] in pixels {
                        *sum = [
                            sum[0] + i32::from(red),
                            sum[1] + i32::from(green),
                            sum[2] + i32::from(blue),
                        ];
                    }
                }
            }
            for (own, &sum) in levels.iter_mut().zip(&sums) {
                *own = level(weights, sum, share);
            }
        }
        plane
    }
}

/// The level of a share of these amounts of red, green and blue.
#[inline]
fn level(weights: [i32; 4], [red, green, blue]: [i32; 3], share: f32) -> u8 {
    let sum = weights[0] * red + weights[1] * green + weights[2] * blue;
    ((sum as f32 * share) as i32 / 256 + weights[3]) as u8
}

/// The part of a picture around `centre`, with pixels that are `across` and `down` apart.
pub fn close_up(
    picture: &Pixels,
    centre: Point,
    [across, down]: [Point; 2],
    [width, height]: [u32; 2],
) -> RgbImage {
    let points = length(down).round().clamp(1.0, MOST_POINTS) as u32;
    let offsets = |side: u32| -> Vec<f32> {
        (0..side * points)
            .map(|point| (point as f32 + 0.5) / points as f32 - side as f32 / 2.0)
            .collect()
    };
    let (columns, rows) = (offsets(width), offsets(height));
    let mut levels = Vec::with_capacity(3 * (width * height) as usize);
    for band in rows.chunks(points as usize) {
        for square in columns.chunks(points as usize) {
            let mut sum = f32x4::ZERO;
            for v in band {
                for u in square {
                    let [x, y] = [
                        centre[0] + u * across[0] + v * down[0],
                        centre[1] + u * across[1] + v * down[1],
                    ];
                    sum += if points == 1 {
                        interpolated(picture, x, y)
                    } else {
                        colour(picture, x as usize, y as usize)
                    };
                }
            }
            let [red, green, blue, _] = (sum / (points * points) as f32).round_int().to_array();
            levels.extend([red as u8, green as u8, blue as u8]);
        }
    }
    RgbImage::from_vec(width, height, levels).expect("each pixel has three levels")
}

/// A pixel's colour. The picture's edges go on for ever.
#[inline]
fn colour(picture: &Pixels, x: usize, y: usize) -> f32x4 {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let [red, green, blue, alpha] =
        picture.as_raw().as_chunks().0[y.min(height - 1) * width + x.min(width - 1)];
    i32x4::new([red.into(), green.into(), blue.into(), alpha.into()]).round_float()
}

/// The colour at a point. `image` has such a function, which takes several times as long.
#[inline]
fn interpolated(picture: &Pixels, x: f32, y: f32) -> f32x4 {
    let ((left, right, across), (top, bottom, down)) =
        (between(x, picture.width()), between(y, picture.height()));
    let row = |y| colour(picture, left, y) * (1.0 - across) + colour(picture, right, y) * across;
    row(top) * (1.0 - down) + row(bottom) * down
}
