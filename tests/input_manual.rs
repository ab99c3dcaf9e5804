//! The examples in `docs/input.md`.
#![cfg(not(target_arch = "wasm32"))]

use slidewise::{Board, Notation, Reader};

/// The cells of each table row under a heading, without their backticks.
fn examples(heading: &str) -> Vec<Vec<&'static str>> {
    let manual = include_str!("../docs/input.md");
    let section = manual.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let rows = section.lines().filter(|line| line.starts_with('|')).skip(2);
    let cells = |row: &'static str| {
        row.trim_matches('|').split('|').map(|cell| cell.trim().trim_matches('`')).collect()
    };
    let examples: Vec<_> = rows.map(cells).collect();
    assert!(!examples.is_empty());
    examples
}

#[test]
fn boards() {
    for example in [examples("Boards"), examples("The blank")].concat() {
        assert_eq!(example[1].parse::<Board>().unwrap().to_string(), example[2]);
    }
}

#[test]
fn goals() {
    for example in examples("Goals") {
        let puzzle = Reader::default().puzzle(example[1], Some(example[2])).unwrap();
        assert!(puzzle.goal.is_reachable_from(&puzzle.start).unwrap());
        assert!(!puzzle.goal.is_met_by(&puzzle.start));
    }
}

#[test]
fn refusals() {
    for example in examples("Refusals") {
        let error = example[0].parse::<Board>().unwrap_err();
        assert!(
            error.code() == "invalid-board" && error.to_string().contains(example[1]),
            "{error}"
        );
    }
}

#[test]
fn moves() {
    let board = "1 2 3/0 4 5/7 8 6".parse().unwrap();
    let moves = slidewise::solve(&board).unwrap();
    for example in examples("Moves") {
        let notation: Notation = example[0].parse().unwrap();
        assert_eq!(notation.format(&board, &moves).unwrap(), example[1]);
    }
    for example in examples("Moves as people write them") {
        assert_eq!(board.read_moves(&example[1].replace("\\n", "\n"), None).unwrap(), moves);
    }
}
