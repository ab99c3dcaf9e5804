//! The solver and its JavaScript boundary, as wasm. `npm test -- wasm` runs it in real browsers.

#![cfg(target_arch = "wasm32")]

use std::collections::{HashMap, VecDeque};

use js_sys::{Array, Function, JSON, Reflect};
use slidewise::wasm::solver::{self as wasm, Answers, Input, Job};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

/// The first of Korf's 100 boards, which is 57 moves from the goal `blank-first`.
const KORF: &str = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

fn text(text: &str) -> Input {
    JsValue::from(text).unchecked_into()
}

fn plain<T: Tsify>(json: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(json).unwrap())
}

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn solve_korf(tables: &str) -> String {
    let settings = plain(&format!(r#"{{"tables":"{tables}"}}"#));
    wasm::solve_between(text(KORF), text("blank-first"), Some(settings)).unwrap()
}

/// Runs a job to its end, and gives the reports of its progress and the last one.
fn finish(job: &mut Job) -> (Vec<JsValue>, JsValue) {
    let reports = Array::new();
    let push = field(&reports, "push").unchecked_into::<Function>().bind0(&reports);
    loop {
        if let Some(last) = job.run(5.0, Some(push.clone())).unwrap() {
            return (reports.to_vec(), last.into());
        }
    }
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
    let small = solve_korf("small");
    assert_eq!((small.len(), solve_korf("large")), (57, small));
}

#[wasm_bindgen_test]
fn solve_takes_an_order_and_solve_between_a_goal() {
    let ordered = wasm::solve("23415x768", Some(plain(r#"{"order":"udlr"}"#)));
    assert_eq!(ordered.unwrap(), "ullddrurdllurdruldr");
    let between = wasm::solve_between(text("564178X23"), text("7568X4123"), None);
    assert_eq!(between.unwrap(), "urrulldr");
}

#[wasm_bindgen_test]
fn a_list_comes_back_as_a_board() {
    let list = JSON::parse(r#"{"numbers":[3,0,1,4,-1,2],"width":3}"#).unwrap();
    let board = wasm::parse(list.unchecked_into(), None).unwrap();
    assert_eq!(json(board), r#"{"width":3,"height":2,"tiles":[4,1,2,5,0,3]}"#);
}

#[wasm_bindgen_test]
fn a_refusal_is_an_error_with_its_code_and_the_tiles_to_exchange() {
    assert_eq!(wasm::is_solvable(text("21345678x"), None, None), Ok(false));
    let error = JsValue::from(wasm::solve("21345678x", None).unwrap_err());
    assert!(error.dyn_ref::<js_sys::Error>().unwrap().message().includes("1 and 2", 0));
    assert_eq!(json(error), r#"{"name":"PuzzleError","code":"unsolvable","swap":[1,2]}"#);
}

#[wasm_bindgen_test]
fn moves_are_rewritten_and_applied() {
    let board = || text("1 2 3/0 4 5/7 8 6");
    assert_eq!(wasm::format_moves(board(), "rrd", "tile").unwrap(), "L2U");
    let after = wasm::apply_moves(board(), "4 5 6", "numbers").unwrap();
    assert_eq!(json(after), json(wasm::goal_board("standard", 3, 3).unwrap()));
}

#[wasm_bindgen_test]
fn a_seed_means_the_same_as_in_rust() {
    let goal = "1 2 3 4/5 6 7 8/9 10 11 0".parse().unwrap();
    for (number, seed) in [(7.0, 7), (-1.0, u64::MAX), (9_007_199_254_740_991.0, (1 << 53) - 1)] {
        let native = text(&slidewise::shuffle(&goal, seed).to_string());
        let shuffled = wasm::shuffle(4, 3, None, number, None).unwrap();
        assert_eq!(json(shuffled), json(wasm::parse(native, None).unwrap()));
    }
}

#[wasm_bindgen_test]
fn a_search_reports_its_progress_and_ends_with_the_answer_of_solve() {
    let mut job =
        Job::new(text(KORF), Some(text("blank-first")), None, plain("{}"), 0.0, 1.0).unwrap();
    assert!(job.limit().is_infinite(), "a 15-puzzle has no usual limit");
    let (reports, last) = finish(&mut job);
    assert!(field(&reports[0], "moves").is_string());
    for report in &reports {
        let [bound, cost] =
            ["lowerBound", "cost"].map(|name| field(report, name).as_f64().unwrap());
        assert!(bound <= 57.0 && cost >= 57.0);
    }
    assert_eq!(field(&last, "moves"), solve_korf("auto"));
}

#[wasm_bindgen_test]
fn the_clock_ends_a_search_that_cannot_be_proven() {
    let board = slidewise::shuffle(
        &slidewise::GoalName::Standard.board(slidewise::Size::new(9, 9).unwrap()),
        1,
    );
    let mut job =
        Job::new(text(&board.to_string()), None, None, plain(r#"{"timeLimit":900}"#), 850.0, 1.0)
            .unwrap();
    assert!(job.elapsed() >= 850.0, "the wait counts");
    let moves = field(&finish(&mut job).1, "moves").as_string().unwrap();
    assert!(
        board.apply(&moves.parse::<slidewise::Moves>().unwrap()).unwrap().tiles()[..80].is_sorted()
    );
}

#[wasm_bindgen_test]
fn a_review_and_a_list_of_answers_keep_apart() {
    let mut review =
        Job::new(text("1234567x8"), None, None, plain(r#"{"game":"lrr"}"#), 0.0, 1.0).unwrap();
    let mut answers = Answers::new(text("0 3/2 1"), None, None).unwrap();
    assert_eq!(answers.after(0).unwrap(), "druldr");
    assert_eq!(
        json(field(&finish(&mut review).1, "findings")),
        r#"{"solved":true,"cost":3,"mistakes":[{"index":0,"lost":2,"better":"r"}],"proven":true}"#
    );
    assert_eq!([answers.after(0), answers.after(0)], [Some("rdlurd".into()), None]);
}
