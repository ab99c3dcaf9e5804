//! Turns blobs into marks: the numbers of one or two digits that may be written there. Marks
//! overlap freely, since only the lattice can tell "1 2" from "12".

use image::GrayImage;

use super::blobs::Blob;
use super::geometry::Turn;
use super::layers::{CLASSES, PAIR};
use super::net::classify;
use super::patch::{Ink, Rect, patch};
use crate::picture::stats::cheapest_first;

/// The widths of a blob that is worth naming, in heights: from a thin 1 to two wide digits.
const WIDTHS: std::ops::Range<f32> = 0.05..2.4;
/// Glyphs that are less likely than this to be digits are dropped.
const FAINTEST: f32 = 0.03;
/// Where two digits that touch may meet, as shares of their width.
const CUTS: [f32; 4] = [0.3, 0.4, 0.5, 0.6];
/// A pair is worth cutting from this probability on.
const LEAST_PAIR: f32 = 0.15;
/// Two rectangles hold one glyph if they share this much of their union.
const SAME: f32 = 0.7;
/// A glyph is a piece of a larger one that covers this much of it,
const COVERED: f32 = 0.85;
/// and is under this many times as high.
const SMALLEST_PIECE: f32 = 2.5;
/// What a piece of a sure digit keeps of its own probability.
const PIECE: f32 = 0.1;
/// The gap between a number's digits, in heights: from kerned ones to ones with a space between.
const GAPS: std::ops::Range<f32> = -0.3..1.5;
/// The widest gap within a line of text, in heights.
const WORD_GAP: f32 = 0.8;
/// A number's digits differ in height by less than this factor, even by hand or in old style.
const UNEVEN: f32 = 1.6;
/// The centres of a number's digits differ in level by less than this many heights.
const STAGGER: f32 = 0.45;

/// The probability of each digit. What is missing from 1 is the probability that it is none.
type Digit = [f32; 10];

#[derive(Clone, Copy)]
pub struct Mark {
    /// Its bounds, at the turn at which it was read.
    pub rect: Rect,
    /// The height of its digits.
    pub height: f32,
    pub ink: Ink,
    tens: Option<Digit>,
    units: Digit,
}

impl Mark {
    /// The probability that it shows this number, which is under 100.
    pub fn shows(&self, number: usize) -> f32 {
        self.units[number % 10] * self.tens.map_or(f32::from(number < 10), |tens| tens[number / 10])
    }

    /// The number that it most likely shows.
    pub fn number(&self) -> usize {
        let best = |digit: Digit| {
            (0..10).fold(0, |best, at| if digit[at] > digit[best] { at } else { best })
        };
        10 * self.tens.map_or(0, best) + best(self.units)
    }

    /// The probability of that number.
    pub fn clarity(&self) -> f32 {
        self.shows(self.number())
    }

    /// The probability that it is a number at all.
    pub fn belief(&self) -> f32 {
        self.units.iter().sum::<f32>() * self.tens.map_or(1.0, |tens| tens.iter().sum())
    }

    pub fn is_pair(&self) -> bool {
        self.tens.is_some()
    }

    /// The share of this mark that another covers.
    pub fn share_under(&self, other: &Self) -> f32 {
        overlap(self.rect, other.rect) / area(self.rect)
    }

    /// Whether another glyph stands next to it, as in a line of text.
    pub fn is_beside(&self, glyph: Rect, ink: Ink) -> bool {
        let ([x, y], own) = (glyph.centre(), self.rect);
        let gap = (glyph.left - own.right).max(own.left - glyph.right);
        ink == self.ink
            && !(own.left..own.right).contains(&x)
            && (own.top..own.bottom).contains(&y)
            && gap < WORD_GAP * self.height
    }

    /// The number that it makes with the next digit, if that is placed as such.
    fn followed_by(&self, next: &Self) -> Option<Self> {
        let (left, right) = (self.rect, next.rect);
        let (low, high) = (self.height.min(next.height), self.height.max(next.height));
        let is_next = GAPS.contains(&((right.left - left.right) / high))
            && right.left > left.centre()[0]
            && right.centre()[0] > left.right
            && (right.centre()[1] - left.centre()[1]).abs() < STAGGER * high;
        (is_next && self.ink == next.ink && high < UNEVEN * low).then(|| {
            let (top, bottom) = (left.top.min(right.top), left.bottom.max(right.bottom));
            let rect = Rect { left: left.left, top, right: right.right, bottom };
            Self { rect, height: low.midpoint(high), tens: Some(self.units), ..*next }
        })
    }
}

fn area(rect: Rect) -> f32 {
    rect.width() * rect.height()
}

