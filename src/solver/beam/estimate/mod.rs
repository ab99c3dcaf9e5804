//! The beam's estimate: a board that tells how much better or worse a move would make it.
//!
//! The estimate is a weighted sum of local `features`, so a move changes a few dozen terms on a
//! board of any size. It is no bound and no count of moves: it only ranks boards that are equally
//! many moves from the start. The beam knows nothing of it but [`Evaluator`], which is all that
//! another estimate would have to replace.

#![expect(clippy::cast_precision_loss, reason = "counts of cells and steps are small")]

mod currents;
mod features;
mod model;

use std::sync::Arc;

use self::{
    currents::Currents,
    features::{BLANK, MOST_REMOTE, NEIGHBOURS, Setting, TOUCHING, Vector, WALL},
    model::Model,
};
use super::assignment::Assignment;
use crate::{
    puzzle::{Goal, Move},
    solver::arrangement::Arrangement,
};

/// Where the codes by home start, after those by cell, and where the code of a wall is kept.
const BY_HOME: usize = 1 << 14;
const OUTSIDE: u16 = u16::MAX;

/// For each neighbour of a cell, where its code is kept and which table prices the pair.
#[derive(Clone, Copy)]
struct Links {
    codes: [u16; NEIGHBOURS.len()],
    tables: [u8; NEIGHBOURS.len()],
}

/// What never changes about a cell.
struct Site {
    /// The links of the tile that stands here, and of the one that belongs here.
    links: [Links; 2],
    remoteness: i32,
    place: [u8; 2],
    blank_cost: i32,
}

#[derive(Clone, Copy)]
struct Tile {
    home: u16,
    way: [i8; 2],
    /// A free tile has no way to go, and is part of no pair.
    is_free: bool,
}

impl Tile {
    /// The tile after the blank has taken its cell by `step`.
    #[inline]
    fn slid(self, step: Move) -> Self {
        let [right, down] = if self.is_free { [0; 2] } else { step.offset() };
        Self { way: [self.way[0] + right, self.way[1] + down], ..self }
    }

    #[inline]
    fn steps(self) -> usize {
        usize::from(self.way[0].unsigned_abs()) + usize::from(self.way[1].unsigned_abs())
    }

    #[inline]
    fn code(self) -> u8 {
        if self.is_free { BLANK } else { features::code([self.way[0].into(), self.way[1].into()]) }
    }
}

/// A board with an estimate.
pub struct Evaluator {
    model: Arc<Model>,
    sites: Vec<Site>,
    /// The cost of a way, laid out like the board, and its cost for each unit of remoteness.
    ways: Vec<[i32; 2]>,
    currents: Currents,
    width: usize,
    strides: [isize; 4],
    tiles: Vec<Tile>,
    /// As many as a `u16` can name, so that a lookup needs no bounds check.
    codes: Box<[u8; 1 << 16]>,
    blank: usize,
    manhattan: usize,
}

impl Evaluator {
    pub fn new(assignment: &Assignment) -> Self {
        let (problem, model) = (&assignment.board, Model::trained(assignment.board.size));
        let size = problem.size;
        let mut evaluator = Self {
            sites: Vec::with_capacity(size.cells()),
            ways: Vec::with_capacity(size.cells()),
            currents: Currents::new(problem),
            width: size.width(),
            strides: Move::ALL.map(|step| size.stride(step)),
            tiles: Vec::with_capacity(size.cells()),
            codes: model::filled(BLANK),
            blank: problem.blank,
            manhattan: 0,
            model,
        };
        evaluator.codes[usize::from(OUTSIDE)] = WALL;
        for cell in 0..size.cells() {
            let ((column, row), home) = (size.locate(cell), size.locate(problem.home(cell)));
            evaluator.sites.push(Site::new(problem, cell, &evaluator.model));
            evaluator.ways.push([
                evaluator.model.cost(&features::way_terms([column, row])),
                evaluator.model.cost(&features::remote_terms(column + row)),
            ]);
            let way = [home.0 as i8 - column as i8, home.1 as i8 - row as i8];
            let is_free = assignment.colour(cell) == Goal::FREE;
            let way = if is_free { [0; 2] } else { way };
            evaluator.tiles.push(Tile { home: problem.homes[cell], way, is_free });
            if cell != problem.blank {
                evaluator.manhattan += evaluator.tiles[cell].steps();
                evaluator.put(cell, evaluator.tiles[cell]);
            }
        }
        evaluator.reach(0);
        evaluator
    }

    /// Tells the estimate how deep the beam is, while the board is one of its leaves.
    pub fn reach(&mut self, depth: usize) {
        // This takes time for every cell, and the spreads change slowly.
        if depth.is_multiple_of(8 + self.tiles.len() / 8) {
            self.currents.settle(self.spreads(), &self.model);
        }
        self.currents.flow(depth);
    }

    /// How far the tiles are from home along each axis, on average.
    fn spreads(&self) -> [f32; 2] {
        [0, 1].map(|axis| {
            let way = |tile: &Tile| u32::from(tile.way[axis].unsigned_abs());
            let total = self.tiles.iter().map(way).sum::<u32>() - way(&self.tiles[self.blank]);
            total as f32 / self.tiles.len() as f32
        })
    }

