//! Chooses the puzzle among the grids when there is no finished picture, and puts it together.

use super::arrangement::{Arrangement, Cells};
use super::assemble::assemble;
use super::candidates::{Candidate, Screenshot};
use super::seams::{Seams, joints};
use crate::Error;
use crate::picture::geometry::Axes;
use crate::picture::no_puzzle;

/// In a whole picture, one seam in so many may lie on an outline.
const SEAMS_PER_BREAK: usize = 10;

/// Puts together the likeliest grid.
pub(super) fn read<'a>(shot: &'a Screenshot) -> Result<(Candidate<'a>, Arrangement), Error> {
    let found = shot.candidates()?;
    let is_cropped = |each: &&Candidate| each.fills && shot.located.counts.are_known();
    let chosen = found.iter().find(|each| each.is_clear).or_else(|| found.iter().find(is_cropped));
    let chosen = chosen.ok_or_else(no_puzzle)?.clone();
    let seams = Seams::of(&chosen.cells);
    let mut arrangement = assemble(&chosen.cells, &seams);
    let is_shuffled_picture = !arrangement.looks_solved() && arrangement.is_mostly_sure();
    if !chosen.is_clear && !is_shuffled_picture {
        return Err(no_puzzle());
    }
    if is_ruled_picture(&chosen.cells, &seams, &arrangement) {
        shot.options.corners.ok_or_else(no_puzzle)?;
        arrangement.doubt_all();
    }
    Ok((chosen, arrangement))
}

/// Whether the grid is lines across one whole picture, with no blank among them, as a table is.
fn is_ruled_picture(cells: &Cells, seams: &Axes<Seams>, arrangement: &Arrangement) -> bool {
    let blank = arrangement.cell_at[cells.blank_home()];
    let mut broken = joints(cells, seams);
    let count = broken.len();
    broken.retain(|joint| !joint.seams.continues(joint.before, joint.after));
    let is_unbroken =
        broken.len() * SEAMS_PER_BREAK <= count && !broken.iter().any(|joint| joint.touches(blank));
    is_unbroken || (arrangement.looks_solved() && arrangement.doubtful.contains(&blank))
}
