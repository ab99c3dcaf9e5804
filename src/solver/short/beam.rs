//! Beam search: breadth first, but only the most promising boards of each depth are kept.
//!
//! It proves nothing and may get stuck. It ends at the goal, or else at the best board that it saw
//! once many depths have brought no better one. Boards are told apart by a hash, so a caller must
//! check where the path leads.

use std::mem;

use super::{
    estimate::Position,
    tour::{Tour, straighten},
};
use crate::{
    puzzle::Move,
    solver::{problem::Problem, random::SplitMix},
};

/// The depths without a better board after which the search gives up.
const PATIENCE: usize = 60;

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

/// The best board so far, as the trunk of the time and the tour from there.
#[derive(Default)]
struct Record {
    estimate: i32,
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
    counts: Vec<u32>,
    record: Record,
    pub width: usize,
    pub depth: usize,
    pub nodes: u64,
}

impl Beam {
    pub fn new(problem: &Problem, position: Position, width: usize) -> Self {
        let mut random = SplitMix(0);
        let keys: Vec<_> = problem.homes.iter().map(|_| [random.next(), random.next()]).collect();
        let mut hash = 0u64;
        for cell in (0..keys.len()).filter(|&cell| cell != problem.blank) {
            hash = rehash(hash, &keys, problem.home(cell), [problem.home(cell), cell]);
        }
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
            if leaf.hash == 0 {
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
        if self.position.reach(self.depth + 1) {
            self.record.estimate = i32::MAX;
        }
        for &step in &self.tour.moves[place..] {
            self.position.play(step);
        }
        self.deepen();
        let is_stuck = self.leaves.is_empty() || self.depth > self.record.depth + PATIENCE;
        is_stuck.then(|| self.best_path())
    }

    /// The path to the best board so far.
    pub fn best_path(&self) -> Vec<Move> {
        self.path(self.record.trunk, &self.record.tour)
    }

    /// Makes the best of the buds the new leaves.
    #[inline(never)]
    fn deepen(&mut self) {
        let (worst, mut ties) = self.threshold();
        let mut tour = mem::take(&mut self.spare_tour);
        tour.clear();
        self.leaves.clear();
        let mut place = self.tour.start;
        let mut best = (self.record.estimate, 0);
        let mut kept = 0;
        for index in 0..self.buds.len() {
            let bud = self.buds[index];
            let is_tie = (bud.estimate == worst) & (ties > 0);
            ties -= usize::from(is_tie);
            self.buds[kept] = bud;
            kept += usize::from((bud.estimate < worst) | is_tie | (bud.hash == 0));
        }
        let mask = self.seen.len() - 1;
        let mut fresh = 0;
        for index in 0..kept {
            let bud = self.buds[index];
            let mark = bud.hash as u32 | 1;
            let seen = mem::replace(&mut self.seen[(bud.hash >> 32) as usize & mask], mark);
            self.buds[fresh] = bud;
            fresh += usize::from(seen != mark);
        }
        for &Bud { hash, estimate, origin } in &self.buds[..fresh] {
            tour.follow(&self.tour.moves[place..origin as usize >> 2]);
            place = origin as usize >> 2;
            let leaf = tour.visit(Move::ALL[origin as usize % 4]);
            self.leaves.push(Leaf { hash, estimate, place: leaf as u32 });
            if estimate < best.0 {
                best = (estimate, leaf);
            }
        }
        tour.follow(&self.tour.moves[place..]);
        for &step in tour.shed_trunk() {
            self.position.play(step);
            self.trunk.push(step);
        }
        self.depth += 1;
        if best.0 < self.record.estimate {
            let record = &mut self.record;
            (record.estimate, record.depth, record.trunk) = (best.0, self.depth, self.trunk.len());
            record.tour.clear();
            record.tour.extend_from_slice(&tour.moves[tour.start..best.1]);
        }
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

/// The hash after the tile that belongs on `home` has gone from one cell to another.
#[inline]
fn rehash(hash: u64, keys: &[[u64; 2]], home: usize, [from, to]: [usize; 2]) -> u64 {
    hash.wrapping_add(keys[to][0].wrapping_sub(keys[from][0]).wrapping_mul(keys[home][1]))
}
