//! The boards that each set of weights is trained on. All are generated here, from seeds.

use crate::{
    puzzle::{Board, Goal, GoalName, Metric, Move, Size},
    solver::{beam::assignment::Assignment, random::SplitMix},
};

/// What one file of weights is trained on.
pub struct Course {
    pub name: &'static str,
    /// The course whose weights this one starts from.
    pub after: Option<&'static str>,
    /// How often the weights are changed, and about how far a weight moves at first.
    pub batches: usize,
    pub rate: f32,
    pub metric: Metric,
    /// The easiest first. They are drawn evenly, so a size that is named twice counts double.
    pub sizes: &'static [[usize; 2]],
    /// How many boards in eight are scrambled by a random walk, and not uniformly.
    pub walks: usize,
    /// The width of a beam, times the root of the cells of its board: at the start, where narrow
    /// beams teach more in the same time, and at the end.
    pub breadths: [usize; 2],
    /// A beam that got stuck is an example only while its tiles were this far from home, on average.
    /// Its end would teach the estimate to lead there again, instead of to the goal.
    pub dead_end: f32,
}

#[rustfmt::skip]
const SMALLER: Course = Course {
    name: "smaller",
    after: None,
    batches: 36_000,
    rate: 0.07,
    metric: Metric::Moves,
    sizes: &[[4, 4], [4, 5], [5, 5], [5, 5], [5, 5], [2, 8], [6, 6], [6, 6], [6, 6], [3, 10], [7, 7], [7, 7], [7, 7], [8, 8]],
    walks: 1,
    breadths: [300, 1600],
    dead_end: 1.5,
};

#[rustfmt::skip]
pub const COURSES: [Course; 4] = [
    SMALLER,
    Course {
        name: "larger",
        after: Some("smaller"),
        batches: 10_000,
        rate: 0.05,
        sizes: &[[7, 7], [9, 9], [10, 10], [10, 10], [10, 10], [10, 10], [12, 12], [14, 14], [18, 18], [4, 24], [2, 24]],
        walks: 0,
        breadths: [300, 1200],
        ..SMALLER
    },
    Course {
        name: "slides",
        after: Some("smaller"),
        batches: 7000,
        rate: 0.07,
        metric: Metric::Slides,
        sizes: &[[4, 4], [4, 5], [5, 5], [5, 5], [5, 5], [5, 5], [2, 8], [6, 6], [6, 6], [3, 8], [7, 7], [8, 8], [10, 10]],
        breadths: [150, 500],
        ..SMALLER
    },
    Course {
        name: "sparse",
        after: Some("smaller"),
        batches: 10_000,
        rate: 0.05,
        sizes: &[[10, 10], [12, 12], [14, 14], [16, 16], [20, 20], [26, 26]],
        walks: 8,
        breadths: [500, 1600],
        dead_end: 0.0,
        ..SMALLER
    },
];

impl Course {
    /// A board of one of the first `sizes`. One in four has a random goal, and one in twelve has
    /// open cells.
    pub fn problem(&self, sizes: usize, random: &mut SplitMix) -> Assignment {
        let [width, height] = self.sizes[random.below(sizes.min(self.sizes.len()))];
        let mut goal = GoalName::Standard.board(Size::of(width, height));
        if random.below(4) == 0 {
            goal = shuffled(&goal, random);
        }
        let is_walked = random.below(8) < self.walks;
        let start = if is_walked { walked(&goal, random) } else { shuffled(&goal, random) };
        let is_open = !is_walked && random.below(12) == 0;
        Assignment::new(&start, &if is_open { opened(&goal, random) } else { goal.into() })
    }
}

/// A goal that asks only for the first cells of `board`, or for as many anywhere.
fn opened(board: &Board, random: &mut SplitMix) -> Goal {
    let mut cells: Vec<_> = board.tiles().iter().copied().map(Some).collect();
    let mut order: Vec<_> = (0..cells.len()).collect();
    if random.below(3) == 0 {
        random.shuffle(&mut order);
    }
    for &cell in &order[2 + random.below(cells.len() - 4)..] {
        cells[cell] = None;
    }
    Goal::new(board.size(), &cells).expect("the tiles are a board's")
}

fn shuffled(goal: &Board, random: &mut SplitMix) -> Board {
    loop {
        let mut tiles = goal.tiles().to_vec();
        random.shuffle(&mut tiles);
        let board = Board::of(goal.size(), tiles);
        if board.can_reach(goal) == Ok(true) {
            return board;
        }
    }
}

/// The board after a random walk that never steps back, of half a move to two and a half for each cell.
fn walked(goal: &Board, random: &mut SplitMix) -> Board {
    let steps = goal.tiles().len() / 2 + random.below(2 * goal.tiles().len());
    let (mut moves, mut blank) = (Vec::<Move>::new(), goal.blank());
    while moves.len() < steps {
        let step = Move::ALL[random.below(4)];
        let next = goal.size().neighbour(blank, step);
        if let Some(next) = next.filter(|_| moves.last() != Some(&step.opposite())) {
            blank = next;
            moves.push(step);
        }
    }
    goal.apply(&moves).expect("the walk stays on the board")
}
