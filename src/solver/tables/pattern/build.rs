//! Builds a pattern table by breadth-first search from the goal, a word of entries at a time.
//!
//! A sideways move keeps the tiles' order, so it is an OR of whole layouts. A vertical move sends
//! each word to one other word.
//!
//! Moves lead from even layouts to odd ones and back. So at each depth the layouts of one parity
//! gather what those of the other have reached. Each writes only to itself, which lets threads share
//! them out.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU8, Ordering::Relaxed},
};

use super::{
    Group, Index, PatternTable, members, planes,
    ranks::{BITS, SHUFFLES},
};
use crate::solver::{
    tables::{NoRoom, try_filled},
    threads::{Threads, lock},
};

/// The layouts that a thread takes at a time.
const CHUNK: usize = 64;

/// The words of the largest layout, rounded up.
const MOST_WORDS: usize = 256;

/// For each byte of a word, where a shuffle sends that byte's bits.
type ByteShuffles = [[u32; 256]; 3];

/// What is known of the layouts of one parity.
struct Side {
    /// The entries that have been reached.
    done: Vec<u32>,
    /// One bit for each word that changed at the side's last depth.
    fresh: Vec<u32>,
}

/// A table under construction.
pub struct PatternBuilder {
    table: PatternTable,
    sides: [Side; 2],
    /// The last depth at which each layout may gain entries.
    due: Vec<AtomicU8>,
    shuffles: Vec<ByteShuffles>,
    depth: u8,
    /// The parity of the layouts that gather at this depth, and how many of them have.
    parity: usize,
    cursor: usize,
}

impl PatternBuilder {
    /// The memory that so many tables with this index take while the last is built.
    pub fn bytes(index: &Index, tables: usize) -> usize {
        index.table_bytes().saturating_mul(tables + 1)
    }

    pub fn new(group: Group, index: Arc<Index>) -> Result<Self, NoRoom> {
        let (layouts, words) = (&index.layouts, index.shifts.words);
        let (pairs, masks) = (layouts.all.len() / 2, words.div_ceil(32));
        // The table comes first, so that what is freed after the build leaves no hole below it.
        let bits = try_filled(0, index.words())?;
        let side = || {
            Ok(Side { done: try_filled(0, pairs * words)?, fresh: try_filled(0, pairs * masks)? })
        };
        let mut sides = [side()?, side()?];

        let goal = layouts.number(group.homes, group.blank_home as u32);
        let (word, bit) = (group.goal_rank() / 32, group.goal_rank() % 32);
        sides[goal % 2].done[goal / 2 * words + word] = 1 << bit;
        sides[goal % 2].fresh[goal / 2 * masks + word / 32] = 1 << (word % 32);
        Ok(Self {
            sides,
            due: layouts.all.iter().map(|_| AtomicU8::new(1)).collect(),
            shuffles: SHUFFLES[..BITS].iter().map(byte_shuffles).collect(),
            table: PatternTable { group, index, words: bits },
            depth: 1,
            parity: 1 - goal % 2,
            cursor: 0,
        })
    }

    pub fn index(&self) -> &Index {
        &self.table.index
    }

    /// Does about `work`, within one depth. Returns `false` once the table is whole.
    pub fn advance(&mut self, work: u64, threads: &Threads) -> bool {
        let index = &*self.table.index;
        let (pairs, words) = (self.due.len() / 2, index.shifts.words);
        let masks = words.div_ceil(32);
        // Passing a word takes about a quarter of the time of a node.
        let (first, count) = (self.cursor, (work as usize * 4 / words).max(CHUNK));
        self.cursor = pairs.min(first + count);

        let [even, odd] = &mut self.sides;
        let (target, source) = if self.parity == 0 { (even, &*odd) } else { (odd, &*even) };
        let sweep =
            Sweep { index, source, due: &self.due, shuffles: &self.shuffles, depth: self.depth };
        let done = target.done[first * words..self.cursor * words].chunks_mut(CHUNK * words);
        let fresh = target.fresh[first * masks..].chunks_mut(CHUNK * masks);
        let bits = self.table.words[2 * first * words..].chunks_mut(2 * CHUNK * words);
        let (chunks, parity) = (Mutex::new(done.zip(fresh).zip(bits).enumerate()), self.parity);
        threads.broadcast(&|| {
            loop {
                let Some((chunk, ((done, fresh), bits))) = lock(&chunks).next() else { break };
                let layout = 2 * (first + chunk * CHUNK) + parity;
                sweep.gather_all(layout, done, fresh, &mut bits[parity * words..]);
            }
        });

        if self.cursor < pairs {
            return true;
        }
        let has_entries = self.sides[parity].fresh.iter().any(|&mask| mask != 0);
        (self.depth, self.parity, self.cursor) = (self.depth + 1, 1 - parity, 0);
        has_entries
    }

