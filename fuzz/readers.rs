//! Gives the same bytes to the board, move and judge readers. None may panic, each refusal must be
//! a short message, and whatever is read must print as a text that reads back the same.
#![no_main]

// The judges' reader belongs to the command, not to the library.
#[expect(dead_code, reason = "only the command waits for input or reports a failure to read")]
#[path = "../src/bin/slidewise/cases.rs"]
mod cases;

use std::fmt::Display;

use cases::{Cases, Fault};
use slidewise::{Board, Notation};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let start = "1 2 3/4 0 5/6 7 8".parse().unwrap();
    read_boards(&text, &start);
    read_moves(&text, &start);
    for (side, has_count) in [(3, false), (3, true), (4, true)] {
        if let Err(Fault::Malformed(cause)) = read_cases(bytes, side, has_count) {
            check_message(&cause);
        }
    }
});

fn read_boards(text: &str, start: &Board) {
    for result in [Board::parse(text, None), Board::parse(text, Some(2)), start.parse_goal(text)] {
        match result {
            Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => check_message(&error),
        }
    }
}

fn read_moves(text: &str, start: &Board) {
    for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
        match notation.parse(start, text) {
            Ok(moves) => {
                let printed = notation.format(start, &moves).unwrap();
                assert_eq!(notation.parse(start, &printed), Ok(moves));
            }
            Err(error) => check_message(&error),
        }
    }
}

fn read_cases(bytes: &[u8], side: usize, has_count: bool) -> Result<(), Fault> {
    let mut cases = Cases::new(bytes, side);
    if has_count {
        cases.count()?;
    }
    while cases.has_more()? {
        assert_eq!(cases.board()?.tiles().len(), side * side);
    }
    Ok(())
}

fn check_message(message: &impl Display) {
    let message = message.to_string();
    assert!((10..250).contains(&message.chars().count()), "{message}");
}
