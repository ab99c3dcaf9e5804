//! Reads one cell from a close-up. Here the writing is upright and of a known size and place, so
//! much fainter digits can be read than in the whole picture.

use super::blobs;
use super::geometry::{Perspective, Point, Turn, length, minus};
use super::lattice::unevenness;
use super::marks::{self, Mark};
use super::patch::{Ink, Rect};
use super::planes::{Tone, close_up};
use super::window::{Cell, MOST_CELLS, place};
use crate::picture::Pixels;
use crate::picture::stats::{cheapest, cheapest_first};

/// The height of digits in a close-up, in pixels.
const HEIGHT: f32 = 22.0;
/// How far a close-up reaches from its centre, across and down: in digit heights,
const REACH: [f32; 2] = [2.2, 1.5];
/// and at most in cells.
const MOST_REACH: f32 = 0.75;
/// The grey levels between thresholds.
const STEP: usize = 7;
/// The most blobs that are named, the longest lived first.
const MOST_BLOBS: usize = 18;
/// A reading that is this likely needs no other look.
const CLEAR: f32 = 0.9;
/// What is usual, and the limit: for a number's distance from its cell's centre, in cells,
const STRAYS: [f32; 2] = [0.15, 0.38];
/// for the factor between its height and the board's usual one,
const HEIGHTS: [f32; 2] = [1.45, 2.1];
/// and for its width, in cells.
const WIDTHS: [f32; 2] = [0.92, 1.1];
/// What one digit of a sure pair keeps of its own probability.
const HALF: f32 = 0.01;
/// A digit that is this many heights to one side may be half of a number,
const ASIDE: f32 = 0.18;
/// whose digits are about this many heights apart.
const DIGIT_GAP: f32 = 0.1;
/// Where no blob is a digit, the net is asked about rectangles of these widths, in heights.
const GUESSED_WIDTHS: [f32; 2] = [0.65, 1.35];
/// What a reading from a guessed rectangle keeps of its probability.
const GUESS: f32 = 0.5;

/// What a cell shows.
pub struct Sight {
    /// The probability of each number.
    pub shows: [f32; MOST_CELLS],
    /// The likeliest number.
    pub number: usize,
    /// Where that is, in the picture.
    pub at: Point,
    /// Whether it is a part of some longer text, such as a time.
    pub is_in_text: bool,
}

impl Sight {
    /// The probability of the likeliest number.
    pub fn clarity(&self) -> f32 {
        self.shows[self.number]
    }
}

/// How hard to look.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Care {
    /// For a cell that is likely to be off the board.
    Glance,
    /// In colour too, and for digits that make no blob.
    Search,
}

/// Reads a cell whose digits are about `digit_height` rows high.
pub fn read(
    picture: &Pixels,
    view: &Perspective,
    digit_height: f32,
    cell: Cell,
    care: Care,
) -> Sight {
    let centre = view.at(place(cell));
    let mut sight = Sight { shows: [0.0; MOST_CELLS], number: 0, at: centre, is_in_text: false };
    let Some(frame) = Frame::new(picture, centre, view.steps(place(cell)), digit_height) else {
        return sight;
    };
    let colours = close_up(picture, centre, frame.pixel, frame.middle.map(|half| 2 * half as u32));
    for tone in Tone::ALL {
        let plane = tone.of(&colours);
        let blobs = cheapest_first(blobs::find(&plane, STEP), |blob| -(blob.life as f64));
        let mut shapes: Vec<_> = marks::shapes(&blobs, Turn::NONE)
            .filter(|&(rect, _)| frame.may_hold(rect))
            .take(MOST_BLOBS)
            .collect();
        let mut marks = marks::read(&plane, Turn::NONE, shapes.iter().copied());
        if let Some(partner) = frame.missing_digit(&marks).filter(|_| care == Care::Search) {
            shapes.push(partner);
            marks = marks::read(&plane, Turn::NONE, shapes.iter().copied());
            shapes.pop();
        }
        frame.record(&mut sight, &marks, &shapes, 1.0);
        if care == Care::Glance || sight.clarity() > CLEAR {
            return sight;
        }
    }
    let guesses = GUESSED_WIDTHS.into_iter().flat_map(|width| {
        let ([x, y], half) = (frame.middle, HEIGHT / 2.0);
        let rect = Rect {
            left: x - width * half,
            top: y - half,
            right: x + width * half,
            bottom: y + half,
        };
        [(rect, Ink::Dark), (rect, Ink::Light)]
    });
    frame.record(
        &mut sight,
        &marks::read(&Tone::Brightness.of(&colours), Turn::NONE, guesses),
        &[],
        GUESS,
    );
    sight
}

