//! Reads numbered puzzles from pictures that are drawn here.

#![cfg(feature = "picture")]
#![expect(clippy::cast_precision_loss, reason = "counts of pixels are small")]

mod doubts;
mod photos;
mod scene;
mod screenshots;

use image::RgbaImage;
use slidewise::Board;
use slidewise::picture::{Corners, Kind, Reading};

/// Asserts that the board is read by its numbers, without a doubt.
#[track_caller]
fn assert_reads(picture: &RgbaImage, board: &Board, case: &str) -> Reading {
    let reading = scene::read(picture).unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_eq!(
        (reading.kind, &reading.board, &reading.doubtful[..]),
        (Kind::Numbers, board, &[][..]),
        "{case}"
    );
    reading
}

#[track_caller]
fn assert_near(found: Corners, wanted: Corners, pixels: f32) {
    let mut pairs = found.as_flattened().iter().zip(wanted.as_flattened());
    assert!(pairs.all(|(a, b)| (a - b).abs() <= pixels), "{found:?} is not {wanted:?}");
}
