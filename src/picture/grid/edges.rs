//! How sharply the colour changes across the straight lines of a picture. That change is a *step*.

use image::RgbImage;

use crate::picture::geometry::{Axes, Axis, Span, nearest};

/// A difference of colour up to this, summed over red, green and blue, is rounding.
const ROUNDING: usize = 2;

/// A step is this times the root of a difference, so that the greatest fits a byte. The root keeps
/// one bright spot from making a line.
const STEP_SCALE: f64 = 8.0;

/// Added to both steps of a contrast, so that faint noise has none.
const NOISE: f64 = 14.0;

/// A crop may miss the tiles' sides by this many pixels.
pub(super) const OVERHANG: f64 = 4.0;

/// More contrast says no more, so a few strong lines cannot outweigh a missing one.
const FULL_CONTRAST: f64 = 0.6;

/// The evidence of a side that lies off the picture, which no other sides make up for.
pub(super) const OFF_THE_PICTURE: f64 = -9.0;

/// The lines that cross each axis.
pub(in crate::picture) type EdgeMap = Axes<Edges>;

/// The lines that cross one axis.
pub(in crate::picture) struct Edges {
    /// The number of pixels along the axis, and along each line.
    length: usize,
    breadth: usize,
    /// For each distance along the lines, each line's sum of the steps so far.
    sums: Vec<u32>,
}

impl Edges {
    pub(super) fn new(pixels: &RgbImage, axis: Axis) -> Self {
        let (width, height) = (pixels.width() as usize, pixels.height() as usize);
        let (length, breadth, next, beside) = match axis {
            Axis::X => (width, height, 1, width),
            Axis::Y => (height, width, width, 1),
        };
        let steps: [u8; 3 * 255 + 1] = std::array::from_fn(|difference| {
            (STEP_SCALE * (difference.saturating_sub(ROUNDING) as f64).sqrt()) as u8
        });
        let colours = pixels.as_raw().as_chunks::<3>().0;
        let mut sums = vec![0; length * (breadth + 1)];
        for along in 0..breadth {
            let (earlier, row) = sums[along * length..].split_at_mut(length);
            let mut before = colours[along * beside];
            for line in 1..length {
                let after = colours[along * beside + line * next];
                let apart = |channel: usize| usize::from(before[channel].abs_diff(after[channel]));
                row[line] = earlier[line] + u32::from(steps[apart(0) + apart(1) + apart(2)]);
                before = after;
            }
        }
        Self { length, breadth, sums }
    }

    /// The number of pixels along the axis.
    pub(super) fn length(&self) -> f64 {
        self.length as f64
    }

    /// The number of pixels along the picture's longer side.
    pub(super) fn longer_side(&self) -> f64 {
        self.length.max(self.breadth) as f64
    }

    /// The same stretch of every line.
    pub(super) fn along(&self, span: Span) -> Band<'_> {
        let from = (nearest(span.from) as usize).min(self.breadth - 1);
        let to = (nearest(span.to) as usize).clamp(from + 1, self.breadth);
        let sums = |at: usize| &self.sums[at * self.length..][..self.length];
        Band { before: sums(from), after: sums(to), breadth: (to - from) as f64 }
    }

    /// Whether a line is the picture's own border, or nearly.
    pub(super) fn is_border(&self, line: f64) -> bool {
        line.abs() < OVERHANG || (line - self.length()).abs() < OVERHANG
    }

    /// How well a line of some contrast does as a tile's side: it speaks against the tile if it has
    /// less than `even`. The picture's border says nothing.
    pub(super) fn evidence(&self, line: f64, contrast: f64, even: f64) -> f64 {
        if line < -OVERHANG || line > self.length() + OVERHANG {
            OFF_THE_PICTURE
        } else if self.is_border(line) {
            0.0
        } else {
            contrast.clamp(0.0, FULL_CONTRAST) - even
        }
    }
}

/// One stretch of all the lines that cross an axis.
#[derive(Clone, Copy)]
pub(super) struct Band<'a> {
    before: &'a [u32],
    after: &'a [u32],
    breadth: f64,
}

impl Band<'_> {
    /// The mean step across a line. Lines off the picture repeat the outermost.
    #[inline]
    pub fn step(&self, line: f64) -> f64 {
        let line = ((line + 0.5) as usize).max(1).min(self.before.len() - 1);
        f64::from(self.after[line] - self.before[line]) / self.breadth
    }

    /// The step across the sharpest of a line and its two neighbours.
    pub fn peak(&self, line: f64) -> f64 {
        self.step(line - 1.0).max(self.step(line)).max(self.step(line + 1.0))
    }
}

/// How far a step stands out from a calm one: 0 if not at all, and less than 1.
pub(super) fn contrast(step: f64, calm: f64) -> f64 {
    1.0 - (calm + NOISE) / (step + NOISE)
}
