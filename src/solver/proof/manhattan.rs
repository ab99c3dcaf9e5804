//! IDA* without tables, for any metric and goal on any size.
//!
//! Each colour must end inside the box around the cells that want it, so the steps that tiles lack
//! to their boxes add up to a bound on the moves. A slide moves fewer tiles than the board is wide,
//! all one way, and slides take turns between the axes, so the same sums bound the slides.

use super::iteration::{Effort, Iteration, Opening, Outcome};
use crate::{
    puzzle::{Goal, Metric, Move, Order, Size},
    solver::{Problem, threads::Threads},
};

/// The first and the last column, and the first and the last row.
type Extent = [[u8; 2]; 2];

const ANYWHERE: Extent = [[0, u8::MAX]; 2];

/// A move or a slide on the current path.
#[derive(Clone, Copy, Default)]
struct Trial {
    choice: usize,
    length: usize,
}

/// A search that can be paused.
pub struct ManhattanSearch {
    size: Size,
    metric: Metric,
    order: [Move; 4],
    goal: Goal,
    /// By colour.
    boxes: Vec<Extent>,
    /// By cell.
    colours: Vec<u16>,
    blank: usize,
    /// The steps that the tiles lack: to the right and the left, then down and up.
    lacking: [[usize; 2]; 2],
    /// The cells that do not hold what they want, apart from the blank's home.
    unmet: usize,
    bound: usize,
    /// The last turn is the one being tried. Its moves so far have been made.
    path: Vec<Trial>,
}

impl ManhattanSearch {
    pub fn open(problem: &Problem, order: Order, bound: usize) -> Opening {
        let (goal, start) = (problem.goal(), problem.start());
        let mut search = Self {
            size: start.size(),
            metric: problem.metric(),
            order: order.moves(),
            goal: goal.clone(),
            boxes: boxes(goal),
            colours: start.tiles().iter().map(|&tile| goal.colour(tile)).collect(),
            blank: start.blank(),
            lacking: [[0; 2]; 2],
            unmet: 0,
            bound,
            path: vec![Trial::default()],
        };
        let mut farthest = [0; 2];
        for cell in 0..search.colours.len() {
            search.count(cell, 1);
            let [across, down] = search.way(cell).map(|[onward, back]| onward + back);
            farthest = [farthest[0].max(across), farthest[1].max(down)];
        }
        let estimate = match search.metric {
            Metric::Moves => search.moves_needed(),
            // A slide takes no tile more than one step.
            Metric::Slides => {
                let [across, down] =
                    [0, 1].map(|axis| search.slides_needed(axis).max(farthest[axis]));
                2 * across.max(down) - usize::from(across != down)
            }
        };
        if estimate > bound { Err(estimate) } else { Ok(Box::new(search)) }
    }

    /// Makes the last turn one move longer if it can be, and otherwise goes on to the next.
    fn try_turn(&mut self) -> Option<Outcome> {
        let left = self.bound - self.path.len();
        let (turn, earlier) = self.path.split_last_mut()?;
        let Some(&step) = self.order.get(turn.choice) else {
            self.path.pop();
            return None;
        };
        let is_useless = earlier
            .last()
            .is_some_and(|last| !self.metric.may_follow(self.order[last.choice], step));
        // An answer ends the first time that it reaches the goal.
        let is_over =
            turn.length > 0 && (self.metric == Metric::Moves || left == 0 && self.is_goal());
        let turn = self.path.last_mut()?;
        if is_useless || is_over || self.size.neighbour(self.blank, step).is_none() {
            let length = turn.length;
            *turn = Trial { choice: turn.choice + 1, length: 0 };
            (0..length).for_each(|_| self.play(step.opposite()));
            return None;
        }
        turn.length += 1;
        self.play(step);
        if left == 0 {
            let moves = |turn: &Trial| std::iter::repeat_n(self.order[turn.choice], turn.length);
            return self
                .is_goal()
                .then(|| Outcome::Found(self.path.iter().flat_map(moves).collect()));
        }
        let is_within_bound = match self.metric {
            Metric::Moves => self.moves_needed() <= left,
            Metric::Slides => {
                self.slides_needed(step.axis()) <= left / 2
                    && self.slides_needed(1 - step.axis()) <= left.div_ceil(2)
            }
        };
        if is_within_bound {
            self.path.push(Trial::default());
        }
        None
    }

