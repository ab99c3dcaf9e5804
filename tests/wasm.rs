//! The solver and its JavaScript boundary, as wasm. `npm test -- wasm` runs it in real browsers.

#![cfg(target_arch = "wasm32")]

use std::collections::{HashMap, VecDeque};

use js_sys::{Uint8Array, WebAssembly::Memory};
use slidewise::wasm;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;

use self::Value::{Absent, List, Number};

/// The first of Korf's 100 boards, which is 57 moves from the goal `blank-first`.
const KORF: &str = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

#[derive(Clone, Debug, PartialEq)]
enum Value {
    Absent,
    Number(f64),
    Text(String),
    List(Vec<i32>, u32),
}

fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

/// The mailbox at some size, as JavaScript sees it.
fn mailbox(size: usize) -> Uint8Array {
    let address = wasm::mailbox(size) as u32;
    let memory = wasm_bindgen::memory().unchecked_into::<Memory>().buffer();
    Uint8Array::new_with_byte_offset_and_length(&memory, address, size as u32)
}

/// Makes a call in the documented format. A refusal is an `Err`.
fn call(export: fn(usize) -> isize, request: &[Value]) -> Result<Vec<Value>, Vec<Value>> {
    let word = |length: usize| (length as u32).to_le_bytes();
    let encode = |value: &Value| match value {
        Absent => vec![0],
        Number(number) => [&[1][..], &number.to_le_bytes()].concat(),
        Value::Text(text) => [&[2][..], &word(text.len()), text.as_bytes()].concat(),
        List(items, width) => {
            let bytes: Vec<u8> = items.iter().flat_map(|item| item.to_le_bytes()).collect();
            [&[3][..], &word(items.len()), &width.to_le_bytes(), &bytes].concat()
        }
    };
    let bytes: Vec<u8> = request.iter().flat_map(encode).collect();
    mailbox(bytes.len()).copy_from(&bytes);
    let length = export(bytes.len());
    let values = decode(&mailbox(length.unsigned_abs()).to_vec());
    if length < 0 { Err(values) } else { Ok(values) }
}

fn decode(bytes: &[u8]) -> Vec<Value> {
    let Some((tag, rest)) = bytes.split_first() else { return Vec::new() };
    let word = |index: usize| u32::from_le_bytes(rest[4 * index..][..4].try_into().unwrap());
    let length = word(0) as usize;
    let (value, size) = match tag {
        1 => (Number(f64::from_le_bytes(rest[..8].try_into().unwrap())), 8),
        2 => (text(str::from_utf8(&rest[4..][..length]).unwrap()), 4 + length),
        _ => (List((2..2 + length).map(|at| word(at) as i32).collect(), word(1)), 8 + 4 * length),
    };
    [vec![value], decode(&rest[size..])].concat()
}

fn korf(tables: &str) -> Vec<Value> {
    [vec![text(KORF), text("blank-first")], vec![Absent; 5], vec![text(tables)]].concat()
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
    let [small, large] = ["small", "large"].map(|tables| call(wasm::solve, &korf(tables)).unwrap());
    assert!(matches!(&small[..], [Value::Text(moves)] if moves.len() == 57));
    assert_eq!(small, large);
}

#[wasm_bindgen_test]
fn solve_takes_a_goal_and_an_order() {
    let between = [text("564178X23"), text("7568X4123")];
    assert_eq!(call(wasm::solve, &between), Ok(vec![text("urrulldr")]));
    let ordered = [vec![text("23415x768")], vec![Absent; 5], vec![text("udlr")]].concat();
    assert_eq!(call(wasm::solve, &ordered), Ok(vec![text("ullddrurdllurdruldr")]));
}

#[wasm_bindgen_test]
fn a_board_comes_back_as_a_list_with_its_width() {
    let flat = [List(vec![3, 0, 1, 4, -1, 2], 0), Absent, Number(3.0)];
    assert_eq!(call(wasm::parse, &flat), Ok(vec![List(vec![4, 1, 2, 5, 0, 3], 3)]));
}

#[wasm_bindgen_test]
fn a_refusal_has_its_code_its_message_and_the_tiles_to_exchange() {
    let unsolvable = [text("2 1 3 4 5 6 7 8 x")];
    assert_eq!(call(wasm::is_solvable, &unsolvable), Ok(vec![Number(0.0)]));
    let [code, message, swap] = call(wasm::solve, &unsolvable).unwrap_err().try_into().unwrap();
    assert_eq!((code, swap), (text("unsolvable"), List(vec![1, 2], 0)));
    assert!(matches!(message, Value::Text(message) if message.contains("1 and 2")));
}

#[wasm_bindgen_test]
fn moves_are_rewritten_and_applied() {
    let game = |moves, notation| [text(moves), text(notation), text("1 2 3/0 4 5/7 8 6")];
    assert_eq!(call(wasm::format_moves, &game("rrd", "tile")), Ok(vec![text("L2U")]));
    let standard = call(wasm::goal_board, &[Number(3.0), Number(3.0), text("standard")]).unwrap();
    assert_eq!(call(wasm::apply_moves, &game("4 5 6", "numbers")), Ok(standard));
}

#[wasm_bindgen_test]
fn a_seed_means_the_same_as_in_rust() {
    let goal = "1 2 3 4/5 6 7 8/9 10 11 0".parse().unwrap();
    for (number, seed) in [(7.0, 7), (-1.0, u64::MAX), (9_007_199_254_740_991.0, (1 << 53) - 1)] {
        let tiles =
            slidewise::shuffle(&goal, seed).tiles().iter().map(|&tile| tile.into()).collect();
        let request = [Number(4.0), Number(3.0), Absent, Number(number)];
        assert_eq!(call(wasm::shuffle, &request), Ok(vec![List(tiles, 4)]));
    }
}

#[wasm_bindgen_test]
fn a_search_in_slices_ends_with_the_answer_of_solve() {
    let id = Number(1.0);
    let request = [vec![id.clone(), Absent, Number(2000.0), Absent], korf("auto")].concat();
    assert_eq!(call(wasm::start_search, &request), Ok(vec![]), "a 15-puzzle has no usual limit");
    while let [Number(1.0), Number(cost), Number(bound), _] =
        call(wasm::advance, &[id.clone(), Number(1e9)]).unwrap()[..]
    {
        assert!(bound <= 57.0 && cost >= 57.0);
    }
    assert_eq!(call(wasm::answer, &[id]), call(wasm::solve, &korf("auto")));
}

#[wasm_bindgen_test]
fn a_review_and_a_list_of_answers_keep_apart() {
    let (review, list) = ([Number(2.0)], [Number(3.0)]);
    let request = [Number(2.0), Absent, Absent, text("lrr"), text("1234567x8")];
    call(wasm::start_search, &request).unwrap();
    call(wasm::start_answers, &[Number(3.0), text("0 3/2 1")]).unwrap();
    assert_eq!(call(wasm::answer, &list), Ok(vec![text("druldr")]));
    while call(wasm::advance, &[Number(2.0), Number(0.0)]).unwrap()[0] == Number(1.0) {}
    let found = [Number(1.0), Number(3.0), Number(1.0), Number(0.0), Number(2.0), text("r")];
    assert_eq!(call(wasm::findings, &review).unwrap(), found);
    call(wasm::forget, &review).unwrap();
    assert_eq!(call(wasm::answer, &list), Ok(vec![text("rdlurd")]));
    assert_eq!(call(wasm::answer, &list), Ok(vec![]));
}
