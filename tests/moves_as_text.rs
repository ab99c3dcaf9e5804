//! The three notations, and moves as people write them. The examples are model-labelled.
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
fn one_answer_in_many_spellings() {
    for text in [
        "rrd",
        "R R D",
        "LLU",
        "L2U",
        "R2D",
        "right, right, down",
        "Left\r\nLeft\r\nUp\r\n",
        "path_to_goal: ['Right', 'Right', 'Down']",
        r#"{"moves": ["r", "r", "d"]}"#,
        "[Action.RIGHT, Action.RIGHT, Action.DOWN]",
        "Solution (3 moves): r -> r -> d",
        "r → r → d",
        "→ → ↓",
        "➡️➡️⬇️",
        "￩2 ￪",
        "3\nRRD",
        "2\r\n5 6\r\n",
        "R R D (3)",
        "4 5 6 (3 moves)",
        "4 5 6\ncost: 3",
        "Length = 3\npath: [r, r, d]",
        "4\n5\n6",
        "(4) (5) (6)",
        "E E S",
        "east, east, then south",
        "4 5 6",
        "(4, 5, 6)",
        "4 → 5 → 6",
        "5 6",
        "4 L\n5 L\n6 U",
        "4L-5L-6U",
        "5← 6↑",
        "Move tile 4 to the left.\nMove tile 5 left.\nMove tile 6 up.",
        "1. right\n2. right\n3. down",
        "0) R 1) R 2) D",
        "1: 4\n2: 5\n3: 6",
        "Move 1: Right\nMove 2: Right\nMove 3: Down",
        "Step 1: 4 left\nStep 2 - 5 left\nStep 3. 6 up",
    ] {
        let moves = board().read_moves(text, None).map(|moves| moves.to_string());
        assert_eq!(moves.as_deref(), Ok("rrd"), "{text}");
    }
}

#[test]
fn directions_are_the_blanks_unless_the_tiles_fit_better() {
    let centre: Board = "1 2 3/4 0 6/7 5 8".parse().unwrap();
    let read = |text, notation| centre.read_moves(text, notation).unwrap().to_string();
    assert_eq!([read("dr", None), read("ul", None), read("ur", None)], ["dr", "dr", "ur"]);
    assert_eq!([read("UR", Some(Notation::Tile)), read("ul", Some(Notation::Blank))], ["dl", "ul"]);
    assert_eq!([read("UD2", None), read("", None)], ["duu", ""]);
}

#[test]
fn a_move_that_contradicts_the_board_is_named() {
    for (text, words) in [
        ("4 R", "\"4 R\" at position 1 is not the way"),
        ("4L 5L 6D", "\"6D\" at position 7 is not the way"),
        ("4 L L", "\"L\" at position 5 has no tile"),
        ("right, sideways", "\"sideways\" at position 8 is not a move"),
        ("r r r", "\"r\" at position 5 would take the blank off"),
        ("← ← ←", "\"←\" at position 5 would take the blank off"),
        ("L99999999999999999999999", "at position 1 would take the blank off"),
        ("L0", "position 2 is not a count"),
        ("4\nrrd", "given as 4, but is 3"),
        ("4 5 (4)", "given as 4, but is 2"),
        ("4 5\ncost: 6", "given as 6, but is 2"),
        ("3\nr r r", "\"r\" at position 7 would take the blank off"),
        ("D E", "\"E\" at position 3 mixes"),
        ("4 9", "\"9\" at position 3 is not a tile"),
        ("0", "is not a tile"),
        ("8", "\"8\" at position 1 is not in the blank's row or column"),
        ("1. r\n3. r", "\"3\" at position 6"),
    ] {
        let error = board().read_moves(text, None).unwrap_err();
        assert!(error.code() == "invalid-moves" && error.to_string().contains(words), "{error}");
    }
    assert!(board().read_moves("LLU", Some(Notation::Blank)).is_err());
    assert!(board().read_moves("rrd", Some(Notation::Numbers)).is_err());
}

#[test]
fn counts_cannot_fill_memory() {
    let tiles: Vec<_> = (0..200).map(|tile| tile.to_string()).collect();
    let wide = Board::parse(&tiles.join(" "), Some(100)).unwrap();
    let error = Notation::Tile.parse(&wide, &"L99R99".repeat(110_000)).unwrap_err();
    assert_eq!(error.code(), "too-large");
}
