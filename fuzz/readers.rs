//! Gives the same bytes to the board, goal, move, batch and judge readers. None may panic, each
//! refusal must be a short message, and whatever is read must print as a text that reads back the same.
#![no_main]
#![expect(dead_code, reason = "the command uses more of its readers than this does")]

// These readers belong to the command, not to the library.
#[path = "../src/bin/slidewise/cases.rs"]
mod cases;
#[path = "../src/bin/slidewise/lines.rs"]
mod lines;
#[path = "../src/bin/slidewise/records.rs"]
mod records;
#[path = "../src/bin/slidewise/table.rs"]
mod table;

use std::fmt::Display;

use cases::{Cases, Fault};
use records::Records;
use slidewise::{Board, Notation, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let start = "1 2 3/4 0 5/6 7 8".parse().unwrap();
    read_boards(&text, &start);
    read_puzzles(&text);
    read_moves(&text, &start);
    read_records(bytes);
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

/// A `!` parts the start from the goal.
fn read_puzzles(text: &str) {
    let (start, goal) =
        text.split_once('!').map_or((text, None), |(one, other)| (one, Some(other)));
    let mut from_zero = Reader::default();
    (from_zero.blank, from_zero.alike) = (Some(3), vec![vec![0, 1]]);
    for reader in [Reader::default(), from_zero] {
        match reader.puzzle(start, goal) {
            Ok(puzzle) => {
                assert_eq!(puzzle.start.to_string().parse().as_ref(), Ok(&puzzle.start));
                assert_eq!(puzzle.start.size(), puzzle.goal.size());
            }
            Err(error) => check_message(&error),
        }
    }
}

/// No line is in two records, and they come in order.
fn read_records(bytes: &[u8]) {
    let (mut records, mut line) = (Records::new(bytes, Reader::default()), 0);
    while let Some(record) = records.next().unwrap() {
        assert!(record.line > line && !record.text.is_empty());
        line = record.line;
    }
    assert!(records.header.is_some() || records.lines.bytes_read == bytes.len() as u64);
}

fn read_moves(text: &str, start: &Board) {
    match start.read_moves(text, None) {
        Ok(moves) => assert!(start.apply(&moves).is_ok()),
        Err(error) => check_message(&error),
    }
    for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
        match notation.parse(start, text) {
            Ok(moves) => {
                let printed = notation.format(start, &moves).unwrap();
                assert_eq!(start.read_moves(&printed, Some(notation)).as_ref(), Ok(&moves));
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
