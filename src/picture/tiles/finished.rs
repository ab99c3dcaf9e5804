//! Guesses at where the tiles lie in the finished picture, which may be bare or a screenshot itself.

use std::cell::OnceCell;

use super::patches::Patches;
use crate::picture::Pixels;
use crate::picture::geometry::{Axis, Rect, Span};
use crate::picture::grid::{Comb, Counts, Grid, Located, measure};
use crate::picture::view::View;

/// Shapes whose proportions differ by less than this share differ by their gaps alone.
const SAME_SHAPE: f64 = 0.04;

/// The borders that are tried, as shares of the shorter side. Aligning reaches those between.
const BORDERS: [f64; 2] = [0.04, 0.08];

/// A screenshot of the solved puzzle may show it twice: as the board, and as a hint.
const MOST_OWN_GRIDS: usize = 2;

pub(super) struct Finished {
    pub patches: Patches,
    view: View,
    /// Its own grids, which are sought only if it does not match as a bare picture.
    located: OnceCell<Located>,
}

impl Finished {
    pub fn new(picture: &Pixels) -> Self {
        let view = View::whole(picture);
        Self { patches: Patches::new(&view.pixels), view, located: OnceCell::new() }
    }

    /// As a bare picture: whole, or cropped to the board's shape in its middle or at its top left.
    pub fn bare_cuts(&self, grid: Grid) -> Vec<Grid> {
        let whole = self.view.area;
        let (width, height) = (whole.x.length(), whole.y.length());
        let shape = (grid.x.count as f64 * grid.x.tile) / (grid.y.count as f64 * grid.y.tile);
        let mut frames = vec![whole];
        if (width / height / shape).ln().abs() > SAME_SHAPE {
            let x = Span::new(0.0, width.min(height * shape));
            let corner = Rect { x, y: Span::new(0.0, height.min(width / shape)) };
            let middle = |axis| whole[axis].inset((whole[axis].to - corner[axis].to) / 2.0);
            frames.extend([Rect::from_fn(middle), corner]);
        }
        frames.into_iter().map(|frame| cut(frame, grid)).collect()
    }

    /// As a picture with a border round it.
    pub fn framed_cuts(&self, grid: Grid) -> Vec<Grid> {
        let whole = self.view.area;
        let shorter = whole.x.length().min(whole.y.length());
        let frame = |share: f64| Rect::from_fn(|axis| whole[axis].inset(share * shorter));
        BORDERS.map(|share| cut(frame(share), grid)).to_vec()
    }

    /// As a screenshot: its own grids of the same size, or the same place on the same `screen`.
    pub fn screen_cuts(&self, grid: Grid, screen: Option<&View>) -> Vec<Grid> {
        let locate = || Located::anywhere(self.view.clone(), Counts::default());
        let Located { edges, grids, .. } = self.located.get_or_init(locate);
        let is_same_size =
            |own: &Grid| Axis::BOTH.iter().all(|&at| own[at].count == grid[at].count);
        // Buttons may be in line with its tiles.
        let inner =
            grids.iter().take(1).flat_map(|own| own.inner_blocks().map(|block| own.part(&block)));
        let own = grids.iter().copied().chain(inner).filter(is_same_size).take(MOST_OWN_GRIDS);
        let is_same_screen = screen
            .is_some_and(|screen| screen.pixels.dimensions() == self.view.pixels.dimensions());
        own.map(|own| measure(edges, own).1).chain(is_same_screen.then_some(grid)).collect()
    }
}

/// Cuts a frame into as many pieces as a grid has cells.
fn cut(frame: Rect, grid: Grid) -> Grid {
    Grid::from_fn(|axis| Comb::filling(frame[axis], grid[axis].count))
}
