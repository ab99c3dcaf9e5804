//! Sizes, themes and layouts.

use image::RgbaImage;
use image::imageops::replace;
use slidewise::picture::Options;
use slidewise::{Board, GoalName};

use crate::scene::{MARGIN, PLAIN, Style, labels, opaque, read_with, scaled, shuffled};
use crate::{assert_near, assert_reads};

#[test]
fn reads_each_size_and_finds_its_cells() {
    let sizes = (3..=10).map(|side| (side, side)).chain([(3, 4), (5, 3), (7, 5), (4, 9)]);
    for (seed, (width, height)) in (0..).zip(sizes) {
        let board = shuffled(width, height, seed);
        let reading = assert_reads(&PLAIN.board(&board), &board, &format!("{width}x{height}"));
        assert_near(reading.corners, PLAIN.corners(board.size()), 4.0);
        assert_eq!(reading.cells.len(), width * height);
        assert_near(
            reading.cells[1],
            [[144.0, 80.0], [208.0, 80.0], [208.0, 144.0], [144.0, 144.0]],
            4.0,
        );
    }
}

#[test]
fn reads_any_theme() {
    let themes = [
        ("light on dark", Style { tile: [20, 40, 120], ink: [250; 3], ..PLAIN }),
        ("no edges", Style { page: PLAIN.tile, ..PLAIN }),
        ("faint", Style { tile: [200; 3], ink: [165; 3], ..PLAIN }),
        ("red on green of one brightness", Style { tile: [0, 150, 0], ink: [255, 20, 0], ..PLAIN }),
        ("a terminal", Style { page: [0; 3], tile: [0; 3], ink: [200; 3], cell: [48, 22], dot: 2 }),
        ("small labels", Style { cell: [140, 140], dot: 2, ..PLAIN }),
        ("crowded", Style { cell: [56, 48], dot: 4, ..PLAIN }),
    ];
    for (seed, (name, style)) in (0..).zip(themes) {
        let board = shuffled(4, 4, seed);
        assert_reads(&style.board(&board), &board, name);
    }
}

#[test]
fn reads_small_and_large_pictures() {
    let board = shuffled(5, 5, 1);
    for factor in [0.45, 0.7, 5.0] {
        assert_reads(&scaled(&PLAIN.board(&board), factor), &board, &factor.to_string());
    }
}

#[test]
fn reads_a_blank_that_shows_zero_and_numbers_with_leading_zeros() {
    let board = shuffled(4, 4, 2);
    for width in [1, 2] {
        let labels: Vec<_> = board.tiles().iter().map(|tile| format!("{tile:0width$}")).collect();
        assert_reads(&PLAIN.grid(4, &labels), &board, &labels.join(" "));
    }
}

#[test]
fn passes_over_a_clock_and_a_score() {
    let (board, style) = (shuffled(4, 4, 3), Style { page: [255; 3], ..PLAIN });
    let mut picture = style.board(&board);
    style.write(&mut picture, "7", [MARGIN + 32, MARGIN - 32]);
    style.write(&mut picture, "12:17", [MARGIN + 200, MARGIN - 32]);
    style.write(&mut picture, "20161819", [MARGIN + 128, MARGIN + 288]);
    assert_reads(&picture, &board, "amid numbers");
}

#[test]
fn reads_the_whole_of_a_board_whose_first_rows_are_a_puzzle() {
    let tiles = vec![1, 2, 3, 4, 5, 0, 6, 8, 9, 10, 7, 11, 13, 14, 15, 12];
    let board = Board::new(shuffled(4, 4, 0).size(), tiles).unwrap();
    assert_reads(&PLAIN.board(&board), &board, "nearly solved");
}

#[test]
fn reads_the_shuffled_board_beside_its_goal() {
    let board = shuffled(3, 3, 4);
    let goal = GoalName::Standard.board(board.size());
    for pair in [[&board, &goal], [&goal, &board]] {
        let mut picture = RgbaImage::from_pixel(740, 360, opaque(PLAIN.page));
        replace(&mut picture, &PLAIN.board(pair[0]), 0, 0);
        replace(&mut picture, &PLAIN.board(pair[1]), 380, 0);
        assert_reads(&picture, &board, "beside its goal");
    }
}

#[test]
fn known_corners_pick_one_of_two_boards() {
    let (small, large) = (shuffled(3, 3, 5), shuffled(5, 5, 5));
    let mut picture = RgbaImage::from_pixel(860, 480, opaque(PLAIN.page));
    replace(&mut picture, &PLAIN.board(&small), 0, 0);
    replace(&mut picture, &PLAIN.board(&large), 380, 0);
    assert_reads(&picture, &large, "the larger");
    let options = Options { corners: Some(PLAIN.corners(small.size())), ..Options::default() };
    assert_eq!(read_with(&picture, &options).unwrap().board, small);
}

#[test]
fn reads_two_rows_if_told() {
    let board = shuffled(5, 2, 6);
    let options = Options { height: Some(2), ..Options::default() };
    assert_eq!(read_with(&PLAIN.grid(5, &labels(&board)), &options).unwrap().board, board);
}
