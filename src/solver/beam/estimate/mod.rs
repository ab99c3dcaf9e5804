//! The beam's estimate: a board that tells how much better or worse a move would make it.
//!
//! Each tile has a *code* for its way home. The codes are laid out twice: by the cell where the tile
//! stands, and by its home. The estimate is the sum of a `net` over the windows of both grids, and
//! of some plain `features`, so a move changes as few terms on any size. It is no bound and no count
//! of moves: it only ranks boards that are equally deep.

#![expect(clippy::cast_precision_loss, reason = "counts of cells and steps are small")]

pub mod features;
pub mod model;
pub mod net;
mod steering;

use std::sync::Arc;

use self::{
    features::MOST_REMOTE,
    model::Model,
    net::{BLANK, FREE, Vector, WALL},
    steering::Steering,
};
use super::assignment::Assignment;
use crate::puzzle::{Goal, Move, Size};

/// Every board is laid on a grid with rows of this length, inside a wall two cells thick. So a
/// neighbour is always at the same offset, and the difference between two *slots* names a way.
pub const STRIDE: usize = 2 * Size::MAX_SIDE + 9;

/// The home of a free tile, which is off the grid and has no way to it.
const NOWHERE: u16 = u16::MAX;

/// How many of the nets' steps make one of the estimate.
pub const NET_STEPS: i32 = 4;

/// What is known of a cell.
#[derive(Clone, Copy, Default)]
struct Site {
    cell: u16,
    place: [u8; 2],
    /// A bit for each move that stays on the board.
    exits: u8,
    remoteness: i16,
    blank_cost: i32,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    /// Its home as a slot, and as a cell.
    home: u16,
    label: u16,
}

/// What follows from the step that would take a tile home.
#[derive(Clone, Copy)]
struct Way {
    code: u8,
    steps: u8,
    cost: i32,
    /// The cost that the most remote home adds.
    remote_cost: i32,
}

const NO_WAY: Way = Way { code: FREE, steps: 0, cost: 0, remote_cost: 0 };

/// A board with an estimate.
pub struct Evaluator {
    model: Arc<Model>,
    steering: Steering,
    size: Size,
    sites: Vec<Site>,
    tiles: Vec<Tile>,
    /// The codes of the tiles that stand on each slot, and of those that belong there.
    pub by_cell: Vec<u8>,
    pub by_home: Vec<u8>,
    /// The way of no steps is in the middle.
    ways: Vec<Way>,
    blank: usize,
    manhattan: usize,
}

impl Evaluator {
    pub fn new(problem: &Assignment, model: Arc<Model>) -> Self {
        let (board, size) = (&problem.board, problem.board.size);
        let slots = (size.height() + 5) * STRIDE;
        let mut evaluator = Self {
            steering: Steering::new(board),
            size,
            sites: vec![Site::default(); slots],
            tiles: vec![Tile::default(); slots],
            by_cell: vec![WALL; slots],
            by_home: vec![WALL; slots],
            ways: vec![NO_WAY; 2 * size.height() * STRIDE],
            blank: slot(size, board.blank),
            manhattan: 0,
            model,
        };
        evaluator.weigh(board.blank_home);
        for cell in 0..size.cells() {
            evaluator.by_home[slot(size, cell)] = FREE;
        }
        evaluator.by_cell[evaluator.blank] = BLANK;
        if problem.colours[board.blank_home] != Goal::FREE {
            evaluator.by_home[slot(size, board.blank_home)] = BLANK;
        }
        for cell in (0..size.cells()).filter(|&cell| cell != board.blank) {
            let is_free = problem.colour(cell) == Goal::FREE;
            let home = if is_free { NOWHERE } else { slot(size, board.home(cell)) as u16 };
            evaluator.put(slot(size, cell), Tile { home, label: board.homes[cell] });
        }
        evaluator.reach(0);
        evaluator
    }

    /// Goes on with other weights.
    pub fn set_model(&mut self, model: Arc<Model>, blank_home: usize) {
        if !Arc::ptr_eq(&model, &self.model) {
            self.model = model;
            self.weigh(blank_home);
        }
    }

    /// Works out what depends on the weights.
    fn weigh(&mut self, blank_home: usize) {
        let size = self.size;
        for cell in 0..size.cells() {
            let (column, row) = size.locate(cell);
            let way = Way {
                code: 0,
                steps: (column + row) as u8,
                cost: self.model.cost(&features::way_terms([column, row])),
                remote_cost: self.model.cost(&features::remote_terms(column + row)),
            };
            for signs in [[1, 1], [1, -1], [-1, 1], [-1, -1]] {
                let vector = [signs[0] * column as i32, signs[1] * row as i32];
                let index = (size.height() * STRIDE).wrapping_add_signed(offset(vector));
                self.ways[index] = Way { code: net::code(vector), ..way };
            }
            self.sites[slot(size, cell)] = Site::new(size, blank_home, cell, &self.model);
        }
    }

