//! Boards of 10 to 16 cells: the first shortest answer, whatever the goal, the order and the tables.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::time::Duration;

use fastrand::Rng;
use oracle::{
    descend, distances, first_shortest, options, random_board, random_order, random_walk, reaches,
    size,
};
use slidewise::{
    Board, GoalName, Metric, Options, Problem, Search, Solver, Tables, shuffle, solve_with,
};

const SIZES: [(usize, usize); 9] =
    [(5, 2), (2, 5), (6, 2), (2, 6), (4, 3), (3, 4), (5, 3), (3, 5), (4, 4)];

#[test]
fn answers_agree_with_an_independent_search() {
    let mut random = Rng::with_seed(1);
    for (width, height) in SIZES {
        for _ in 0..40 {
            let goal = random_board(size(width, height), &mut random);
            let start = random_walk(&goal, random.usize(..34), &mut random);
            let order = random_order(&mut random);
            let moves = solve_with(&start, &goal, options(&order)).unwrap().to_string();
            assert_eq!(moves, first_shortest(&start, &goal, &order), "{start} to {goal}, {order}");
        }
    }
}

#[test]
fn boards_at_every_depth_of_5x2_agree_with_breadth_first_search() {
    let goal = GoalName::Standard.board(size(5, 2));
    let distances = distances(&goal);
    let mut by_depth = vec![Vec::new(); 56];
    for (tiles, &depth) in &distances {
        by_depth[depth].push(tiles);
    }
    // OEIS A090036.
    assert_eq!([36, 54, 55].map(|depth| by_depth[depth].len()), [133_107, 20, 2]);
    for boards in &mut by_depth {
        boards.sort();
        for &tiles in boards.iter().step_by(boards.len().div_ceil(20)) {
            let start = Board::new(goal.size(), tiles.clone()).unwrap();
            let moves = solve_with(&start, &goal, options("lurd")).unwrap().to_string();
            assert_eq!(moves, descend(&distances, &start, "lurd"), "{start}");
        }
    }
}

#[test]
fn the_tables_never_change_the_answer() {
    let mut random = Rng::with_seed(2);
    for (width, height) in [(4, 3), (3, 5), (4, 4)] {
        let goal = random_board(size(width, height), &mut random);
        let mut options = options(&random_order(&mut random));
        let answers = [Tables::Small, Tables::Auto, Tables::Large].map(|tables| {
            options.tables = tables;
            let answer = |seed| solve_with(&shuffle(&goal, seed), &goal, options).unwrap();
            (0..12).map(answer).collect::<Vec<_>>()
        });
        assert!(answers[0] == answers[1] && answers[1] == answers[2], "{goal}");
        assert!(reaches(&shuffle(&goal, 0), &answers[0][0].to_string(), &goal));
    }
}

#[test]
fn a_search_that_is_cut_short_tells_the_truth() {
    let start: Board = "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1".parse().unwrap();
    let goal = GoalName::Standard.board(start.size());
    let limit = Duration::from_millis(200);
    let mut search = Search::new(&start, &goal, Options::default(), Some(limit)).unwrap();
    let first = search.best().clone();
    let slices = (0..1000).take_while(|&tick| search.advance(Duration::from_millis(tick))).count();
    let best = search.best();
    assert_eq!(slices, 200);
    assert!(reaches(&start, &best.moves.to_string(), &goal));
    // It is one of the boards that take 80 moves (Korf and Schultze 2005).
    assert!(first.lower_bound < best.lower_bound && best.lower_bound < 80 && !best.is_shortest());
    assert!((80..first.moves.len()).contains(&best.moves.len()));
}

#[test]
fn proofs_past_the_15_puzzle_agree_with_an_independent_search_on_any_threads() {
    let mut random = Rng::with_seed(3);
    for (width, height) in [(2, 8), (9, 2), (3, 7), (4, 5), (6, 4), (5, 5)] {
        // The budget leaves room only for the smallest tables.
        let solver = Solver::new().with_memory(8 << 20);
        let solvers = [solver.clone(), solver.with_threads(3.try_into().unwrap())];
        let goal = random_board(size(width, height), &mut random);
        for steps in [0, 1, 30, 31, 60] {
            let (start, order) =
                (random_walk(&goal, steps, &mut random), random_order(&mut random));
            let problem = Problem::new(start.clone(), goal.clone(), Metric::Moves).unwrap();
            let mut options = options(&order);
            options.tables = Tables::Large;
            let [one, many] = solvers.each_ref().map(|solver| {
                let mut search = solver.search(&problem, options, Some(Duration::MAX)).unwrap();
                while search.advance(Duration::ZERO) {}
                assert!(search.best().is_shortest());
                search.best().moves.to_string()
            });
            assert!(one == many && reaches(&start, &one, &goal), "{start} to {goal}");
            if steps < 60 {
                assert_eq!(one, first_shortest(&start, &goal, &order), "{start} to {goal}");
            }
        }
    }
}

#[test]
fn threads_share_a_solver_and_hand_over_a_search() {
    let (solver, goal) = (Solver::new(), GoalName::Standard.board(size(4, 4)));
    let problem = |seed| Problem::new(shuffle(&goal, seed), goal.clone(), Metric::Moves).unwrap();
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let mut search = solver.search(&problem(seed), Options::default(), None).unwrap();
            let expected = slidewise::solve(problem(seed).start()).unwrap();
            scope.spawn(move || {
                while search.advance(Duration::ZERO) {}
                assert_eq!(search.best().moves, expected);
            });
        }
    });
}
