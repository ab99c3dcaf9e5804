//! A beam keeps to its bound on memory, and narrows or stops where there is less.
#![cfg(not(target_arch = "wasm32"))]

use std::{alloc::System, time::Duration};

use cap::Cap;
use slidewise::{GoalName, Metric, Options, Problem, Size, Solver, shuffle};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// The allocator is shared, so there is one test. Past its limit, an allocation that has no
/// fallback aborts it.
#[test]
fn a_beam_fits_the_memory_that_there_is() {
    let goal = GoalName::Standard.board(Size::new(6, 6).unwrap());
    let start = shuffle(&goal, 1);
    for (mebibytes, is_enough) in [(1, false), (3, true), (6, true), (1024, true)] {
        for metric in [Metric::Moves, Metric::Slides] {
            let problem = Problem::new(start.clone(), goal.clone(), metric).unwrap();
            let before = ALLOCATOR.allocated();
            ALLOCATOR.set_limit(before + (mebibytes << 20)).unwrap();
            let limit = Some(Duration::from_secs(if mebibytes < 64 { 1 } else { 10 }));
            let mut search = Solver::new().search(&problem, Options::default(), limit).unwrap();
            let first = search.best().cost;
            for _ in 0..if mebibytes < 64 { 150 } else { 700 } {
                search.advance(Duration::ZERO);
            }
            ALLOCATOR.set_limit(usize::MAX).unwrap();
            assert_eq!(start.apply(&search.best().moves).unwrap(), goal);
            assert_eq!(search.best().cost < first, is_enough, "{mebibytes} MiB in {metric}");
        }
    }
    let most = ALLOCATOR.max_allocated() >> 20;
    assert!((24..56).contains(&most), "the widest beam took {most} MiB");
}