    /// Tells the estimate how deep the beam is, while the board is one of its leaves.
    pub fn reach(&mut self, depth: usize) {
        // This takes time for every cell, and the spreads change slowly.
        if depth.is_multiple_of(8 + self.size.cells() / 8) {
            self.steering.settle(self.spreads(), &self.model);
        }
        self.steering.move_lure(depth);
    }

    /// How far the tiles are from home along each axis, on average.
    pub fn spreads(&self) -> [f32; 2] {
        let mut totals = [0; 2];
        for here in (0..self.size.cells()).map(|cell| slot(self.size, cell)) {
            let home = self.sites.get(usize::from(self.tiles[here].home));
            if let Some(home) = home.filter(|_| here != self.blank) {
                let way = |axis: usize| home.place[axis].abs_diff(self.sites[here].place[axis]);
                totals = [0, 1].map(|axis| totals[axis] + u32::from(way(axis)));
            }
        }
        totals.map(|total| total as f32 / self.size.cells() as f32)
    }

    /// The Manhattan distance of the tiles that are not free.
    #[inline]
    pub fn manhattan(&self) -> usize {
        self.manhattan
    }

    /// The blank's cell.
    #[inline]
    pub fn blank(&self) -> usize {
        self.sites[self.blank].cell.into()
    }

    /// A bit for each move that stays on the board. The methods below take only those.
    #[inline]
    pub fn exits(&self) -> u8 {
        self.sites[self.blank].exits
    }

    /// The cell that a move would take the blank to, and the home of the tile there.
    #[inline]
    pub fn beside(&self, step: Move) -> (usize, usize) {
        let from = self.next(step);
        (self.sites[from].cell.into(), self.tiles[from].label.into())
    }

    #[inline]
    pub fn play(&mut self, step: Move) {
        let from = self.next(step);
        let tile = self.tiles[from];
        self.manhattan -= usize::from(self.way(tile, from).steps);
        self.put(self.blank, tile);
        self.by_cell[from] = BLANK;
        self.blank = from;
    }

    /// What a move would add to the estimate. Less is better.
    #[inline]
    pub fn change(&self, step: Move) -> i32 {
        let (from, to) = (self.next(step), self.blank);
        let (tile, source, target) = (self.tiles[from], &self.sites[from], &self.sites[to]);
        let axis = usize::from((step as usize) < 2);
        let blank_cost = |site: &Site| site.blank_cost + self.steering.cost(axis, site.place[axis]);
        let mut change = blank_cost(source) - blank_cost(target);
        let (old, new) = (self.way(tile, from), self.way(tile, to));
        let Model { by_cell, by_home, .. } = &*self.model;
        let (first, codes) =
            if from < to { (from, [BLANK, new.code]) } else { (to, [new.code, BLANK]) };
        let mut steps = if axis == 0 {
            by_cell.change::<2, 1>(&self.by_cell, first, codes)
        } else {
            by_cell.change::<1, 2>(&self.by_cell, first, codes)
        };
        if let Some(home) = self.sites.get(usize::from(tile.home)) {
            let remote_change = new.remote_cost - old.remote_cost;
            change +=
                new.cost - old.cost + remote_change * i32::from(home.remoteness) / MOST_REMOTE;
            if new.code != old.code {
                steps += by_home.change::<1, 1>(&self.by_home, tile.home.into(), [new.code; 2]);
            }
        }
        change + (steps + NET_STEPS / 2).div_euclid(NET_STEPS)
    }

    #[inline]
    fn next(&self, step: Move) -> usize {
        const STEPS: [isize; 4] = [-(STRIDE as isize), STRIDE as isize, -1, 1];
        self.blank.wrapping_add_signed(STEPS[step as usize])
    }

    #[inline]
    fn way(&self, tile: Tile, slot: usize) -> &Way {
        self.ways.get(self.ways.len() / 2 + usize::from(tile.home) - slot).unwrap_or(&NO_WAY)
    }

    #[inline]
    fn put(&mut self, slot: usize, tile: Tile) {
        let &Way { code, steps, .. } = self.way(tile, slot);
        self.manhattan += usize::from(steps);
        self.tiles[slot] = tile;
        self.by_cell[slot] = code;
        if let Some(by_home) = self.by_home.get_mut(usize::from(tile.home)) {
            *by_home = code;
        }
    }
}

impl Site {
    fn new(size: Size, blank_home: usize, cell: usize, model: &Model) -> Self {
        let steps = size.apart(cell, blank_home);
        let (column, row) = size.locate(cell);
        let exit = |step: Move| u8::from(size.neighbour(cell, step).is_some()) << step as u8;
        Self {
            cell: cell as u16,
            place: [column as u8, row as u8],
            exits: Move::ALL.into_iter().map(exit).sum(),
            remoteness: features::remoteness(steps, [size.width(), size.height()]) as i16,
            blank_cost: model.cost(&features::blank_terms(size, cell, blank_home)),
        }
    }
}

fn slot(size: Size, cell: usize) -> usize {
    let (column, row) = size.locate(cell);
    (row + 2) * STRIDE + column + 2
}

#[inline]
const fn offset([right, down]: Vector) -> isize {
    down as isize * STRIDE as isize + right as isize
}
