//! The grids that may be the puzzle, measured and given their goal.

use super::arrangement::Cells;
use super::controls::board_within;
use super::patches::Patches;
use crate::picture::Options;
use crate::picture::grid::{Grid, Located, clarity, grid_score, measure};
use crate::{Error, Size};

/// With less, a grid's lines could be chance. A grid that fills the picture needs no score.
const LEAST_CLARITY: f64 = 0.05;
const LEAST_SCORE: f64 = 50.0;

/// A grid that may be the puzzle.
#[derive(Clone)]
pub(super) struct Candidate<'a> {
    pub cells: Cells<'a>,
    pub grid: Grid,
    /// How much its lines speak for it.
    pub score: f64,
    /// Whether it takes up nearly all of the picture.
    pub fills: bool,
    /// Whether it is known to be a grid of tiles, from its lines or from the caller.
    pub is_clear: bool,
}

/// A screenshot that is ready to be read.
pub(super) struct Screenshot<'a> {
    pub located: Located,
    pub options: &'a Options<'a>,
    patches: Patches,
}

impl<'a> Screenshot<'a> {
    pub fn new(located: Located, options: &'a Options) -> Self {
        Self { patches: Patches::new(&located.view.pixels), located, options }
    }

    /// The grids that were found and that the goal fits. If it fits none, that is the goal's fault.
    pub fn candidates(&self) -> Result<Vec<Candidate<'_>>, Error> {
        let mut all: Vec<_> = self.located.grids.iter().map(|&grid| self.candidate(grid)).collect();
        if all.iter().any(Result::is_ok) {
            all.retain(Result::is_ok);
        }
        let mut all: Vec<Candidate> = all.into_iter().collect::<Result<_, _>>()?;
        if self.options.corners.is_none()
            && let Some(likeliest) = all.iter().find(|each| each.is_clear)
            && let Some(board) = board_within(self, likeliest)
        {
            all.retain(|each| !each.grid.extent().overlaps(board.grid.extent()));
            all.insert(0, Candidate { is_clear: true, ..board });
        }
        Ok(all)
    }

    /// Measures a grid, unless the goal does not fit it.
    pub fn candidate(&self, rough: Grid) -> Result<Candidate<'_>, Error> {
        let Located { edges, counts, .. } = &self.located;
        let goal = self.options.goal_at(Size::new(rough.x.count, rough.y.count)?)?;
        let score = grid_score(edges, rough);
        let has_lines = clarity(edges, rough) > LEAST_CLARITY
            && (score > LEAST_SCORE || self.located.is_filled_by(rough));
        let is_clear = has_lines || (self.options.corners.is_some() && counts.are_known());
        let (faces, grid) = measure(edges, rough);
        let cells = Cells { patches: &self.patches, faces, goal };
        Ok(Candidate { cells, grid, score, fills: self.located.is_filled_by(grid), is_clear })
    }
}
