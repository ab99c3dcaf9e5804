//! The stated bounds on memory. The allocator is shared, so there is one test, in three parts.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::{alloc::System, thread, time::Duration};

use cap::Cap;
use fastrand::Rng;
use oracle::{first_shortest, random_walk, size};
use slidewise::{Board, GoalName, Options, Search, Tables, shuffle, solve_with};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

#[test]
fn memory_stays_within_its_bounds() {
    let parts: [(usize, fn()); 3] = [
        (16, || solve_on_large_tables(size(4, 4), 0)),
        (usize::MAX >> 20, keep_many_tables),
        (128, search_with_the_widest_beam),
    ];
    for (mebibytes, part) in parts {
        // Past the limit, an allocation that has no fallback aborts the test.
        ALLOCATOR.set_limit(mebibytes << 20).unwrap();
        thread::spawn(part).join().unwrap();
    }
}

fn solve_on_large_tables(size: slidewise::Size, blank: usize) {
    let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
    tiles.swap(0, blank);
    let goal = Board::new(size, tiles).unwrap();
    let start = random_walk(&goal, 30, &mut Rng::with_seed(1));
    let mut options = Options::default();
    options.tables = Tables::Large;
    let moves = solve_with(&start, &goal, options).unwrap().to_string();
    assert_eq!(moves, first_shortest(&start, &goal, "dlru"));
}

fn keep_many_tables() {
    for (size, blank) in [(size(4, 4), 0), (size(4, 4), 1), (size(5, 3), 0), (size(4, 4), 5)] {
        solve_on_large_tables(size, blank);
        assert!(
            (32 << 20..=130 << 20).contains(&ALLOCATOR.allocated()),
            "{}",
            ALLOCATOR.allocated()
        );
    }
}

fn search_with_the_widest_beam() {
    let goal = GoalName::Standard.board(size(2, 10));
    let start = shuffle(&goal, 1);
    let mut search = Search::new(&start, &goal, Options::default(), Some(Duration::MAX)).unwrap();
    let mut most = 0;
    for _ in 0..16_000 {
        assert!(search.advance(Duration::ZERO));
        most = most.max(ALLOCATOR.allocated());
    }
    assert!(most > 48 << 20, "the beam took only {most} bytes, so it was not the widest");
}
