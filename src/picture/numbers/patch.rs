//! What the digit net sees of a glyph: a small square of grey levels, whatever the glyph's size,
//! turn, colour and contrast. `tools/digits` shares this file.

use image::GrayImage;

/// A patch's side, in samples.
pub const SIDE: usize = 20;
/// The samples on each side of the glyph. They tell a stroke from a piece of something larger.
const MARGIN: usize = 2;
/// A glyph is stretched to fill the patch, but as if it were at least this wide for its height, so
/// that a 1 stays a stroke.
const LEAST_ASPECT: f32 = 0.7;
/// A sample averages up to this many points each way, so that it misses no thin stroke.
const MOST_POINTS: f32 = 3.0;
/// Grey levels that are added to the deviation, so that the noise on a flat area stays faint.
const NOISE: f32 = 2.0;
/// Samples are cut off at this many deviations, so that a bright edge nearby cannot swamp a glyph.
const MOST_DEVIATIONS: f32 = 3.0;

pub type Patch = [f32; SIDE * SIDE];

/// Whether a glyph is darker or lighter than its ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Dark,
    Light,
}

/// An upright rectangle. A pixel's top left corner has whole coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> [f32; 2] {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }
}

/// The patch of the glyph in `rect`, with ink above zero. `locate` takes a point from the
/// rectangle's coordinates to the plane's.
pub fn patch(
    plane: &GrayImage,
    ink: Ink,
    rect: Rect,
    locate: impl Fn([f32; 2]) -> [f32; 2],
) -> Patch {
    let inner = (SIDE - 2 * MARGIN) as f32;
    let width = rect.width().max(LEAST_ASPECT * rect.height());
    let [x, y] = rect.centre();
    let origin = locate([x, y]);
    let step = |to| {
        let [x, y] = locate(to);
        [x - origin[0], y - origin[1]]
    };
    let (across, down) = (step([x + width / inner, y]), step([x, y + rect.height() / inner]));
    let points = down[0].hypot(down[1]).round().clamp(1.0, MOST_POINTS) as usize;
    let offset = |point: usize| (point as f32 + 0.5) / points as f32 - SIDE as f32 / 2.0;

    let mut patch = [0.0; SIDE * SIDE];
    let share = 1.0 / (points * points) as f32;
    for row in 0..SIDE * points {
        let v = offset(row);
        let start = [origin[0] + v * down[0], origin[1] + v * down[1]];
        for (column, sample) in patch[row / points * SIDE..][..SIDE].iter_mut().enumerate() {
            for u in (column * points..(column + 1) * points).map(offset) {
                *sample += share * grey(plane, start[0] + u * across[0], start[1] + u * across[1]);
            }
        }
    }
    standardise(&mut patch, ink);
    patch
}

/// The pixels on each side of a coordinate, and its share of the way from the first to the second.
/// A picture's edges go on for ever.
#[inline]
pub fn between(at: f32, length: u32) -> (usize, usize, f32) {
    let (at, last) = (if at > 0.5 { at - 0.5 } else { 0.0 }, length as i32 - 1);
    let first = (at as i32).min(last);
    (first as usize, (first + 1).min(last) as usize, at - first as f32)
}

/// The grey level at a point, interpolated.
#[inline]
fn grey(plane: &GrayImage, x: f32, y: f32) -> f32 {
    let ((left, right, across), (top, bottom, down)) =
        (between(x, plane.width()), between(y, plane.height()));
    let at = |x: usize, y: usize| f32::from(plane.as_raw()[y * plane.width() as usize + x]);
    let row = |y| at(left, y) + across * (at(right, y) - at(left, y));
    row(top) + down * (row(bottom) - row(top))
}

/// Gives the samples inside the margin a mean of zero and a deviation of about one.
fn standardise(patch: &mut Patch, ink: Ink) {
    let rows = || patch.chunks(SIDE).take(SIDE - MARGIN).skip(MARGIN);
    let inner = || rows().flat_map(|row| &row[MARGIN..SIDE - MARGIN]);
    let count = (SIDE - 2 * MARGIN).pow(2) as f32;
    let mean = inner().sum::<f32>() / count;
    let variance = inner().map(|grey| (grey - mean) * (grey - mean)).sum::<f32>() / count;
    let gain = if ink == Ink::Light { 1.0 } else { -1.0 } / (variance.sqrt() + NOISE);
    for sample in patch {
        *sample = ((*sample - mean) * gain).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS);
    }
}
