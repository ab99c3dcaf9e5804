//! Builds a colour table by breadth-first search, with the table itself as the queue.

use std::hint::select_unpredictable;

use wide::{CmpEq, i8x16};

use super::{
    Address, ColourTable, Colouring, Shift,
    multiset::{Lexicon, Multiset},
};
use crate::{
    puzzle::{Metric, Move},
    solver::tables::{NoRoom, try_filled},
};

/// The distance of an entry that has not been reached.
const UNREACHED: u8 = u8::MAX;

/// The entries that are scanned for the frontier at a time.
const CHUNK: usize = 8192;

/// The entries whose blank has one cell, or one row or column.
struct Place {
    /// The blank's cell when the word is read.
    cell: usize,
    /// Each way to another place. One with no shift leaves the word as it is.
    edges: Vec<(Option<Shift>, Address)>,
}

/// A table under construction.
pub struct ColourBuilder {
    table: ColourTable,
    lexicon: Lexicon,
    places: Vec<Place>,
    depth: u8,
    /// The places that may have entries at this depth, and at the next.
    due: [u32; 2],
    /// How far this depth has got: a place, a rank in it, and a head no later than that rank's.
    cursor: (usize, usize, usize),
    /// The ranks and the boards of a chunk's frontier, and the entries that one edge leads to.
    ranks: Vec<u32>,
    frontier: Vec<u32>,
    targets: Vec<u32>,
}

impl ColourBuilder {
    pub fn new(colouring: Colouring) -> Result<Self, NoRoom> {
        let distances = try_filled(UNREACHED, colouring.entries() as usize)?;
        let (multiset, lexicon) = Multiset::new(&colouring)?;
        let table = ColourTable::new(colouring, multiset, distances);
        let mut builder = Self {
            places: (0..colouring.places()).map(|place| Place::new(&table, place)).collect(),
            table,
            lexicon,
            depth: 0,
            due: [u32::MAX, 0],
            cursor: (0, 0, 0),
            ranks: vec![0; CHUNK],
            frontier: vec![0; CHUNK],
            targets: vec![0; CHUNK],
        };
        for blank in
            (0..colouring.size.cells()).filter(|cell| colouring.blank_homes >> cell & 1 == 1)
        {
            builder.mark_goals(blank);
        }
        Ok(builder)
    }

    /// Marks the boards that count as solved with the blank on some cell.
    fn mark_goals(&mut self, blank: usize) {
        let table = &mut self.table;
        let colouring = table.colouring;
        let board = |word| u64::from(with_blank(word, blank, colouring.bits));
        let head_mask = colouring.mask & board(!table.multiset.tail_mask());
        for head in &self.lexicon.heads {
            if (board(head.letters) ^ colouring.wanted) & head_mask != 0 {
                continue;
            }
            for &tail in self.lexicon.tails(head) {
                let board = board(head.letters | u32::from(tail));
                if colouring.is_goal(board, blank) {
                    for address in table.addresses[blank] {
                        let entry = table.entry(board, &address);
                        table.distances[entry] = 0;
                    }
                }
            }
        }
    }

    /// Does about `work`. Returns `false` once the table is whole.
    pub fn advance(&mut self, work: u64) -> bool {
        let words = self.table.distances.len() / self.places.len();
        let mut spent = 0;
        while spent < work {
            let (place, rank, _) = self.cursor;
            let is_due = self.due[0] >> place & 1 == 1;
            let end = if is_due { words.min(rank + CHUNK) } else { words };
            if is_due {
                let count = self.scan(place * words, rank..end);
                self.expand(place, count);
                spent += (count + (end - rank) / 256 + 1) as u64;
            }
            if end < words {
                self.cursor.1 = end;
            } else if place + 1 < self.places.len() {
                self.cursor = (place + 1, 0, 0);
            } else if self.due[1] != 0 {
                (self.cursor, self.depth, self.due) = ((0, 0, 0), self.depth + 1, [self.due[1], 0]);
            } else {
                return false;
            }
        }
        true
    }

