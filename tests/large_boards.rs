//! Boards past the shortest sizes: always a valid answer, a true bound, and a proof if it is near.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::time::Duration;

use fastrand::Rng;
use oracle::{
    distance, first_shortest, manhattan, options, random_board, random_order, random_walk, reaches,
    size,
};
use proptest::{prelude::*, test_runner::RngSeed};
use slidewise::{Board, GoalName, Options, Search, Solution, shuffle, solve, solve_with};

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
    for (side, most) in [(5, 1.5), (7, 1.5), (10, 1.7), (20, 2.3)] {
        let goal = GoalName::Standard.board(size(side, side));
        let boards: Vec<_> = (0..3).map(|seed| shuffle(&goal, seed)).collect();
        let answers: Vec<_> = boards.iter().map(|board| solve(board).unwrap()).collect();
        let moves: u32 = answers.iter().map(|moves| moves.len() as u32).sum();
        let bound: u32 = boards.iter().map(|board| manhattan(board.tiles(), &goal) as u32).sum();
        assert!(f64::from(moves) < most * f64::from(bound), "{side}: {moves} for {bound}");
        assert_eq!(solve(&boards[0]).unwrap(), answers[0]);
    }
}
