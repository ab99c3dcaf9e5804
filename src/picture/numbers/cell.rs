//! Reads one cell from a close-up. Here the writing is upright and of a known size and place, so
//! much fainter digits can be read than in the whole picture.

use super::blobs;
use super::geometry::{Perspective, Point, Turn, length, minus};
use super::lattice::{STRAY, UNEVEN, unevenness};
use super::marks::{self, Mark};
use super::patch::{Ink, Rect};
use super::planes::{Tone, close_up};
use super::window::{Cell, MOST_CELLS, place};
use crate::picture::Pixels;

/// The height of digits in a close-up, in pixels.
const HEIGHT: f32 = 22.0;
/// How far a close-up reaches from its centre, across and down: in digit heights,
const REACH: [f32; 2] = [2.2, 1.5];
/// and at most in cells.
const MOST_REACH: f32 = 0.75;
/// The grey levels between thresholds.
const STEP: usize = 7;
/// The most blobs that are named, the longest lived first.
const MOST_BLOBS: usize = 10;
/// A reading that is this likely needs no other look.
const CLEAR: f32 = 0.9;
/// What one digit of a sure pair keeps of its own probability.
const HALF: f32 = 0.01;
/// Where no blob is a digit, the net is asked about rectangles of these widths, in heights.
const GUESSED_WIDTHS: [f32; 2] = [0.65, 1.35];
/// What a reading from a guessed rectangle keeps of its probability.
const GUESS: f32 = 0.5;

/// What a cell shows.
#[derive(Clone)]
pub struct Sight {
    /// The probability of each number.
    pub shows: [f32; MOST_CELLS],
    /// The likeliest number.
    pub number: usize,
    /// Where that is, in the picture.
    pub at: Point,
}

impl Sight {
    /// The probability of the likeliest number.
    pub fn clarity(&self) -> f32 {
        self.shows[self.number]
    }
}

/// Reads a cell whose digits are about `digit_height` rows high.
pub fn read(picture: &Pixels, view: &Perspective, digit_height: f32, cell: Cell) -> Sight {
    let (centre, steps) = (view.at(place(cell)), view.steps(place(cell)));
    let mut sight = Sight { shows: [0.0; MOST_CELLS], number: 0, at: centre };
    let scale = digit_height * length(steps[1]) / HEIGHT;
    let pitch = steps.map(|step| length(step) / scale);
    let pixel = [0, 1].map(|axis| steps[axis].map(|way| way / pitch[axis]));
    let middle =
        [0, 1].map(|axis| (REACH[axis] * HEIGHT).min(MOST_REACH * pitch[axis]).ceil().max(1.0));
    let is_on = |at: f32, side: u32| (0.0..side as f32).contains(&at);
    if !is_on(centre[0], picture.width())
        || !is_on(centre[1], picture.height())
        || !scale.is_normal()
    {
        return sight;
    }
    let colours = close_up(picture, centre, pixel, middle.map(|half| 2 * half as u32));
    let frame = Frame { middle, pitch };
    let mut look = |marks: &[Mark], trust: f32| {
        for mark in marks {
            let weight = trust * frame.weight(mark, marks);
            if weight * mark.shows(mark.number()) > sight.clarity() {
                let [x, y] = minus(mark.rect.centre(), middle);
                sight.at =
                    [0, 1].map(|axis| centre[axis] + x * pixel[0][axis] + y * pixel[1][axis]);
                sight.number = mark.number();
            }
            for (number, shows) in sight.shows.iter_mut().enumerate() {
                *shows = shows.max(weight * mark.shows(number));
            }
        }
        sight.clarity() > CLEAR * trust
    };
    let is_clear = Tone::ALL.into_iter().any(|tone| {
        let plane = tone.of(&colours);
        let mut blobs = blobs::find(&plane, STEP);
        blobs.retain(|blob| blob.life > 1);
        blobs.sort_by_key(|blob| std::cmp::Reverse(blob.life));
        let shapes = marks::shapes(&blobs, Turn::NONE).filter(|&(rect, _)| frame.may_hold(rect));
        look(&marks::read(&plane, Turn::NONE, shapes.take(MOST_BLOBS)), 1.0)
    });
    if !is_clear {
        let guesses = GUESSED_WIDTHS.into_iter().flat_map(|width| {
            let ([x, y], half) = (middle, HEIGHT / 2.0);
            let rect = Rect {
                left: x - width * half,
                top: y - half,
                right: x + width * half,
                bottom: y + half,
            };
            [(rect, Ink::Dark), (rect, Ink::Light)]
        });
        look(&marks::read(&Tone::Brightness.of(&colours), Turn::NONE, guesses), GUESS);
    }
    sight
}

/// A cell's centre and size in its close-up.
struct Frame {
    middle: Point,
    pitch: Point,
}

impl Frame {
    /// How far a rectangle's centre is from the cell's, in cells.
    fn offset(&self, rect: Rect) -> Point {
        let way = minus(rect.centre(), self.middle);
        [0, 1].map(|axis| way[axis] / self.pitch[axis])
    }

    fn may_hold(&self, digit: Rect) -> bool {
        let [x, y] = self.offset(digit);
        x.abs() < 0.5 && y.abs() < STRAY && unevenness(digit.height(), HEIGHT) < UNEVEN
    }

    /// From 1 for a mark of the expected size in the expected place, to 0 at the limits.
    fn fit(&self, mark: &Mark) -> f32 {
        let stray = length(self.offset(mark.rect)) / STRAY;
        let uneven = (unevenness(mark.height, HEIGHT) - 1.0) / (UNEVEN - 1.0);
        let width = mark.rect.width() / self.pitch[0];
        [stray, uneven, width.powi(4)]
            .map(|excess| (1.0 - excess.powi(3)).max(0.0))
            .iter()
            .product()
    }

    /// How much a mark counts: by its fit, and less if it is half of a pair that fits too.
    fn weight(&self, mark: &Mark, marks: &[Mark]) -> f32 {
        let is_whole =
            |pair: &&Mark| !mark.is_pair() && pair.is_pair() && mark.share_under(pair) >= 1.0;
        let whole = marks
            .iter()
            .filter(is_whole)
            .map(|pair| self.fit(pair) * pair.belief())
            .fold(0.0, f32::max);
        self.fit(mark) * (1.0 - (1.0 - HALF) * whole)
    }
}