    /// Lists the boards at this depth among some ranks of the current place, and counts them.
    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    fn scan(&mut self, start: usize, ranks: std::ops::Range<usize>) -> usize {
        let (blocks, rest) = self.table.distances[start..][ranks.clone()].as_chunks::<64>();
        let (depths, mut count) = (i8x16::new([self.depth as i8; 16]), 0);
        for (index, &block) in blocks.iter().enumerate() {
            let parts = bytemuck::cast::<_, [i8x16; 4]>(block).map(|part| part.cmp_eq(depths));
            let mut hits = parts.iter().rfold(0, |hits, part| hits << 16 | part.move_mask() as u64);
            while hits != 0 {
                self.ranks[count] = (ranks.start + 64 * index) as u32 + hits.trailing_zeros();
                (count, hits) = (count + 1, hits & (hits - 1));
            }
        }
        for (rank, &distance) in (ranks.end - rest.len()..).zip(rest) {
            self.ranks[count] = rank as u32;
            count += usize::from(distance == self.depth);
        }

        let (cell, bits) = (self.places[self.cursor.0].cell, self.table.colouring.bits);
        let mut index = self.cursor.2;
        for (board, &rank) in self.frontier.iter_mut().zip(&self.ranks[..count]) {
            // One step is most often enough, and takes no branch.
            index += usize::from(self.lexicon.heads[index].end <= rank);
            while self.lexicon.heads[index].end <= rank {
                index += 1;
            }
            let head = &self.lexicon.heads[index];
            let tail = self.lexicon.tails(head)[(rank - head.first) as usize];
            *board = with_blank(head.letters | u32::from(tail), cell, bits);
        }
        self.cursor.2 = index;
        count
    }

    /// Marks the neighbours of the frontier. Finding them all first lets the cache misses overlap.
    #[inline(never)]
    fn expand(&mut self, place: usize, count: usize) {
        let (targets, depth) = (&mut self.targets[..count], self.depth + 1);
        for &(shift, address) in &self.places[place].edges {
            self.due[1] |= u32::from(count > 0) << address.place;
            let (first, ranks) = if let Some(shift) = shift {
                for (target, &board) in targets.iter_mut().zip(&self.frontier) {
                    *target = self.table.entry(shift.apply(board.into()), &address) as u32;
                }
                (0, &*targets)
            } else {
                (address.start as usize, &self.ranks[..count])
            };
            let distances = &mut self.table.distances[first..];
            for &rank in ranks {
                let distance = &mut distances[rank as usize];
                *distance = select_unpredictable(*distance == UNREACHED, depth, *distance);
            }
        }
    }

    pub fn finish(self) -> ColourTable {
        self.table
    }
}

impl Place {
    fn new(table: &ColourTable, place: usize) -> Self {
        let Colouring { size, metric, .. } = table.colouring;
        let (width, height) = (size.width(), size.height());
        let (cell, ends, next_axis): (_, Vec<usize>, _) = match metric {
            Metric::Moves => (
                place,
                Move::ALL.iter().filter_map(|&step| size.neighbour(place, step)).collect(),
                0,
            ),
            Metric::Slides if place < height => {
                (place * width, (place * width..(place + 1) * width).collect(), 1)
            }
            Metric::Slides => {
                (place - height, (0..height).map(|row| row * width + place - height).collect(), 0)
            }
        };
        let edge = |end: usize| {
            let is_sideways = metric == Metric::Moves && end / width == cell / width;
            (
                (!is_sideways).then(|| table.colouring.shift(cell, end)),
                table.addresses[end][next_axis],
            )
        };
        Self { cell, edges: ends.into_iter().map(edge).collect() }
    }
}

/// The board that has this word, and its blank on `cell`.
#[inline]
fn with_blank(word: u32, cell: usize, bits: u8) -> u32 {
    let before = (1 << (usize::from(bits) * cell)) - 1;
    word & before | (word & !before) << bits
}
