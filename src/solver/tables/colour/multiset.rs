//! Ranks for the permutations of a multiset, in two lookups.
//!
//! A word is a *head* and a *tail*. Its rank is the number of words with an earlier head, plus its
//! tail's place among the tails with the same letters.

use super::Colouring;
use crate::solver::tables::{NoRoom, try_filled};

/// The words that share a head.
#[derive(Clone, Copy)]
pub struct Head {
    /// In its place above the tail.
    pub letters: u32,
    /// The rank of its first word, and of the next head's.
    pub first: u32,
    pub end: u32,
    /// Where its tails start in the list of tails.
    tails: u32,
}

/// The ranks of a colouring's words.
pub struct Multiset {
    tail_bits: u32,
    by_head: Vec<u32>,
    by_tail: Vec<u16>,
}

/// The words of a colouring, in the order of their ranks.
pub struct Lexicon {
    pub heads: Vec<Head>,
    tails: Vec<u16>,
}

impl Lexicon {
    #[inline]
    pub fn tails(&self, head: &Head) -> &[u16] {
        &self.tails[head.tails as usize..][..(head.end - head.first) as usize]
    }
}

impl Multiset {
    pub fn new(colouring: &Colouring) -> Result<(Self, Lexicon), NoRoom> {
        let (letters, bits) = (colouring.size.cells() as u32 - 1, u32::from(colouring.bits));
        let (tail, head) = (letters / 2, letters.div_ceil(2));
        let mut by_head = try_filled(0, 1 << (bits * head))?;
        let mut by_tail = try_filled(0, 1 << (bits * tail))?;
        let (mut heads, mut tails) = (Vec::<Head>::new(), Vec::new());
        // The letters that some head leaves over, and where the tails made of them are.
        let mut known: Vec<(u64, u32, u32)> = Vec::new();
        spell(colouring.counts, head, bits, 0, &mut |letters, rest| {
            let found = known.iter().find(|known| known.0 == rest).copied();
            let (_, start, count) = found.unwrap_or_else(|| {
                let start = tails.len();
                spell(rest, tail, bits, 0, &mut |letters, _| {
                    by_tail[letters as usize] = (tails.len() - start) as u16;
                    tails.push(letters as u16);
                });
                known.push((rest, start as u32, (tails.len() - start) as u32));
                known[known.len() - 1]
            });
            let first = heads.last().map_or(0, |head| head.end);
            by_head[letters as usize] = first;
            let letters = letters << (bits * tail);
            heads.push(Head { letters, first, end: first + count, tails: start });
        });
        Ok((Self { tail_bits: bits * tail, by_head, by_tail }, Lexicon { heads, tails }))
    }

    #[inline]
    pub fn rank(&self, word: u32) -> usize {
        let tail = self.by_tail[word as usize & (self.by_tail.len() - 1)];
        self.by_head[(word >> self.tail_bits) as usize] as usize + usize::from(tail)
    }

    /// The bits of a word that are its tail.
    pub fn tail_mask(&self) -> u32 {
        (1 << self.tail_bits) - 1
    }
}

/// Visits each way to add `length` letters from `counts` to a word, with the counts that are left.
fn spell(counts: u64, length: u32, bits: u32, word: u32, visit: &mut dyn FnMut(u32, u64)) {
    if length == 0 {
        return visit(word, counts);
    }
    for letter in (0..1 << bits).filter(|letter| counts >> (4 * letter) & 15 != 0) {
        spell(counts - (1 << (4 * letter)), length - 1, bits, word << bits | letter, visit);
    }
}
