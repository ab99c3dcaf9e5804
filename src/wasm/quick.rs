//! A short cut for short texts. An 8-puzzle is solved in less time than the general bindings take
//! to pass its strings, so these go through one fixed buffer: no allocation and no callback.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::{Board, GoalName, Moves, Options};

/// `js/quick.ts` has the same figure. The longest answer on a shortest size has fewer moves.
const CAPACITY: usize = 128;

thread_local! {
    static BUFFER: RefCell<[u8; CAPACITY]> = const { RefCell::new([0; CAPACITY]) };
}

/// The address of the buffer, which JavaScript reads and writes between calls.
#[must_use]
#[wasm_bindgen(js_name = quickBuffer)]
pub fn quick_buffer() -> *mut u8 {
    BUFFER.with(RefCell::as_ptr).cast()
}

/// Solves the start, the goal and the order that end at these offsets in the buffer; the last two
/// may be empty. Leaves the answer there, and returns its length.
///
/// Returns -1 for a larger board or bad input, which are left to [`solve`](super::solve).
#[must_use]
#[wasm_bindgen(js_name = quickSolve)]
pub fn quick_solve(start_end: usize, goal_end: usize, order_end: usize) -> i32 {
    BUFFER.with_borrow_mut(|buffer| {
        let Some(moves) = answer(buffer, [start_end, goal_end, order_end]) else { return -1 };
        for (byte, step) in buffer.iter_mut().zip(moves.iter()) {
            *byte = step.letter() as u8;
        }
        moves.len() as i32
    })
}

fn answer(buffer: &[u8], [start_end, goal_end, order_end]: [usize; 3]) -> Option<Moves> {
    let text = str::from_utf8(buffer.get(..order_end)?).ok()?;
    let start = Board::parse(text.get(..start_end)?, None).ok()?;
    if !start.size().is_always_shortest() {
        return None;
    }
    let goal = match text.get(start_end..goal_end)? {
        "" => GoalName::Standard.board(start.size()),
        goal => start.parse_goal(goal).ok()?,
    };
    let mut options = Options::default();
    if goal_end < order_end {
        options.order = text.get(goal_end..)?.parse().ok()?;
    }
    crate::solve_with(&start, &goal, options).ok().filter(|moves| moves.len() <= CAPACITY)
}
