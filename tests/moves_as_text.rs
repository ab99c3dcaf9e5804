//! The three notations.
#![cfg(not(target_arch = "wasm32"))]

use slidewise::{Board, Move, Moves, Notation};

fn board() -> Board {
    "1 2 3/0 4 5/7 8 6".parse().unwrap()
}

#[test]
fn reads_loosely_written_moves() {
    for (notation, text) in [
        (Notation::Blank, " R, r\r\nD\n"),
        (Notation::Tile, "l2 u1"),
        (Notation::Tile, "LLU"),
        (Notation::Numbers, "4,5,\u{a0}6"),
    ] {
        assert_eq!(notation.parse(&board(), text).unwrap().to_string(), "rrd", "{text}");
    }
    assert_eq!(*"U d".parse::<Moves>().unwrap(), [Move::Up, Move::Down]);
}

#[test]
fn a_bad_move_is_named_with_its_position() {
    for (notation, text, words) in [
        (Notation::Blank, "r r r", "\"r\" at position 5 would take the blank off"),
        (Notation::Blank, "r\u{a0}é", "\"é\" at position 3 is not a move"),
        (Notation::Blank, "R2D", "choose the notation tile"),
        (Notation::Tile, "L2U2", "\"U2\" at position 3 would take the blank off"),
        (Notation::Tile, "L99999999999999999999999", "at position 1 would take the blank off"),
        (Notation::Tile, "LU0", "position 2 has a count of 0"),
        (Notation::Tile, "2L", "position 1 is not a move"),
        (Notation::Numbers, "4 6", "\"6\" at position 3 is not next to the blank"),
        (Notation::Numbers, "4 65541", "position 3 is not a tile"),
        (Notation::Numbers, "0", "is not a tile"),
    ] {
        let error = notation.parse(&board(), text).unwrap_err();
        assert!(error.code() == "invalid-moves" && error.to_string().contains(words), "{error}");
    }
    assert_eq!(Notation::Tile.format(&board(), &[Move::Left]).unwrap_err().code(), "invalid-moves");
    assert_eq!("rx".parse::<Moves>().unwrap_err().code(), "invalid-moves");
    assert_eq!("arrows".parse::<Notation>().unwrap_err().code(), "invalid-option");
}

#[test]
fn counts_cannot_fill_memory() {
    let tiles: Vec<_> = (0..200).map(|tile| tile.to_string()).collect();
    let wide = Board::parse(&tiles.join(" "), Some(100)).unwrap();
    let error = Notation::Tile.parse(&wide, &"L99R99".repeat(110_000)).unwrap_err();
    assert_eq!(error.code(), "too-large");
}
