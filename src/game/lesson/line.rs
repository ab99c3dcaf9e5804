//! The order in which rows and columns are finished.

use crate::{Board, Move};

/// A row or a column at the edge of what is still to solve, which is at least three deep behind it.
pub struct Line {
    /// In the order that they are filled. The last is the *corner*.
    pub cells: Vec<usize>,
    /// The way from each of them to the next.
    pub along: Move,
    /// The way to the rest of the board.
    pub inward: Move,
    /// Whether it lies at the edge of the whole board.
    pub is_outermost: bool,
}

/// The lines of a goal, and the 2x2 that they leave, clockwise from its top left.
///
/// Each line shortens the longer side, and a square loses a row. It is the one farther from the
/// blank's home, and is filled from its farther end. So the standard goal starts with 1, 2, 3.
pub fn in_order(goal: &Board) -> (Vec<Line>, [usize; 4]) {
    const FORWARD: [Move; 2] = [Move::Right, Move::Down];
    let (size, mut lines) = (goal.size(), Vec::new());
    let home: [usize; 2] = size.locate(goal.blank()).into();
    // The first and the last of the columns that are left, and of the rows.
    let whole = [[0, size.width() - 1], [0, size.height() - 1]];
    let mut left = whole;
    loop {
        let lengths = left.map(|[first, last]| last - first + 1);
        if lengths == [2, 2] {
            let cell = left[1][0] * size.width() + left[0][0];
            return (lines, [cell, cell + 1, cell + size.width() + 1, cell + size.width()]);
        }
        // By axis: the end that is farther from the blank's home, and the way from it to the other.
        let far = [0, 1].map(|axis| usize::from(2 * home[axis] < left[axis][0] + left[axis][1]));
        let way = |axis: usize| [FORWARD[axis], FORWARD[axis].opposite()][far[axis]];
        let across = usize::from(lengths[1] >= lengths[0]);
        let (along, inward) = (way(1 - across), way(across));
        let mut cells = vec![left[1][far[1]] * size.width() + left[0][far[0]]];
        for index in 1..lengths[1 - across] {
            cells.push(size.step(cells[index - 1], along));
        }
        let edge = &mut left[across][far[across]];
        lines.push(Line { cells, along, inward, is_outermost: whole[across].contains(edge) });
        *edge = if far[across] == 0 { *edge + 1 } else { *edge - 1 };
    }
}
