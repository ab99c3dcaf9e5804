//! Surveys the whole picture for lattices of numbers, in several ways, the likeliest first.

use image::GrayImage;

use super::blobs::{self, Blob};
use super::geometry::{Turn, encloses};
use super::lattice::{self, Lattice};
use super::marks;
use super::planes::Tone;
use crate::picture::stats::cheapest_first;
use crate::picture::{Known, Pixels};

/// The pixels of the first plane. A laptop's screen is not shrunk, and a phone's is halved.
const USUAL_PIXELS: f32 = 2_200_000.0;
/// The pixels of the finest plane, which is for a small board on a large screen.
const MOST_PIXELS: f32 = 8_500_000.0;
/// The pixels of a coarse plane, on which grain is gone and the dots of a display join up.
const COARSE_PIXELS: f32 = 250_000.0;
/// No board can be read on a plane with a shorter side.
const LEAST_SIDE: u32 = 16;
/// The grey levels between thresholds.
const STEP: usize = 10;
/// The blobs that are named on the first plane: enough for a board beside a page of text.
const MOST_BLOBS: usize = 2000;
/// The same for each later way, and for each turn.
const MOST_BLOBS_LATER: usize = 500;
const MOST_BLOBS_TURNED: usize = 200;
/// The cells that lattices may take in, for each blob that may be named.
const CELLS_PER_BLOB: usize = 4;
/// A blob that lasts for this many thresholds is as plain as any.
const LONG_LIFE: usize = 8;
/// The ground is judged this many pixels from a blob, which clears its blurred edge.
const CLEARANCE: f32 = 2.0;

/// A plane to survey, and how.
pub struct Way {
    tone: Tone,
    /// How much the picture is shrunk.
    factor: u32,
    /// The turns to read at, each with the most blobs to name.
    turns: Vec<(Turn, usize)>,
    /// Whether it takes so long that it is only for pictures in which no numbers were seen.
    pub is_last_resort: bool,
}

/// The ways to survey a picture, the likeliest first.
pub fn ways(picture: &Pixels) -> Vec<Way> {
    let pixels = picture.width() as f32 * picture.height() as f32;
    let [usual, fine, coarse] =
        [USUAL_PIXELS, MOST_PIXELS, COARSE_PIXELS].map(|most| (pixels / most).sqrt().ceil() as u32);
    let upright = |tone, factor, most| Way {
        tone,
        factor,
        turns: vec![(Turn::NONE, most)],
        is_last_resort: false,
    };
    let mut ways = vec![
        upright(Tone::Brightness, usual, MOST_BLOBS),
        upright(Tone::Brightness, coarse.max(2), MOST_BLOBS_LATER),
        upright(Tone::RedOrGreen, usual, MOST_BLOBS_LATER),
        upright(Tone::BlueOrYellow, usual, MOST_BLOBS_LATER),
    ];
    ways[0].turns.extend([1, 7, 2, 6, 4, 3, 5].map(|turn| (Turn(turn), MOST_BLOBS_TURNED)));
    if fine < usual {
        ways.push(Way { is_last_resort: true, ..upright(Tone::Brightness, fine, MOST_BLOBS) });
    }
    ways.retain(|way| picture.width().min(picture.height()) >= LEAST_SIDE * way.factor.max(1));
    ways
}

impl Way {
    /// The lattices at each turn. A turn is only read when it is asked for.
    pub fn survey(self, picture: &Pixels, known: &Known) -> impl Iterator<Item = Vec<Lattice>> {
        let (plane, factor) = (self.tone.shrunk(picture, self.factor), self.factor as f32);
        let blobs = promising_blobs(&plane, factor, known);
        self.turns.into_iter().map(move |(turn, most)| {
            let marks = marks::read(&plane, turn, marks::shapes(&blobs, turn).take(most));
            lattice::find(&marks, turn, factor, CELLS_PER_BLOB * most)
        })
    }
}

/// The blobs within the known corners that are no noise, the large and plain ones first.
fn promising_blobs(plane: &GrayImage, factor: f32, known: &Known) -> Vec<Blob> {
    let mut blobs = blobs::find(plane, STEP);
    blobs.retain(|blob| {
        let centre = blob.rect(Turn::NONE).centre().map(|at| at * factor);
        known.corners.is_none_or(|corners| encloses(&corners, centre)) && !is_noise(plane, blob)
    });
    cheapest_first(blobs, |blob| {
        let rect = blob.rect(Turn::NONE);
        -(blob.life.min(LONG_LIFE).pow(2) as f64) * f64::from(rect.width() + rect.height())
    })
}

/// Whether most pixels just above and below a blob differ from the next by half of the grey levels
/// that it lasts for. Among thousands of such specks, some look like any digit.
fn is_noise(plane: &GrayImage, blob: &Blob) -> bool {
    let rect = blob.rect(Turn::NONE);
    let rows = [rect.top - CLEARANCE, rect.bottom + CLEARANCE - 1.0]
        .map(|y| (y as u32).min(plane.height() - 1));
    let columns = rect.left as u32 - 1..rect.right as u32;
    let is_rough =
        |x, y| 2 * usize::from(plane[(x, y)][0].abs_diff(plane[(x + 1, y)][0])) > blob.life * STEP;
    let rough = |y| columns.clone().filter(|&x| is_rough(x, y)).count();
    rough(rows[0]) + rough(rows[1]) > columns.len()
}
