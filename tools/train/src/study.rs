//! Learns from the beam's own searches.
//!
//! Of the boards that a beam keeps at some depth, one turns out to lead to its answer. The weights
//! are moved so that a softmax over the estimates would have picked that one, and the next searches
//! use the new weights. An estimate is thus the log-odds against a board.
//!
//! The softmax is not summed. One *rival* is drawn from it, and the loss is that of a logistic guess
//! at which of the two boards won, from how much their gap has grown since the draw. That is
//! noise-contrastive estimation, and it stays right while the weights move on, so examples are kept
//! and used again.

use std::{collections::VecDeque, iter::successors, sync::Arc};

use crate::{
    course::Course,
    example::{Example, Position},
    gradient::Gradient,
    puzzle::{Metric, Move},
    solver::{
        beam::{
            assignment::Assignment,
            estimate::{Evaluator, model::Model},
            frontier::Frontier,
            search::Beam,
            tour::{straighten, undo},
        },
        random::SplitMix,
    },
    weights::Weights,
};

/// The odds fall by this for each step of the estimate, so 16 steps stand for odds of e to 1.
const ODDS: f32 = 0.939_413;

/// The examples that are weighed for one change of the weights.
const BATCH: usize = 512;

/// The depths that are searched for each batch. Searching is dearer than weighing, so an example is
/// used about four times.
const FRESH: usize = 120;

/// Batches are drawn from the last quarter of the examples, within these bounds.
const FEWEST: usize = 2000;
const MOST: usize = 100_000;

/// The batches over which the rate rises, while the means of the squared slopes settle.
const WARM_UP: usize = 200;

/// The batches after which one more size joins a course that starts from nothing.
const TERM: usize = 80;

/// A board that the softmax drew, as the length of the trunk and the moves from there.
struct Rival {
    fork: usize,
    branch: Vec<Move>,
}

/// A course that is under way.
pub struct Study<'a> {
    course: &'a Course,
    pub weights: Weights,
    /// The source of the boards, and of the rivals and batches.
    boards: SplitMix,
    draws: SplitMix,
    /// The odds of a board, by how much worse than the best it is.
    odds: Vec<f32>,
    /// The latest examples, each with its gap when the rival was drawn.
    examples: VecDeque<(Example, f32)>,
    /// The depths that have been searched.
    depths: usize,
    pub tally: Tally,
}

/// How some searches went.
#[derive(Default)]
pub struct Tally {
    pub searches: usize,
    pub stuck: usize,
    /// The cost and the Manhattan distance of those that reached the goal.
    pub cost: usize,
    pub manhattan: usize,
}

impl<'a> Study<'a> {
    pub fn new(course: &'a Course, weights: Weights) -> Self {
        let odds = successors(Some(1.0), |odds| Some(odds * ODDS)).take(256).collect();
        let (boards, draws) = (SplitMix(1), SplitMix(1 << 40));
        Self {
            course,
            weights,
            boards,
            draws,
            odds,
            examples: VecDeque::new(),
            depths: 0,
            tally: Tally::default(),
        }
    }

    /// Searches boards until there are enough examples, and changes the weights once.
    pub fn learn(&mut self, batch: usize) {
        let Course { batches, rate, breadths: [first, last], after, .. } = *self.course;
        let model = Arc::new(Model::new(&self.weights.bytes()));
        // Only searches that reach the goal teach how to end, and untrained ones seldom do.
        let sizes = if after.is_none() { 1 + batch / TERM } else { usize::MAX };
        let breadth = first + (last - first) * batch / batches * batch / batches;
        while self.depths < FEWEST + batch * FRESH {
            let problem = self.course.problem(sizes, &mut self.boards);
            let width = breadth / problem.board.size.cells().isqrt();
            let (path, rivals) = self.search(&problem, &model, width);
            self.depths += rivals.len();
            self.compare(&problem, &model, &path, rivals);
        }
        let kept = (self.depths / 4).clamp(FEWEST, MOST);
        self.examples.drain(..self.examples.len().saturating_sub(kept));

        let mut gradient = Gradient::new(&model);
        for _ in 0..BATCH {
            let (example, drawn) = &self.examples[self.draws.below(self.examples.len())];
            let gain = example.gap(&model) - drawn;
            let odds = self.odds.get(gain.abs().round() as usize).unwrap_or(&0.0);
            gradient.add(example, if gain > 0.0 { *odds } else { 1.0 } / (1.0 + odds));
        }
        let warmth = (batch as f32 / WARM_UP as f32).min(1.0);
        let rate = rate * warmth * (1.0 - batch as f32 / batches as f32);
        self.weights.climb(&gradient.into_slopes(), rate);
    }

