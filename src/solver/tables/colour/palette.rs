//! Which tiles share a colour.

use super::{Address, ColourTable, Colouring, MAX_CELLS, Shift};
use crate::{
    puzzle::{Board, Goal, Move},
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

    /// For each limit, two coarser palettes whose tables have at most that many entries between them.
    ///
    /// A pair is good if each is fine, and if few tiles share a colour in both. On a symmetric goal a
    /// palette and its mirror image have one table, which can then be twice as large.
    pub fn pairs(problem: &Problem, limits: &[u64]) -> Vec<[Self; 2]> {
        let frame = Frame::canonical(problem.size(), problem.goal().any_board().blank());
        let [firsts, seconds] =
            [frame, frame.transposed()].map(|frame| Self::runs(problem, &frame));
        let pair = |&limit: &u64| {
            let finest =
                firsts.iter().filter(|first| first.1 <= limit / 2).max_by_key(|first| first.1);
            let finest = finest.expect("a single colour fits");
            let mirrored = firsts.iter().zip(&seconds);
            let shared = mirrored.filter(|(first, second)| {
                first.0.colouring == second.0.colouring && first.1 <= limit
            });
            let separate = seconds
                .iter()
                .filter(|second| finest.1 + second.1 <= limit)
                .map(|second| (finest, second));
            let best = shared.chain(separate).max_by_key(|(first, second)| {
                u128::from(first.1 * second.1) * u128::from(first.0.joint_words(&second.0))
            });
            best.map_or([finest.0; 2], |(first, second)| [first.0, second.0])
        };
        limits.iter().map(pair).collect()
    }

    /// The palettes whose colours are runs along a winding path, each with its table's entries.
    fn runs(problem: &Problem, frame: &Frame) -> Vec<(Self, u64)> {
        let bits = if problem.size().cells() <= 10 { 3 } else { 2 };
        let (classes, count) = classes(problem.goal(), frame, winding_path(frame));
        let palette = |cuts: u32| {
            let colours = classes.map(|class| (cuts & ((1 << class) - 1)).count_ones() as u8);
            let palette = Self::new(problem, *frame, colours, bits);
            (palette, palette.colouring.entries())
        };
        (0..1u32 << (count - 1)).filter(|cuts| cuts.count_ones() < 1 << bits).map(palette).collect()
    }

    /// The words of the colouring that tells apart what either of two palettes does.
    fn joint_words(&self, other: &Self) -> u64 {
        let mut counts = [[0; 8]; 8];
        (1..self.frame.size.cells()).fold(1, |words, tile| {
            let count =
                &mut counts[usize::from(self.colours[tile])][usize::from(other.colours[tile])];
            *count += 1;
            words * tile as u64 / *count
        })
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

    /// What the blank's going straight from one cell to another does to a painted board.
    pub fn shift(&self, from: u8, to: u8) -> Shift {
        self.colouring.shift(self.frame.cell(from.into()), self.frame.cell(to.into()))
    }

    /// Where this palette's table has a board whose blank has come to a cell by `step`.
    pub fn address(&self, table: &ColourTable, cell: u8, step: Move) -> Address {
        table.addresses[self.frame.cell(cell.into())][1 - self.frame.step(step).axis()]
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
