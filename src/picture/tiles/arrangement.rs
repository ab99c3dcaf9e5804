//! What both ways of reading work from, and what they arrive at. A *cell* is where a tile lies in
//! the screenshot, and a *place* is where it belongs in the finished picture.

use std::collections::BTreeSet;

use super::patches::{Patch, Patches};
use crate::Board;
use crate::picture::geometry::Rect;
use crate::picture::stats::median;

/// The side of a patch that tells tiles apart.
pub(super) const FINE: usize = 12;

/// Tiles look the same if no colour of their patches differs by more, out of 255.
const SAME_LOOK: f32 = 4.0;

/// A blank may have this much texture, as wood has, or this share of the usual tile's.
const BLANK_TEXTURE: f64 = 6.0;
const BLANK_TEXTURE_SHARE: f64 = 0.6;

/// Tiles shade the blank, and a frame may show, within this share of a cell's sides.
const RIM: f64 = 0.15;

/// The cells of a screenshot.
#[derive(Clone)]
pub(super) struct Cells<'a> {
    pub patches: &'a Patches,
    pub faces: Vec<Rect>,
    /// The tile of each place.
    pub goal: Board,
}

impl Cells<'_> {
    pub fn width(&self) -> usize {
        self.goal.size().width()
    }

    /// The place that has no tile.
    pub fn blank_home(&self) -> usize {
        self.goal.blank()
    }

    /// Each cell at `side` by `side` samples.
    pub fn squares(&self, side: usize) -> Vec<Patch> {
        self.faces.iter().map(|&face| self.patches.square(face, side)).collect()
    }

    /// A cell without its rim, at `side` by `side` samples.
    pub fn middle(&self, cell: usize, side: usize) -> Patch {
        self.patches.square(Rect::from_fn(|axis| self.faces[cell][axis].part(RIM, 1.0 - RIM)), side)
    }

    /// Every two places.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        (0..self.faces.len()).flat_map(|second| (0..second).map(move |first| [first, second]))
    }

    /// Every two places that have tiles.
    pub fn tile_pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let blank_home = self.blank_home();
        self.pairs().filter(move |pair| !pair.contains(&blank_home))
    }
}

/// Which cell belongs in each place.
pub(super) struct Arrangement {
    pub cell_at: Vec<usize>,
    pub alike: LookAlikes,
    /// The cells to check by eye.
    pub doubtful: BTreeSet<usize>,
    /// The two places, neither the blank's, whose exchange fits next best.
    pub closest: [usize; 2],
    /// Whether that exchange fits about as well.
    pub is_close: bool,
}

impl Arrangement {
    pub fn looks_solved(&self) -> bool {
        self.cell_at.iter().enumerate().all(|(place, &cell)| self.alike.are_same(cell, place))
    }

    pub fn is_mostly_sure(&self) -> bool {
        2 * self.doubtful.len() < self.cell_at.len()
    }

    pub fn doubt_all(&mut self) {
        self.doubtful.extend(0..self.cell_at.len());
    }

    /// Numbers the cells by the goal. A game's board can be solved, so if this one cannot, two tiles
    /// that look the same are exchanged, or else the two that are easiest to confuse are in doubt.
    pub fn number(&mut self, goal: &Board) -> Board {
        let mut tiles = goal.tiles().to_vec();
        for (&cell, &tile) in self.cell_at.iter().zip(goal.tiles()) {
            tiles[cell] = tile;
        }
        if Board::of(goal.size(), tiles.clone()).can_reach(goal) == Ok(false) {
            if let Some(group) = self.alike.0.first() {
                tiles.swap(group[0], group[1]);
            } else {
                let [first, second] = self.closest.map(|place| self.cell_at[place]);
                self.doubtful.extend([first, second]);
                if self.is_close {
                    tiles.swap(first, second);
                }
            }
        }
        Board::of(goal.size(), tiles)
    }
}

/// The groups of two or more cells in which all look the same.
pub(super) struct LookAlikes(pub Vec<Vec<usize>>);

impl LookAlikes {
    /// Groups cells by the patch that is given with each.
    pub fn among<'a>(cells: impl Iterator<Item = (usize, &'a Patch)>) -> Self {
        let look_same = |a: &Patch, b: &Patch| {
            a.as_flattened().iter().zip(b.as_flattened()).all(|(a, b)| (a - b).abs() <= SAME_LOOK)
        };
        let mut groups: Vec<Vec<(usize, &Patch)>> = Vec::new();
        for (cell, patch) in cells {
            match groups.iter_mut().find(|all| all.iter().all(|other| look_same(patch, other.1))) {
                Some(group) => group.push((cell, patch)),
                None => groups.push(vec![(cell, patch)]),
            }
        }
        groups.retain(|group| group.len() > 1);
        Self(groups.iter().map(|group| group.iter().map(|&(cell, _)| cell).collect()).collect())
    }

    pub fn are_same(&self, a: usize, b: usize) -> bool {
        a == b || self.0.iter().any(|group| group.contains(&a) && group.contains(&b))
    }
}

/// Whether a cell has about as much texture as the tiles do, which few blanks have.
pub(super) fn is_busy(textures: &[f64], cell: usize) -> bool {
    textures[cell] > BLANK_TEXTURE.max(BLANK_TEXTURE_SHARE * median(textures.iter().copied()))
}
