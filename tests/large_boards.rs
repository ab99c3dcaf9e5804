//! Boards past the shortest sizes: always a valid answer, a true bound, and a proof if it is near.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::time::Duration;

use fastrand::Rng;
use oracle::{
    distance, first_shortest, loose::Puzzle, manhattan, options, random_board, random_order,
    random_walk, reaches, size,
};
use proptest::{prelude::*, test_runner::RngSeed};
use slidewise::{
    Board, GoalName, Metric, Options, Search, Solution, Solver, shuffle, solve, solve_with,
};

/// Searches on a clock that ticks once a slice, and checks every answer on the way.
fn search(start: &Board, goal: &Board, slices: u64) -> Solution {
    let limit = Some(Duration::from_millis(slices));
    let mut search = Search::new(start, goal, Options::default(), limit).unwrap();
    let mut known = search.best().clone();
    assert!(reaches(start, &known.moves.to_string(), goal), "{start} to {goal}");
    for tick in 0.. {
        let goes_on = search.advance(Duration::from_millis(tick));
        let best = search.best();
        assert!(known.lower_bound <= best.lower_bound && best.lower_bound <= best.moves.len());
        assert!(best.moves.len() <= known.moves.len() && known.nodes <= best.nodes);
        assert!(best.moves == known.moves || reaches(start, &best.moves.to_string(), goal));
        known = best.clone();
        if !goes_on {
            break;
        }
    }
    known
}

/// The cost of the answer after so many slices. It must leave the goal's looks on all but the open cells.
fn cost(
    start: &Board,
    goal: &Board,
    open: &[usize],
    groups: &[Vec<u16>],
    metric: Metric,
    slices: u64,
) -> usize {
    let problem = Puzzle::new(goal, open, groups, metric).problem(start).unwrap();
    let limit = Some(Duration::from_millis(slices));
    let mut search = Solver::shared().search(&problem, Options::default(), limit).unwrap();
    let mut tick = 0;
    while search.advance(Duration::from_millis(tick)) {
        tick += 1;
    }
    let best = search.best();
    let end = start.apply(&best.moves).unwrap();
    for (cell, (found, wanted)) in end.tiles().iter().zip(goal.tiles()).enumerate() {
        let is_alike = |group: &Vec<u16>| group.contains(found) && group.contains(wanted);
        assert!(found == wanted || groups.iter().any(is_alike) || open.contains(&cell), "{end}");
    }
    assert!(best.lower_bound <= best.cost && best.cost == metric.cost(&best.moves));
    best.cost
}

fn sides() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![(2..=14usize, 2..=14usize), (2..=3usize, 7..=100usize), (7..=100usize, 2..=3usize)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_answer_reaches_the_goal((width, height) in sides(), seed: u64, slices in 0..40u64) {
        let goal = random_board(size(width, height), &mut Rng::with_seed(seed));
        let start = shuffle(&goal, seed);
        prop_assert!(search(&start, &goal, slices).lower_bound >= manhattan(start.tiles(), &goal));
    }

    #[test]
    fn every_answer_meets_a_loose_goal(width in 2..=14usize, more in 0..6usize, seed: u64, slices in 0..16u64) {
        let mut random = Rng::with_seed(seed);
        let goal = random_board(size(width, 26 / width + 1 + more), &mut random);
        let cells = goal.tiles().len();
        let (open, grouped) = (random.usize(..cells) * random.usize(..2), random.usize(..cells));
        let open = random.choose_multiple(0..cells, open);
        let mut groups = vec![Vec::new(); random.usize(1..6)];
        for tile in random.choose_multiple(1..cells as u16, grouped) {
            random.choice(&mut groups).unwrap().push(tile);
        }
        groups.retain(|group| group.len() > 1);
        let metric = if random.bool() { Metric::Moves } else { Metric::Slides };
        cost(&shuffle(&goal, seed), &goal, &open, &groups, metric, slices);
    }

    #[test]
    fn the_bound_never_passes_the_distance((width, height) in sides(), seed: u64, slices in 0..4u64) {
        let mut random = Rng::with_seed(seed);
        let goal = random_board(size(width, height), &mut random);
        let start = random_walk(&goal, 26, &mut random);
        prop_assert!(search(&start, &goal, slices).lower_bound <= distance(&start, &goal));
    }

    #[test]
    fn a_light_scramble_gets_its_first_shortest_answer((width, height) in sides(), seed: u64) {
        let mut random = Rng::with_seed(seed);
        let goal = random_board(size(width, height), &mut random);
        let (start, order) = (random_walk(&goal, 24, &mut random), random_order(&mut random));
        let moves = solve_with(&start, &goal, options(&order)).unwrap().to_string();
        prop_assert_eq!(moves, first_shortest(&start, &goal, &order));
    }
}

