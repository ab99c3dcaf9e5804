//! The textbook searches: their counts, their heuristics and their limits.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::collections::HashMap;

use fastrand::Rng;
use oracle::{
    distances, random_board, random_order, random_walk, reaches, size, slide,
    textbook::{Counts, Textbook},
};
use slidewise::{
    Board, Error, GoalName, Metric, Problem, Reader, shuffle,
    textbook::{Exploration, Options, explore},
};

const BLIND: [&str; 3] = ["bfs", "dfs", "ids"];
const INFORMED: [&str; 3] = ["greedy", "astar", "idastar"];
const HEURISTICS: [&str; 3] = ["misplaced", "manhattan", "linear-conflict"];

fn options(algorithm: &str, heuristic: Option<&str>, order: &str) -> Options {
    let mut options = Options::new(algorithm.parse().unwrap());
    options.heuristic = heuristic.map(|name| name.parse().unwrap());
    options.order = order.parse().unwrap();
    options
}

fn run(start: &Board, goal: &Board, options: Options) -> Result<Exploration, Error> {
    explore(&Problem::new(start.clone(), goal.clone(), Metric::Moves)?, options)
}

fn to_blank_first(start: &str, options: Options) -> Exploration {
    let start: Board = start.parse().unwrap();
    run(&start, &GoalName::BlankFirst.board(start.size()), options).unwrap()
}

#[test]
fn counts_and_traces_are_the_oracles() {
    let informed =
        INFORMED.into_iter().flat_map(|name| HEURISTICS.map(|guide| (name, Some(guide))));
    let random = &mut Rng::with_seed(1);
    for (algorithm, heuristic) in informed.chain(BLIND.map(|name| (name, None))) {
        for (width, height) in [(2, 2), (3, 2), (2, 3), (2, 4), (3, 3), (4, 3)].repeat(8) {
            // The oracle is too slow for a search that wanders over a large space.
            if (algorithm == "dfs" && width * height > 6) || (algorithm == "greedy" && width > 3) {
                continue;
            }
            let goal = random_board(size(width, height), random);
            let start = random_walk(&goal, if heuristic.is_some() { 18 } else { 11 }, random);
            let order = &random_order(random);
            let mut options = options(algorithm, heuristic, order);
            options.trace = 100_000;
            let Exploration { moves, expanded, generated, frontier, trace, .. } =
                run(&start, &goal, options).unwrap();
            let trace =
                trace.iter().map(|one| (one.board.tiles().to_vec(), one.g, one.h, one.parent));
            let (moves, trace) = (moves.unwrap().to_string(), trace.collect());
            assert!(
                Counts { moves, expanded, generated, frontier, trace }
                    == Textbook { algorithm, heuristic, goal: &goal, order }.run(&start),
                "{algorithm} {heuristic:?} {order}: {start} to {goal}"
            );
        }
    }
}

/// The test cases of the search assignment in Columbia's course CSMM.101x on edX.
#[test]
fn a_courses_key_is_met() {
    for (start, algorithm, length, expanded) in [
        ("618402735", "bfs", 20, 54_094),
        ("618402735", "dfs", 46_142, 51_015),
        ("864213570", "bfs", 26, 166_786),
        ("864213570", "dfs", 9612, 9869),
    ] {
        let found = to_blank_first(start, options(algorithm, None, "udlr"));
        let moves = found.moves.unwrap().to_string();
        assert_eq!((moves.len(), found.expanded), (length, expanded));
        assert!(reaches(&start.parse().unwrap(), &moves, &"012345678".parse().unwrap()));
    }
}

/// Boards 12 and 79 of Korf, "Depth-first iterative-deepening", 1985. He counts the start too.
#[test]
fn korfs_table_is_met() {
    for (start, length, nodes) in [
        ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45, 546_344),
        ("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42, 540_860),
    ] {
        let found = to_blank_first(start, options("idastar", None, "ulrd"));
        assert_eq!((found.moves.unwrap().len(), found.generated + 1), (length, nodes));
    }
}