    /// How many entries have been reached.
    #[cfg(test)]
    pub fn reached(&self) -> usize {
        self.sides.iter().flat_map(|side| &side.done).map(|word| word.count_ones() as usize).sum()
    }

    pub fn finish(self) -> PatternTable {
        self.table
    }
}

/// What all threads read during one depth.
struct Sweep<'a> {
    index: &'a Index,
    source: &'a Side,
    due: &'a [AtomicU8],
    shuffles: &'a [ByteShuffles],
    depth: u8,
}

impl Sweep<'_> {
    /// Brings every second layout from `first` on to this depth.
    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    fn gather_all(&self, first: usize, done: &mut [u32], fresh: &mut [u32], bits: &mut [u32]) {
        let words = self.index.shifts.words;
        let (masks, bit) = (words.div_ceil(32), u32::from(self.depth >> 1 & 1));
        let (mut reached, mut neighbours) = ([0; MOST_WORDS], [0; 32]);
        fresh[..done.len() / words * masks].fill(0);
        for (place, done) in done.chunks_mut(words).enumerate() {
            let layout = first + 2 * place;
            if self.due[layout].load(Relaxed) != self.depth {
                continue;
            }
            let count = self.gather(layout, &mut reached, &mut neighbours);
            let (bits, mut changed) = (&mut bits[2 * place * words..], 0);
            for (part, done) in done.chunks_mut(32).enumerate() {
                let span = 32 * part..32 * part + done.len();
                let mask = planes::settle(&mut reached[span.clone()], done, &mut bits[span], bit);
                fresh[place * masks + part] = mask;
                changed |= mask;
            }
            if changed != 0 {
                for &neighbour in &neighbours[..count] {
                    self.due[neighbour].store(self.depth + 1, Relaxed);
                }
            }
        }
    }

    /// Adds what a layout's neighbours have reached to `reached`, lists them, and counts them.
    #[inline]
    fn gather(
        &self,
        layout: usize,
        reached: &mut [u32; MOST_WORDS],
        neighbours: &mut [usize; 32],
    ) -> usize {
        let Index { layouts, shifts } = self.index;
        let (words, masks) = (shifts.words, shifts.words.div_ceil(32));
        let (here, mut places, mut count) = (layouts.all[layout], [(0, 0); 32], 0);
        // The neighbours are looked up first, so that their cache misses overlap.
        layouts.moves(here, |step| {
            let (covered, to, from) = step.apply(here.covered);
            neighbours[count % 32] = layouts.number(covered, step.blank);
            places[count % 32] = (from as u8, to as u8);
            count += 1;
        });
        for (&neighbour, &(from, to)) in neighbours[..count].iter().zip(&places) {
            let source = &self.source.done[neighbour / 2 * words..][..words];
            let fresh = &self.source.fresh[neighbour / 2 * masks..][..masks];
            if from == to {
                if fresh.iter().any(|&mask| mask != 0) {
                    planes::gather(&mut reached[..words], source);
                }
                continue;
            }
            for (part, &mask) in fresh.iter().enumerate() {
                for word in members(mask).map(|word| 32 * part + word) {
                    let shift = shifts.word(word, from.into(), to.into());
                    let [low, middle, high, _] = source[word].to_le_bytes();
                    let bytes = &self.shuffles[shift % 32];
                    reached[shift / 32 % MOST_WORDS] |= bytes[0][usize::from(low)]
                        | bytes[1][usize::from(middle)]
                        | bytes[2][usize::from(high)];
                }
            }
        }
        count
    }
}

#[inline(never)]
fn byte_shuffles(shuffle: &[u8; 32]) -> ByteShuffles {
    let mut bytes = [[0; 256]; 3];
    for (images, targets) in bytes.iter_mut().zip(shuffle.chunks(8)) {
        for (bit, target) in targets.iter().enumerate() {
            let (without, with) = images.split_at_mut(1 << bit);
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without | 1 << target;
            }
        }
    }
    bytes
}
