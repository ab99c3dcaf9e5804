//! Chooses the puzzle among the grids when there is no finished picture, and puts it together.

use super::arrangement::Arrangement;
use super::assemble::assemble;
use super::candidates::{Candidate, Screenshot};
use crate::Error;
use crate::picture::no_puzzle;

/// Puts together the likeliest grid.
pub(super) fn read<'a>(shot: &'a Screenshot) -> Result<(Candidate<'a>, Arrangement), Error> {
    let found = shot.candidates()?;
    let is_cropped = |each: &&Candidate| each.fills && shot.located.counts.are_known();
    let chosen = found.iter().find(|each| each.is_clear).or_else(|| found.iter().find(is_cropped));
    let chosen = chosen.ok_or_else(no_puzzle)?.clone();
    let arrangement = assemble(&chosen.cells);
    // Lines across a whole picture, with no blank among them, are part of the picture.
    let is_ruled_picture = arrangement.looks_solved()
        && arrangement.doubtful.contains(&chosen.cells.blank_home())
        && shot.options.corners.is_none();
    let is_shuffled_picture = !arrangement.looks_solved() && arrangement.is_mostly_sure();
    if is_ruled_picture || !(chosen.is_clear || is_shuffled_picture) {
        return Err(no_puzzle());
    }
    Ok((chosen, arrangement))
}
