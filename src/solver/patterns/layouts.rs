//! Numbers for the ways in which a group can lie on the board.

use super::{Cells, members};
use crate::puzzle::Size;

/// The cells that a group covers, and the free region in which the blank roams.
#[derive(Clone, Copy)]
pub struct Layout {
    pub covered: Cells,
    pub region: Cells,
}

/// Every layout of some number of tiles on one size.
pub struct Layouts {
    pub all: Vec<Layout>,
    /// By covered cells: the number of the first layout in the top 16 bits, and below them three
    /// bits for each free cell that say which region it is in.
    numbers: Vec<u64>,
    grid: Grid,
}

impl Layouts {
    pub fn new(size: Size, tiles: usize) -> Self {
        let numbers = vec![0; 1 << size.cells()];
        let mut layouts = Self { all: Vec::new(), numbers, grid: Grid::new(size) };
        for covered in 0..=layouts.grid.board {
            if covered.count_ones() as usize == tiles {
                layouts.add(covered);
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
        self.numbers[usize::from(covered)] = numbers;
    }

    /// The number of the layout with the blank on a free cell.
    #[inline]
    pub fn number(&self, covered: Cells, blank: usize) -> usize {
        let numbers = self.numbers[usize::from(covered)];
        (numbers >> 48) as usize + (numbers >> (3 * blank) & 7) as usize
    }

    /// Calls `visit` with the old and the new cell of each tile that can slide into the region.
    #[inline]
    pub fn slides(&self, layout: Layout, mut visit: impl FnMut(usize, usize)) {
        let width = self.grid.width as isize;
        for (beside, back) in
            self.grid.around(layout.region).into_iter().zip([width, -width, 1, -1])
        {
            for from in members(beside & layout.covered) {
                visit(from, from.wrapping_add_signed(back));
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.all.as_slice()) + size_of_val(self.numbers.as_slice())
    }
}

/// The covered cells after a tile has slid, and the tile's place in reading order before and after.
#[inline]
pub fn slide(covered: Cells, from: usize, to: usize) -> (Cells, usize, usize) {
    let others = u32::from(covered) ^ 1 << from;
    let place = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
    ((others | 1 << to) as Cells, place(from), place(to))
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
