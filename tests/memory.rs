//! The stated bounds on memory. The allocator is shared, so there is one test, in several parts.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::{alloc::System, time::Duration};

use cap::Cap;
use fastrand::Rng;
use oracle::{first_shortest, random_walk, size};
use slidewise::{
    Board, GoalName, Metric, Options, Problem, Size, Solver, Tables, shuffle, textbook,
};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

#[test]
fn memory_stays_within_its_bounds() {
    let parts: [(usize, fn()); 6] = [
        (2, || solve_on_large_tables(&Solver::new(), size(4, 4), 0)),
        (16, || solve_on_large_tables(&Solver::new(), size(4, 4), 0)),
        (6, search_a_hard_board),
        (6, refuse_a_huge_board),
        (9, fill_a_graph),
        (1000, keep_many_tables),
    ];
    for (mebibytes, part) in parts {
        // Past the limit, an allocation that has no fallback aborts the test.
        ALLOCATOR.set_limit(mebibytes << 20).unwrap();
        part();
    }
}

fn solve_on_large_tables(solver: &Solver, size: Size, blank: usize) {
    let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
    tiles.swap(0, blank);
    let goal = Board::new(size, tiles).unwrap();
    let start = random_walk(&goal, 24, &mut Rng::with_seed(1));
    let expected = first_shortest(&start, &goal, "dlru");
    let mut options = Options::default();
    options.tables = Tables::Large;
    let problem = Problem::new(start, goal, Metric::Moves).unwrap();
    assert_eq!(solver.solve(&problem, options).unwrap().moves.to_string(), expected);
}

/// The budget holds during builds too. A solver that let the system refuse instead would get by
/// with smaller tables, so the peak is checked with no limit in force.
fn keep_many_tables() {
    let solver = Solver::new().with_memory(24 << 20);
    for (size, blank) in
        [(size(4, 4), 0), (size(4, 4), 1), (size(4, 3), 0), (size(4, 3), 5), (size(6, 2), 0)]
    {
        solve_on_large_tables(&solver, size, blank);
        let (held, peak) = (ALLOCATOR.allocated(), ALLOCATOR.max_allocated());
        assert!(held > 1 << 20 && peak <= 25 << 20, "{held} are held, and {peak} were");
    }
}

fn random_problem(size: Size) -> Problem {
    let goal = GoalName::Standard.board(size);
    Problem::new(shuffle(&goal, 1), goal, Metric::Moves).unwrap()
}

fn search_a_hard_board() {
    let problem = random_problem(size(5, 5));
    let mut search =
        Solver::new().search(&problem, Options::default(), Some(Duration::MAX)).unwrap();
    let first = search.best().clone();
    assert!((0..1000).all(|_| search.advance(Duration::ZERO)));
    assert!(search.best().cost < first.cost && search.best().lower_bound > first.lower_bound);
    assert!(problem.goal().is_met_by(&problem.start().apply(&search.best().moves).unwrap()));
}

fn refuse_a_huge_board() {
    let refusal = Solver::new().solve(&random_problem(size(100, 100)), Options::default());
    assert_eq!(refusal.unwrap_err().code(), "too-large");
}

/// Each search runs until the default limit on nodes, which is what fits in its memory.
fn fill_a_graph() {
    for (width, height) in [(4, 4), (2, 9), (20, 20)] {
        let goal = GoalName::Standard.board(size(width, height));
        let problem = Problem::new(shuffle(&goal, 1), goal, Metric::Moves).unwrap();
        for algorithm in ["bfs", "dfs", "astar"] {
            let mut options = textbook::Options::new(algorithm.parse().unwrap());
            options.memory = 8 << 20;
            let found = textbook::explore(&problem, options).unwrap();
            assert_eq!(found.generated, (8 << 20) / (2 * width * height + 48) as u64);
        }
    }
}