    /// Runs one beam to its end, and draws a rival at each depth.
    fn search(
        &mut self,
        problem: &Assignment,
        model: &Arc<Model>,
        width: usize,
    ) -> (Vec<Move>, Vec<Rival>) {
        let metric = self.course.metric;
        let frontier = Frontier::new(problem.board.size, metric, width).expect("the beam fits");
        let mut beam = Beam::new(problem, metric, Evaluator::new(problem, model.clone()), frontier);
        let mut rivals = Vec::new();
        loop {
            match beam.advance(width, usize::MAX) {
                Some(path) => return (path, rivals),
                None => rivals.push(self.draw(&beam)),
            }
        }
    }

    fn draw(&mut self, beam: &Beam) -> Rival {
        let Frontier { leaves, tour, .. } = &beam.frontier;
        let least = leaves.iter().map(|leaf| leaf.estimate).min().expect("the beam is not stuck");
        let mut total = 0.0;
        let mut add = |estimate: i32| {
            total += self.odds.get((estimate - least) as usize).unwrap_or(&0.0);
            total
        };
        let sums: Vec<f32> = leaves.iter().map(|leaf| add(leaf.estimate)).collect();
        let target = total * (self.draws.below(1 << 20) as f32 / (1 << 20) as f32);
        let leaf = leaves[sums.partition_point(|&sum| sum < target)];
        Rival { fork: beam.trunk.len(), branch: straighten(&tour.moves[tour.start..leaf.place()]) }
    }

    /// At each depth, makes an example of the rival and the board that won.
    fn compare(
        &mut self,
        problem: &Assignment,
        model: &Arc<Model>,
        path: &[Move],
        rivals: Vec<Rival>,
    ) {
        let Course { metric, dead_end, .. } = *self.course;
        let mut position = Position::new(problem, model);
        let manhattan = position.evaluator.manhattan();
        position.play(path);
        let is_stuck = position.evaluator.manhattan() > 0;
        position.play(&undo(path));
        self.tally.searches += 1;
        if is_stuck {
            self.tally.stuck += 1;
        } else {
            self.tally.cost += metric.cost(path);
            self.tally.manhattan += manhattan;
        }

        let nearest = if is_stuck { dead_end * problem.board.homes.len() as f32 } else { 0.0 };
        let depths = path.chunk_by(|first, second| metric == Metric::Slides && first == second);
        let mut played = 0;
        for (moves, Rival { fork, branch }) in depths.zip(rivals) {
            position.play(moves);
            played += moves.len();
            if (position.evaluator.manhattan() as f32) < nearest {
                break;
            }
            let detour = straighten(&[undo(&path[fork..played]), branch].concat());
            if !detour.is_empty() {
                let example = Example::new(&mut position, &detour);
                let gap = example.gap(model);
                self.examples.push_back((example, gap));
            }
        }
    }
}

#[test]
fn a_short_course_teaches_the_beam_to_finish() {
    let course = Course { batches: 300, sizes: &[[5, 5]], ..crate::course::COURSES[0] };
    let mut study = Study::new(&course, Weights::untrained(&mut SplitMix(0)));
    let [first, _, last] = [0..1, 1..250, 250..300].map(|batches| {
        batches.for_each(|batch| study.learn(batch));
        let Tally { stuck, searches, .. } = std::mem::take(&mut study.tally);
        100 * stuck / searches
    });
    assert!(first > 30 && last < 5, "{first}% got stuck at first, and {last}% at last");
}
