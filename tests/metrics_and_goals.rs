//! Slides, open cells, alike tiles and all answers, against a breadth-first search.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::collections::HashMap;

use fastrand::Rng;
use oracle::{loose::Puzzle, options, random_board, random_order, random_walk, size};
use slidewise::{Board, Error, Goal, GoalName, Metric, Problem, Solver, Tables, shuffle};

const METRICS: [Metric; 2] = [Metric::Moves, Metric::Slides];

/// The counts are those of lightln2's `SlidingTilesSolver`.
#[test]
fn every_eight_puzzle_has_the_published_number_of_slides() {
    let published = [
        1, 4, 8, 16, 32, 64, 127, 244, 454, 856, 1576, 2854, 5117, 8588, 13466, 19739, 26558,
        31485, 30985, 23494, 11751, 3390, 589, 41, 1,
    ];
    let goal = GoalName::Standard.board(size(3, 3));
    let puzzle = Puzzle::new(&goal, &[], &[], Metric::Slides);
    let (distances, mut counts) = (puzzle.distances(usize::MAX), [0; 25]);
    for tiles in distances.keys() {
        let start = Board::new(goal.size(), tiles.clone()).unwrap();
        let best =
            Solver::shared().solve(&puzzle.problem(&start).unwrap(), options("dlru")).unwrap();
        assert_eq!(best.moves.to_string(), puzzle.answers(&distances, &start, "dlru", 1)[0]);
        counts[best.cost] += 1;
    }
    assert_eq!(counts, published);
}

/// A random goal with `open` open cells, and groups of these sizes among all the tiles.
fn random_puzzle(
    (width, height): (usize, usize),
    open: usize,
    groups: &[usize],
    metric: Metric,
    random: &mut Rng,
) -> Puzzle {
    let goal = random_board(size(width, height), random);
    let mut cells: Vec<usize> = (0..width * height).collect();
    let mut tiles: Vec<u16> = (1..(width * height) as u16).collect();
    random.shuffle(&mut cells);
    random.shuffle(&mut tiles);
    let groups: Vec<_> = groups.iter().map(|&count| tiles.split_off(tiles.len() - count)).collect();
    Puzzle::new(&goal, &cells[..open], &groups, metric)
}

/// Compares the first answer and all answers, with tables and without.
fn compare(
    puzzle: &Puzzle,
    distances: &HashMap<Vec<u16>, usize>,
    start: &Board,
    order: &str,
    solvers: &[Solver],
) {
    let expected = puzzle.answers(distances, start, order, 200);
    let problem = puzzle.problem(start).unwrap();
    for solver in solvers {
        let best = solver.solve(&problem, options(order)).unwrap();
        assert_eq!(best.moves.to_string(), expected[0], "{problem:?}, {order}");
        assert!(best.is_shortest() && best.cost == distances[&puzzle.looks(start)]);
        assert!(problem.goal().is_met_by(&start.apply(&best.moves).unwrap()));
        let all = solver.all_shortest(&problem, options(order)).unwrap().take(200);
        assert_eq!(all.map(|moves| moves.to_string()).collect::<Vec<_>>(), expected, "{problem:?}");
    }
}

#[test]
fn every_board_of_up_to_six_cells_gets_its_answers_or_is_unsolvable() {
    let (mut random, solvers) = (Rng::with_seed(1), [Solver::new(), Solver::new().with_memory(0)]);
    let mut unsolvable = 0;
    for sides in [(2, 2), (3, 2), (2, 3)] {
        let cells = sides.0 * sides.1;
        let boards =
            pathfinding::prelude::bfs_reach((0..cells as u16).collect(), |tiles: &Vec<u16>| {
                let swapped = |cell| {
                    let mut tiles = tiles.clone();
                    tiles.swap(0, cell);
                    tiles
                };
                (1..cells).map(swapped).collect::<Vec<_>>()
            });
        let boards: Vec<_> =
            boards.map(|tiles| Board::new(size(sides.0, sides.1), tiles).unwrap()).collect();
        for (open, groups) in
            (0..=cells).flat_map(|open| [(open, &[][..]), (open, &[2]), (open, &[3])])
        {
            let puzzle =
                random_puzzle(sides, open, groups, METRICS[random.usize(..2)], &mut random);
            let (distances, order) = (puzzle.distances(usize::MAX), random_order(&mut random));
            for start in &boards {
                if distances.contains_key(&puzzle.looks(start)) {
                    compare(&puzzle, &distances, start, &order, &solvers);
                } else {
                    assert!(matches!(puzzle.problem(start), Err(Error::Unsolvable(_))));
                    unsolvable += 1;
                }
            }
        }
    }
    assert!(unsolvable > 1000);
}

