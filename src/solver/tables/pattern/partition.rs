//! Which tiles share a pattern table.

use super::{Cells, Group, layouts::CellSteps, members};
use crate::{
    puzzle::Size,
    solver::tables::{Frame, MAX_CELLS},
};

/// A group, and the frame in which its table sees the board. Groups that are turned or mirrored
/// copies of each other have the same table.
#[derive(Clone, Copy)]
pub struct Part {
    pub group: Group,
    pub frame: Frame,
}

impl Part {
    fn new(size: Size, homes: Cells, blank_home: usize) -> Self {
        let part = |frame: Frame| {
            let homes = members(homes).fold(0, |set, cell| set | 1 << frame.cell(cell));
            let grid = CellSteps::new(frame.size);
            let region = grid.flood(1 << frame.cell(blank_home), grid.board & !homes);
            let blank_home = region.trailing_zeros() as usize;
            Self { group: Group { size: frame.size, homes, blank_home }, frame }
        };
        let parts = Frame::upright(size).map(part);
        parts.min_by_key(|part| (part.group.homes, part.group.blank_home)).expect("one is upright")
    }
}

/// The tuned partitions, for an upright board whose blank belongs near the top left.
///
/// The cells are taken digit by digit, and cut into runs of as many tiles as a group has. So where
/// the blank's home is not among the cells of the expected digit, the borders shift by a cell.
/// Without a second picture, the second partition is a mirror image of the first.
fn pictures(size: Size, tiles: usize) -> &'static [&'static [u8]] {
    match (size.width(), size.height(), tiles) {
        (4, 4, 5) => &[b"2222221100110001"],
        (4, 4, 6) => &[b"1111111200020002"],
        (4, 4, 7) => &[b"1111111100002000"],
        (4, 5, 5) => &[b"33223322112211001000", b"33333221222111001000"],
        (4, 5, 6) => &[b"22222223110011001100", b"22112211221120003000"],
        (5, 5, 5) => &[b"4433344332411221102210000"],
        (5, 5, 6) => &[b"3332233322113221100011000"],
        (5, 5, 7) => &[b"3322233222111221100011000"],
        _ => &[],
    }
}

/// Two partitions into groups of at most `tiles` tiles. A search takes the larger of their bounds.
pub fn partitions(size: Size, blank_home: usize, tiles: usize) -> [Vec<Part>; 2] {
    let first = Frame::canonical(size, blank_home);
    let pictures = pictures(first.size, tiles);
    let (width, height) = (first.size.width(), first.size.height());
    let others = Frame::upright(size).filter(|&frame| frame != first);
    let second = others.min_by_key(|frame| {
        let (column, row) = frame.size.locate(frame.cell(blank_home));
        // Bands of rows are the same in a frame that only reverses the columns.
        let is_same = width < height && frame.cell(0) / width == first.cell(0) / width;
        (is_same, column + row, row)
    });
    let second = second.filter(|_| pictures.len() < 2).unwrap_or(first);
    [(first, pictures.first()), (second, pictures.last())]
        .map(|(frame, picture)| divide(size, blank_home, &frame, picture.copied(), tiles))
}

/// Cuts the board by a picture, or else into bands of rows from the bottom up.
fn divide(
    size: Size,
    blank_home: usize,
    frame: &Frame,
    picture: Option<&[u8]>,
    tiles: usize,
) -> Vec<Part> {
    let mut cell_seen_at = [0; MAX_CELLS];
    for cell in 0..size.cells() {
        cell_seen_at[frame.cell(cell)] = cell;
    }
    let (mut groups, mut placed) = (vec![0; (size.cells() - 1).div_ceil(tiles)], 0);
    for digit in b'0'..=b'4' {
        for (seen, &cell) in cell_seen_at[..size.cells()].iter().enumerate().rev() {
            if cell != blank_home && picture.map_or(b'0', |picture| picture[seen]) == digit {
                groups[placed / tiles] |= 1 << cell;
                placed += 1;
            }
        }
    }
    groups.into_iter().map(|homes| Part::new(size, homes, blank_home)).collect()
}
