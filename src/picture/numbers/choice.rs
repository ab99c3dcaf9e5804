//! Keeps what has been found in a picture, and says which of it is meant.

use super::Finding;
use super::geometry::{Point, encloses, length, minus};
use super::inspect::Found;
use super::lattice::{Lattice, UNMISTAKABLE};
use super::window::{CELL_COST, Window};
use crate::GoalName;
use crate::picture::Corners;
use crate::picture::stats::cheapest_first;

/// A grid of numbers has at least this many that are plain and are no mere strokes or rings,
const LEAST_GRID: usize = 7;
/// has them in this share of its cells, as even a hard sudoku does,
const LEAST_GRID_SHARE: f32 = 0.18;
/// and spans this share of the picture's shorter side each way, unlike a menu beside a puzzle.
const LEAST_GRID_SPAN: f32 = 0.3;
/// A grid is more than a reading of it if it has this many plain numbers for each unit of merit.
const UNEXPLAINED: f32 = 1.4;
/// The same, if each cell of the reading is legible, as one box of a sudoku may be.
const UNEXPLAINED_IF_LEGIBLE: f32 = 2.5;
/// A window gets no close look if it has under this share of the merit of one in the same place.
const OUTDONE: f32 = 0.6;
/// A second board is as likely to be the one that is meant if it is this large beside the first.
const RIVAL_SIZE: f32 = 0.8;

pub struct Choice {
    /// The picture's shorter side.
    side: f32,
    /// The grid with the most plain numbers, and their count.
    grid: Option<(Corners, usize)>,
    looks: Vec<Look>,
    readings: Vec<Found>,
}

/// A window that has had a close look.
struct Look {
    corners: Corners,
    /// Its merit before that.
    merit: f32,
    is_refused: bool,
}

impl Choice {
    pub fn new(side: u32) -> Self {
        Self { side: side as f32, grid: None, looks: Vec::new(), readings: Vec::new() }
    }

    pub fn note_grids(&mut self, lattices: &[Lattice]) {
        let grids = lattices.iter().filter_map(|lattice| {
            let plain = lattice
                .numbers
                .iter()
                .filter(|&(_, &(number, clarity))| number > 1 && clarity > UNMISTAKABLE);
            let (window, count) =
                (Window::around(plain.clone().map(|(&cell, _)| cell))?, plain.count());
            (count as f32 > LEAST_GRID_SHARE * window.count() as f32)
                .then(|| (window.corners(&lattice.view), count))
        });
        let large = grids.filter(|&(corners, count)| {
            count >= LEAST_GRID && span(corners) > LEAST_GRID_SPAN * self.side
        });
        self.grid = large.chain(self.grid).max_by_key(|&(_, count)| count);
    }

    /// Whether a window with these corners and this merit deserves a close look.
    pub fn admits(&self, corners: Corners, merit: f32) -> bool {
        let is_here = |other: &Corners| encloses(other, centre(corners));
        !self.readings.iter().any(|found| found.verdict.is_legible && is_here(&found.corners()))
            && !self.looks.iter().any(|look| is_here(&look.corners) && merit < OUTDONE * look.merit)
    }

    /// Notes what came of a close look at a window.
    pub fn add(&mut self, corners: Corners, merit: f32, found: Option<Found>) {
        self.looks.push(Look { corners, merit, is_refused: found.is_none() });
        self.readings.extend(found.filter(|found| found.is_sure() || !self.is_scraps(found)));
    }

    /// Whether a reading is likely to be made of scraps of some other grid: one that has more
    /// numbers than it explains, or one that looked more like a puzzle and was none.
    fn is_scraps(&self, found: &Found) -> bool {
        let (merit, cells) = (found.verdict.merit, found.window.count() as f32);
        let is_here = |other: &Corners| encloses(other, centre(found.corners()));
        let most = if found.verdict.is_legible { UNEXPLAINED_IF_LEGIBLE } else { UNEXPLAINED };
        let is_better = |look: &Look| look.is_refused && look.merit > merit - CELL_COST * cells;
        self.grid.is_some_and(|(corners, count)| is_here(&corners) && count as f32 > most * merit)
            || !found.verdict.is_legible
                && self.looks.iter().any(|look| is_here(&look.corners) && is_better(look))
    }

    /// Whether no other way of looking could read a board better.
    pub fn is_settled(&self) -> bool {
        self.readings.iter().any(|found| found.verdict.is_legible)
    }

    pub fn has_numbers(&self) -> bool {
        self.grid.is_some() || !self.readings.is_empty()
    }

    /// Of several readings of one board, the best is meant. Of several boards, it is the largest
    /// that is not solved, since a game may show its goal too.
    pub fn finish(self, corners: Option<Corners>) -> Finding {
        let mut boards: Vec<Found> = Vec::new();
        for found in cheapest_first(self.readings, |found| (-found.verdict.merit).into()) {
            let is_apart = |other: &Found| !encloses(&other.corners(), centre(found.corners()));
            if boards.is_empty() || found.verdict.is_legible && boards.iter().all(is_apart) {
                boards.push(found);
            }
        }
        let mut boards = cheapest_first(boards, |found| claim(found).into());
        let Some(mut best) = boards.pop() else {
            return if self.grid.is_some() { Finding::OtherGrid } else { Finding::Nothing };
        };
        let is_rival = |other: &Found| {
            claim(other) > RIVAL_SIZE * claim(&best) && other.verdict.board != best.verdict.board
        };
        if boards.iter().any(is_rival) {
            best.verdict.doubtful = (0..best.window.count()).collect();
        }
        if let Some(corners) = corners {
            best.frame(corners);
        }
        Finding::Puzzle(best.into())
    }
}

/// A board's size, lessened for a solved one so that it is no rival to another of its size.
fn claim(found: &Found) -> f32 {
    let board = &found.verdict.board;
    let is_solved = *board == GoalName::Standard.board(board.size());
    span(found.corners()) * if is_solved { RIVAL_SIZE * RIVAL_SIZE } else { 1.0 }
}

fn centre(corners: Corners) -> Point {
    [0, 1].map(|axis| corners[0][axis].midpoint(corners[2][axis]))
}

/// The shorter of the top and the left side.
fn span(corners: Corners) -> f32 {
    length(minus(corners[1], corners[0])).min(length(minus(corners[3], corners[0])))
}
