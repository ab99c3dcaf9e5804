//! Boards of up to nine cells: every one, against a breadth-first search.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::time::Duration;

use fastrand::Rng;
use oracle::{
    descend, distances, first_shortest, options, random_board, random_order, random_walk, size,
};
use slidewise::{Board, Metric, Options, Problem, Size, Solver, solve, solve_between, solve_with};

/// Compares every board, for a random goal and order on each cell of the goal's blank.
fn compare_all(size: Size, seed: u64) {
    let mut random = Rng::with_seed(seed);
    for blank in 0..size.cells() {
        let mut goals = std::iter::repeat_with(|| random_board(size, &mut random));
        let goal = goals.find(|goal| goal.blank() == blank).unwrap();
        let (distances, order) = (distances(&goal), random_order(&mut random));
        assert_eq!(2 * distances.len(), (1..=size.cells()).product());
        for tiles in distances.keys() {
            let start = Board::new(size, tiles.clone()).unwrap();
            let moves = solve_with(&start, &goal, options(&order)).unwrap().to_string();
            assert_eq!(moves, descend(&distances, &start, &order), "{start} to {goal}, {order}");
        }
    }
}

#[test]
fn every_eight_puzzle_gets_its_first_shortest_answer() {
    compare_all(size(3, 3), 1);
}

#[test]
fn every_smaller_board_gets_its_first_shortest_answer() {
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4)] {
        compare_all(size(width, height), 2);
    }
}

#[test]
fn the_judges_examples_come_out() {
    let board = |text: &str| text.parse::<Board>().unwrap();
    let between = |start, goal| solve_between(&board(start), &board(goal)).unwrap().to_string();
    assert_eq!(between("12X453786", "12345678X"), "dd");
    assert_eq!(between("564178X23", "7568X4123"), "urrulldr");
    let start = board("2 3 4 1 5 x 7 6 8");
    assert_eq!(solve(&start).unwrap().to_string(), "dlurullddrurdllurdr");
    let moves = solve_with(&start, &board("12345678x"), options("udlr")).unwrap();
    assert_eq!(moves.to_string(), "ullddrurdllurdruldr");
}

#[test]
fn with_no_memory_for_its_table_a_slow_search_keeps_to_its_time_limit() {
    let (start, goal) = ("867254301".parse().unwrap(), "123456780".parse::<Board>().unwrap());
    let problem = Problem::new(start, goal, Metric::Slides).unwrap();
    let (solver, limit) = (Solver::new().with_memory(0), Some(Duration::ZERO));
    let mut search = solver.search(&problem, Options::default(), limit).unwrap();
    assert!(!search.advance(Duration::ZERO) && !search.best().is_shortest());
    let [slow, quick] =
        [solver, Solver::new()].map(|solver| solver.solve(&problem, Options::default()));
    assert_eq!(slow.unwrap().moves, quick.unwrap().moves);
}

#[test]
fn a_new_solver_gives_the_first_shortest_answers_while_it_has_only_some_tables() {
    let mut random = Rng::with_seed(5);
    for blank in 0..9 {
        let mut goals = std::iter::repeat_with(|| random_board(size(3, 3), &mut random));
        let goal = goals.find(|goal| goal.tiles()[blank] == 0).unwrap();
        let (solver, order) = (Solver::new(), random_order(&mut random));
        for length in (0..600).map(|count| count % 20) {
            let start = random_walk(&goal, length, &mut random);
            let expected = first_shortest(&start, &goal, &order);
            let problem = Problem::new(start, goal.clone(), Metric::Moves).unwrap();
            assert_eq!(
                solver.solve(&problem, options(&order)).unwrap().moves.to_string(),
                expected
            );
        }
    }
}
