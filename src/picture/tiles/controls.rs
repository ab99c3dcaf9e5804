//! Leaves out buttons and counters that stand in line with the tiles. Their edges make them look
//! like one more row or column, but the picture does not continue into them.

use itertools::iproduct;

use super::arrangement::Arrangement;
use super::assemble::assemble;
use super::candidates::{Candidate, Screenshot};
use super::seams::Seams;
use crate::picture::geometry::{Axes, Axis};
use crate::picture::grid::Block;
use crate::picture::stats::cheapest;

/// One in so many controls may have the colour of some tile's side by chance.
const CONTROLS_PER_CHANCE_FIT: usize = 3;

/// The board within a grid, if the rest of the grid is controls. The proof is that the board's
/// pieces fit together, which those of any other part of a shuffled board do not.
pub(super) fn board_within<'a>(shot: &'a Screenshot, whole: &Candidate) -> Option<Candidate<'a>> {
    let seams = Axes::from_fn(|axis| Seams::along(&whole.cells, axis));
    let blocks = shot.located.inner_blocks(whole.grid);
    let boards =
        blocks.iter().filter(|block| is_cut_off(block, whole, &seams)).filter_map(|block| {
            let board = shot.candidate(whole.grid.part(block)).ok()?;
            let arrangement = assemble(&board.cells);
            arrangement.is_mostly_sure().then(|| (board, doubt(&arrangement)))
        });
    let (board, least) = cheapest(boards, |&(_, doubt)| doubt)?;
    (least < doubt(&assemble(&whole.cells))).then_some(board)
}

/// The share of the cells that are in doubt.
fn doubt(arrangement: &Arrangement) -> f64 {
    arrangement.doubtful.len() as f64 / arrangement.cell_at.len() as f64
}

/// Whether the picture continues between most cells of a block, but into no line outside it.
fn is_cut_off(block: &Block, whole: &Candidate, seams: &Axes<Seams>) -> bool {
    let width = whole.cells.width();
    let cells = |block: &Block| -> Vec<usize> {
        iproduct!(block.y.clone(), block.x.clone()).map(|(y, x)| y * width + x).collect()
    };
    let inside = cells(block);
    let has_partner = |&&cell: &&usize| {
        iproduct!(&inside, Axis::BOTH).any(|(&other, axis)| {
            seams[axis].continues(cell, other) || seams[axis].continues(other, cell)
        })
    };
    let is_foreign = |axis: Axis, line: usize| {
        let cells = cells(&block.clone().with(axis, line..line + 1));
        CONTROLS_PER_CHANCE_FIT * cells.iter().filter(has_partner).count() <= cells.len()
    };
    2 * inside.iter().filter(has_partner).count() > inside.len()
        && Axis::BOTH.into_iter().all(|axis| {
            let mut lines = 0..whole.grid[axis].count;
            lines.all(|line| block[axis].contains(&line) || is_foreign(axis, line))
        })
}
