//! One answer from one width of beam.
//!
//! Whenever the beam gets stuck, an outer line is finished by the method that cannot fail, and a
//! new beam starts on the smaller puzzle that is left. So an attempt always ends at the goal. If the
//! beam left only islands, each gets an attempt of its own instead, whose answer is an `insertion`.

use super::{
    assignment::Assignment,
    estimate::{
        Evaluator,
        model::{self, Model},
    },
    frontier::Frontier,
    insertion, lines,
    search::{Beam, LONGEST_SLIDE},
    tour::straighten,
};
use crate::{
    puzzle::{Metric, Move, Size},
    solver::{arrangement::Arrangement, region::Region, tables::check_room},
};

/// The lines of solved tiles that the blank may use around the unsolved ones.
const MARGIN: usize = 2;

/// The work in one depth of a beam, beside that for its boards.
pub const DEPTH_WORK: usize = 3;

/// The work in a slice: a millisecond or two.
const SLICE: usize = 5000;

/// The most work in a depth of a beam that mends an island.
const ISLAND_BREADTH: usize = 2000;

/// How many times wider than at its start a beam has room to get.
const WIDENING: usize = 3;

/// The work for one board of a beam, which in slides has more successors.
pub fn board_work(size: Size, metric: Metric) -> usize {
    let reach = |side: usize| side.min(2 * LONGEST_SLIDE);
    if metric == Metric::Moves {
        2
    } else {
        2 * (reach(size.width()) + reach(size.height())) / 7 + 1
    }
}

/// The bytes that an attempt needs beside its frontier, if it ends within about `moves`: the
/// estimate's tables, the board's, and the answer's copies.
pub fn overhead(size: Size, moves: usize) -> usize {
    (1 << 20) + 12_000 * size.height() + 64 * size.cells() + 6 * moves
}

/// An attempt that can be paused.
pub struct Attempt {
    metric: Metric,
    /// The moves before the present beam, their cost, and the puzzle that they leave.
    moves: Vec<Move>,
    cost: usize,
    rest: Assignment,
    stage: Stage,
    /// The board before the moves, if insertions may be made.
    start: Option<Arrangement>,
    /// The bytes that a beam must leave free.
    spare: usize,
}

enum Stage {
    Idle,
    Searching(Box<Beam>),
    /// An attempt at the moves to be inserted at a place.
    Inserting(usize, Box<Attempt>),
}

/// What searches have taken.
#[derive(Default)]
pub struct Expense {
    pub work: u64,
    pub nodes: u64,
}

impl Attempt {
    pub fn new(problem: &Assignment, metric: Metric, spare: usize) -> Self {
        let mut rest = problem.clone();
        crop(&mut rest);
        let start = (!rest.is_loose).then(|| rest.board.clone());
        Self { metric, moves: Vec::new(), cost: 0, rest, stage: Stage::Idle, start, spare }
    }

    /// Whether what is left is a large board with every tile near its one home.
    pub fn is_sparse(&self) -> bool {
        !self.rest.is_loose && model::is_sparse(self.rest.board.size, self.rest.board.manhattan())
    }

    /// How deep it has got, in the metric.
    pub fn depth(&self) -> usize {
        match &self.stage {
            Stage::Idle => self.cost,
            Stage::Searching(beam) => self.cost + beam.depth,
            Stage::Inserting(_, attempt) => self.cost + attempt.depth(),
        }
    }

