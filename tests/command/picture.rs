//! `--picture`, on files that are drawn here.

use std::{fs, path::Path};

use image::{
    DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder, imageops,
};
use serde_json::json;

use super::{answer, object, run};

const BOARD: &str = "2 3 4/1 5 0/7 6 8";
const TILE: u32 = 80;
const PITCH: u32 = TILE + 6;
const FRAME: Rgb<u8> = Rgb([60, 50, 40]);

/// Waves of colour that nowhere repeat.
fn waves(x: u32, y: u32) -> Rgb<u8> {
    let (x, y) = (f64::from(x), f64::from(y));
    Rgb([(13.0, 31.0), (37.0, 11.0), (23.0, 53.0)].map(|(across, down)| {
        let wave = (x / across + (y / down).sin()).sin() + (y / down + x * y / 9000.0).cos();
        (150.0 + 45.0 * wave) as u8
    }))
}

/// A 3x3 game of a painted picture, cropped to its tiles.
fn game(board: &str, paint: impl Fn(u32, u32) -> Rgb<u8>) -> RgbImage {
    let tiles: Vec<u32> = board.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
    RgbImage::from_fn(2 * PITCH + TILE, 2 * PITCH + TILE, |x, y| {
        let (tile, x, y) = (tiles[(y / PITCH * 3 + x / PITCH) as usize], x % PITCH, y % PITCH);
        match tile.checked_sub(1) {
            Some(home) if x.max(y) < TILE => paint(home % 3 * TILE + x, home / 3 * TILE + y),
            _ => FRAME,
        }
    })
}

fn file(name: &str, bytes: &[u8]) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("picture-{name}"));
    fs::write(&path, bytes).unwrap();
    path.to_str().unwrap().into()
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(name: &str, picture: impl Into<DynamicImage>) -> String {
    file(name, &encoded(picture, ImageFormat::Png))
}

fn finished(name: &str, paint: impl Fn(u32, u32) -> Rgb<u8>) -> String {
    png(name, RgbImage::from_fn(3 * TILE, 3 * TILE, paint))
}

#[track_caller]
fn assert_refused(arguments: &[&str], code: &str, causes: &[&str]) {
    let outcome = run(&[arguments, &["--json"]].concat(), "");
    assert_eq!((outcome.status, &object(&outcome.stdout)["error"]["code"]), (2, &json!(code)));
    assert!(causes.iter().all(|cause| outcome.stderr.contains(cause)), "{}", outcome.stderr);
}

#[test]
fn each_format_is_known_by_its_content_and_solved_as_if_typed() {
    let (whole, typed) = (finished("whole", waves), answer(&[BOARD], ""));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let path = file(&format!("{format:?}.gif"), &encoded(game(BOARD, waves), format));
        assert_eq!(answer(&["--picture", &path, "--finished", &whole], ""), typed);
    }
    let alone = object(&answer(&["--picture", &png("alone", game(BOARD, waves)), "--json"], ""));
    assert_eq!((&alone["board"], &alone["doubtful"]), (&json!(BOARD), &json!([])));
}

#[test]
fn a_photo_is_turned_as_its_camera_says() {
    // A TIFF header and one entry: the orientation 6, which is a quarter turn clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&imageops::rotate270(&game(BOARD, waves))).unwrap();
    // Phones put more after the picture's end, such as a short film.
    bytes.extend([0xff, 0xda, 0, 1, 2, 3]);
    let (path, whole) = (file("turned", &bytes), finished("upright", waves));
    assert_eq!(answer(&["--picture", &path, "--finished", &whole], ""), answer(&[BOARD], ""));
}

#[test]
fn what_is_transparent_is_white() {
    let shot = game(BOARD, waves);
    let as_black_ink = RgbaImage::from_fn(shot.width(), shot.height(), |x, y| {
        Rgba([0, 0, 0, 255 - shot.get_pixel(x, y)[0]])
    });
    let whole = finished("grey", |x, y| Rgb([waves(x, y)[0]; 3]));
    let arguments = ["--picture", &png("ink", as_black_ink), "--finished", &whole];
    assert_eq!(answer(&arguments, ""), answer(&[BOARD], ""));
}

