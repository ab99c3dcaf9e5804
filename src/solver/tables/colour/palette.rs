//! Which tiles share a colour.

use super::{Colouring, MAX_CELLS};
use crate::{
    puzzle::{Board, Goal},
    solver::{Problem, tables::Frame},
};

/// A colour for each tile, and the frame in which the coloured board is seen.
#[derive(Clone, Copy)]
pub struct Palette {
    pub colouring: Colouring,
    pub frame: Frame,
    /// By tile.
    colours: [u8; MAX_CELLS],
}

impl Palette {
    /// The goal's own colours. Only on up to nine cells are they sure to fit a table.
    #[inline]
    pub fn exact(problem: &Problem) -> Self {
        let frame = Frame::canonical(problem.size(), problem.goal().any_board().blank());
        let (colours, _) = classes(problem.goal(), &frame, 0..problem.size().cells());
        Self::new(problem, frame, colours, if problem.size().cells() <= 9 { 3 } else { 4 })
    }

    /// Two coarser palettes, whose tables have at most `entries` entries between them. They are mirror
    /// images, and so share one table, if the goal is symmetric.
    pub fn pair(problem: &Problem, entries: u64) -> [Self; 2] {
        let first = Frame::canonical(problem.size(), problem.goal().any_board().blank());
        let pair =
            |most| [first, first.transposed()].map(|frame| Self::merged(problem, frame, most));
        let shared = pair(entries);
        if shared[0].colouring == shared[1].colouring { shared } else { pair(entries * 3 / 4) }
    }

    /// The finest palette with at most `entries` entries, among those whose colours are runs along a
    /// winding path. Of equally fine ones it is that with the shortest borders.
    fn merged(problem: &Problem, frame: Frame, entries: u64) -> Self {
        let bits = if problem.size().cells() <= 10 { 3 } else { 2 };
        let (classes, count) = classes(problem.goal(), &frame, winding_path(&frame));
        let mut best: Option<(Self, _)> = None;
        for cuts in (0..1u32 << (count - 1)).filter(|cuts| cuts.count_ones() < 1 << bits) {
            let colours = classes.map(|class| (cuts & ((1 << class) - 1)).count_ones() as u8);
            let palette = Self::new(problem, frame, colours, bits);
            let size = palette.colouring.entries();
            if size <= entries && best.is_none_or(|(_, (most, _))| size >= most) {
                let merit = (size, palette.kinship());
                best = best.filter(|best| best.1 >= merit).or(Some((palette, merit)));
            }
        }
        best.expect("a single colour fits").0
    }

    #[inline]
    fn new(problem: &Problem, frame: Frame, colours: [u8; MAX_CELLS], bits: u8) -> Self {
        let (goal, metric) = (problem.goal(), problem.metric());
        let (mut wanted, mut mask, mut counts, mut open, mut home) = (0, 0, 0, 0, 0);
        for (cell, &tile) in goal.any_board().tiles().iter().enumerate() {
            let (seen, colour) = (frame.cell(cell), colours[usize::from(tile) % MAX_CELLS]);
            counts += u64::from(tile != 0) << (4 * colour);
            if goal.wanted(cell).is_some() {
                wanted |= u64::from(colour) << (usize::from(bits) * seen);
                mask |= ((1 << bits) - 1) << (usize::from(bits) * seen);
                home |= u16::from(tile == 0) << seen;
            } else {
                open |= 1 << seen;
            }
        }
        let (size, blank_homes) = (frame.size, if home == 0 { open } else { home });
        let colouring = Colouring { wanted, mask, counts, blank_homes, size, metric, bits };
        Self { colouring, frame, colours }
    }

    /// A board in these colours and this frame.
    #[inline]
    pub fn paint(&self, board: &Board) -> u64 {
        let bits = usize::from(self.colouring.bits);
        board.tiles().iter().enumerate().fold(0, |painted, (cell, &tile)| {
            let colour = self.colours[usize::from(tile) % MAX_CELLS];
            painted | u64::from(colour) << (bits * self.frame.cell(cell))
        })
    }

    /// How many pairs of touching cells want the same colour.
    fn kinship(&self) -> usize {
        let Colouring { wanted, size, bits, blank_homes, .. } = self.colouring;
        let colour = |cell: usize| {
            let colour = wanted >> (usize::from(bits) * cell) & ((1 << bits) - 1);
            (cell < size.cells() && blank_homes >> cell & 1 == 0).then_some(colour)
        };
        let pairs = |cell: usize| {
            let is_kin = |other| other < size.cells() && colour(cell) == colour(other);
            usize::from((cell + 1) % size.width() != 0 && is_kin(cell + 1))
                + usize::from(is_kin(cell + size.width()))
        };
        (0..size.cells()).map(pairs).sum()
    }
}

/// Numbers the goal's own colours as a path through the frame meets them. Returns the number for each
/// tile, and how many there are.
#[inline]
fn classes(goal: &Goal, frame: &Frame, path: impl Iterator<Item = usize>) -> ([u8; MAX_CELLS], u8) {
    let mut seen = [0; MAX_CELLS];
    for (cell, &tile) in goal.any_board().tiles().iter().enumerate() {
        seen[frame.cell(cell) % MAX_CELLS] = tile;
    }
    // The free tiles take the slot of the blank, which needs none.
    let (mut numbers, mut classes, mut count) = ([u8::MAX; MAX_CELLS], [0; MAX_CELLS], 0);
    for tile in path.map(|cell| seen[cell % MAX_CELLS]).filter(|&tile| tile != 0) {
        let colour = goal.colour(tile);
        let number = &mut numbers[if colour == Goal::FREE { 0 } else { usize::from(colour) }];
        if *number == u8::MAX {
            (*number, count) = (count, count + 1);
        }
        classes[usize::from(tile) % MAX_CELLS] = *number;
    }
    (classes, count)
}

/// The cells from the bottom right, up and down strips that are two or three columns wide.
fn winding_path(frame: &Frame) -> impl Iterator<Item = usize> {
    let (width, height) = (frame.size.width(), frame.size.height());
    let mut path = Vec::new();
    for strip in 0..width / 2 {
        let columns =
            if strip + 1 == width / 2 { 0 } else { width - 2 * strip - 2 }..width - 2 * strip;
        for step in 0..height {
            let row = if strip % 2 == 0 { height - 1 - step } else { step };
            path.extend(columns.clone().rev().map(|column| row * width + column));
        }
    }
    path.into_iter()
}
