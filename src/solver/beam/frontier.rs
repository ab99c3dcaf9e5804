//! The boards that a beam keeps, and the choice of the next ones among their successors.
//!
//! All memory that grows with the width is here, and is reserved at the start. A frontier whose
//! tour fills its room keeps fewer boards for a while.

use std::mem;

use super::tour::{Tour, Writer};
use crate::puzzle::{Metric, Move, Size};

/// The most bytes that a frontier takes.
const MEMORY: usize = 48 << 20;

/// The moves that a tour has room for: as many as a [`Node`] can name.
const LONGEST_TOUR: usize = 1 << 23;

/// A leaf, or a successor of one.
#[derive(Clone, Copy)]
pub struct Node {
    pub hash: u64,
    pub estimate: i32,
    /// The leaf's place on the tour, then 7 bits for the moves from there and 2 for their direction.
    origin: u32,
}

impl Node {
    #[inline]
    pub fn place(self) -> usize {
        self.origin as usize >> 9
    }

    /// The board one move further in a straight line from the leaf.
    #[inline]
    pub fn extended(self, step: Move, hash: u64, change: i32) -> Self {
        Self { hash, estimate: self.estimate + change, origin: (self.origin + 4) | step as u32 }
    }
}

/// The leaves of one depth, in the order of the tour through them.
#[derive(Default)]
pub struct Frontier {
    pub tour: Tour,
    spare_tour: Tour,
    pub leaves: Vec<Node>,
    pub successors: Vec<Node>,
    /// Half the hash of recently kept boards, filed under the other half.
    seen: Vec<u32>,
    /// How many successors have each estimate.
    counts: Vec<u32>,
    /// The most moves in one depth.
    longest: usize,
}

impl Frontier {
    /// Makes room for beams of up to `widest` boards, or of as many as fit in [`MEMORY`]. Returns
    /// `None` if the allocator refuses.
    pub fn new(size: Size, metric: Metric, widest: usize) -> Option<Self> {
        let longest = if metric == Metric::Moves { 1 } else { size.width().max(size.height()) - 1 };
        let (branching, tour) = (longest.max(3), 12 * (1 + longest));
        let bytes = size_of::<Node>() * (1 + branching) + 2 * tour + 32;
        let width = widest.min(MEMORY / bytes).min(LONGEST_TOUR / tour - 256);
        let slots = (4 * width).max(4096).next_power_of_two();
        let mut seen = reserved(slots)?;
        seen.resize(slots, 0);
        let tour = || reserved(tour * (width + 256)).map(|moves| Tour { moves, start: 0 });
        Some(Self {
            tour: tour()?,
            spare_tour: tour()?,
            leaves: reserved(width)?,
            // The first board may move in all four directions.
            successors: reserved(branching * (width + 1))?,
            seen,
            counts: Vec::new(),
            longest,
        })
    }

    /// Starts with one board.
    pub fn plant(&mut self, hash: u64) {
        self.leaves.push(Node { hash, estimate: 0, origin: 0 });
    }

    /// Makes the best successors the new leaves. Returns the moves that all their paths now share.
    pub fn select(&mut self, width: usize) -> &[Move] {
        let tour = &self.tour.moves;
        let room = tour.capacity().saturating_sub(tour.len()) / (2 * self.longest);
        self.prune(width.min(self.leaves.capacity()).min(room));
        self.retour();
        let place = |leaf: Option<&Node>| leaf.map_or(0, |leaf| leaf.place());
        self.tour.shed_trunk(place(self.leaves.first()), place(self.leaves.last()))
    }

    /// Drops all but the best successors, and of those the ones that were seen before.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch here would be mispredicted")]
    #[inline(never)]
    fn prune(&mut self, width: usize) {
        let (worst, mut ties) = self.threshold(width);
        keep(&mut self.successors, |node| {
            let is_tie = (node.estimate == worst) & (ties > 0);
            ties -= usize::from(is_tie);
            (node.estimate < worst) | is_tie
        });
        let last_slot = self.seen.len() - 1;
        keep(&mut self.successors, |node| {
            let mark = node.hash as u32 | 1;
            mem::replace(&mut self.seen[(node.hash >> 32) as usize & last_slot], mark) != mark
        });
    }

    /// The worst estimate that is kept, and how many boards with just that one there is room for.
    fn threshold(&mut self, mut room: usize) -> (i32, usize) {
        if self.successors.len() <= room {
            return (i32::MAX, 0);
        }
        let (mut least, mut most) = (i32::MAX, i32::MIN);
        for node in &self.successors {
            (least, most) = (least.min(node.estimate), most.max(node.estimate));
        }
        self.counts.clear();
        self.counts.resize((most - least) as usize + 1, 0);
        for node in &self.successors {
            self.counts[(node.estimate - least) as usize] += 1;
        }
        let mut worst = least;
        for &count in &self.counts {
            if count as usize >= room {
                break;
            }
            (worst, room) = (worst + 1, room - count as usize);
        }
        (worst, room)
    }

    /// Writes the tour again, through the successors.
    #[inline(never)]
    fn retour(&mut self) {
        mem::swap(&mut self.tour, &mut self.spare_tour);
        let (old, moves) = (&self.spare_tour, &mut self.tour.moves);
        moves.resize(old.moves.len() + 2 * self.longest * self.successors.len(), Move::Up);
        let (mut writer, mut place) = (Writer::new(moves), old.start);
        self.leaves.clear();
        self.leaves.append(&mut self.successors);
        for node in &mut self.leaves {
            writer.follow(&old.moves[place..node.place()]);
            place = node.place();
            let (step, length) =
                (Move::ALL[node.origin as usize % 4], node.origin as usize / 4 % 128);
            node.origin = (writer.visit(step, length) as u32) << 9;
        }
        writer.follow(&old.moves[place..]);
        let length = writer.length;
        moves.truncate(length);
        self.tour.start = 0;
    }
}

/// An empty list with room for `length` items, unless memory is too short.
fn reserved<T>(length: usize) -> Option<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).ok()?;
    Some(items)
}

/// `Vec::retain` without a branch on the verdict.
#[inline]
fn keep(nodes: &mut Vec<Node>, mut is_kept: impl FnMut(Node) -> bool) {
    let mut kept = 0;
    for index in 0..nodes.len() {
        let node = nodes[index];
        nodes[kept] = node;
        kept += usize::from(is_kept(node));
    }
    nodes.truncate(kept);
}