#[test]
fn tiles_that_look_the_same_are_solved_as_alike() {
    let sky = |x, y| if y < TILE + 2 { Rgb([120, 170, 240]) } else { waves(x, y) };
    let (path, whole) = (png("sky", game("2 3 1/4 5 6/7 0 8", sky)), finished("whole-sky", sky));
    assert_eq!(answer(&["--picture", &path, "--finished", &whole], ""), "r\n");
}

#[test]
fn doubts_are_told_and_listed() {
    // Something covers the middle tile.
    let mut shot = game(BOARD, waves);
    imageops::replace(&mut shot, &RgbImage::from_pixel(60, 60, Rgb([255, 0, 255])), 96, 96);
    let (path, whole) = (png("covered", shot), finished("uncovered", waves));
    let outcome = run(&["--picture", &path, "--finished", &whole, "--json"], "");
    assert_eq!((outcome.status, &object(&outcome.stdout)["doubtful"]), (0, &json!([4, 5])));
    let cells = "the 5 in row 2, column 2; the blank in row 2, column 3";
    assert_eq!(outcome.stderr, format!("slidewise: read {BOARD}, but check {cells}\n"));
}

#[test]
fn what_was_read_comes_with_an_error_and_with_a_lesson() {
    let (board, whole) = ("3 2 4/1 5 0/7 6 8", finished("complete", waves));
    let path = png("unsolvable", game(board, waves));
    let outcome = run(&["--picture", &path, "--finished", &whole, "--json"], "");
    let error = object(&outcome.stdout);
    assert_eq!((outcome.status, &error["board"]), (1, &json!(board)));
    assert!(error["doubtful"].is_array() && outcome.stderr.contains(board));
    let path = png("taught.png", game(BOARD, waves));
    let lesson = answer(&["--picture", &path, "--finished", &whole, "--lesson", "--json"], "");
    assert_eq!(object(lesson.lines().next().unwrap())["doubtful"], json!([]));
    for arguments in [&[&path[..]][..], &["--file", &path]] {
        assert_refused(arguments, "invalid-board", &["--picture"]);
    }
}

#[test]
fn a_bad_file_is_named_with_its_fault() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = encoded(game(BOARD, waves), format);
        for length in [20, bytes.len() / 2, bytes.len() * 9 / 10] {
            let path = file("cut", &bytes[..length]);
            assert_refused(&["--picture", &path], "io", &[&path, "damaged"]);
        }
    }
    for bytes in ["", "1 2 3/4 5 6/7 0 8", "GIF89a"] {
        let path = file("text.png", bytes.as_bytes());
        assert_refused(&["--picture", &path], "io", &[&path, "no PNG, JPEG or WebP"]);
    }
    let path = png("fine", game(BOARD, waves));
    assert_refused(
        &["--picture", &path, "--finished", "missing.png"],
        "io",
        &["cannot read missing.png"],
    );
}

#[test]
fn an_oversized_picture_is_refused_by_its_header() {
    let mut bytes = encoded(RgbImage::new(8, 8), ImageFormat::Jpeg);
    // The frame's marker is followed by its length, its depth, its height and its width.
    let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    for side in [9_000_u16, 60_000] {
        bytes[frame + 5..][..4].copy_from_slice([side.to_be_bytes(); 2].as_flattened());
        let (path, size) = (file("huge", &bytes), format!("{side}x{side}"));
        assert_refused(&["--picture", &path], "too-large", &[&path, &size]);
    }
}

#[test]
fn a_picture_needs_a_puzzle_and_options_that_suit_it() {
    let (path, whole) = (png("shot", game(BOARD, waves)), finished("no-puzzle", waves));
    assert_refused(&["--picture", &whole], "invalid-board", &["no puzzle"]);
    assert_refused(&["--picture", &path, "--goal", "next"], "invalid-option", &["next"]);
    assert_refused(&["--picture", &path, "--batch"], "invalid-option", &["--batch"]);
    assert_refused(&["--finished", &whole, BOARD], "invalid-option", &["--finished"]);
    assert_refused(&["--finished", &whole], "invalid-option", &["--picture"]);
}
