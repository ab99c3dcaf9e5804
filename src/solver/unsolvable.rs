//! Advice for a board that cannot reach its goal.
//!
//! Exchanging any two tiles makes such a board solvable. The pair that is offered leaves it nearest
//! the goal: exactly so up to nine cells. On larger boards the pairs that leave the least Manhattan
//! distance get a brief search each, and the lowest bound wins.

use std::cmp::Reverse;

use super::{
    Options, Problem, Solver,
    arrangement::Arrangement,
    proof::{Aim, Outcome, Prover, Step},
    work::Work,
};
use crate::puzzle::{Board, Goal, GoalName, Metric, Order, Unsolvable};

/// The pairs that are searched on a board of over nine cells, and the work that each gets.
const SHORTLIST: usize = 16;
const WORK: Work = Work(6000);

/// The tiles that are paired at all, those farthest from home first. Time grows with its square.
const FARTHEST: usize = 2000;

/// The advice for a board that cannot reach its goal.
#[cold]
pub fn explain(start: &Board, goal: &Goal) -> Unsolvable {
    let named = |name: &GoalName| name.board(start.size());
    let [first, second] = nearest_exchange(start, goal.any_board()).map(|cell| start.tiles()[cell]);
    let is_reachable = |name: &GoalName| start.can_reach(&named(name)) == Ok(true);
    Unsolvable {
        swap: [first.min(second), first.max(second)],
        goal: GoalName::ALL.into_iter().find(|name| goal.only_board() == Some(&named(name))),
        reachable: GoalName::ALL.into_iter().filter(is_reachable).collect(),
    }
}

fn nearest_exchange(start: &Board, goal: &Board) -> [usize; 2] {
    let (solver, problem) = (Solver::shared(), &Arrangement::new(start, goal));
    let is_exact = problem.size.cells() <= Solver::SMALL;
    let distance = |&[first, second]: &[usize; 2]| {
        let mut tiles = start.tiles().to_vec();
        tiles.swap(first, second);
        let mended =
            Problem::of(Board::of(start.size(), tiles), goal.clone().into(), Metric::Moves);
        if let Some(solution) = solver.solve_small(&mended, Order::default()) {
            return (solution.cost, false);
        }
        let mut prover = Prover::new(solver, &mended, Options::default(), Aim::Repeatable);
        while prover.work < WORK {
            if let Outcome::Found(_) = prover.take(Step::Search, WORK - prover.work) {
                return (prover.lower_bound, false);
            }
        }
        (prover.lower_bound, true)
    };
    let pairs = best_by_manhattan(problem, if is_exact { usize::MAX } else { SHORTLIST });
    pairs.into_iter().map(|(_, pair)| pair).min_by_key(distance).expect("a board has three tiles")
}

/// Up to `count` pairs of cells whose exchange lowers the Manhattan distance most, best first.
fn best_by_manhattan(problem: &Arrangement, count: usize) -> Vec<(Reverse<isize>, [usize; 2])> {
    let size = problem.size;
    let mut by_distance = vec![Vec::new(); size.width() + size.height()];
    for cell in (0..size.cells()).filter(|&cell| cell != problem.blank) {
        by_distance[problem.way_home(cell)].push(cell);
    }
    let cells: Vec<usize> = by_distance.into_iter().rev().flatten().take(FARTHEST).collect();

    let mut best: Vec<(Reverse<isize>, [usize; 2])> = Vec::new();
    for (index, &nearer) in cells.iter().enumerate() {
        // An exchange gains at most twice the distance of the tile that is nearer to its home.
        let most = 2 * problem.way_home(nearer) as isize;
        if best.len() == count && best[count - 1].0 <= Reverse(most) {
            break;
        }
        for &farther in &cells[..index] {
            let gain = |cell: usize, other: usize| {
                problem.way_home(cell) as isize - size.apart(other, problem.home(cell)) as isize
            };
            let gain = Reverse(gain(nearer, farther) + gain(farther, nearer));
            if best.len() < count || gain < best[count - 1].0 {
                best.insert(best.partition_point(|pair| pair.0 <= gain), (gain, [farther, nearer]));
                best.truncate(count);
            }
        }
    }
    best
}
