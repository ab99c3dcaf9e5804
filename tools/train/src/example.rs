//! Two boards of one depth, reduced to what the estimate sees differently in them.

use std::{array::from_fn, mem, sync::Arc};

use crate::{
    puzzle::{Goal, Move},
    solver::{
        arrangement::Arrangement,
        beam::{
            assignment::Assignment,
            estimate::{
                Evaluator, NET_STEPS, STRIDE,
                features::{self, MOST_REMOTE, Term},
                model::Model,
                net::{PLACES, UNITS, WALL},
            },
            tour::undo,
        },
    },
};

/// A board on its way, in the forms that an example is made from.
pub struct Position {
    problem: Assignment,
    pub evaluator: Evaluator,
}

impl Position {
    pub fn new(problem: &Assignment, model: &Arc<Model>) -> Self {
        Self { problem: problem.clone(), evaluator: Evaluator::new(problem, model.clone()) }
    }

    pub fn play(&mut self, moves: &[Move]) {
        self.problem.board.play(moves);
        for &step in moves {
            self.evaluator.play(step);
        }
    }
}

/// The codes on the places of a window.
pub type Window = [u8; PLACES];

/// A board that led to an answer, and a rival that did not.
pub struct Example {
    /// How much more each plain term counts for the rival.
    pub terms: [f32; features::WEIGHTS],
    /// By cell and by home: each window that differs, on the winner and on the rival.
    pub windows: [Vec<[Window; 2]>; 2],
}

impl Example {
    /// Compares `winner` with the board to which a `detour` leads from it.
    pub fn new(winner: &mut Position, detour: &[Move]) -> Self {
        let mut example = Self { terms: [0.0; features::WEIGHTS], windows: Default::default() };
        let Evaluator { by_cell, by_home, .. } = &winner.evaluator;
        let (by_cell, by_home) = (by_cell.clone(), by_home.clone());
        let spreads = winner.evaluator.spreads();
        example.count_blank(&winner.problem.board, spreads, -1.0);
        for &step in detour {
            let to = winner.problem.board.blank;
            example.count_tile(&winner.problem, winner.problem.board.size.step(to, step), -1.0);
            winner.play(&[step]);
            example.count_tile(&winner.problem, to, 1.0);
        }
        example.count_blank(&winner.problem.board, spreads, 1.0);
        let rival = &winner.evaluator;
        example.windows =
            [differences([&by_cell, &rival.by_cell]), differences([&by_home, &rival.by_home])];
        winner.play(&undo(detour));
        example
    }

    /// How much higher the rival's estimate is than the winner's.
    pub fn gap(&self, model: &Model) -> f32 {
        let mut outputs = [0; UNITS];
        for (net, windows) in [&model.by_cell, &model.by_home].into_iter().zip(&self.windows) {
            for [winner, rival] in windows {
                let (winner, rival) = (net.sums(winner), net.sums(rival));
                for unit in 0..UNITS {
                    outputs[unit] += i32::from(rival[unit].max(0) - winner[unit].max(0));
                }
            }
        }
        let steps: i32 = (0..UNITS).map(|unit| sign(unit) * outputs[unit]).sum();
        let terms: [Term; features::WEIGHTS] = from_fn(|number| (number, self.terms[number]));
        model.cost(&terms) as f32 + steps as f32 / NET_STEPS as f32
    }

    fn count(&mut self, terms: &[Term], scale: f32) {
        for &(number, times) in terms {
            self.terms[number] += scale * times;
        }
    }

    fn count_blank(&mut self, board: &Arrangement, spreads: [f32; 2], sign: f32) {
        let size = board.size;
        self.count(&features::blank_terms(size, board.blank, board.blank_home), sign);
        let (place, home) = (size.locate(board.blank), size.locate(board.blank_home));
        self.count(&features::drift_terms(place.0, home.0, size.width(), spreads[0]), sign);
        self.count(&features::drift_terms(place.1, home.1, size.height(), spreads[1]), sign);
    }

    fn count_tile(&mut self, problem: &Assignment, cell: usize, sign: f32) {
        if problem.colour(cell) == Goal::FREE {
            return;
        }
        let (board, size) = (&problem.board, problem.board.size);
        let (from, to) = (size.locate(cell), size.locate(board.home(cell)));
        let way = [from.0.abs_diff(to.0), from.1.abs_diff(to.1)];
        let steps = size.apart(board.home(cell), board.blank_home);
        let remoteness = features::remoteness(steps, [size.width(), size.height()]);
        self.count(&features::way_terms(way), sign);
        let share = remoteness as f32 / MOST_REMOTE as f32;
        self.count(&features::remote_terms(way[0] + way[1]), sign * share);
    }
}

/// Whether a unit raises the estimate or lowers it.
pub fn sign(unit: usize) -> i32 {
    if unit < UNITS / 2 { 1 } else { -1 }
}

/// The windows that differ between two grids.
fn differences(grids: [&[u8]; 2]) -> Vec<[Window; 2]> {
    let offsets: [usize; PLACES] = from_fn(|place| place / 3 * STRIDE + place % 3);
    let (mut windows, mut is_listed) = (Vec::new(), vec![false; grids[0].len()]);
    let rows = grids[0].chunks(STRIDE).zip(grids[1].chunks(STRIDE)).enumerate();
    for (row, (first, second)) in rows.filter(|(_, (first, second))| first != second) {
        let columns = (2..STRIDE).take_while(|&column| first[column] != WALL);
        for column in columns.filter(|&column| first[column] != second[column]) {
            for corner in offsets.map(|offset| row * STRIDE + column - offset) {
                if !mem::replace(&mut is_listed[corner], true) {
                    windows.push(grids.map(|grid| offsets.map(|offset| grid[corner + offset])));
                }
            }
        }
    }
    windows.shrink_to_fit();
    windows
}