fn overlap(first: Rect, second: Rect) -> f32 {
    let width = first.right.min(second.right) - first.left.max(second.left);
    let height = first.bottom.min(second.bottom) - first.top.max(second.top);
    width.max(0.0) * height.max(0.0)
}

/// Whether a blob's shape makes it worth naming.
pub fn is_glyph_shaped(rect: Rect) -> bool {
    WIDTHS.contains(&(rect.width() / rect.height()))
}

/// The rectangle and the ink of each blob that is worth naming at this turn.
pub fn shapes(blobs: &[Blob], turn: Turn) -> impl Iterator<Item = (Rect, Ink)> {
    blobs
        .iter()
        .map(move |blob| (blob.rect(turn), blob.ink))
        .filter(|&(rect, _)| is_glyph_shaped(rect))
}

/// The marks that these shapes make on a plane.
pub fn read(plane: &GrayImage, turn: Turn, shapes: impl Iterator<Item = (Rect, Ink)>) -> Vec<Mark> {
    let mut digits = Vec::new();
    for (rect, ink) in shapes {
        let name = |rect| glyph(rect, ink, classify(&patch(plane, ink, rect, |at| turn.apply(at))));
        let (whole, pair) = name(rect);
        digits.push(whole);
        if pair > LEAST_PAIR {
            let cut = |share: f32| {
                let at = rect.left + share * rect.width();
                [Rect { right: at, ..rect }, Rect { left: at, ..rect }].map(|half| name(half).0)
            };
            let belief = |[tens, units]: &[Mark; 2]| tens.clarity() * units.clarity();
            let best = CUTS.map(cut).into_iter().max_by(|a, b| belief(a).total_cmp(&belief(b)));
            digits.extend(best.into_iter().flatten());
        }
    }
    digits.retain(|digit| digit.belief() > FAINTEST);
    let mut marks = without_pieces(&merged(digits));
    let pairs =
        marks.iter().flat_map(|tens| marks.iter().filter_map(|units| tens.followed_by(units)));
    marks.extend(pairs.filter(|pair| pair.belief() > FAINTEST).collect::<Vec<_>>());
    marks
}

/// A mark of one digit, and the probability that it is two instead.
fn glyph(rect: Rect, ink: Ink, classes: [f32; CLASSES]) -> (Mark, f32) {
    let units = std::array::from_fn(|digit| classes[digit]);
    (Mark { rect, height: rect.height(), ink, tens: None, units }, classes[PAIR])
}

/// One mark for each glyph. Its likeliest reading says if it is a digit, and all vote on which.
fn merged(digits: Vec<Mark>) -> Vec<Mark> {
    let mut glyphs: Vec<(Mark, Digit)> = Vec::new();
    for digit in cheapest_first(digits, |digit| (-digit.belief()).into()) {
        let is_same = |other: &Mark| {
            let both = overlap(digit.rect, other.rect);
            digit.ink == other.ink && both > SAME * (area(digit.rect) + area(other.rect) - both)
        };
        match glyphs.iter_mut().find(|(first, _)| is_same(first)) {
            Some((first, votes)) => {
                votes.iter_mut().zip(digit.units).for_each(|(sum, vote)| *sum += vote);
                // The likeliest may lack a stroke, which would then pass for a 1 beside it.
                if digit.shows(first.number()) > first.clarity() / 2.0 {
                    first.rect.left = first.rect.left.min(digit.rect.left);
                    first.rect.right = first.rect.right.max(digit.rect.right);
                }
            }
            None => glyphs.push((digit, digit.units)),
        }
    }
    let elected = |(first, votes): (Mark, Digit)| {
        let scale = first.belief() / votes.iter().sum::<f32>();
        Mark { units: votes.map(|votes| votes * scale), ..first }
    };
    glyphs.into_iter().map(elected).collect()
}

/// Believes less in glyphs that lie within a digit, such as the stem of a 4 or the hole of a 0.
fn without_pieces(digits: &[Mark]) -> Vec<Mark> {
    let weakened = |digit: &Mark| {
        let is_around = |other: &&Mark| {
            // A hole looks like a 0 or a 1. What lies around any other digit is its tile.
            let may_be_piece = other.ink == digit.ink || digit.number() < 2;
            let is_larger =
                area(other.rect) > area(digit.rect) && other.height < SMALLEST_PIECE * digit.height;
            may_be_piece && is_larger && digit.share_under(other) > COVERED
        };
        let whole = digits.iter().filter(is_around).map(Mark::belief).fold(0.0, f32::max);
        let kept = 1.0 - (1.0 - PIECE) * whole * whole;
        Mark { units: digit.units.map(|probability| probability * kept), ..*digit }
    };
    digits.iter().map(weakened).filter(|digit| digit.belief() > FAINTEST).collect()
}
