//! The schedule, with a real prover and a beam that is only counted.

use super::*;
use crate::{GoalName, Metric, Options, Size, Solver, shuffle, solver::proof::Aim};

const SECOND: Duration = Duration::from_secs(1);

/// A prover for a random board, and its schedule.
fn plan(side: usize, tables: Tables, limit: Limit) -> (Prover, Schedule) {
    let goal = GoalName::Standard.board(Size::new(side, side).unwrap());
    let problem = Problem::new(shuffle(&goal, 1), goal, Metric::Moves).unwrap();
    let options = Options { tables, ..Options::default() };
    let prover = Prover::new(&Solver::new(), &problem, options, Aim::First);
    let schedule = Schedule::new(&problem, tables, limit, &prover);
    (prover, schedule)
}

fn beam(cost: usize, work: Work) -> Beam {
    Beam { cost, work, has_declined: false }
}

/// The first tasks at a standing clock, with those that repeat named once.
fn opening((mut prover, mut schedule): (Prover, Schedule), now: Duration) -> Vec<&'static str> {
    let (mut names, mut work) = (Vec::new(), Work::NONE);
    while names.len() < 4 && names.last() != Some(&"stop") {
        let task = schedule.next(now, &prover, beam(500, work));
        names.push(match task {
            Task::Proof(Step::Climb(_)) => "climb",
            Task::Proof(Step::Build) => "build",
            Task::Proof(Step::Search) => "search",
            Task::Shorten(_) => "shorten",
            Task::Stop => "stop",
        });
        names.dedup();
        match task {
            Task::Proof(step) => _ = prover.take(step, Work::SLICE),
            _ => work = work + Work::SLICE,
        }
    }
    names
}

#[test]
fn a_time_limit_puts_a_search_and_the_beam_before_the_first_build() {
    let timed = || plan(4, Tables::Auto, Limit::Time(SECOND));
    assert_eq!(opening(timed(), Duration::ZERO), ["search", "climb", "shorten", "build"]);
    assert_eq!(opening(plan(4, Tables::Auto, Limit::Fixed), SECOND)[..2], ["climb", "build"]);
    assert_eq!(opening(timed(), SECOND), ["search", "stop"], "a late search gets one slice");
}

#[test]
fn a_proof_that_is_out_of_reach_gets_a_thirtieth_of_the_work() {
    let (mut prover, mut schedule) = plan(8, Tables::Auto, Limit::Time(SECOND * 100));
    let mut work = Work::NONE;
    while work < Work::of_beam(20_000_000) {
        match schedule.next(Duration::ZERO, &prover, beam(900, work)) {
            Task::Proof(step) => _ = prover.take(step, Work::SLICE),
            _ => work = work + Work::SLICE,
        }
    }
    assert!((work / 40..work / 25).contains(&prover.work), "{:?}", prover.work);
}

#[test]
fn a_prover_that_is_slower_than_its_count_does_not_starve_the_beam() {
    let (mut prover, mut schedule) = plan(8, Tables::Auto, Limit::Time(SECOND));
    assert_eq!(
        schedule.next(Duration::ZERO, &prover, beam(900, Work::NONE)),
        Task::Proof(Step::Search)
    );
    prover.take(Step::Search, Work(100));
    assert!(matches!(schedule.next(SECOND / 4, &prover, beam(900, Work::NONE)), Task::Shorten(_)));
}

#[test]
fn when_the_beam_declines_only_a_fixed_limit_ends_a_hopeless_search() {
    let search = Task::Proof(Step::Search);
    for (limit, task) in
        [(Limit::Fixed, Task::Stop), (Limit::Time(SECOND), search), (Limit::UntilProven, search)]
    {
        let (mut prover, mut schedule) = plan(8, Tables::Auto, limit);
        while prover.work < HEAD_START {
            prover.take(Step::Search, Work::SLICE);
        }
        let declined = Beam { has_declined: true, ..beam(900, Work::NONE) };
        assert_eq!(schedule.next(Duration::ZERO, &prover, declined), task, "{limit:?}");
    }
}

#[test]
fn a_proven_answer_gives_way_to_the_first_in_order_only_if_that_is_cheap_or_promised() {
    for (side, work, stops) in
        [(8, HEAD_START, false), (8, FIXED_PROOF, true), (4, PATIENCE, false)]
    {
        let (mut prover, mut schedule) = plan(side, Tables::Auto, Limit::Fixed);
        prover.work = work;
        let task = schedule.next(Duration::ZERO, &prover, beam(prover.lower_bound, Work::NONE));
        assert_eq!(task == Task::Stop, stops, "{side}x{side} after {work:?}");
    }
}
