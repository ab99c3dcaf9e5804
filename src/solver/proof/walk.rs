//! Boards of up to nine cells: no search, only a walk down a table of exact distances.
//!
//! From each board the walk takes the first move or slide in the order that leads nearer to the goal,
//! which spells the first answer of the least cost.

use crate::{
    puzzle::{Move, Moves, Order},
    solver::{
        Problem, Solver,
        tables::{
            Key,
            colour::{ColourTable, MAX_CELLS, Palette},
        },
    },
};

/// The first answer of the least cost, unless there is no memory for the table.
pub fn walk(solver: &Solver, problem: &Problem, order: Order) -> Option<Moves> {
    let palette = Palette::exact(problem);
    let slot = solver.store.slot(Key::Colour(palette.colouring));
    let table = loop {
        match slot.colour.get() {
            Some(table) => break table,
            None => solver.store.build(&slot, u64::MAX, &solver.threads).ok()?,
        }
    };
    let (board, blank) =
        (palette.paint(problem.start()), palette.frame.cell(problem.start().blank()));
    let steps = order.moves().map(|step| (step, palette.frame.step(step)));
    Some(descend(table, board, blank, steps).into())
}

/// `steps` has each move in the order, as it is made and as the table sees it.
#[inline]
fn descend(
    table: &ColourTable,
    mut board: u64,
    mut blank: usize,
    steps: [(Move, Move); 4],
) -> Vec<Move> {
    let mut moves = Vec::with_capacity(40);
    let mut left = table.distance(board, blank, 0).min(table.distance(board, blank, 1));
    let longest = table.colouring.metric.longest_turn().min(MAX_CELLS);
    let mut back = None;
    while left > 0 {
        left -= 1;
        'turn: for (step, seen) in steps {
            if Some(step) == back {
                continue;
            }
            let (mut next, mut cell) = (board, blank);
            for length in 1..=longest {
                let (shift, Some(to)) = table.steps[cell % MAX_CELLS][seen as usize] else { break };
                (next, cell) = (shift.apply(next), to.into());
                if table.distance(next, cell, 1 - seen.axis()) == left {
                    (0..length).for_each(|_| moves.push(step));
                    (board, blank, back) = (next, cell, Some(step.opposite()));
                    break 'turn;
                }
            }
        }
    }
    moves
}
