//! Other ways to look at one problem. A beam goes wrong in different places in each.
//!
//! So threads that have nothing else to do each try a view, and the best answer wins. That needs no
//! talk between them, which JavaScript's workers could not have.

use super::Problem;
use crate::puzzle::{Board, Move, Moves, Size};

/// A problem that has the same answers as another, once they are [restored](Self::restore).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// From the goal to the start.
    is_backwards: bool,
    /// With rows and columns exchanged.
    is_transposed: bool,
}

impl View {
    /// All but the plain one, those that differ most from it first.
    pub const OTHERS: [Self; 3] = [
        Self { is_backwards: true, is_transposed: false },
        Self { is_backwards: false, is_transposed: true },
        Self { is_backwards: true, is_transposed: true },
    ];

    /// Whether other views are of use: no proof is expected, and the goal is one board.
    pub fn can_help(problem: &Problem) -> bool {
        !problem.size().is_always_shortest() && problem.goal().only_board().is_some()
    }

    /// The problem in this view. Its goal must be one board.
    pub fn of(self, problem: &Problem) -> Problem {
        let mut ends = [problem.start(), problem.goal().any_board()].map(|board| self.board(board));
        if self.is_backwards {
            ends.reverse();
        }
        let [start, goal] = ends;
        Problem::of(start, goal.into(), problem.metric())
    }

    /// An answer in this view as one to the problem itself, or the other way about.
    pub fn restore(self, moves: &[Move]) -> Moves {
        let turned = moves.iter().map(|&step| match step {
            _ if !self.is_transposed => step,
            Move::Up => Move::Left,
            Move::Left => Move::Up,
            Move::Down => Move::Right,
            Move::Right => Move::Down,
        });
        if self.is_backwards {
            turned.rev().map(Move::opposite).collect()
        } else {
            turned.collect()
        }
    }

    fn board(self, board: &Board) -> Board {
        if !self.is_transposed {
            return board.clone();
        }
        let (width, height) = (board.size().width(), board.size().height());
        let tile = |cell| board.tiles()[cell % height * width + cell / height];
        Board::of(Size::of(height, width), (0..width * height).map(tile).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{GoalName, Metric, Options, Solver, shuffle};

    #[test]
    fn every_view_has_the_answers_of_the_problem_at_the_same_cost() {
        let goal = GoalName::Spiral.board(Size::of(4, 2));
        for (seed, metric) in (0..10).zip([Metric::Moves, Metric::Slides].into_iter().cycle()) {
            let problem = Problem::new(shuffle(&goal, seed), goal.clone(), metric).unwrap();
            let solve =
                |problem: &Problem| Solver::shared().solve(problem, Options::default()).unwrap();
            for view in View::OTHERS {
                let found = solve(&view.of(&problem));
                let moves = view.restore(&found.moves);
                assert_eq!(problem.start().apply(&moves).unwrap(), goal);
                assert_eq!(
                    (metric.cost(&moves), view.restore(&moves)),
                    (solve(&problem).cost, found.moves)
                );
            }
        }
    }
}