#[test]
fn larger_boards_agree_as_far_as_breadth_first_search_goes() {
    let (mut random, solvers) = (Rng::with_seed(2), [Solver::new(), Solver::new().with_memory(0)]);
    for sides in [(3, 3), (5, 2), (2, 6), (4, 3), (3, 5), (4, 4), (4, 5), (6, 5)] {
        let cells = sides.0 * sides.1;
        let mut kinds = vec![(0, &[][..]), (0, &[3, 2]), (3, &[]), (2, &[3]), (0, &[4, 4])];
        if cells <= 16 {
            kinds.extend([(cells - 3, &[][..]), (cells - 4, &[3])]);
        }
        for ((open, groups), metric) in
            kinds.into_iter().flat_map(|kind| METRICS.map(|metric| (kind, metric)))
        {
            let puzzle = random_puzzle(sides, open, groups, metric, &mut random);
            let distances = puzzle.distances(8000);
            let starts =
                (0..2000).map(|steps| random_walk(&puzzle.goal, 30 - steps % 30, &mut random));
            let is_known = |start: &Board| distances.contains_key(&puzzle.looks(start));
            let starts: Vec<_> = starts.filter(is_known).take(4).collect();
            assert_eq!(starts.len(), 4);
            for start in starts {
                compare(&puzzle, &distances, &start, &random_order(&mut random), &solvers);
            }
        }
    }
}

#[test]
fn neither_tables_nor_threads_change_an_answer() {
    let (mut random, many) = (Rng::with_seed(3), 3.try_into().unwrap());
    let solvers = [Solver::new().with_memory(1 << 21), Solver::new().with_threads(many)];
    for (sides, open, metric) in
        [((4, 3), 0, Metric::Slides), ((4, 4), 10, Metric::Moves), ((5, 3), 3, Metric::Moves)]
    {
        let puzzle = random_puzzle(sides, open, &[], metric, &mut random);
        for seed in 0..2 {
            let problem = puzzle.problem(&shuffle(&puzzle.goal, seed)).unwrap();
            let mut options = options(&random_order(&mut random));
            options.tables = Tables::Small;
            let all = |solver: &Solver| {
                solver.all_shortest(&problem, options).unwrap().collect::<Vec<_>>()
            };
            let answers = all(&solvers[0]);
            assert_eq!(answers, all(&solvers[1]));
            assert_eq!(solvers[1].solve(&problem, options).unwrap().moves, answers[0]);
        }
    }
}

#[test]
fn a_goal_that_makes_no_sense_is_refused_with_its_cause() {
    let message = |result: Result<Goal, Error>| {
        let error = result.unwrap_err();
        format!("{}: {error}", error.code())
    };
    let goal = |cells: &[Option<u16>]| message(Goal::new(size(2, 2), cells));
    assert!(goal(&[Some(1), Some(1), None, None]).ends_with("1 appears more than once"));
    assert!(goal(&[Some(0), Some(0), None, None]).ends_with("several blanks are not supported"));
    assert!(
        goal(&[Some(4), None, None, None]).starts_with("invalid-board: in the goal, 4 is out of")
    );
    assert!(goal(&[None, None, None]).contains("has 4 cells, but 3"));

    let standard = GoalName::Standard.board(size(3, 3));
    let alike = |groups: &[Vec<u16>]| message(Goal::from(standard.clone()).with_alike(groups));
    assert!(alike(&[vec![0, 1]]).ends_with("0 is the blank, which cannot look like a tile"));
    assert!(alike(&[vec![1, 9]]).starts_with("invalid-option: among the alike tiles, 9 is out of"));
    assert!(alike(&[vec![1, 2], vec![2, 3]]).contains("2 is named twice"));

    let other = GoalName::Standard.board(size(2, 2));
    assert_eq!(Problem::new(other, standard, Metric::Moves).unwrap_err().code(), "invalid-board");
}