#[test]
fn the_largest_boards_are_solved() {
    let mut random = Rng::with_seed(2);
    for (width, height) in [(100, 100), (100, 37), (2, 100)] {
        let goal = random_board(size(width, height), &mut random);
        let start = shuffle(&goal, 1);
        let moves = solve_with(&start, &goal, Options::default()).unwrap();
        assert!(reaches(&start, &moves.to_string(), &goal));
    }
}

#[test]
fn a_proof_ends_the_search() {
    let goal = GoalName::Standard.board(size(100, 100));
    for steps in [0, 1, 30] {
        let start = random_walk(&goal, steps, &mut Rng::with_seed(3));
        let best = search(&start, &goal, u64::MAX);
        assert!(best.is_shortest());
        assert_eq!(best.moves.len(), distance(&start, &goal));
    }
}

#[test]
fn more_time_gives_shorter_answers() {
    for side in [7, 25] {
        let goal = GoalName::Standard.board(size(side, side));
        let lengths =
            [0, 100, 1000].map(|slices| search(&shuffle(&goal, 1), &goal, slices).moves.len());
        assert!(lengths[0] > lengths[1] && lengths[1] > lengths[2], "{lengths:?}");
    }
}

#[test]
fn solve_is_short_and_repeatable() {
    for (side, most) in [(5, 1.39), (7, 1.33), (10, 1.46), (20, 1.64)] {
        let goal = GoalName::Standard.board(size(side, side));
        let boards: Vec<_> = (0..3).map(|seed| shuffle(&goal, seed)).collect();
        let answers: Vec<_> = boards.iter().map(|board| solve(board).unwrap()).collect();
        let moves: u32 = answers.iter().map(|moves| moves.len() as u32).sum();
        let bound: u32 = boards.iter().map(|board| manhattan(board.tiles(), &goal) as u32).sum();
        assert!(f64::from(moves) < most * f64::from(bound), "{side}: {moves} for {bound}");
        assert_eq!(solve(&boards[0]).unwrap(), answers[0]);
    }
}

#[test]
fn a_scramble_is_undone_in_about_its_length() {
    for (side, steps, percent) in [(20, 600, 94), (50, 1000, 125)] {
        let goal = GoalName::Standard.board(size(side, side));
        let solve = |seed| {
            let start = random_walk(&goal, steps, &mut Rng::with_seed(seed));
            let moves = solve(&start).unwrap();
            assert!(reaches(&start, &moves.to_string(), &goal));
            moves.len()
        };
        let total: usize = (0..3).map(solve).sum();
        assert!(100 * total < 3 * steps * percent, "{side}: {total}");
    }
}

#[test]
fn counting_slides_saves_slides() {
    for side in [6, 10] {
        let goal = GoalName::Standard.board(size(side, side));
        let start = shuffle(&goal, 1);
        let by_moves = Metric::Slides.cost(&search(&start, &goal, 100).moves);
        let by_slides = cost(&start, &goal, &[], &[], Metric::Slides, 100);
        assert!(by_slides * 100 < by_moves * 85, "{side}: {by_slides} against {by_moves}");
    }
}

#[test]
fn a_looser_goal_is_cheaper() {
    for (side, slices, row_percent) in [(7, 60, 45), (100, 0, 2)] {
        let goal = GoalName::Standard.board(size(side, side));
        let start = shuffle(&goal, 1);
        let all_but_a_row: Vec<_> = (side..side * side).collect();
        let colour =
            |odd| (1..side * side).filter(|tile| tile % 2 == odd).map(|tile| tile as u16).collect();
        for metric in [Metric::Moves, Metric::Slides] {
            let whole = cost(&start, &goal, &[], &[], metric, slices);
            let row = cost(&start, &goal, &all_but_a_row, &[], metric, slices);
            let two_colours = cost(&start, &goal, &[], &[colour(0), colour(1)], metric, slices);
            assert!(row * 100 < whole * row_percent, "{side} in {metric}: {row} against {whole}");
            assert!(two_colours * 2 < whole, "{side} in {metric}: {two_colours} against {whole}");
        }
    }
}
