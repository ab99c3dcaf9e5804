//! Leaves out buttons and counters that stand in line with the tiles. Their edges make them look
//! like one more row or column, but the picture does not continue into them.

use itertools::iproduct;

use super::arrangement::{Arrangement, Cells};
use super::assemble::assemble;
use super::candidates::{Candidate, Screenshot};
use super::seams::Seams;
use crate::picture::geometry::{Axes, Axis};
use crate::picture::grid::Block;
use crate::picture::stats::cheapest;

/// One in so many controls may have the colour of some tile's side by chance.
const CONTROLS_PER_CHANCE_FIT: usize = 3;

/// A control has a label or an icon, unlike a piece of plain sky. At so many samples a side, that is
/// a jump of this much in some colour from one sample to the next.
const LABEL_SAMPLES: usize = 24;
const LABEL_JUMP: f32 = 20.0;

/// The board within a grid, if the rest of the grid is controls. The proof is that the board's
/// pieces fit together, which those of any other part of a shuffled board do not.
pub(super) fn board_within<'a>(shot: &'a Screenshot, whole: &Candidate) -> Option<Candidate<'a>> {
    let seams = Seams::of(&whole.cells);
    let blocks = shot.located.inner_blocks(whole.grid);
    let boards =
        blocks.iter().filter(|block| is_cut_off(block, whole, &seams)).filter_map(|block| {
            let board = shot.candidate(whole.grid.part(block)).ok()?;
            let arrangement = assemble(&board.cells, &Seams::of(&board.cells));
            arrangement.is_mostly_sure().then(|| (board, doubt(&arrangement)))
        });
    let (board, least) = cheapest(boards, |&(_, doubt)| doubt)?;
    (least < doubt(&assemble(&whole.cells, &seams))).then_some(board)
}

/// The share of the cells that are in doubt.
fn doubt(arrangement: &Arrangement) -> f64 {
    arrangement.doubtful.len() as f64 / arrangement.cell_at.len() as f64
}

/// Whether the picture continues between most cells of a block, but into no line outside it, and
/// those lines have labels.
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
            && cells.iter().any(|&cell| has_label(&whole.cells, cell))
    };
    2 * inside.iter().filter(has_partner).count() > inside.len()
        && Axis::BOTH.into_iter().all(|axis| {
            let mut lines = 0..whole.grid[axis].count;
            lines.all(|line| block[axis].contains(&line) || is_foreign(axis, line))
        })
}

fn has_label(cells: &Cells, cell: usize) -> bool {
    let patch = cells.middle(cell, LABEL_SAMPLES);
    let mut neighbours = patch.chunks(LABEL_SAMPLES).flat_map(|row| row.windows(2));
    neighbours.any(|pair| pair[0].iter().zip(pair[1]).any(|(a, b)| (a - b).abs() > LABEL_JUMP))
}
