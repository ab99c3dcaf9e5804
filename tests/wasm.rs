//! The solver and its JavaScript boundary, as wasm. `npm test -- wasm` runs it in real browsers.

#![cfg(target_arch = "wasm32")]

use std::collections::{HashMap, VecDeque};

use js_sys::{Int32Array, JSON, Reflect};
use slidewise::wasm::{self, Answers, Input, Job, Settings};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

/// The first of Korf's 100 boards, which is 57 moves from the goal `blank-first`.
const KORF: &str = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

fn text(board: &str) -> Input {
    JsValue::from_str(board).unchecked_into()
}

fn settings(fields: &str) -> Settings {
    JSON::parse(&format!("{{ {fields} }}")).unwrap().unchecked_into()
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn solve_korf(fields: &str) -> String {
    wasm::solve(&text(KORF), Some(text("blank-first")), Some(settings(fields))).unwrap()
}

fn search_korf(limit: Option<f64>, waited: f64) -> Job {
    Job::new(&text(KORF), Some(text("blank-first")), None, None, limit, waited).unwrap()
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
    let [small, large] = [r#""tables": "small""#, r#""tables": "large""#].map(solve_korf);
    assert_eq!(small.len(), 57);
    assert_eq!(small, large);
}

#[wasm_bindgen_test]
fn solve_takes_a_goal_and_an_order() {
    assert_eq!(wasm::solve(&text("564178X23"), Some(text("7568X4123")), None).unwrap(), "urrulldr");
    let ordered = wasm::solve(&text("23415x768"), None, Some(settings(r#""order": "udlr""#)));
    assert_eq!(ordered.unwrap(), "ullddrurdllurdruldr");
}

#[wasm_bindgen_test]
fn answers_are_taken_one_by_one() {
    let mut answers = Answers::new(&text("0 3/2 1"), None, None).unwrap();
    assert_eq!(std::iter::from_fn(|| answers.take()).collect::<Vec<_>>(), ["druldr", "rdlurd"]);
}

#[wasm_bindgen_test]
fn numbers_become_a_board_object() {
    let input: Input = JSON::parse(r#"{ "width": 3 }"#).unwrap().unchecked_into();
    Reflect::set(&input, &"numbers".into(), &Int32Array::from(&[4, 1, 2, 5, 0, 3][..])).unwrap();
    let board = wasm::parse(&input, None).unwrap();
    assert_eq!(json(&board), r#"{"width":3,"height":2,"tiles":[4,1,2,5,0,3]}"#);
}

#[wasm_bindgen_test]
fn an_error_becomes_a_plain_object() {
    let unsolvable = text("2 1 3 4 5 6 7 8 x");
    assert_eq!(wasm::is_solvable(&unsolvable, None, None), Ok(false));
    let thrown = json(&wasm::solve(&unsolvable, None, None).unwrap_err().into());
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
        let expected =
            wasm::parse(&text(&slidewise::shuffle(&goal, seed).to_string()), None).unwrap();
        assert_eq!(json(&wasm::shuffle(4, 3, None, number, None).unwrap()), json(&expected));
    }
}

#[wasm_bindgen_test]
fn a_search_in_slices_ends_with_the_answer_of_solve() {
    let mut search = search_korf(None, 1e9);
    while search.run(1.0) {
        assert!(search.lower_bound() <= 57 && search.cost() >= 57 && !search.overdue());
    }
    assert_eq!(search.moves(), solve_korf(""));
    assert_eq!(search.lower_bound(), 57);
    assert!(search.nodes() > 0.0);
}

#[wasm_bindgen_test]
fn time_spent_waiting_counts_only_against_a_limit_that_was_given() {
    let large = slidewise::GoalName::Standard.board(slidewise::Size::new(5, 5).unwrap());
    assert!(!Job::new(&text(&large.to_string()), None, None, None, None, 1e9).unwrap().overdue());
    let mut search = search_korf(Some(60_000.0), 60_000.0);
    assert!(search.overdue());
    assert!(!search.run(1.0));
    assert_eq!(search.moves().len(), search.cost());
}

#[wasm_bindgen_test]
fn a_review_becomes_a_plain_object() {
    let mut job = Job::new(&text("1234567x8"), None, None, Some("lrr".into()), None, 0.0).unwrap();
    while job.run(1.0) {}
    assert_eq!(
        json(&job.findings().unwrap()),
        r#"{"solved":true,"cost":3,"mistakes":[{"index":0,"lost":2,"better":"r"}],"proven":true}"#
    );
}
