//! The moves or slides that are worth trying, listed once for a small board.

use crate::puzzle::{Metric, Move, Order, Size};

/// Some turns that stand together in a list: the first, and the one after the last.
pub type Span = (u16, u16);

/// A move or a slide from one cell to another.
#[derive(Clone, Copy)]
pub struct Turn {
    pub step: Move,
    pub length: u8,
    pub from: u8,
    pub to: u8,
    /// The turns that may follow it in an answer of the least cost.
    pub next: Span,
}

/// All turns, and for each cell those with which an answer may start there.
///
/// The turns of a span come in `order`, and in one direction the shortest comes first.
pub fn list(size: Size, metric: Metric, order: Order) -> (Vec<Turn>, Vec<Span>) {
    // A state is the blank's cell and the last move, with 4 for none.
    let (mut turns, mut spans) = (Vec::new(), Vec::new());
    for state in 0..5 * size.cells() {
        let (first, from, last) = (turns.len() as u16, state / 5, Move::ALL.get(state % 5));
        for step in order.moves() {
            let (mut cell, mut length) = (from, 0);
            while last.is_none_or(|&last| metric.may_follow(last, step))
                && (length == 0 || metric == Metric::Slides)
                && let Some(next) = size.neighbour(cell, step)
            {
                (cell, length) = (next, length + 1);
                turns.push(Turn { step, length, from: from as u8, to: cell as u8, next: (0, 0) });
            }
        }
        spans.push((first, turns.len() as u16));
    }
    for turn in &mut turns {
        turn.next = spans[5 * usize::from(turn.to) + turn.step as usize];
    }
    (turns, (0..size.cells()).map(|cell| spans[5 * cell + 4]).collect())
}
