//! The beams of one search: the problem's own, and one in another [`View`] for each spare thread.

use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    Problem, Solution,
    beam::Shortener,
    threads::{Threads, lock},
    view::View,
    work::Work,
};
use crate::puzzle::{Metric, Move};

/// The work of each beam at one go on several threads, to be worth starting them: some 10 ms.
const SHARED_SLICE: Work = Work::of_beam(30_000);

pub struct Team {
    metric: Metric,
    /// The plain view comes first.
    beams: Vec<(View, Mutex<Shortener>)>,
}

impl Team {
    /// Up to `count` beams, which have the answer `from` or find a first one.
    pub fn new(problem: &Problem, from: Option<&[Move]>, count: usize) -> Self {
        let first = match from {
            Some(moves) => Shortener::starting_from(problem, moves),
            None => Shortener::new(problem),
        };
        let others = View::OTHERS.into_iter().filter(|_| View::can_help(problem)).take(count - 1);
        let other = |view: View| {
            (view, Shortener::starting_from(&view.of(problem), &view.restore(&first.best)).into())
        };
        let mut beams: Vec<_> = others.map(other).collect();
        beams.insert(0, (View::default(), first.into()));
        Self { metric: problem.metric(), beams }
    }

    /// The work of the first beam. The others take no more time.
    pub fn work(&self) -> Work {
        Work::of_beam(lock(&self.beams[0].1).work)
    }

    pub fn nodes(&self) -> u64 {
        self.beams.iter().map(|(_, beam)| lock(beam).nodes).sum()
    }

    /// Does a slice of the work that is `left`. Returns `false` if the first beam has no use for it.
    pub fn advance(&self, left: Work, threads: &Threads) -> bool {
        if let [(_, only)] = &self.beams[..] {
            return lock(only).advance(left.beam_units());
        }
        let (before, next) = (self.work(), AtomicUsize::new(0));
        // A thread that finds itself alone does the first beam and no other, so that the time holds.
        threads.broadcast(&|| {
            if let Some((_, beam)) = self.beams.get(next.fetch_add(1, Relaxed)) {
                let mut beam = lock(beam);
                let (start, pause) = (beam.work, beam.work + SHARED_SLICE.beam_units());
                while beam.work < pause {
                    let left = left.beam_units().saturating_sub(beam.work - start);
                    if !beam.advance(left) {
                        break;
                    }
                }
            }
        });
        self.work() > before
    }

    /// Puts the cheapest of their answers in the place of `best`, if it is cheaper than that.
    pub fn improve(&self, best: &mut Solution) {
        for (view, beam) in &self.beams {
            let moves = &lock(beam).best;
            let cost = self.metric.cost(moves);
            if cost < best.cost {
                (best.moves, best.cost) = (view.restore(moves), cost);
            }
        }
    }
}
