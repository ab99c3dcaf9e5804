//! The solver and its JavaScript boundary, as wasm. `npm test -- wasm` runs it in real browsers.

#![cfg(target_arch = "wasm32")]

use std::collections::{HashMap, VecDeque};

use js_sys::{Int32Array, JSON, Reflect};
use slidewise::wasm::{self, Input, Problem, TimedSearch};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

/// The first of Korf's 100 boards, whose shortest answer has 57 moves.
const KORF: &str = r#""start": { "text": "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3" },
    "goal": { "text": "blank-first" }"#;

fn text(board: &str) -> Input {
    JSON::parse(&format!(r#"{{ "text": "{board}" }}"#)).unwrap().unchecked_into()
}

fn problem(fields: &str) -> Problem {
    JSON::parse(&format!("{{ {fields} }}")).unwrap().unchecked_into()
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

/// Writes texts into the short cut's buffer as JavaScript does, and reads the answer back.
fn quick(start: &str, goal: &str, order: &str) -> Option<String> {
    let buffer = |length: usize| {
        let memory = wasm_bindgen::memory().unchecked_into::<js_sys::WebAssembly::Memory>();
        let address = wasm::quick_buffer() as u32;
        js_sys::Uint8Array::new(&memory.buffer()).subarray(address, address + length as u32)
    };
    let request = [start, goal, order].concat();
    buffer(request.len()).copy_from(request.as_bytes());
    let length = wasm::quick_solve(start.len(), start.len() + goal.len(), request.len());
    Some(String::from_utf8(buffer(length.try_into().ok()?).to_vec()).unwrap())
}

/// The distance of every 8-puzzle from the standard goal, by breadth-first search.
fn distances() -> HashMap<[u8; 9], usize> {
    let mut found = HashMap::from([(*b"123456780", 0)]);
    let mut queue = VecDeque::from([*b"123456780"]);
    while let Some(board) = queue.pop_front() {
        let blank = board.iter().position(|&tile| tile == b'0').unwrap();
        let touches =
            |cell: &usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3);
        for cell in (0..9).filter(|cell| touches(cell) == 1) {
            let mut next = board;
            next.swap(blank, cell);
            if !found.contains_key(&next) {
                found.insert(next, found[&board] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

#[wasm_bindgen_test]
fn every_eight_puzzle_gets_a_shortest_answer() {
    let distances = distances();
    assert_eq!(distances.len(), 181_440);
    for (board, distance) in distances {
        let board = str::from_utf8(&board).unwrap().parse().unwrap();
        let moves = slidewise::solve(&board).unwrap();
        assert_eq!(moves.len(), distance, "{board}");
        assert_eq!(board.apply(&moves).unwrap().tiles(), [1, 2, 3, 4, 5, 6, 7, 8, 0]);
    }
}

#[wasm_bindgen_test]
fn small_and_large_tables_agree_on_a_fifteen_puzzle() {
    let [small, large] = ["small", "large"]
        .map(|tables| wasm::solve(&problem(&format!(r#"{KORF}, "tables": "{tables}""#))).unwrap());
    assert_eq!(small.len(), 57);
    assert_eq!(small, large);
}

#[wasm_bindgen_test]
fn solve_takes_a_goal_and_an_order() {
    let between = problem(r#""start": { "text": "564178X23" }, "goal": { "text": "7568X4123" }"#);
    assert_eq!(wasm::solve(&between).unwrap(), "urrulldr");
    let ordered = problem(r#""start": { "text": "2 3 4 1 5 x 7 6 8" }, "order": "udlr""#);
    assert_eq!(wasm::solve(&ordered).unwrap(), "ullddrurdllurdruldr");
}

#[wasm_bindgen_test]
fn the_short_cut_answers_small_boards_and_declines_the_rest() {
    assert_eq!(quick("23415x768", "", "").unwrap(), "dlurullddrurdllurdr");
    assert_eq!(quick("23415x768", "", "udlr").unwrap(), "ullddrurdllurdruldr");
    assert_eq!(quick("12X453786", "12345678X", "").unwrap(), "dd");
    assert_eq!(quick("12345678x", "", "").unwrap(), "");
    assert_eq!(quick("21345678x", "", ""), None);
    assert_eq!(quick("12345678x", "", "uuuu"), None);
    assert_eq!(quick("1 2/3 4/5 6/7 8/9 10/11 12/0 13", "", ""), None);
    assert_eq!(wasm::quick_solve(9, 5, 1000), -1);
}

#[wasm_bindgen_test]
fn numbers_become_a_board_object() {
    let input: Input = JSON::parse(r#"{ "width": 3 }"#).unwrap().unchecked_into();
    Reflect::set(&input, &"numbers".into(), &Int32Array::from(&[4, 1, 2, 5, 0, 3][..])).unwrap();
    let board = wasm::parse(&input).unwrap();
    assert_eq!(json(&board), r#"{"width":3,"height":2,"tiles":[4,1,2,5,0,3]}"#);
}

#[wasm_bindgen_test]
fn an_error_becomes_a_plain_object() {
    let unsolvable = problem(r#""start": { "text": "2 1 3 4 5 6 7 8 x" }"#);
    assert_eq!(wasm::is_solvable(&unsolvable), Ok(false));
    let thrown = json(&wasm::solve(&unsolvable).unwrap_err().into());
    assert!(thrown.starts_with(r#"{"code":"unsolvable","message":""#), "{thrown}");
    assert!(thrown.ends_with(r#""swap":[1,2]}"#), "{thrown}");
}

#[wasm_bindgen_test]
fn moves_are_rewritten_and_applied() {
    let board = text("1 2 3/0 4 5/7 8 6");
    assert_eq!(wasm::format_moves(&board, "rrd", "tile").unwrap(), "L2U");
    let solved = wasm::apply_moves(&board, "4 5 6", "numbers").unwrap();
    assert_eq!(json(&solved), json(&wasm::goal_board("standard", 3, 3).unwrap()));
}

#[wasm_bindgen_test]
fn a_seed_means_the_same_as_in_rust() {
    let goal = "1 2 3 4/5 6 7 8/9 10 11 0".parse().unwrap();
    for (number, seed) in [(7.0, 7), (-1.0, u64::MAX), (9_007_199_254_740_991.0, (1 << 53) - 1)] {
        let expected = wasm::parse(&text(&slidewise::shuffle(&goal, seed).to_string())).unwrap();
        assert_eq!(json(&wasm::shuffle(4, 3, None, number, None).unwrap()), json(&expected));
    }
}

#[wasm_bindgen_test]
fn a_search_in_slices_ends_with_the_answer_of_solve() {
    let mut search = TimedSearch::new(&problem(KORF), None, 1e9).unwrap();
    while search.run(1.0) {
        assert!(search.lower_bound() <= 57 && search.length() >= 57 && !search.overdue());
    }
    assert_eq!(search.moves(), wasm::solve(&problem(KORF)).unwrap());
    assert_eq!(search.lower_bound(), 57);
    assert!(search.nodes() > 0.0);
}

#[wasm_bindgen_test]
fn time_spent_waiting_counts_against_the_limit() {
    let mut search = TimedSearch::new(&problem(KORF), Some(60_000.0), 60_000.0).unwrap();
    assert!(search.overdue());
    assert!(!search.run(1.0));
    assert_eq!(search.moves().len(), search.length());
}
