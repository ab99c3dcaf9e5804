//! A picture shrunk or straightened for reading, with the way back to the original's pixels.

use image::imageops::{crop_imm, thumbnail};
use image::{Rgb, RgbImage, RgbaImage};
use imageproc::geometric_transformations::Projection;

use super::geometry::Rect;
use super::stats::greatest;
use super::{Corners, Pixels};

/// A larger picture is shrunk first. A screen of 1920x1200 is not.
const MOST_PIXELS: f64 = 2_400_000.0;

/// A longer board is shrunk before it is straightened. This leaves 56 pixels for each of 16 tiles.
const LONGEST_BOARD: f64 = 900.0;

/// The share of a straightened board that is kept around it, since its corners may be a little off.
const MARGIN: f64 = 0.05;

#[derive(Clone)]
pub(super) struct View {
    pub pixels: RgbImage,
    /// The part of the view in which the board is sought.
    pub area: Rect,
    to_original: Projection,
}

impl View {
    /// All of a picture, shrunk by the least whole factor that makes it quick to read.
    pub fn whole(picture: &Pixels) -> Self {
        let pixels = f64::from(picture.width()) * f64::from(picture.height());
        let reduced = Reduced::new(picture, (pixels / MOST_PIXELS).sqrt());
        let (source, factor) = (reduced.pixels(), reduced.factor);
        let mut pixels = RgbImage::new(source.width(), source.height());
        for (to, from) in pixels.chunks_exact_mut(3).zip(source.chunks_exact(4)) {
            [to[0], to[1], to[2]] = [from[0], from[1], from[2]];
        }
        let area = Rect::whole(pixels.dimensions());
        Self { pixels, area, to_original: Projection::scale(factor, factor) }
    }

    /// Where points of the view lie in the original.
    pub fn in_original(&self, points: [[f64; 2]; 4]) -> Corners {
        points.map(|[x, y]| (self.to_original * (x as f32, y as f32)).into())
    }
}

/// A picture that is shrunk by a whole factor, which keeps its lines evenly spaced.
pub(super) struct Reduced<'a> {
    original: Pixels<'a>,
    shrunk: Option<RgbaImage>,
    factor: f32,
}

impl<'a> Reduced<'a> {
    fn new(picture: &Pixels<'a>, least_factor: f64) -> Self {
        let (width, height) = picture.dimensions();
        let factor = (least_factor.ceil() as u32).min(width).min(height).max(1);
        let shrunk = (factor > 1).then(|| {
            let (width, height) = (width / factor, height / factor);
            thumbnail(&*crop_imm(picture, 0, 0, width * factor, height * factor), width, height)
        });
        Self { original: picture.clone(), shrunk, factor: factor as f32 }
    }

    /// The picture at a scale that suits the board at `corners`.
    pub fn for_board(picture: &Pixels<'a>, corners: Corners) -> Self {
        Self::new(picture, greatest(sides(corners)) / LONGEST_BOARD)
    }

    fn pixels(&self) -> Pixels<'_> {
        let shrunk = self.shrunk.as_ref();
        shrunk
            .and_then(|image| Pixels::from_raw(image.width(), image.height(), image))
            .unwrap_or_else(|| self.original.clone())
    }

    /// Undoes perspective, unless the corners enclose nothing. Upright corners on whole pixels give
    /// those very pixels. What lies off the picture repeats its border.
    pub fn straightened(&self, corners: Corners) -> Option<View> {
        let [top, right, bottom, left] = sides(corners).map(|side| side / f64::from(self.factor));
        let [across, down] = [top.midpoint(bottom).ceil(), left.midpoint(right).ceil()];
        let margin = (MARGIN * across.min(down)).ceil();
        let size = ((across + 2.0 * margin) as u32, (down + 2.0 * margin) as u32);
        let whole = Rect::whole(size);
        let area = Rect::from_fn(|axis| whole[axis].inset(margin));
        let straight = area.corners().map(|[x, y]| (x as f32, y as f32));
        let to_original = Projection::from_control_points(straight, corners.map(Into::into))?;

        let source = self.pixels();
        let pixels = RgbImage::from_fn(size.0, size.1, |x, y| {
            let (x, y) = to_original * (x as f32 + 0.5, y as f32 + 0.5);
            colour_at(&source, x / self.factor, y / self.factor)
        });
        Some(View { pixels, area, to_original })
    }
}

/// The colour at a point, mixed from the four nearest pixels in steps of a 256th. With the floats of
/// `image::imageops::interpolate_bilinear`, this is two fifths of the time that a photo takes in wasm.
#[inline]
fn colour_at(picture: &Pixels, x: f32, y: f32) -> Rgb<u8> {
    let around = |at: f32, side: u32| {
        let steps = (((at - 0.5) * 256.0 + 0.5) as u32).min((side - 1) * 256);
        ((steps / 256) as usize, steps.div_ceil(256) as usize, steps % 256)
    };
    let (left, right, across) = around(x, picture.width());
    let (top, bottom, down) = around(y, picture.height());
    let (colours, width) = (picture.as_raw().as_chunks::<4>().0, picture.width() as usize);
    let mut sums = [128 * 256; 3];
    for (row, share) in [(top, 256 - down), (bottom, down)] {
        let (first, second) = (colours[row * width + left], colours[row * width + right]);
        for (channel, sum) in sums.iter_mut().enumerate() {
            *sum += share
                * ((256 - across) * u32::from(first[channel])
                    + across * u32::from(second[channel]));
        }
    }
    Rgb(sums.map(|sum| (sum >> 16) as u8))
}

/// The lengths of the top, the right, the bottom and the left.
fn sides(corners: Corners) -> [f64; 4] {
    std::array::from_fn(|index| {
        let ([x, y], [next_x, next_y]) = (corners[index], corners[(index + 1) % 4]);
        f64::from(next_x - x).hypot(f64::from(next_y - y))
    })
}
