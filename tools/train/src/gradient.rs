//! How each weight bears on the gaps of some examples.

use std::array::from_fn;

use crate::{
    example::{Example, sign},
    solver::beam::estimate::{
        NET_STEPS, features,
        model::Model,
        net::{self, CODES, PLACES, UNITS},
    },
};

/// An example counts in steps of one part in this many, so that the nets' slopes are integers.
const SHARES: f32 = 32.0;

pub struct Gradient<'a> {
    model: &'a Model,
    terms: [f32; features::WEIGHTS],
    /// By cell and by home: for each code and place, the shares that passed through each unit.
    counts: [Vec<[[i32; UNITS]; PLACES]>; 2],
}

impl<'a> Gradient<'a> {
    pub fn new(model: &'a Model) -> Self {
        let counts = from_fn(|_| vec![[[0; UNITS]; PLACES]; CODES]);
        Self { model, terms: [0.0; features::WEIGHTS], counts }
    }

    /// Adds the slopes of an example's gap, so many `times`.
    pub fn add(&mut self, example: &Example, times: f32) {
        for (total, term) in self.terms.iter_mut().zip(example.terms) {
            *total += times * term;
        }
        let shares = (times * SHARES).round() as i32;
        for (view, net) in [&self.model.by_cell, &self.model.by_home].into_iter().enumerate() {
            let counts = &mut self.counts[view][..CODES];
            for windows in &example.windows[view] {
                for (window, shares) in windows.iter().zip([-shares, shares]) {
                    let sums = net.sums(window);
                    let slopes: [i32; UNITS] = from_fn(|unit| i32::from(sums[unit] > 0) * shares);
                    for (place, &code) in window.iter().enumerate() {
                        let row = &mut counts[usize::from(code)][place];
                        *row = from_fn(|unit| row[unit] + slopes[unit]);
                    }
                }
            }
        }
    }

    /// The slope for each weight of a set.
    pub fn into_slopes(self) -> Vec<f32> {
        let mut slopes = self.terms.to_vec();
        for counts in self.counts {
            let mut totals = vec![0; net::WEIGHTS];
            for (index, row) in counts.as_flattened().iter().enumerate() {
                let numbers = net::weight_numbers(index / PLACES, index % PLACES);
                for unit in 0..UNITS {
                    totals[numbers[unit]] += sign(unit) * row[unit];
                }
            }
            slopes.extend(totals.into_iter().map(|total| total as f32 / SHARES / NET_STEPS as f32));
        }
        slopes
    }
}

/// A rectified sum is its slopes times its weights, so the gradient must give the gap again.
#[test]
fn the_beam_the_gap_and_the_slopes_agree() {
    use std::sync::Arc;

    use crate::{
        course::{COURSES, Course},
        example::Position,
        puzzle::Move,
        solver::{beam::estimate::model, random::SplitMix},
    };

    // Only the nets have weights, and such that no sum is rounded or leaves a byte.
    let mut random = SplitMix(1);
    let mut weights = vec![0; features::WEIGHTS];
    weights.resize_with(model::WEIGHTS, || (NET_STEPS * (random.below(7) as i32 - 3)) as i8);
    let model = Arc::new(Model::new(bytemuck::cast_slice(&weights)));
    // The lure is no part of an example, and is never out on these sizes.
    let course = Course { sizes: &[[4, 4], [5, 3], [2, 5], [5, 5]], ..COURSES[0] };
    for _ in 0..200 {
        let problem = course.problem(usize::MAX, &mut random);
        let (mut rival, mut moves, mut changes) = (Position::new(&problem, &model), Vec::new(), 0);
        while moves.len() < 200 {
            let step = Move::ALL[random.below(4)];
            if problem.board.size.neighbour(rival.evaluator.blank(), step).is_some() {
                changes += rival.evaluator.change(step);
                rival.play(&[step]);
                moves.push(step);
            }
        }
        let example = Example::new(&mut Position::new(&problem, &model), &moves);
        let mut gradient = Gradient::new(&model);
        gradient.add(&example, 1.0);
        let slopes = gradient.into_slopes().into_iter().zip(&weights);
        let product: f32 = slopes.map(|(slope, &weight)| slope * f32::from(weight)).sum();
        assert_eq!([example.gap(&model), product].map(|gap| gap.round() as i32), [changes; 2]);
    }
}