    /// Does a slice of work, with a beam that takes `breadth` work in each depth. There is no beam
    /// if that is 0 or memory is too short. Returns the answer once there is one.
    pub fn advance(&mut self, breadth: usize, expense: &mut Expense) -> Option<Vec<Move>> {
        let board_work = board_work(self.rest.board.size, self.metric);
        let width = (breadth / board_work).max(2);
        if matches!(self.stage, Stage::Idle) && breadth > 0 {
            self.start_beam(width, expense);
        }
        match &mut self.stage {
            Stage::Idle => self.peel(expense),
            Stage::Searching(beam) => {
                let Arrangement { size, blank_home, .. } = self.rest.board;
                let model = Model::trained(size, self.metric, beam.evaluator.manhattan());
                beam.evaluator.set_model(model, blank_home);
                let pause = expense.work + SLICE as u64;
                let mut path = (breadth == 0).then(|| beam.best_path());
                while path.is_none() && expense.work < pause {
                    let nodes = beam.nodes;
                    path = beam.advance(width, SLICE / board_work);
                    expense.nodes += beam.nodes - nodes;
                    expense.work += (beam.nodes - nodes) * board_work as u64 + DEPTH_WORK as u64;
                }
                let path = path?;
                self.stage = Stage::Idle;
                self.rest.board.play(&path);
                self.cost += self.metric.cost(&path);
                self.moves.extend(path);
                if self.start.is_some() && self.has_only_islands() {
                    self.lead_blank_home();
                    self.plan_insertion(expense);
                } else {
                    self.peel(expense);
                }
            }
            Stage::Inserting(place, attempt) => {
                let inserted = attempt.advance(breadth.min(ISLAND_BREADTH), expense)?;
                let (before, after) = self.moves.split_at(*place);
                self.moves = straighten(&[before, &inserted, after].concat());
                self.plan_insertion(expense);
            }
        }
        (matches!(self.stage, Stage::Idle) && self.rest.is_met()).then(|| straighten(&self.moves))
    }

    fn start_beam(&mut self, width: usize, expense: &mut Expense) {
        let size = self.rest.board.size;
        expense.work += 100 + size.cells() as u64 * if self.rest.is_loose { 8 } else { 2 };
        if let Some(frontier) = self.reserve(WIDENING * width) {
            self.rest.reassign();
            let evaluator = Evaluator::new(
                &self.rest,
                Model::trained(size, self.metric, self.rest.board.manhattan()),
            );
            let beam = Beam::new(&self.rest, self.metric, evaluator, frontier);
            self.stage = Stage::Searching(Box::new(beam));
        }
    }

    /// A frontier for `widest` boards, halved until it leaves the spare memory free.
    fn reserve(&self, widest: usize) -> Option<Frontier> {
        (0..=widest.ilog2()).find_map(|halvings| {
            let frontier = Frontier::new(self.rest.board.size, self.metric, widest >> halvings)?;
            check_room(self.spare).is_ok().then_some(frontier)
        })
    }

    /// Finishes the first outer line that is not finished yet.
    fn peel(&mut self, expense: &mut Expense) {
        let length = self.moves.len();
        while self.moves.len() == length && !self.rest.is_met() {
            expense.work += self.rest.board.size.cells() as u64 / 8;
            self.rest = lines::peel(self.rest.clone(), &mut self.moves);
        }
        expense.work += (self.moves.len() - length) as u64 / 2;
        self.cost += self.metric.cost(&self.moves[length..]);
        crop(&mut self.rest);
    }

    fn has_only_islands(&self) -> bool {
        let board = &self.rest.board;
        3 * board.manhattan() < board.size.cells()
    }

    fn lead_blank_home(&mut self) {
        let Arrangement { size, blank, blank_home, .. } = self.rest.board;
        let ((left, top), (right, bottom)) = (size.locate(blank), size.locate(blank_home));
        let ends = [(top, bottom), (bottom, top), (left, right), (right, left)];
        for (step, (more, less)) in Move::ALL.into_iter().zip(ends) {
            self.moves.resize(self.moves.len() + more.saturating_sub(less), step);
        }
    }

    /// Starts on the next island, if there is one.
    fn plan_insertion(&mut self, expense: &mut Expense) {
        let Some(start) = &self.start else { return };
        let mut end = start.clone();
        end.play(&self.moves);
        self.cost = self.metric.cost(&self.moves);
        expense.work += (self.moves.len() + start.homes.len()) as u64 / 6;
        self.stage = Stage::Idle;
        if end.manhattan() > 0 {
            let (place, island) = insertion::plan(start, &self.moves, &end);
            let attempt = Self { start: None, ..Self::new(&island, self.metric, self.spare) };
            self.stage = Stage::Inserting(place, Box::new(attempt));
        }
        self.rest = Assignment::strict(end);
    }
}

/// Leaves out the solved lines around the puzzle, but for a margin.
fn crop(problem: &mut Assignment) {
    let size = problem.board.size;
    let region = Region::disturbed(&problem.board).grown(MARGIN, size);
    if region != Region::whole(size) {
        *problem = problem.crop(region);
    }
}
