//! Numbers for the ways in which a group can lie on the board.

use super::{Cells, members};
use crate::puzzle::Size;

/// The cells that a group covers, and the free region in which the blank roams.
#[derive(Clone, Copy)]
pub struct Layout {
    pub covered: Cells,
    pub region: Cells,
}

/// A tile's move from one cell to the next, as masks.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Slide {
    pub from: Cells,
    both: Cells,
    /// The other cells that are read before the old one, and before the new one.
    before: [u32; 2],
    /// The old cell, where the blank is afterwards.
    pub blank: usize,
}

impl Slide {
    #[inline]
    pub fn new(from: usize, to: usize) -> Self {
        let (old, new): (Cells, Cells) = (1 << from, 1 << to);
        Self {
            from: old,
            both: old | new,
            before: [(old - 1).into(), ((new - 1) & !old).into()],
            blank: from,
        }
    }

    /// The covered cells afterwards, and the tile's place in reading order before and after.
    #[inline]
    pub fn apply(&self, covered: Cells) -> (Cells, usize, usize) {
        let place = |before: u32| (u32::from(covered) & before).count_ones() as usize;
        (covered ^ self.both, place(self.before[0]), place(self.before[1]))
    }
}

/// Every layout of some number of tiles on one size.
pub struct Layouts {
    pub all: Vec<Layout>,
    /// What the low and the high byte of a set of covered cells add to its index in `numbers`.
    offsets: [[u16; 256]; 2],
    /// For each set of covered cells: the number of its first layout in the top 16 bits, and below
    /// them three bits for each free cell that say which region it is in.
    numbers: Vec<u64>,
    grid: Grid,
}

impl Layouts {
    pub fn new(size: Size, tiles: usize) -> Self {
        let (all, numbers) = (Vec::new(), Vec::new());
        let mut layouts = Self { all, offsets: [[0; 256]; 2], numbers, grid: Grid::new(size) };
        let [last_low, last_high] = layouts.grid.board.to_le_bytes();
        for high in 0..=last_high {
            let first = layouts.numbers.len();
            layouts.offsets[1][usize::from(high)] = first as u16;
            for low in 0..=last_low {
                let covered = Cells::from_le_bytes([low, high]);
                if covered.count_ones() as usize == tiles {
                    layouts.offsets[0][usize::from(low)] = (layouts.numbers.len() - first) as u16;
                    layouts.add(covered);
                }
            }
        }
        layouts
    }

    #[inline(never)]
    fn add(&mut self, covered: Cells) {
        let mut numbers = (self.all.len() as u64) << 48;
        let (mut free, mut count) = (self.grid.board & !covered, 0);
        while free != 0 {
            let region = self.grid.flood(free & free.wrapping_neg(), free);
            numbers |= members(region).fold(0, |bits, cell| bits | count << (3 * cell));
            self.all.push(Layout { covered, region });
            free ^= region;
            count += 1;
        }
        self.numbers.push(numbers);
    }

    /// The number of the layout with the blank on a free cell.
    #[inline]
    pub fn number(&self, covered: Cells, blank: usize) -> usize {
        let offset =
            |byte: usize| usize::from(self.offsets[byte][usize::from(covered.to_le_bytes()[byte])]);
        let numbers = self.numbers[offset(0) + offset(1)];
        (numbers >> 48) as usize + (numbers >> (3 * blank) & 7) as usize
    }

    /// Calls `visit` for each way in which a tile can slide into the region.
    #[inline]
    pub fn slides(&self, layout: Layout, mut visit: impl FnMut(Slide)) {
        let width = self.grid.width as isize;
        for (beside, back) in
            self.grid.around(layout.region).into_iter().zip([width, -width, 1, -1])
        {
            for from in members(beside & layout.covered) {
                visit(Slide::new(from, from.wrapping_add_signed(back)));
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.all.as_slice()) + size_of_val(self.numbers.as_slice())
    }
}

/// Steps for whole sets of cells.
struct Grid {
    width: usize,
    board: Cells,
    first_column: Cells,
}

impl Grid {
    fn new(size: Size) -> Self {
        Self {
            width: size.width(),
            board: Cells::MAX >> (Cells::BITS as usize - size.cells()),
            first_column: (0..size.height()).fold(0, |set, row| set | 1 << (row * size.width())),
        }
    }

    /// The set moved up, down, left and right. Cells past the last row are left for callers to mask.
    #[inline]
    fn around(&self, set: Cells) -> [Cells; 4] {
        let inner = !self.first_column;
        [set >> self.width, set << self.width, (set & inner) >> 1, set << 1 & inner]
    }

    fn flood(&self, mut region: Cells, free: Cells) -> Cells {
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