    /// The Manhattan distance.
    #[inline]
    pub fn manhattan(&self) -> usize {
        self.manhattan
    }

    /// The blank's cell.
    #[inline]
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// The cell that a move would take the blank to, and the home of the tile there, unless that is
    /// off the board.
    #[inline]
    pub fn beside(&self, step: Move) -> Option<(usize, usize)> {
        let cell = usize::from(self.sites[self.blank].links[0].codes[step as usize]);
        Some((cell, self.tiles.get(cell)?.home.into()))
    }

    /// Makes a move that stays on the board.
    #[inline]
    pub fn play(&mut self, step: Move) {
        let from = self.blank.wrapping_add_signed(self.strides[step as usize]);
        let (before, after) = (self.tiles[from], self.tiles[from].slid(step));
        self.manhattan = self.manhattan + after.steps() - before.steps();
        self.put(self.blank, after);
        self.codes[from % BY_HOME] = BLANK;
        self.blank = from;
    }

    /// What a move that stays on the board would add to the estimate. Less is better.
    #[inline]
    pub fn change(&mut self, step: Move) -> i32 {
        let from = self.blank.wrapping_add_signed(self.strides[step as usize]);
        let (before, after) = (self.tiles[from], self.tiles[from].slid(step));
        let (old, new) = (before.code(), after.code());
        let (source, target) = (&self.sites[from], &self.sites[self.blank]);
        let home = &self.sites[usize::from(before.home)];

        let axis = usize::from((step as usize) < 2);
        let blank_cost = |site: &Site| site.blank_cost + self.currents.cost(axis, site.place[axis]);
        let mut change = blank_cost(source) - blank_cost(target);
        change += self.way_cost(after, home) - self.way_cost(before, home);
        self.codes[from % BY_HOME] = BLANK;
        change += self.pairs_cost(new, &target.links[0]) - self.pairs_cost(old, &source.links[0]);
        self.codes[from % BY_HOME] = old;
        if new != old {
            change += self.pairs_cost(new, &home.links[1]) - self.pairs_cost(old, &home.links[1]);
        }
        change
    }

    #[inline]
    fn put(&mut self, cell: usize, tile: Tile) {
        self.tiles[cell] = tile;
        self.codes[cell % BY_HOME] = tile.code();
        self.codes[BY_HOME + usize::from(tile.home) % BY_HOME] = tile.code();
    }

    #[inline]
    fn way_cost(&self, Tile { way: [right, down], .. }: Tile, home: &Site) -> i32 {
        let index =
            usize::from(down.unsigned_abs()) * self.width + usize::from(right.unsigned_abs());
        let [plain, remote] = self.ways[index];
        plain + remote * home.remoteness / MOST_REMOTE
    }

    #[inline]
    fn pairs_cost(&self, code: u8, links: &Links) -> i32 {
        let pair = |index: usize| {
            let other = self.codes[usize::from(links.codes[index])];
            let table = &self.model.tables[usize::from(links.tables[index])];
            i32::from(table[usize::from(code % 32)][usize::from(other % 32)])
        };
        // Spelled out, since the wasm's optimisation level unrolls no loop.
        let four = |first: usize| pair(first) + pair(first + 1) + pair(first + 2) + pair(first + 3);
        four(0) + four(4) + four(8)
    }
}

impl Site {
    fn new(problem: &Arrangement, cell: usize, model: &Model) -> Self {
        let sides = [problem.size.width(), problem.size.height()];
        let (column, row) = problem.size.locate(cell);
        let [right, bottom] = sides.map(|side| side as i32 - 1);
        let walls = |[column, row]: Vector| {
            u8::from(row == 0)
                | u8::from(row == bottom) << 1
                | u8::from(column == 0) << 2
                | u8::from(column == right) << 3
        };
        let here = [column as i32, row as i32];
        let mut links = [Links { codes: [OUTSIDE; 12], tables: [0; 12] }; 2];
        for (neighbour, offset) in NEIGHBOURS.into_iter().enumerate() {
            let there = [here[0] + offset[0], here[1] + offset[1]];
            let is_inside = (0..=right).contains(&there[0]) && (0..=bottom).contains(&there[1]);
            let walls = if neighbour < TOUCHING { walls(here) | walls(there) } else { 0 };
            for (side, links) in links.iter_mut().enumerate() {
                links.tables[neighbour] =
                    model::table(Setting { by_home: side == 1, neighbour, walls });
                if is_inside {
                    links.codes[neighbour] =
                        (side * BY_HOME + (there[1] * (right + 1) + there[0]) as usize) as u16;
                }
            }
        }
        let steps = problem.size.apart(cell, problem.blank_home);
        Self {
            links,
            place: [column as u8, row as u8],
            remoteness: features::remoteness(steps, sides),
            blank_cost: model.cost(&features::blank_terms(problem.size, cell, problem.blank_home)),
        }
    }
}
