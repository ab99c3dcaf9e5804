//! Counts the features of whole boards, for training and to check the incremental estimate.

use super::{
    Position,
    features::{self, MOST_REMOTE, Pairs, Term, WALL},
    model,
};
use crate::solver::arrangement::Arrangement;

/// How often each feature occurs in some boards.
pub struct Tally {
    terms: Vec<f64>,
    /// Pairs are counted by table and codes, which is quicker than by weight.
    pairs: Vec<[[f32; 32]; 32]>,
}

impl Tally {
    pub fn new(pairs: &Pairs) -> Self {
        Self { terms: vec![0.0; pairs.weights], pairs: vec![[[0.0; 32]; 32]; 256] }
    }

    /// Counts a board `sign` times, with the drift that goes with `spreads`.
    pub fn add(
        &mut self,
        position: &Position,
        problem: &Arrangement,
        spreads: [f32; 2],
        sign: f32,
    ) {
        let mut add = |terms: &[Term], scale: f32| {
            for &(number, times) in terms {
                self.terms[number] += f64::from(sign * scale * times);
            }
        };
        add(&features::blank_terms(problem.size, position.blank, problem.blank_home), 1.0);
        let sides = [problem.size.width(), problem.size.height()];
        let home: [usize; 2] = problem.size.locate(problem.blank_home).into();
        for axis in 0..2 {
            let place = position.sites[position.blank].place[axis].into();
            add(&features::drift_terms(place, home[axis], sides[axis], spreads[axis]), 1.0);
        }
        for (cell, tile) in
            position.tiles.iter().enumerate().filter(|&(cell, _)| cell != position.blank)
        {
            let home = &position.sites[usize::from(tile.home)];
            let way = tile.way.map(|part| usize::from(part.unsigned_abs()));
            add(&features::way_terms(way), 1.0);
            add(&features::remote_terms(tile.steps()), home.remoteness as f32 / MOST_REMOTE as f32);
            for links in [&position.sites[cell].links[0], &home.links[1]] {
                for (place, table) in links.codes.into_iter().zip(links.tables) {
                    let other = position.codes[usize::from(place)];
                    // A pair of tiles is met from both sides.
                    let share = if other == WALL { sign } else { sign / 2.0 };
                    self.pairs[usize::from(table)][usize::from(tile.code())][usize::from(other)] +=
                        share;
                }
            }
        }
    }

    /// The count for each weight.
    pub fn into_terms(mut self, pairs: &Pairs) -> Vec<f64> {
        for (table, rows) in self.pairs.iter().enumerate() {
            for first in 0..WALL {
                for second in 0..=WALL {
                    let count = rows[usize::from(first)][usize::from(second)];
                    if count != 0.0 {
                        for number in pairs.terms(model::setting(table), [first, second]) {
                            self.terms[number] += f64::from(count);
                        }
                    }
                }
            }
        }
        self.terms
    }
}

#[test]
fn changes_add_up_to_the_difference_between_whole_boards() {
    use std::rc::Rc;

    use super::{Model, train::random_problem};
    use crate::{puzzle::Move, solver::random::SplitMix};

    let (pairs, mut random) = (Pairs::new(), SplitMix(1));
    // Only pairs have weights, and whole ones, so that nothing is rounded.
    let weight =
        |number| if number < features::PAIRS { 0.0 } else { random.below(21) as f32 - 10.0 };
    let weights: Vec<f32> = (0..pairs.weights).map(weight).collect();
    let model = Rc::new(Model::new(weights.clone(), &pairs));
    for sides in [[2, 7], [5, 2], [3, 4], [5, 5], [7, 6]] {
        let problem = random_problem(sides, true, &mut random);
        let mut position = Position::with_model(&problem, model.clone());
        let (mut tally, mut changes) = (Tally::new(&pairs), 0);
        tally.add(&position, &problem, [0.0; 2], -1.0);
        for _ in 0..500 {
            let step = Move::ALL[random.below(4)];
            if position.beside(step).is_some() {
                changes += position.change(step);
                position.play(step);
            }
        }
        tally.add(&position, &problem, [0.0; 2], 1.0);
        let counts = tally.into_terms(&pairs).into_iter().zip(&weights);
        let difference: f64 = counts.map(|(count, &weight)| count * f64::from(weight)).sum();
        assert_eq!(changes, difference.round() as i32, "{sides:?}");
    }
}
