//! Random boards. What a seed gives is part of the interface: nothing here may change it.
//!
//! That is why the boards depend only on the generator and on true distances, never on how a
//! solver finds them.

use super::{Options, arrangement::Arrangement, exact, prover::Prover, random::SplitMix};
use crate::puzzle::{Board, Error, Move, Size};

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
        Walk { goal, random: SplitMix(seed), dead_ends: vec![Vec::new(); BUCKETS], farthest: 0 };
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
        ..=exact::MAX_CELLS => None,
        15 | 16 if size.is_always_shortest() => Some(50),
        _ => Some(40),
    }
}

const BUCKETS: usize = 8191;

struct Walk<'a> {
    goal: &'a Board,
    random: SplitMix,
    /// A hash set. The standard ones would weigh on the size of the wasm.
    dead_ends: Vec<Vec<Board>>,
    farthest: usize,
}

impl Walk<'_> {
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
            let bucket =
                next.tiles().iter().fold(0, |sum, &tile| (sum * 31 + usize::from(tile)) % BUCKETS);
            if !self.dead_ends[bucket].contains(&next) && self.is_beyond(&next, distance) {
                if let Some(found) = self.onward(&next, distance + 1, target) {
                    return Some(found);
                }
                self.dead_ends[bucket].push(next);
            }
        }
        None
    }

    fn is_beyond(&self, board: &Board, distance: usize) -> bool {
        let mut prover = Prover::ordinary(&Arrangement::new(board, self.goal), Options::default());
        while prover.lower_bound() <= distance && prover.advance().is_none() {}
        prover.lower_bound() > distance
    }
}
