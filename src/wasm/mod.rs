//! The boundary with JavaScript. The package in `js/` checks the types of values and calls this.
//!
//! Each call takes the length of a request in the [`mailbox()`], and gives that of its reply. The
//! comments name their values. A *question* is a start, then a goal and the options if there are any.

#![expect(clippy::must_use_candidate, reason = "only JavaScript calls these")]

mod jobs;
mod mailbox;
mod question;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wasm_bindgen::prelude::*;

pub use self::{jobs::*, mailbox::mailbox};
use self::{
    mailbox::{Outbox, Reply, Request, exchange},
    question::{Question, whole_goal},
};
use crate::{Board, Error, Goal, GoalName, Notation, Size, Solver};

/// Smaller than the standard allocator, and quicker for the few small lists of an 8-puzzle.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// The build makes every panic call this before it traps.
#[wasm_bindgen(js_name = notePanic)]
pub fn note_panic() {
    HAS_PANICKED.store(true, Relaxed);
}

/// Whether a trap came from a panic. Any other is a want of memory.
#[wasm_bindgen(js_name = hasPanicked)]
pub fn has_panicked() -> bool {
    HAS_PANICKED.load(Relaxed)
}

/// From a question to its answer.
#[wasm_bindgen]
pub fn solve(length: usize) -> isize {
    exchange(length, |request| {
        let question = Question::read(request)?;
        Ok(Solver::shared().solve(&question.problem()?, question.options)?.moves)
    })
}

/// From a question to whether it has an answer.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(length: usize) -> isize {
    exchange(length, |request| {
        let puzzle = read_question(request)?.puzzle()?;
        puzzle.goal.is_reachable_from(&puzzle.start)
    })
}

/// From a question to whether its start meets its goal.
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(length: usize) -> isize {
    exchange(length, |request| {
        let puzzle = read_question(request)?.puzzle()?;
        Ok(puzzle.goal.is_met_by(&puzzle.start))
    })
}

/// From a question to its start.
#[wasm_bindgen]
pub fn parse(length: usize) -> isize {
    exchange(length, read_board)
}

/// From a question to some board that meets its goal, and the goal's open cells.
#[wasm_bindgen(js_name = parseGoal)]
pub fn parse_goal(length: usize) -> isize {
    exchange(length, |request| Ok(read_question(request)?.puzzle()?.goal))
}

/// From a width, a height and a name to that goal.
#[wasm_bindgen(js_name = goalBoard)]
pub fn goal_board(length: usize) -> isize {
    exchange(length, |request| {
        let size = read_size(request)?;
        Ok(request.text().unwrap_or_default().parse::<GoalName>()?.board(size))
    })
}

/// From moves, their notation and a board to the board after them.
#[wasm_bindgen(js_name = applyMoves)]
pub fn apply_moves(length: usize) -> isize {
    exchange(length, |request| {
        let (text, notation, board) = read_game(request)?;
        board.apply(&notation.unwrap_or_default().parse(&board, text)?)
    })
}

/// From the blank's letters, a notation and a board to the moves in that notation.
#[wasm_bindgen(js_name = formatMoves)]
pub fn format_moves(length: usize) -> isize {
    exchange(length, |request| {
        let (text, notation, board) = read_game(request)?;
        notation.unwrap_or_default().format(&board, &Notation::Blank.parse(&board, text)?)
    })
}

/// From moves as people write them, perhaps their notation, and a board to the blank's letters.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(length: usize) -> isize {
    exchange(length, |request| {
        let (text, notation, board) = read_game(request)?;
        board.read_moves(text, notation)
    })
}

/// From a width, a height, perhaps a goal, a seed and perhaps a distance to a random board. The
/// seed is a safe integer, and a negative one counts as its two's complement.
#[wasm_bindgen]
pub fn shuffle(length: usize) -> isize {
    exchange(length, |request| {
        let goal = whole_goal(GoalName::Standard.board(read_size(request)?), &request.value())?;
        let seed = request.number().unwrap_or_default() as i64 as u64;
        match request.count() {
            Some(distance) => crate::shuffle_to_distance(&goal, distance, seed),
            None => Ok(crate::shuffle(&goal, seed)),
        }
    })
}

/// One copy, for the calls that can spare a few nanoseconds.
#[inline(never)]
fn read_question<'a>(request: &mut Request<'a>) -> Result<Question<'a>, Error> {
    Question::read(request)
}

fn read_board(request: &mut Request) -> Result<Board, Error> {
    read_question(request)?.board()
}

fn read_size(request: &mut Request) -> Result<Size, Error> {
    Size::new(request.count().unwrap_or(0), request.count().unwrap_or(0))
}

fn read_game<'a>(request: &mut Request<'a>) -> Result<(&'a str, Option<Notation>, Board), Error> {
    let (text, notation) = (request.text().unwrap_or_default(), request.text());
    let board = read_board(request)?;
    Ok((text, notation.map(str::parse).transpose()?, board))
}

impl Reply for Goal {
    fn write(&self, out: &mut Outbox) {
        let cells = 0..self.size().cells() as u16;
        let open: Vec<u16> = cells.filter(|&cell| self.wanted(cell.into()).is_none()).collect();
        self.any_board().write(out);
        out.list(&open, 0);
    }
}
