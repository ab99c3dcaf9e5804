//! Random boards. What a seed gives is part of the interface: nothing here may change it.
//!
//! That is why the boards depend only on the generator and on true distances, never on how a
//! solver finds them.

use rustc_hash::FxHashSet;

use super::{
    Options, Problem, Solver, Tables,
    proof::{Aim, Outcome},
    random::SplitMix,
    work::Work,
};
use crate::puzzle::{Board, Error, Metric, Move, Size};

/// A board drawn uniformly from those that can reach `goal`, other than `goal` itself.
///
/// A seed gives the same board on every platform and in every release.
///
/// ```
/// use slidewise::{GoalName, Size, shuffle};
///
/// let goal = GoalName::Standard.board(Size::new(4, 4)?);
/// assert!(shuffle(&goal, 2026).can_reach(&goal)?);
/// # Ok::<(), slidewise::Error>(())
/// ```
#[must_use]
pub fn shuffle(goal: &Board, seed: u64) -> Board {
    let mut random = SplitMix(seed);
    loop {
        let mut tiles = goal.tiles().to_vec();
        random.shuffle(&mut tiles);
        let board = Board::of(goal.size(), tiles);
        if board.can_reach(goal) == Ok(true) && board != *goal {
            return board;
        }
    }
}

/// A random board whose shortest answer has exactly `distance` moves.
///
/// It is found by a random walk on which every move leads farther from `goal`, so not all such
/// boards are equally likely. A seed gives the same board on every platform and in every release.
///
/// # Errors
///
/// [`Error::InvalidOption`], naming the limit, if `distance` is over it. Up to nine cells that is
/// the largest distance there is. It is 50 on 3x5, 5x3 and 4x4, and 40 on other sizes.
pub fn shuffle_to_distance(goal: &Board, distance: usize, seed: u64) -> Result<Board, Error> {
    let size = goal.size();
    let mut walk =
        OutwardWalk { goal, random: SplitMix(seed), dead_ends: FxHashSet::default(), farthest: 0 };
    let limit = match limit(size) {
        Some(limit) if distance > limit => limit,
        _ => match walk.onward(goal, 0, distance) {
            Some(board) => return Ok(board),
            None => walk.farthest,
        },
    };
    Err(Error::InvalidOption(format!(
        "a distance of {distance} is too far: the limit on a {size} board with this goal is {limit}"
    )))
}

/// The largest distance that is quick to verify, unless every distance is.
fn limit(size: Size) -> Option<usize> {
    match size.cells() {
        ..=Solver::SMALL => None,
        15 | 16 if size.is_always_shortest() => Some(50),
        _ => Some(40),
    }
}

struct OutwardWalk<'a> {
    goal: &'a Board,
    random: SplitMix,
    dead_ends: FxHashSet<Board>,
    farthest: usize,
}

impl OutwardWalk<'_> {
    /// Goes on from a board at `distance` to one at `target`, turning back from dead ends.
    fn onward(&mut self, board: &Board, distance: usize, target: usize) -> Option<Board> {
        self.farthest = self.farthest.max(distance);
        if distance == target {
            return Some(board.clone());
        }
        let mut steps = Move::ALL;
        self.random.shuffle(&mut steps);
        for step in steps {
            let Ok(next) = board.apply(&[step]) else { continue };
            if !self.dead_ends.contains(&next) && self.is_beyond(&next, distance) {
                if let Some(found) = self.onward(&next, distance + 1, target) {
                    return Some(found);
                }
                self.dead_ends.insert(next);
            }
        }
        None
    }

    fn is_beyond(&self, board: &Board, distance: usize) -> bool {
        let (solver, options) =
            (Solver::shared(), Options { tables: Tables::Small, ..Options::default() });
        let problem = Problem::of(board.clone(), self.goal.clone().into(), Metric::Moves);
        if let Some(solution) = solver.solve_small(&problem, options.order) {
            return solution.cost > distance;
        }
        let (mut prover, schedule) = solver.prover(&problem, options, Aim::First);
        while prover.lower_bound <= distance
            && let Outcome::Unfinished =
                prover.take(schedule.proof_step(&prover, None), Work::SLICE)
        {}
        prover.lower_bound > distance
    }
}
