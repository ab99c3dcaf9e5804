//! What is refused, and what is read only with a doubt.

use image::RgbaImage;
use image::imageops::replace;
use slidewise::Error;

use crate::scene::{PLAIN, labels, opaque, read, shuffled, words};

#[test]
fn refuses_other_grids_of_numbers() {
    let sudoku = (0..81).map(|cell| {
        let digit = (cell % 9 + 3 * (cell / 9) + cell / 27) * 4 % 9 + 1;
        if cell * 7 % 5 < 3 { digit.to_string() } else { String::new() }
    });
    let month = |gap, days: u32| {
        [vec![String::new(); gap], (1..=days).map(|day| day.to_string()).collect()].concat()
    };
    let grids = [
        ("a sudoku", 9, sudoku.collect()),
        ("2048", 4, words("2 4 8 2 _ 16 32 4 2 64 8 _ 4 2 128 16")),
        ("a month", 7, month(3, 31)),
        ("a February that fills four rows", 7, month(0, 28)),
        ("a February whose first four rows are a puzzle", 7, month(1, 28)),
        ("a calculator", 4, words("7 8 9 / 4 5 6 * 1 2 3 - 0 . = +")),
        ("a telephone", 3, words("1 2 3 4 5 6 7 8 9 * 0 #")),
        ("a magic square", 4, words("16 3 2 13 5 10 11 8 9 6 7 12 4 15 14 1")),
    ];
    for (name, width, labels) in grids {
        let reading = read(&PLAIN.grid(width, &labels));
        assert!(matches!(reading, Err(Error::InvalidBoard(_))), "{name}: {reading:?}");
    }
}

/// The cells in doubt, when some tiles of one board are labelled otherwise, and those tiles' cells.
fn doubts_after(changes: &[(u16, &str)]) -> (Vec<usize>, Vec<usize>) {
    let board = shuffled(4, 4, 8);
    let (mut labels, mut cells) = (labels(&board), Vec::new());
    for &(tile, label) in changes {
        let cell = board.tiles().iter().position(|&own| own == tile).unwrap();
        label.clone_into(&mut labels[cell]);
        cells.push(cell);
    }
    (read(&PLAIN.grid(4, &labels)).unwrap().doubtful, cells)
}

#[test]
fn doubts_hidden_and_repeated_numbers() {
    for changes in [&[(5, "?")][..], &[(5, "?"), (12, "?")], &[(6, "9"), (9, "9")]] {
        let (doubtful, cells) = doubts_after(changes);
        assert!(cells.iter().all(|cell| doubtful.contains(cell)), "{changes:?}: {doubtful:?}");
        // A tile that shows nothing may be the blank.
        assert!(doubtful.len() <= cells.len() + 1, "{changes:?}: {doubtful:?}");
    }
}

#[test]
fn doubts_a_puzzle_that_is_part_of_a_larger_grid() {
    let reading = read(&PLAIN.grid(3, &words("4 1 3 7 _ 5 8 2 6 40 52 77"))).unwrap();
    assert_eq!(reading.board.tiles(), [4, 1, 3, 7, 0, 5, 8, 2, 6]);
    assert_eq!(reading.doubtful.len(), 9);
}

#[test]
fn doubts_one_of_two_boards_that_are_alike_in_size() {
    let mut picture = RgbaImage::from_pixel(740, 360, opaque(PLAIN.page));
    replace(&mut picture, &PLAIN.board(&shuffled(3, 3, 1)), 0, 0);
    replace(&mut picture, &PLAIN.board(&shuffled(3, 3, 2)), 380, 0);
    assert_eq!(read(&picture).unwrap().doubtful.len(), 9);
}

#[test]
fn finds_no_numbers_in_noise_or_slivers() {
    let mut random = fastrand::Rng::with_seed(9);
    for (width, height) in [(1, 1), (3000, 1), (2, 3000), (16, 16), (33, 47), (300, 300)] {
        let noise = RgbaImage::from_fn(width, height, |_, _| opaque([random.u8(..); 3]));
        let kind = read(&noise).map(|reading| reading.kind);
        assert!(!matches!(kind, Ok(slidewise::picture::Kind::Numbers)), "{width}x{height}");
    }
}
