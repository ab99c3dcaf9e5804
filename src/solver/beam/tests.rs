//! The shortener on its own, on sizes where a search would hide it behind a proof.

use super::{Shortener, tour::undo};
use crate::{
    puzzle::{Board, Goal, GoalName, Metric, Move, Size},
    solver::{Problem, random::SplitMix},
};

fn tiles(size: Size, random: &mut SplitMix) -> Vec<u16> {
    let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
    random.shuffle(&mut tiles);
    tiles
}

/// A small problem in either metric, often with open cells and alike tiles.
fn any_problem(random: &mut SplitMix) -> Problem {
    loop {
        let size = Size::of(2 + random.below(4), 2 + random.below(4));
        let count = size.cells();
        let open = [0, 0, 2, random.below(count), count][random.below(5)];
        let cells = tiles(size, random).into_iter();
        let cells: Vec<_> =
            cells.map(|tile| (random.below(count) >= open).then_some(tile)).collect();
        let mut groups = vec![Vec::new(); 3];
        for tile in 1..random.below(count + 1) {
            groups[random.below(3)].push(tile as u16);
        }
        groups.retain(|group| group.len() > 1);
        let goal = Goal::new(size, &cells).unwrap().with_alike(&groups).unwrap();
        let start = Board::of(size, tiles(size, random));
        if goal.is_reachable_from(&start) == Ok(true) {
            return Problem::of(start, goal, [Metric::Moves, Metric::Slides][random.below(2)]);
        }
    }
}

/// Moves that stay on the board. They step back only if `may_return`.
fn walk(board: &Board, steps: usize, may_return: bool, random: &mut SplitMix) -> Vec<Move> {
    let (mut moves, mut blank) = (Vec::new(), board.blank());
    while moves.len() < steps {
        let step = Move::ALL[random.below(4)];
        let is_allowed = may_return || moves.last() != Some(&step.opposite());
        if let Some(next) = board.size().neighbour(blank, step).filter(|_| is_allowed) {
            blank = next;
            moves.push(step);
        }
    }
    moves
}

fn meets(problem: &Problem, moves: &[Move]) -> bool {
    problem.goal().is_met_by(&problem.start().apply(moves).unwrap())
}

/// Does `work`, checks every answer on the way, and returns the cost of the last.
fn shorten(problem: &Problem, mut shortener: Shortener, work: u64) -> usize {
    let mut known = shortener.best.clone();
    assert!(meets(problem, &known), "{problem:?}");
    while shortener.advance(work.saturating_sub(shortener.work)) {
        if shortener.best != known {
            assert!(problem.metric().cost(&shortener.best) < problem.metric().cost(&known));
            known.clone_from(&shortener.best);
            assert!(meets(problem, &known), "{problem:?}");
        }
    }
    problem.metric().cost(&known)
}

/// The problem of undoing a random walk from the standard goal, and the moves that do.
fn scrambled(side: usize, steps: usize, seed: u64) -> (Problem, Vec<Move>) {
    let goal = GoalName::Standard.board(Size::of(side, side));
    let scramble = walk(&goal, steps, false, &mut SplitMix(seed));
    (Problem::of(goal.apply(&scramble).unwrap(), goal.into(), Metric::Moves), undo(&scramble))
}

#[test]
fn every_answer_meets_the_goal() {
    let mut random = SplitMix(1);
    for _ in 0..1500 {
        let problem = any_problem(&mut random);
        shorten(&problem, Shortener::new(&problem), random.below(4000) as u64);
    }
}

#[test]
fn given_moves_end_at_the_goal_and_only_get_cheaper() {
    let mut random = SplitMix(2);
    for _ in 0..500 {
        let problem = any_problem(&mut random);
        let (start, metric) = (problem.start(), problem.metric());
        let mut moves = walk(start, random.below(60), true, &mut random);
        let rest = Problem::of(start.apply(&moves).unwrap(), problem.goal().clone(), metric);
        moves.extend(Shortener::new(&rest).best);
        moves.extend(walk(&start.apply(&moves).unwrap(), random.below(9), true, &mut random));
        let first = (0..=moves.len()).find(|&end| meets(&problem, &moves[..end])).unwrap();

        let shortener = Shortener::starting_from(&problem, &moves);
        let best = &shortener.best;
        assert!(metric.cost(best) <= metric.cost(&moves[..first]));
        assert!(best.windows(2).all(|pair| pair[0] != pair[1].opposite()));
        assert!((0..best.len()).all(|end| !meets(&problem, &best[..end])));
        shorten(&problem, shortener, random.below(4000) as u64);
    }
}

#[test]
fn very_long_given_moves_do_no_harm() {
    let (problem, moves) = scrambled(7, 200_000, 3);
    let given = shorten(&problem, Shortener::starting_from(&problem, &moves), 100_000);
    let own = shorten(&problem, Shortener::new(&problem), 100_000);
    assert!(given * 100 <= own * 105, "{given} against {own}");
}