    fn is_goal(&self) -> bool {
        self.unmet == 0 && self.way_of(0, self.blank) == [[0; 2]; 2]
    }

    fn moves_needed(&self) -> usize {
        self.lacking.as_flattened().iter().sum::<usize>().max(self.unmet)
    }

    fn slides_needed(&self, axis: usize) -> usize {
        let longest = [self.size.width(), self.size.height()][axis] - 1;
        self.lacking[axis].iter().map(|steps| steps.div_ceil(longest)).sum()
    }

    fn play(&mut self, step: Move) {
        let (from, to) = (self.size.step(self.blank, step), self.blank);
        self.count(from, -1);
        self.count(to, -1);
        self.colours.swap(from, to);
        self.count(from, 1);
        self.count(to, 1);
        self.blank = from;
    }

    /// Adds a cell to the sums, or takes it out.
    #[inline]
    fn count(&mut self, cell: usize, sign: isize) {
        let add =
            |sum: &mut usize, part: usize| *sum = sum.wrapping_add_signed(sign * part as isize);
        let (way, colour) = (self.way(cell), self.colours[cell]);
        for (sum, &steps) in self.lacking.as_flattened_mut().iter_mut().zip(way.as_flattened()) {
            add(sum, steps);
        }
        let is_unmet = self.goal.wanted(cell).is_some_and(|wanted| wanted != colour && wanted != 0);
        add(&mut self.unmet, is_unmet.into());
    }

    /// The steps from the tile on `cell` to its box.
    #[inline]
    fn way(&self, cell: usize) -> [[usize; 2]; 2] {
        if self.colours[cell] == 0 { [[0; 2]; 2] } else { self.way_of(self.colours[cell], cell) }
    }

    #[inline]
    fn way_of(&self, colour: u16, cell: usize) -> [[usize; 2]; 2] {
        let extent = self.boxes.get(usize::from(colour)).unwrap_or(&ANYWHERE);
        let (column, row) = self.size.locate(cell);
        let steps = |[first, last]: [u8; 2], place: usize| {
            [usize::from(first).saturating_sub(place), place.saturating_sub(last.into())]
        };
        [steps(extent[0], column), steps(extent[1], row)]
    }
}

impl Iteration for ManhattanSearch {
    fn run(&mut self, work: u64, _: &Threads) -> (Outcome, Effort) {
        if self.bound == 0 {
            let is_solved = self.path.pop().is_some() && self.is_goal();
            let outcome =
                if is_solved { Outcome::Found(Vec::new().into()) } else { Outcome::Exhausted };
            return (outcome, Effort::default());
        }
        let (mut outcome, mut nodes) = (None, 0);
        while outcome.is_none() && nodes < work {
            outcome = if self.path.is_empty() { Some(Outcome::Exhausted) } else { self.try_turn() };
            nodes += 1;
        }
        (outcome.unwrap_or(Outcome::Unfinished), Effort { nodes, work: nodes })
    }
}

/// The box of each colour. One that may end on open cells has the whole board.
fn boxes(goal: &Goal) -> Vec<Extent> {
    let (size, tiles) = (goal.size(), goal.any_board().tiles());
    let mut boxes = vec![[[u8::MAX, 0]; 2]; tiles.len()];
    for (cell, &tile) in tiles.iter().enumerate() {
        let Some(extent) = boxes.get_mut(usize::from(goal.colour(tile))) else { continue };
        let (column, row) = size.locate(cell);
        for ([first, last], place) in extent.iter_mut().zip([column as u8, row as u8]) {
            (*first, *last) = ((*first).min(place), (*last).max(place));
        }
        if goal.wanted(cell).is_none() {
            *extent = ANYWHERE;
        }
    }
    boxes
}
