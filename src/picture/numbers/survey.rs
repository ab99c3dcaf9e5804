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
/// A blob that lasts for this many thresholds is as plain as any.
const LONG_LIFE: usize = 8;

/// The lattices that each way finds. A way is only tried when its turn comes.
pub fn survey<'a>(
    picture: &'a Pixels,
    known: &'a Known,
) -> impl Iterator<Item = Vec<Lattice>> + 'a {
    let pixels = picture.width() as f32 * picture.height() as f32;
    let [usual, fine, coarse] =
        [USUAL_PIXELS, MOST_PIXELS, COARSE_PIXELS].map(|most| (pixels / most).sqrt().ceil() as u32);
    let coarse = coarse.max(2);
    let upright = |most| vec![(Turn::NONE, most)];
    let turned = [1, 7, 2, 6, 4, 3, 5].map(|turn| (Turn(turn), MOST_BLOBS_TURNED));
    let mut ways = vec![
        (Tone::Brightness, usual, [upright(MOST_BLOBS), turned.to_vec()].concat()),
        (Tone::Brightness, coarse, upright(MOST_BLOBS_LATER)),
        (Tone::RedOrGreen, usual, upright(MOST_BLOBS_LATER)),
        (Tone::BlueOrYellow, usual, upright(MOST_BLOBS_LATER)),
    ];
    if fine < usual {
        ways.push((Tone::Brightness, fine, upright(MOST_BLOBS)));
    }
    ways.retain(|(_, factor, _)| picture.width().min(picture.height()) >= LEAST_SIDE * factor);
    ways.into_iter().flat_map(move |(tone, factor, turns)| {
        let plane = tone.shrunk(picture, factor);
        let blobs = promising_blobs(&plane, factor as f32, known);
        turns.into_iter().map(move |(turn, most)| {
            let marks = marks::read(&plane, turn, marks::shapes(&blobs, turn).take(most));
            lattice::find(&marks, turn, factor as f32)
        })
    })
}

/// The blobs within the known corners, the large and plain ones first.
fn promising_blobs(plane: &GrayImage, factor: f32, known: &Known) -> Vec<Blob> {
    let mut blobs = blobs::find(plane, STEP);
    blobs.retain(|blob| {
        let centre = blob.rect(Turn::NONE).centre().map(|at| at * factor);
        known.corners.is_none_or(|corners| encloses(&corners, centre))
    });
    cheapest_first(blobs, |blob| {
        let rect = blob.rect(Turn::NONE);
        -(blob.life.min(LONG_LIFE).pow(2) as f64) * f64::from(rect.width() + rect.height())
    })
}