/// How a cell lies in its close-up.
struct Frame {
    /// The cell's centre in the picture, and the ways across and down a pixel of the close-up.
    centre: Point,
    pixel: [Point; 2],
    /// The cell's centre and size in the close-up.
    middle: Point,
    pitch: Point,
}

impl Frame {
    /// `None` if the cell is off the picture.
    fn new(picture: &Pixels, centre: Point, steps: [Point; 2], digit_height: f32) -> Option<Self> {
        let scale = digit_height * length(steps[1]) / HEIGHT;
        let pitch = steps.map(|step| length(step) / scale);
        let pixel = [0, 1].map(|axis| steps[axis].map(|way| way / pitch[axis]));
        let middle = [0, 1].map(|axis| (REACH[axis] * HEIGHT).min(MOST_REACH * pitch[axis]).ceil());
        let is_on = |axis: usize, side: u32| {
            (0.0..side as f32).contains(&centre[axis]) && pitch[axis].is_normal()
        };
        (is_on(0, picture.width()) && is_on(1, picture.height())).then_some(Self {
            centre,
            pixel,
            middle,
            pitch,
        })
    }

    /// Adds what some marks show to a sight. `shapes` are all of the glyphs there, digits or not.
    fn record(&self, sight: &mut Sight, marks: &[Mark], shapes: &[(Rect, Ink)], trust: f32) {
        for mark in marks {
            let weight = trust * self.weight(mark, marks);
            if weight * mark.clarity() > sight.clarity() {
                let [x, y] = minus(mark.rect.centre(), self.middle);
                sight.at = [0, 1].map(|axis| {
                    self.centre[axis] + x * self.pixel[0][axis] + y * self.pixel[1][axis]
                });
                sight.number = mark.number();
                sight.is_in_text = shapes.iter().any(|&(rect, ink)| mark.is_beside(rect, ink));
            }
            for (number, shows) in sight.shows.iter_mut().enumerate() {
                *shows = shows.max(weight * mark.shows(number));
            }
        }
    }

    /// Where a second digit would be, if the best mark is one digit that stands to one side. The
    /// other may be broken, or run into the ground, and so make no blob.
    fn missing_digit(&self, marks: &[Mark]) -> Option<(Rect, Ink)> {
        let best = cheapest(marks, |mark| (-self.weight(mark, marks) * mark.clarity()).into())?;
        let (rect, middle) = (best.rect, self.middle[0]);
        let (aside, gap) = ((rect.centre()[0] - middle) / best.height, DIGIT_GAP * best.height);
        let other = if aside < 0.0 {
            Rect { left: rect.right + gap, right: 2.0 * middle - rect.left, ..rect }
        } else {
            Rect { left: 2.0 * middle - rect.right, right: rect.left - gap, ..rect }
        };
        (!best.is_pair() && aside.abs() > ASIDE && marks::is_glyph_shaped(other))
            .then_some((other, best.ink))
    }

    /// How far a rectangle's centre is from the cell's, in cells.
    fn offset(&self, rect: Rect) -> Point {
        let way = minus(rect.centre(), self.middle);
        [0, 1].map(|axis| way[axis] / self.pitch[axis])
    }

    fn may_hold(&self, digit: Rect) -> bool {
        let [x, y] = self.offset(digit);
        x.abs() < 0.5 && y.abs() < STRAYS[1] && unevenness(digit.height(), HEIGHT) < HEIGHTS[1]
    }

    /// 1 for a mark of about the expected size in about the expected place, and less for others.
    fn fit(&self, mark: &Mark) -> f32 {
        let within = |value: f32, [usual, limit]: [f32; 2]| {
            ((limit - value) / (limit - usual)).clamp(0.0, 1.0)
        };
        within(length(self.offset(mark.rect)), STRAYS)
            * within(unevenness(mark.height, HEIGHT), HEIGHTS)
            * within(mark.rect.width() / self.pitch[0], WIDTHS)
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
        self.fit(mark) * (1.0 - whole).powi(2).max(HALF)
    }
}
