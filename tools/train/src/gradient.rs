//! Counts how the features of two boards differ, from their definitions and without the evaluator.

use crate::{
    puzzle::Move,
    solver::{
        arrangement::{Arrangement, inverse},
        beam::estimate::{
            features::{
                self, MOST_REMOTE, NEIGHBOURS, Pairs, Setting, TOUCHING, Term, Vector, WALL,
            },
            model,
        },
    },
};

/// How much more often each feature occurs in some boards than in others.
pub struct Gradient<'a> {
    numbers: &'a Pairs,
    terms: Vec<f32>,
    /// Pairs are counted by setting and codes, which is quicker than by weight.
    pairs: Vec<[[i16; 32]; 32]>,
}

impl<'a> Gradient<'a> {
    pub fn new(numbers: &'a Pairs) -> Self {
        let pairs = vec![[[0; 32]; 32]; 32 * NEIGHBOURS.len()];
        Self { numbers, terms: vec![0.0; numbers.weights], pairs }
    }

    /// Counts the features of the board to which `moves` lead, less those of `board`.
    pub fn add(&mut self, board: &Arrangement, moves: &[Move]) {
        let (mut board, mut cell_of) = (board.clone(), inverse(&board.homes));
        let tiles = (0..board.homes.len()).filter(|&cell| cell != board.blank);
        let total =
            |axis: usize| tiles.clone().map(|cell| way(&board, cell)[axis].abs()).sum::<i32>();
        let spreads = [0, 1].map(|axis| total(axis) as f32 / board.homes.len() as f32);
        self.count_blank(&board, spreads, -1);
        for &step in moves {
            let (from, to) = (board.size.step(board.blank, step), board.blank);
            self.count_tile(&board, &cell_of, from, -1);
            board.play(&[step]);
            cell_of.swap(board.home(from), board.home(to));
            self.count_tile(&board, &cell_of, to, 1);
        }
        self.count_blank(&board, spreads, 1);
    }

    /// The count for each weight.
    pub fn into_slopes(mut self) -> Vec<f32> {
        for setting in model::settings() {
            for (first, row) in (0..WALL).zip(&self.pairs[index(setting)]) {
                for (second, &count) in (0..=WALL).zip(row).filter(|&(_, &count)| count != 0) {
                    for number in self.numbers.terms(setting, [first, second]) {
                        self.terms[number] += f32::from(count);
                    }
                }
            }
        }
        self.terms
    }

    fn count(&mut self, terms: &[Term], scale: f32) {
        for &(number, times) in terms {
            self.terms[number] += scale * times;
        }
    }

    fn count_blank(&mut self, board: &Arrangement, spreads: [f32; 2], sign: i16) {
        let size = board.size;
        self.count(&features::blank_terms(size, board.blank, board.blank_home), sign.into());
        let (place, home) = (size.locate(board.blank), size.locate(board.blank_home));
        self.count(&features::drift_terms(place.0, home.0, size.width(), spreads[0]), sign.into());
        self.count(&features::drift_terms(place.1, home.1, size.height(), spreads[1]), sign.into());
    }

    /// Counts every feature that the tile on `cell` is part of.
    fn count_tile(&mut self, board: &Arrangement, cell_of: &[u16], cell: usize, sign: i16) {
        let (size, home, own) = (board.size, board.home(cell), way(board, cell));
        let sides = [size.width(), size.height()];
        let remoteness = features::remoteness(size.apart(home, board.blank_home), sides);
        let share = f32::from(sign) * remoteness as f32 / MOST_REMOTE as f32;
        self.count(&features::way_terms(own.map(|part| part.unsigned_abs() as usize)), sign.into());
        self.count(&features::remote_terms(board.way_home(cell)), share);

        for (by_home, centre) in [(false, cell), (true, home)] {
            let (column, row) = size.locate(centre);
            for (neighbour, [right, down]) in NEIGHBOURS.into_iter().enumerate() {
                let column = column.wrapping_add_signed(right as isize);
                let row = row.wrapping_add_signed(down as isize);
                let mut code = WALL;
                if column < sides[0] && row < sides[1] {
                    let there = row * sides[0] + column;
                    let other = if by_home { cell_of[there].into() } else { there };
                    if other == board.blank {
                        continue;
                    }
                    code = features::code(way(board, other));
                }
                let walls =
                    if neighbour < TOUCHING { features::walls(size, centre, neighbour) } else { 0 };
                let table = &mut self.pairs[index(Setting { by_home, neighbour, walls })];
                table[usize::from(features::code(own))][usize::from(code)] += sign;
            }
        }
    }
}

fn index(Setting { by_home, neighbour, walls }: Setting) -> usize {
    32 * neighbour + 2 * usize::from(walls) + usize::from(by_home)
}

fn way(board: &Arrangement, cell: usize) -> Vector {
    let (from, to) = (board.size.locate(cell), board.size.locate(board.home(cell)));
    [to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32]
}

#[test]
fn the_evaluator_weighs_the_same_pairs() {
    use std::sync::Arc;

    use crate::{
        course::COURSES,
        solver::{beam::estimate::Evaluator, random::SplitMix},
    };

    let (pairs, mut random) = (Pairs::new(), SplitMix(1));
    // Only pairs have weights, and whole ones, so that nothing is rounded.
    let weight =
        |number| if number < features::PAIRS { 0.0 } else { random.below(21) as f32 - 10.0 };
    let weights: Vec<f32> = (0..pairs.weights).map(weight).collect();
    let model = Arc::new(model::Model::new(weights.clone(), &pairs));
    for _ in 0..40 {
        let problem = COURSES[0].problem(usize::MAX, &mut random);
        let mut evaluator = Evaluator::new(&problem, model.clone());
        let (mut moves, mut changes) = (Vec::new(), 0);
        while moves.len() < 500 {
            let step = Move::ALL[random.below(4)];
            if problem.board.size.neighbour(evaluator.blank(), step).is_some() {
                changes += evaluator.change(step);
                evaluator.play(step);
                moves.push(step);
            }
        }
        let mut gradient = Gradient::new(&pairs);
        gradient.add(&problem.board, &moves);
        let counts = gradient.into_slopes().into_iter().zip(&weights);
        let difference: f32 = counts.map(|(count, &weight)| count * weight).sum();
        assert_eq!(changes, difference.round() as i32, "{}", problem.board.size);
    }
}
