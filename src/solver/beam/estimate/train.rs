//! Learns the weights from the beam's own searches, on seeded random boards.
//!
//! Of the boards that a beam keeps at some depth, one turns out to lead to its answer. The weights
//! are moved so that a softmax over the estimates would have picked that one, and the next searches
//! use the new weights. An estimate is thus the log-odds against a board.
//!
//! This writes both weight files again, in about ten minutes on two cores:
//!
//! ```sh
//! cargo test --release --lib train -- --ignored --nocapture
//! ```

use std::{fs, rc::Rc};

use super::{
    Model, Position,
    features::{LENGTHS, Pairs},
    tally::Tally,
};
use crate::{
    puzzle::{GoalName, Move, Size},
    solver::{
        arrangement::Arrangement,
        beam::{search::Beam, tour::undo},
        random::SplitMix,
        shuffle,
    },
};

/// The estimate that stands for odds of e to 1.
const UNIT: f64 = 16.0;

/// The searches between two changes of the weights.
const BATCH: usize = 4;

/// About how far a weight moves in one change, at first. It falls to a twentieth of that.
const RATE: f32 = 0.6;

/// A beam that got stuck is an example only while its tiles were this far from home, on average.
/// Its end would teach the estimate to lead there again, instead of to the goal.
const DEAD_END: f32 = 1.5;

/// What one weight file is trained on.
struct Course {
    file: &'static str,
    /// Drawn evenly, so a size that is named twice counts double. They join one by one, the easiest
    /// first: only searches that reach the goal teach how to end, and untrained ones seldom do.
    sizes: &'static [[usize; 2]],
    batches: usize,
    /// The width of a beam, times the cells of its board.
    breadth: usize,
}

#[test]
#[ignore = "takes minutes, and writes the weights"]
fn train_smaller() {
    let sizes = &[
        [4, 4],
        [4, 5],
        [5, 5],
        [5, 5],
        [2, 8],
        [6, 6],
        [6, 6],
        [3, 10],
        [7, 7],
        [7, 7],
        [7, 7],
        [7, 7],
        [8, 8],
    ];
    Course { file: "smaller", sizes, batches: 4000, breadth: 7500 }.run();
}

#[test]
#[ignore = "takes minutes, and writes the weights"]
fn train_larger() {
    let sizes = &[
        [4, 5],
        [5, 5],
        [6, 6],
        [8, 8],
        [9, 9],
        [9, 9],
        [10, 10],
        [10, 10],
        [10, 10],
        [12, 12],
        [15, 15],
        [20, 20],
        [4, 24],
    ];
    Course { file: "larger", sizes, batches: 2000, breadth: 15_000 }.run();
}

impl Course {
    fn run(&self) {
        let (pairs, mut random) = (Pairs::new(), SplitMix(1));
        let mut weights = vec![0.0; pairs.weights];
        weights[LENGTHS..LENGTHS + 3].copy_from_slice(&[40.0, 20.0, 40.0]);
        let before = self.examine(&weights, &pairs);

        // RMSProp: each gradient is divided by the root of the running mean of its square.
        let mut squares = vec![0.0f32; pairs.weights];
        for batch in 0..self.batches {
            let model = Rc::new(Model::new(weights.clone(), &pairs));
            let mut tally = Tally::new(&pairs);
            for _ in 0..BATCH {
                let sides = self.sizes[random.below(self.sizes.len().min(1 + batch / 50))];
                let problem = random_problem(sides, random.below(5) == 0, &mut random);
                study(
                    &problem,
                    &model,
                    self.breadth / problem.size.cells(),
                    &mut tally,
                    &mut random,
                );
            }
            if batch % 250 == 249 {
                println!("{}: {:.3}", self.file, self.examine(&weights, &pairs));
            }
            let rate = RATE * (1.0 - 0.95 * batch as f32 / self.batches as f32);
            for (number, gradient) in tally.into_terms(&pairs).into_iter().enumerate() {
                let gradient = gradient as f32;
                if gradient.abs() > 0.001 {
                    squares[number] += (gradient * gradient - squares[number]) / 100.0;
                    let change = rate * gradient / (squares[number] + 4.0).sqrt();
                    weights[number] = (weights[number] + change).clamp(-127.0, 127.0);
                }
            }
        }

        let weights: Vec<f32> = weights.into_iter().map(f32::round).collect();
        let after = self.examine(&weights, &pairs);
        println!("{}: from {before:.3} to {after:.3} moves for each step gained", self.file);
        assert!(after < before);
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/beam/estimate");
        let bytes: Vec<u8> = weights.iter().map(|&weight| weight as i8 as u8).collect();
        fs::write(format!("{folder}/{}.weights", self.file), bytes)
            .expect("the source is writable");
    }

    /// The moves that beams take for each step of Manhattan distance that they gain, on other boards.
    fn examine(&self, weights: &[f32], pairs: &Pairs) -> f32 {
        let model = Rc::new(Model::new(weights.to_vec(), pairs));
        let (mut random, mut moves, mut gained) = (SplitMix(2), 0, 0);
        for &sides in self.sizes.iter().cycle().take(4 * self.sizes.len()) {
            let mut problem = random_problem(sides, false, &mut random);
            let width = self.breadth / problem.size.cells();
            let mut beam =
                Beam::new(&problem, Position::with_model(&problem, model.clone()), width);
            let path = std::iter::repeat_with(|| beam.advance(usize::MAX)).flatten().next();
            let path = path.expect("a beam ends");
            gained += problem.manhattan();
            problem.play(&path);
            gained -= problem.manhattan();
            moves += path.len();
        }
        moves as f32 / gained as f32
    }
}

/// A random board, with the standard goal or a random one.
pub fn random_problem(
    [width, height]: [usize; 2],
    any_goal: bool,
    random: &mut SplitMix,
) -> Arrangement {
    let mut goal = GoalName::Standard.board(Size::of(width, height));
    if any_goal {
        goal = shuffle(&goal, random.next());
    }
    Arrangement::new(&shuffle(&goal, random.next()), &goal)
}

/// Searches a board. At each depth, tallies a rival that the softmax draws, less the board that won.
fn study(
    problem: &Arrangement,
    model: &Rc<Model>,
    width: usize,
    tally: &mut Tally,
    random: &mut SplitMix,
) {
    let mut beam = Beam::new(problem, Position::with_model(problem, model.clone()), width);
    let mut rivals = Vec::new();
    let path = loop {
        if let Some(path) = beam.advance(usize::MAX) {
            break path;
        }
        // Neighbouring depths teach much the same, and a tally takes time for every cell.
        if random.below(problem.size.cells()) < 48 {
            rivals.push(beam.draw(|estimate| f64::from(-estimate) / UNIT, random));
        }
    };
    let mut end = problem.clone();
    end.play(&path);
    let least_spread = if end.manhattan() == 0 { 0.0 } else { DEAD_END };

    let mut position = Position::with_model(problem, model.clone());
    let mut depth = 0;
    for (fork, branch) in rivals {
        let Some(onward) = path.get(depth..fork + branch.len()) else { break };
        play(&mut position, onward);
        depth += onward.len();
        let spreads = position.spreads();
        if spreads[0] + spreads[1] < least_spread {
            break;
        }
        tally.add(&position, problem, spreads, -1.0);
        let detour = [undo(&path[fork..depth]), branch].concat();
        play(&mut position, &detour);
        tally.add(&position, problem, spreads, 1.0);
        play(&mut position, &undo(&detour));
    }
}

fn play(position: &mut Position, moves: &[Move]) {
    for &step in moves {
        position.play(step);
    }
}
