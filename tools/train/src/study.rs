//! Learns from the beam's own searches.
//!
//! Of the boards that a beam keeps at some depth, one turns out to lead to its answer. The weights
//! are moved so that a softmax over the estimates would have picked that one, and the next searches
//! use the new weights. An estimate is thus the log-odds against a board.

use std::sync::Arc;

use crate::{
    course::Course,
    gradient::Gradient,
    puzzle::{Metric, Move},
    solver::{
        beam::{
            assignment::Assignment,
            estimate::{Evaluator, features::Pairs, model::Model},
            frontier::Frontier,
            search::Beam,
            tour::{straighten, undo},
        },
        random::SplitMix,
    },
};

/// The estimate that stands for odds of e to 1.
const UNIT: f32 = 16.0;

/// The searches between two changes of the weights.
const BATCH: usize = 4;

/// About how far a weight moves in one change, at first. It falls to a twentieth of that.
const RATE: f32 = 0.5;

/// The batches after which one more size joins a course that starts from nothing.
const TERM: usize = 50;

/// A board that the softmax drew, as the length of the trunk and the moves from there.
struct Rival {
    fork: usize,
    branch: Vec<Move>,
}

/// Improves every weight, by `RMSProp`: each slope is divided by the root of its running mean square.
pub fn run(
    course: &Course,
    weights: &mut [f32],
    batches: usize,
    is_fresh: bool,
    random: &mut SplitMix,
) {
    let pairs = Pairs::new();
    let mut squares = vec![0.0f32; pairs.weights];
    for batch in 0..batches {
        let model = Arc::new(Model::new(weights.to_vec(), &pairs));
        let mut gradient = Gradient::new(&pairs);
        // Only searches that reach the goal teach how to end, and untrained ones seldom do.
        let sizes = if is_fresh { 1 + batch / TERM } else { usize::MAX };
        for _ in 0..BATCH {
            learn(course, &course.problem(sizes, random), &model, &mut gradient, random);
        }
        // The mean of the squares needs some batches before it can be trusted.
        let warmth = (batch as f32 / 100.0).min(1.0);
        let rate = RATE * warmth * (1.0 - 0.95 * batch as f32 / batches as f32);
        for (number, slope) in gradient.into_slopes().into_iter().enumerate() {
            if slope.abs() > 0.001 {
                squares[number] += (slope * slope - squares[number]) / 100.0;
                weights[number] += rate * slope / (squares[number] + 4.0).sqrt();
            }
        }
    }
}

/// Searches a board. At each depth, counts the features of a rival less those of the board that won.
fn learn(
    course: &Course,
    problem: &Assignment,
    model: &Arc<Model>,
    gradient: &mut Gradient,
    random: &mut SplitMix,
) {
    let mut rivals = Vec::new();
    let path = search(course, problem, model, |beam| rivals.push(draw(beam, random)));
    let mut board = problem.board.clone();
    board.play(&path);
    let least_spread = if board.manhattan() == 0 { 0.0 } else { course.dead_end };

    let (mut board, mut played) = (problem.board.clone(), 0);
    let depths = path.chunk_by(|first, second| course.metric == Metric::Slides && first == second);
    for (moves, Rival { fork, branch }) in depths.zip(rivals) {
        board.play(moves);
        played += moves.len();
        if (board.manhattan() as f32) < least_spread * board.homes.len() as f32 {
            break;
        }
        gradient.add(&board, &straighten(&[undo(&path[fork..played]), branch].concat()));
    }
}

/// What an answer costs for each step of Manhattan distance. If the beam gets stuck, the rest is
/// priced at about what insertions take.
pub fn score(course: &Course, problem: &Assignment, model: &Arc<Model>) -> f32 {
    let path = search(course, problem, model, |_| {});
    let mut end = problem.board.clone();
    end.play(&path);
    let left = end.manhattan() as f32;
    let moves = 40.0 * left.sqrt() + 2.5 * left;
    let rest = if course.metric == Metric::Moves { moves } else { moves / 2.0 };
    (course.metric.cost(&path) as f32 + rest) / problem.board.manhattan() as f32
}

/// Runs one beam to its end, and shows it after each depth.
fn search(
    course: &Course,
    problem: &Assignment,
    model: &Arc<Model>,
    mut watch: impl FnMut(&Beam),
) -> Vec<Move> {
    let size = problem.board.size;
    let width = course.breadth / size.cells().isqrt();
    let frontier = Frontier::new(size, course.metric, width).expect("a narrow beam fits");
    let evaluator = Evaluator::new(problem, model.clone());
    let mut beam = Beam::new(problem, course.metric, evaluator, frontier);
    loop {
        match beam.advance(width, usize::MAX) {
            Some(path) => return path,
            None => watch(&beam),
        }
    }
}

fn draw(beam: &Beam, random: &mut SplitMix) -> Rival {
    let Frontier { leaves, tour, .. } = &beam.frontier;
    let least = leaves.iter().map(|leaf| leaf.estimate).min().expect("the beam is not stuck");
    let mut total = 0.0;
    let mut add = |estimate: i32| {
        total += ((least - estimate) as f32 / UNIT).exp();
        total
    };
    let sums: Vec<f32> = leaves.iter().map(|leaf| add(leaf.estimate)).collect();
    let target = total * random.below(1 << 20) as f32 / (1 << 20) as f32;
    let leaf = leaves[sums.partition_point(|&sum| sum < target)];
    Rival { fork: beam.trunk.len(), branch: straighten(&tour.moves[tour.start..leaf.place()]) }
}
