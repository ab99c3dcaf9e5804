//! Beam search: breadth first, but only the most promising boards of each depth are kept.
//!
//! It proves nothing and may get stuck. It ends at the goal, or else at the board with the least
//! Manhattan distance once many depths have brought none nearer. The estimate cannot tell that, since
//! it only ranks boards of one depth.

use std::mem;

use super::{
    estimate::Position,
    tour::{Tour, straighten},
};
use crate::{
    puzzle::Move,
    solver::{arrangement::Arrangement, random::SplitMix},
};

/// The depths without a nearer board after which the search gives up, beside the time to cross the
/// board and come back.
const PATIENCE: usize = 40;

/// The length of tour at which the beam is narrowed, to bound its memory.
const LONGEST_TOUR: usize = 14 << 20;

/// A board that is kept.
#[derive(Clone, Copy)]
struct Leaf {
    hash: u64,
    estimate: i32,
    place: u32,
}

/// A board that may be kept, one move from the leaf at `place`.
#[derive(Clone, Copy)]
struct Bud {
    hash: u64,
    estimate: i32,
    /// The parent's place on the tour, with the move in the two low bits.
    origin: u32,
}

/// The nearest board so far, as the trunk of the time and the tour from there.
#[derive(Default)]
struct Record {
    depth: usize,
    trunk: usize,
    tour: Vec<Move>,
}

/// A search that can be paused, and widened or narrowed on the way.
pub struct Beam {
    position: Position,
    /// A board's hash is the sum of `keys[cell][0] * keys[home][1]`, less that of the goal.
    keys: Vec<[u64; 2]>,
    trunk: Vec<Move>,
    tour: Tour,
    spare_tour: Tour,
    leaves: Vec<Leaf>,
    /// The leaves that have been visited at this depth, and their buds.
    visited: usize,
    buds: Vec<Bud>,
    /// Half the hash of recently kept boards, filed under the other half.
    seen: Vec<u32>,
    /// How many buds have each estimate.
    counts: Vec<u32>,
    record: Record,
    /// The least Manhattan distance so far, and its place if it was met at this depth.
    nearest: (usize, Option<usize>),
    patience: usize,
    pub width: usize,
    pub depth: usize,
    pub nodes: u64,
}

impl Beam {
    pub fn new(problem: &Arrangement, position: Position, width: usize) -> Self {
        let mut random = SplitMix(0);
        let keys: Vec<_> = problem.homes.iter().map(|_| [random.next(), random.next()]).collect();
        let mut hash = 0u64;
        for cell in (0..keys.len()).filter(|&cell| cell != problem.blank) {
            hash = rehash(hash, &keys, problem.home(cell), [problem.home(cell), cell]);
        }
        let nearest = (position.manhattan(), None);
        Self {
            position,
            keys,
            trunk: Vec::new(),
            tour: Tour::default(),
            spare_tour: Tour::default(),
            leaves: vec![Leaf { hash, estimate: 0, place: 0 }],
            visited: 0,
            buds: Vec::new(),
            seen: vec![0; (8 * width).max(4096).next_power_of_two()],
            counts: Vec::new(),
            record: Record::default(),
            nearest,
            patience: PATIENCE + 2 * (problem.size.width() + problem.size.height()),
            width,
            depth: 0,
            nodes: 0,
        }
    }

    /// Visits up to `leaves` boards of the current depth. Returns the path once the search is over.
    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    pub fn advance(&mut self, leaves: usize) -> Option<Vec<Move>> {
        let mut place = match self.visited.checked_sub(1) {
            Some(last) => self.leaves[last].place as usize,
            None => self.tour.start,
        };
        let pause = self.leaves.len().min(self.visited.saturating_add(leaves));
        self.nodes += (pause - self.visited) as u64;
        for leaf in &self.leaves[self.visited..pause] {
            for &step in &self.tour.moves[place..leaf.place as usize] {
                self.position.play(step);
            }
            place = leaf.place as usize;
            if self.position.manhattan() < self.nearest.0 {
                self.nearest = (self.position.manhattan(), Some(place));
            }
            if self.nearest.0 == 0 {
                return Some(self.path(self.trunk.len(), &self.tour.moves[self.tour.start..place]));
            }
            let back = place.checked_sub(1).map(|last| self.tour.moves[last].opposite());
            for step in Move::ALL {
                let Some((from, home)) = self.position.beside(step).filter(|_| Some(step) != back)
                else {
                    continue;
                };
                let hash = rehash(leaf.hash, &self.keys, home, [from, self.position.blank()]);
                let estimate = leaf.estimate + self.position.change(step);
                self.buds.push(Bud { hash, estimate, origin: leaf.place << 2 | step as u32 });
            }
        }
        self.visited = pause;
        if pause < self.leaves.len() {
            return None;
        }
        if let Some(place) = self.nearest.1.take() {
            (self.record.depth, self.record.trunk) = (self.depth, self.trunk.len());
            self.record.tour.clear();
            self.record.tour.extend_from_slice(&self.tour.moves[self.tour.start..place]);
        }
        self.position.reach(self.depth + 1);
        for &step in &self.tour.moves[place..] {
            self.position.play(step);
        }
        self.prune();
        self.deepen();
        let is_stuck = self.leaves.is_empty() || self.depth > self.record.depth + self.patience;
        is_stuck.then(|| self.best_path())
    }

