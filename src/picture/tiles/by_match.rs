//! Chooses the grid that matches the finished picture best, looking further while none does well.

use super::arrangement::Arrangement;
use super::candidates::{Candidate, Screenshot};
use super::finished::Finished;
use super::matching::{ENOUGH_CELLS, Match, POOR_FIT};
use crate::Error;
use crate::picture::grid::Grid;
use crate::picture::stats::{cheapest, cheapest_first};
use crate::picture::{Pixels, no_puzzle};

/// A match with less misfit needs no other cuts of the finished picture, or no other grids.
const GOOD_FIT: f64 = 0.03;
const FAIR_FIT: f64 = 0.12;

/// Above this misfit the pictures have nothing to do with each other, however clear the grid.
const NO_FIT: f64 = 0.4;

/// Two screenshots of one game also agree on its surroundings, and on a hint that shows it solved.
/// So a match that moves no more than two cells has this added to its misfit.
const UNMOVED_PENALTY: f64 = 0.15;

/// What is added to the misfit of a grid with no lines at all, against the one with the best.
const FAINT_PENALTY: f64 = 0.1;

/// Refining is most of the work. It is done for so many matches, if they are within this ratio of
/// the best.
const MOST_REFINED: usize = 2;
const REFINED_RATIO: f64 = 1.5;

pub(super) fn read<'a>(
    shot: &'a Screenshot,
    finished: &Pixels,
) -> Result<(Candidate<'a>, Arrangement), Error> {
    let (mut found, finished) = (shot.candidates()?, Finished::new(finished));
    let likeliest = found.first().map(|first| (first.grid, first.score));
    let as_screen = |grid| {
        let is_likeliest = likeliest.is_some_and(|(first, _)| first == grid);
        finished.screen_cuts(grid, is_likeliest.then_some(&shot.located.view))
    };
    let top_score = likeliest.map_or(1.0, |(_, score)| score.max(1.0));
    let mut choice = Choice { finished: &finished, top_score, best: None };

    found.retain(is_plausible);
    choice.consider(&found, &|grid| finished.bare_cuts(grid));
    if !choice.fits_within(GOOD_FIT) {
        choice.consider(&found, &|grid| [as_screen(grid), finished.framed_cuts(grid)].concat());
    }
    if !choice.fits_within(FAIR_FIT) {
        let grids = shot.located.other_grids().into_iter();
        let others: Vec<_> =
            grids.flat_map(|grid| shot.candidate(grid)).filter(is_plausible).collect();
        choice.consider(&others, &|grid| [finished.bare_cuts(grid), as_screen(grid)].concat());
    }

    let Some(Best { candidate, mut arrangement, .. }) = choice.best else {
        let other = Error::InvalidBoard("the tiles are not those of the finished picture".into());
        return Err(if found.iter().any(|each| each.is_clear) { other } else { no_puzzle() });
    };
    // Nobody asks about a solved puzzle, so the real one has probably been missed.
    if arrangement.looks_solved() && shot.options.corners.is_none() && !candidate.fills {
        arrangement.doubt_all();
    }
    Ok((candidate, arrangement))
}

/// Without clear lines, a few small cells would match some part of any picture.
fn is_plausible(each: &Candidate) -> bool {
    each.is_clear || (each.cells.faces.len() >= ENOUGH_CELLS && (each.score > 0.0 || each.fills))
}

/// The best match so far.
struct Choice<'a, 'f> {
    finished: &'f Finished,
    /// The score of the grid with the best lines.
    top_score: f64,
    best: Option<Best<'a>>,
}

struct Best<'a> {
    candidate: Candidate<'a>,
    arrangement: Arrangement,
    fit: f64,
    rank: f64,
}

impl<'a> Choice<'a, '_> {
    fn fits_within(&self, limit: f64) -> bool {
        self.best.as_ref().is_some_and(|best| best.fit < limit)
    }

    /// Matches each candidate with each of its cuts, and refines the most promising.
    fn consider(&mut self, candidates: &[Candidate<'a>], cuts: &dyn Fn(Grid) -> Vec<Grid>) {
        let rank = |(candidate, found): &(&Candidate, Match)| {
            fit(found) + FAINT_PENALTY * (1.0 - (candidate.score / self.top_score).clamp(0.0, 1.0))
        };
        let mut rough = Vec::new();
        for each in candidates {
            let matched = |cut| (each, Match::rough(&each.cells, &self.finished.patches, cut));
            rough.extend(cuts(each.grid).into_iter().map(matched));
        }
        let rough = cheapest_first(rough, rank);
        let refined = (rough.iter().take(MOST_REFINED))
            .filter(|each| rank(each) <= REFINED_RATIO * rank(&rough[0]))
            .map(|(each, found)| (*each, found.refined()))
            .filter(|(each, found)| found.misfit < if each.is_clear { NO_FIT } else { POOR_FIT });
        let Some(winner) = cheapest(refined, rank) else { return };
        let (rank, (candidate, found)) = (rank(&winner), winner);
        if self.best.as_ref().is_none_or(|best| rank <= best.rank) {
            let (candidate, arrangement) = (candidate.clone(), found.arrangement());
            self.best = Some(Best { candidate, arrangement, fit: fit(&found), rank });
        }
    }
}

fn fit(found: &Match) -> f64 {
    let moved = found.cell_at.iter().enumerate().filter(|&(place, &cell)| place != cell).count();
    found.misfit + if moved <= 2 { UNMOVED_PENALTY } else { 0.0 }
}
