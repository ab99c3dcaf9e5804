//! Numbers for the ways in which a group can lie on the board.

use super::{Cells, members};
use crate::puzzle::Size;

/// The free regions that are told apart. Any further ones count as part of the last, which can only
/// lower a distance.
const REGIONS: usize = 4;

/// The low bits of a record, which hold a number.
const NUMBER_BITS: usize = 14;

/// The most cells in the low half of a set.
const HALF: usize = 13;

/// The cells that a group covers, and the free region in which the blank roams.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub covered: Cells,
    pub region: Cells,
}

/// A tile's move from one cell to the next, as masks.
#[derive(Clone, Copy, Default)]
pub struct TileMove {
    both: Cells,
    /// The other cells that are read before the old one, and before the new one.
    before: [Cells; 2],
    /// The old cell, where the blank is afterwards.
    pub blank: u32,
}

impl TileMove {
    #[inline]
    pub fn new(from: usize, to: usize) -> Self {
        let (old, new): (Cells, Cells) = (1 << from, 1 << to);
        Self { both: old | new, before: [old - 1, (new - 1) & !old], blank: from as u32 }
    }

    /// The covered cells afterwards, and the tile's place in reading order before and after.
    #[inline]
    pub fn apply(&self, covered: Cells) -> (Cells, usize, usize) {
        let place = |before: Cells| (covered & before).count_ones() as usize;
        (covered ^ self.both, place(self.before[0]), place(self.before[1]))
    }
}

/// Every layout of some number of tiles on one size.
///
/// A layout's number is odd when an odd number of its cells are dark on a chessboard. So each move
/// changes the number's parity.
pub struct Layouts {
    /// A few at the end are empty.
    pub all: Vec<Layout>,
    /// How many cells are in the low half of a set, and which.
    half: u32,
    low_cells: Cells,
    /// What the low half of a set of covered cells adds to the index of its record.
    lows: Box<[u16; 1 << HALF]>,
    /// What the high half adds to that index, and to the number in the record.
    highs: Box<[[u32; 2]; 1 << (HALF - 1)]>,
    /// For each set of covered cells: the number of its first layout, and above that two bits for
    /// each free cell that say which region it is in.
    records: Vec<u64>,
    grid: CellSteps,
}

impl Layouts {
    pub fn new(size: Size, tiles: usize) -> Self {
        let mut layouts = Self {
            all: Vec::new(),
            half: size.cells().div_ceil(2) as u32,
            low_cells: (1 << size.cells().div_ceil(2)) - 1,
            lows: zeroed(),
            highs: zeroed(),
            records: Vec::new(),
            grid: CellSteps::new(size),
        };
        let is_dark = |&cell: &usize| size.apart(0, cell) % 2 == 1;
        let dark = (0..size.cells()).filter(is_dark).fold(0, |set, cell| set | 1 << cell);
        let (mut next, mut last_high) = ([0, 1], usize::MAX);
        for covered in sets(tiles).take_while(|&set| set >> size.cells() == 0) {
            let (high, low) = layouts.halves(covered);
            let index = layouts.records.len() as u32;
            if high != last_high {
                (layouts.highs[high], last_high) = ([index, next[0].min(next[1])], high);
            }
            let [first, base] = layouts.highs[high];
            layouts.lows[low] = (index - first) as u16;
            layouts.add(covered, &mut next[(covered & dark).count_ones() as usize % 2], base);
        }
        layouts.all.shrink_to_fit();
        layouts.records.shrink_to_fit();
        layouts
    }

    /// Gives the layouts of a set the numbers from `next` on, in steps of two.
    #[inline(never)]
    fn add(&mut self, covered: Cells, next: &mut u32, base: u32) {
        let mut record = u64::from(*next - base);
        assert!(record >> NUMBER_BITS == 0, "a number fits its record");
        let (mut free, mut count) = (self.grid.board & !covered, 0);
        while free != 0 {
            let is_last = count == REGIONS - 1;
            let region =
                if is_last { free } else { self.grid.flood(free & free.wrapping_neg(), free) };
            if count > 0 {
                for cell in members(region) {
                    record |= (count as u64) << (NUMBER_BITS + 2 * cell);
                }
            }
            let number = *next as usize;
            self.all.resize(self.all.len().max((number | 1) + 1), Layout::default());
            self.all[number] = Layout { covered, region };
            (free, count, *next) = (free ^ region, count + 1, *next + 2);
        }
        self.records.push(record);
    }

    #[inline]
    fn halves(&self, covered: Cells) -> (usize, usize) {
        (
            (covered >> self.half) as usize % self.highs.len(),
            (covered & self.low_cells) as usize % self.lows.len(),
        )
    }

    /// The number of the layout with the blank on a free cell.
    #[inline]
    pub fn number(&self, covered: Cells, blank: u32) -> usize {
        let (high, low) = self.halves(covered);
        let [first, base] = self.highs[high];
        let record = self.records[first as usize + usize::from(self.lows[low])];
        let twice_region = (record >> (NUMBER_BITS as u32 - 1 + 2 * blank)) as u32 & 6;
        (base + record as u32 % (1 << NUMBER_BITS) + twice_region) as usize
    }

    /// Calls `visit` for each way in which a tile can move into the region.
    #[inline]
    pub fn moves(&self, layout: Layout, mut visit: impl FnMut(TileMove)) {
        let width = self.grid.width as isize;
        for (beside, back) in
            self.grid.around(layout.region).into_iter().zip([width, -width, 1, -1])
        {
            for from in members(beside & layout.covered) {
                visit(TileMove::new(from, from.wrapping_add_signed(back)));
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.all.as_slice()) + size_of_val(self.records.as_slice()) + (48 << 10)
    }
}

/// The sets of so many cells, in rising order.
fn sets(cells: usize) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some((1 << cells) - 1), |&set: &Cells| {
        // The lowest run of members loses its top one to the next free cell, and the rest fall back.
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    })
}

#[expect(clippy::unnecessary_box_returns, reason = "the arrays are large")]
fn zeroed<T: Clone + Default, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    vec![T::default(); LENGTH].try_into().unwrap_or_else(|_| unreachable!())
}

/// Steps for whole sets of cells.
pub struct CellSteps {
    width: usize,
    pub board: Cells,
    first_column: Cells,
}

impl CellSteps {
    pub fn new(size: Size) -> Self {
        Self {
            width: size.width(),
            board: (1 << size.cells()) - 1,
            first_column: (0..size.height()).fold(0, |set, row| set | 1 << (row * size.width())),
        }
    }

    /// The set moved up, down, left and right. Cells past the last row are left for callers to mask.
    #[inline]
    fn around(&self, set: Cells) -> [Cells; 4] {
        let inner = !self.first_column;
        [set >> self.width, set << self.width, (set & inner) >> 1, set << 1 & inner]
    }

    /// The free cells that are connected to `region`.
    pub fn flood(&self, mut region: Cells, free: Cells) -> Cells {
        loop {
            let [up, down, left, right] = self.around(region);
            let grown = (region | up | down | left | right) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