/// The other two are never higher, and are covered by the oracle.
#[test]
fn linear_conflict_is_admissible_and_consistent_on_every_small_board() {
    let mut options = options("idastar", Some("linear-conflict"), "dlru");
    (options.max_nodes, options.trace) = (Some(0), 1);
    for goal in ["1 2 3/8 0 4/7 6 5", "1 2 3 4/5 6 7 0", "1 2/0 3/4 5/6 7"] {
        let goal: Board = goal.parse().unwrap();
        let distances = distances(&goal);
        let h = |tiles: &Vec<u16>| {
            let board = Board::new(goal.size(), tiles.clone()).unwrap();
            run(&board, &goal, options).unwrap().trace[0].h
        };
        let estimates: HashMap<_, _> = distances.keys().map(|tiles| (tiles, h(tiles))).collect();
        for (&tiles, &h) in &estimates {
            assert!(h <= distances[tiles], "{tiles:?}");
            for next in "dr".chars().filter_map(|step| slide(tiles, goal.size().width(), step)) {
                assert_eq!(h.abs_diff(estimates[&next]), 1, "{tiles:?}");
            }
        }
    }
}

#[test]
fn the_branching_factor_fills_a_tree_as_deep_as_the_answer() {
    let branching = |start, name| to_blank_first(start, options(name, None, "dlru")).branching;
    assert_eq!(branching("012345678", "bfs"), None);
    assert_eq!(branching("102345678", "astar"), Some(3.0));
    assert_eq!(branching("120345678", "idastar"), Some(1.561_552_812_808_830_3));
    for algorithm in ["bfs", "dfs", "astar"] {
        let found = to_blank_first("618402735", options(algorithm, None, "udlr"));
        let (b, depth) = (found.branching.unwrap(), found.moves.unwrap().len() as i32);
        let nodes: f64 = (1..=depth).map(|level| b.powi(level)).sum();
        assert_eq!(nodes.round() as u64, found.generated);
    }
}

#[test]
fn a_search_ends_exactly_at_its_limit() {
    for algorithm in BLIND.into_iter().chain(INFORMED) {
        let mut options = options(algorithm, None, "dlru");
        options.trace = 1000;
        let whole = to_blank_first("3 2 5/4 1 0", options);
        for limit in 0..whole.generated {
            options.max_nodes = Some(limit);
            let part = to_blank_first("3 2 5/4 1 0", options);
            assert_eq!((part.moves, part.branching, part.generated), (None, None, limit));
            assert!(part.expanded <= limit && whole.trace.starts_with(&part.trace));
        }
        (options.max_nodes, options.trace) = (Some(whole.generated), 2);
        let just = to_blank_first("3 2 5/4 1 0", options);
        assert_eq!((just.moves, &just.trace[..]), (whole.moves, &whole.trace[..2]));
    }
}

#[test]
fn a_limit_that_cannot_fit_is_refused_with_one_that_can() {
    let goal = GoalName::Standard.board(size(10, 10));
    let (start, mut options) = (shuffle(&goal, 1), options("bfs", None, "dlru"));
    options.memory = 1 << 20;
    let room = run(&start, &goal, options).unwrap().generated;
    options.max_nodes = Some(room);
    assert!(run(&start, &goal, options).is_ok());
    options.max_nodes = Some(room + 1);
    let Err(Error::TooLarge(cause)) = run(&start, &goal, options) else { panic!() };
    assert!(cause.contains(&format!("only {room} ")), "{cause}");

    // Iterative deepening keeps no nodes, and a small board has few.
    options.algorithm = "ids".parse().unwrap();
    assert!(run(&start, &goal, options).is_ok());
    options = Options::new("bfs".parse().unwrap());
    options.max_nodes = Some(u64::MAX);
    assert!(to_blank_first("618402735", options).moves.is_some());
}

#[test]
fn what_a_search_cannot_use_is_refused() {
    for (start, goal, metric, heuristic, cause) in [
        ("1 2/0 3", "standard", Metric::Slides, None, "counts moves"),
        ("1 2/0 3", "1 ?/? ?", Metric::Moves, None, "open cells"),
        ("1 1/0 3", "1 1/3 0", Metric::Moves, None, "look alike"),
        ("1 2/0 3", "standard", Metric::Moves, Some("manhattan"), "uses no heuristic"),
    ] {
        let problem = Reader::default().puzzle(start, Some(goal)).unwrap().into_problem(metric);
        let refusal = explore(&problem.unwrap(), options("bfs", heuristic, "dlru")).unwrap_err();
        assert!(refusal.code() == "invalid-option" && refusal.to_string().contains(cause));
    }
}
