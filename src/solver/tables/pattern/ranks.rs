//! Numbers for the orders of a group's tiles, and how moves change them.
//!
//! The number of an order is its inversion table read in the factorial base. It splits into a
//! *word*, which says where the tiles from the fifth on stand, and a *bit* below 24, which says how
//! the first four are ordered among themselves. A move sends a whole word to one other word and
//! shuffles its bits in one of a few ways, so a table is built 24 entries at a time.

/// More than the tiles in any group, and a power of two.
const MAX_TILES: usize = 8;

/// The orders that share a word.
pub const BITS: usize = 24;

const FACTORIALS: [usize; MAX_TILES + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];

/// What one inversion of each label adds to a rank: its factorial, as `32 * word + bit`.
const WEIGHTS: [usize; MAX_TILES] = [1, 1, 2, 6, 32, 32 * 5, 32 * 30, 32 * 210];

/// `SHUFFLES[shuffle][bit]` is where a shuffle sends a bit. A shuffle is named for where it sends
/// bit 0.
pub static SHUFFLES: [[u8; 32]; 32] = shuffles();

/// The rank of distinct labels below their count: `32 * word + bit`.
pub const fn rank(labels: &[u8]) -> usize {
    let (mut seen, mut rank, mut place) = (0u32, 0, 0);
    while place < labels.len() {
        let label = labels[place] as usize;
        rank += (seen & ((1 << label) - 1)).count_ones() as usize * WEIGHTS[label];
        seen |= 1 << label;
        place += 1;
    }
    rank
}

/// The order of `tiles` labels that has this number. Number 0 is the descending order.
const fn labels_of(mut number: usize, tiles: usize) -> [u8; MAX_TILES] {
    let (mut labels, mut label) = (0u64, 0);
    while label < tiles {
        let place = 8 * (number % (label + 1));
        let before = labels & ((1 << place) - 1);
        labels = before | (label as u64) << place | (labels ^ before) << 8;
        number /= label + 1;
        label += 1;
    }
    labels.to_le_bytes()
}

const fn shuffles() -> [[u8; 32]; 32] {
    let mut table = [[0; 32]; 32];
    let mut pair = 0;
    while pair < BITS * BITS {
        let (shuffle, bit) = (pair / BITS, pair % BITS);
        let (image, labels) = (labels_of(shuffle, 4), labels_of(bit, 4));
        let (mut moved, mut place) = ([0; 4], 0);
        while place < 4 {
            moved[place] = labels[3 - image[place] as usize];
            place += 1;
        }
        table[shuffle][bit] = rank(&moved) as u8;
        pair += 1;
    }
    table
}

/// `32 * word + shuffle`, by a tile's old place and its new place.
type WordShifts = [[u16; MAX_TILES]; MAX_TILES];

/// What becomes of each word when one tile is taken out of the order and put back elsewhere.
pub struct Shifts {
    /// The words that hold all orders.
    pub words: usize,
    entries: Vec<WordShifts>,
}

impl Shifts {
    /// The shifts of `tiles` tiles past at most `reach` others.
    pub fn new(tiles: usize, reach: usize) -> Self {
        let words = FACTORIALS[tiles].div_ceil(BITS);
        let mut entries = vec![[[0; MAX_TILES]; MAX_TILES]; words];
        for (word, entries) in entries.iter_mut().enumerate() {
            shift_word(entries, word, tiles, reach);
        }
        Self { words, entries }
    }

    /// Where a word goes when the tile at place `from` goes to place `to`: `32 * word + shuffle`.
    #[inline]
    pub fn word(&self, word: usize, from: usize, to: usize) -> usize {
        self.entries[word][from % MAX_TILES][to % MAX_TILES].into()
    }

    /// The rank after a tile has gone from place `places / 8` to place `places % 8`.
    #[inline]
    pub fn apply(&self, rank: usize, places: usize) -> usize {
        let entry = usize::from(self.entries[rank / 32].as_flattened()[places % 64]);
        entry & !31 | usize::from(SHUFFLES[entry % 32][rank % 32])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }
}

/// Passing a neighbour changes only the inversions of the higher label, by one.
#[inline(never)]
fn shift_word(entries: &mut WordShifts, word: usize, tiles: usize, reach: usize) {
    let labels = labels_of(word * BITS, tiles);
    // The ranks so far of each earlier tile on its way forwards.
    let mut forwards = [32 * word; MAX_TILES];
    for (place, &label) in labels.iter().enumerate().take(tiles) {
        let mut backwards = 32 * word;
        entries[place][place] = backwards as u16;
        for earlier in (place.saturating_sub(reach)..place).rev() {
            let other = labels[earlier];
            let weight = WEIGHTS[usize::from(label.max(other))];
            let change = if other > label { weight } else { weight.wrapping_neg() };
            forwards[earlier] = forwards[earlier].wrapping_add(change);
            backwards = backwards.wrapping_add(change);
            entries[earlier][place] = forwards[earlier] as u16;
            entries[place][earlier] = backwards as u16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pack(number: usize) -> usize {
        number / BITS * 32 + number % BITS
    }

    #[test]
    fn every_shift_agrees_with_moving_the_label() {
        for (tiles, &orders) in FACTORIALS.iter().enumerate().take(8).skip(1) {
            let shifts = Shifts::new(tiles, 4);
            for number in 0..orders {
                let labels = &labels_of(number, tiles)[..tiles];
                assert_eq!(rank(labels), pack(number));
                for from in 0..tiles {
                    for to in from.saturating_sub(4)..tiles.min(from + 5) {
                        let mut moved = labels.to_vec();
                        let label = moved.remove(from);
                        moved.insert(to, label);
                        assert_eq!(shifts.apply(pack(number), 8 * from + to), rank(&moved));
                    }
                }
            }
        }
    }
}