    /// The path to the nearest board so far.
    pub fn best_path(&self) -> Vec<Move> {
        self.path(self.record.trunk, &self.record.tour)
    }

    /// Drops all but the best buds, and of those the ones that were seen before.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch here would be mispredicted")]
    #[inline(never)]
    fn prune(&mut self) {
        let (worst, mut ties) = self.threshold();
        keep(&mut self.buds, |bud| {
            let is_tie = (bud.estimate == worst) & (ties > 0);
            ties -= usize::from(is_tie);
            (bud.estimate < worst) | is_tie | (bud.hash == 0)
        });
        let last_slot = self.seen.len() - 1;
        keep(&mut self.buds, |bud| {
            let mark = bud.hash as u32 | 1;
            mem::replace(&mut self.seen[(bud.hash >> 32) as usize & last_slot], mark) != mark
        });
    }

    /// Makes the buds the new leaves.
    #[inline(never)]
    fn deepen(&mut self) {
        let mut tour = mem::take(&mut self.spare_tour);
        tour.clear();
        self.leaves.clear();
        let mut place = self.tour.start;
        for &Bud { hash, estimate, origin } in &self.buds {
            tour.follow(&self.tour.moves[place..origin as usize >> 2]);
            place = origin as usize >> 2;
            let leaf = tour.visit(Move::ALL[origin as usize % 4]);
            self.leaves.push(Leaf { hash, estimate, place: leaf as u32 });
        }
        tour.follow(&self.tour.moves[place..]);
        for &step in tour.shed_trunk() {
            self.position.play(step);
            self.trunk.push(step);
        }
        self.depth += 1;
        self.spare_tour = mem::replace(&mut self.tour, tour);
        self.buds.clear();
        self.visited = 0;
    }

    /// The worst estimate that is kept, and how many buds with just that estimate there is room for.
    fn threshold(&mut self) -> (i32, usize) {
        let (mut least, mut most) = (i32::MAX, i32::MIN);
        for bud in &self.buds {
            (least, most) = (least.min(bud.estimate), most.max(bud.estimate));
        }
        self.counts.clear();
        self.counts.resize((most - least) as usize + 1, 0);
        for bud in &self.buds {
            self.counts[(bud.estimate - least) as usize] += 1;
        }
        let is_overgrown = self.tour.moves.len() > LONGEST_TOUR;
        let mut room = if is_overgrown { self.leaves.len().div_ceil(2) } else { self.width };
        for (estimate, &count) in (least..).zip(&self.counts) {
            if count as usize >= room {
                return (estimate, room);
            }
            room -= count as usize;
        }
        (most, usize::MAX)
    }

    fn path(&self, trunk: usize, tour: &[Move]) -> Vec<Move> {
        [&self.trunk[..trunk], &straighten(tour)].concat()
    }

    /// Draws a leaf with the given log-odds for its estimate, by the Gumbel-max trick. Returns the
    /// length of the trunk, and the moves from there.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn draw(&self, odds: impl Fn(i32) -> f64, random: &mut SplitMix) -> (usize, Vec<Move>) {
        let mut noise = || -(-(f64::from(random.next() as u32) / f64::from(u32::MAX)).ln()).ln();
        let draws = self.leaves.iter().map(|leaf| (odds(leaf.estimate) + noise(), leaf.place));
        let (_, place) = draws.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the beam is not stuck");
        (self.trunk.len(), straighten(&self.tour.moves[self.tour.start..place as usize]))
    }
}

/// `Vec::retain` without a branch on the verdict.
#[inline]
fn keep(buds: &mut Vec<Bud>, mut is_kept: impl FnMut(Bud) -> bool) {
    let mut kept = 0;
    for index in 0..buds.len() {
        let bud = buds[index];
        buds[kept] = bud;
        kept += usize::from(is_kept(bud));
    }
    buds.truncate(kept);
}

/// The hash after the tile that belongs on `home` has gone from one cell to another.
#[inline]
fn rehash(hash: u64, keys: &[[u64; 2]], home: usize, [from, to]: [usize; 2]) -> u64 {
    hash.wrapping_add(keys[to][0].wrapping_sub(keys[from][0]).wrapping_mul(keys[home][1]))
}
