//! Which tiles share a pattern table, on each rung of the ladder.

use crate::{
    puzzle::Size,
    solver::patterns::{Frame, Group, MAX_CELLS},
};

/// The groups in a partition. On small boards the last may be empty.
pub const GROUPS: usize = 3;

/// How large the tables are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    /// Groups of five tiles.
    Five,
    /// Groups of six.
    Six,
    /// Groups of seven: the large tables.
    Seven,
}

impl Rung {
    pub const ALL: [Self; 3] = [Self::Five, Self::Six, Self::Seven];

    /// The group of each cell of the 15-puzzle, row by row. The blank's home, which is in the top
    /// left quarter, is left out.
    fn picture(self) -> &'static [u8; MAX_CELLS] {
        match self {
            Self::Five => b"0000001122112221",
            Self::Six => b"0000000122212221",
            Self::Seven => b"0000000022221222",
        }
    }
}

/// A division of the tiles into groups, as seen in a frame.
#[derive(Clone, Copy)]
pub struct Partition {
    pub frame: Frame,
    pub groups: [Group; GROUPS],
}

/// Two partitions for a goal. The search takes the larger of their two bounds.
///
/// The second is the mirror image of the first where the goal is symmetric, and then it needs no
/// tables of its own.
pub fn partitions(size: Size, blank_home: usize, rung: Rung) -> [Partition; 2] {
    let first = Frame::canonical(size, blank_home);
    let others = Frame::all(size).filter(|frame| !frame.is(&first));
    let second = others.min_by_key(|frame| {
        let (column, row) = frame.size.locate(frame.cell(blank_home));
        column + row
    });
    [first, second.unwrap_or(first)].map(|frame| {
        let groups = divide(frame.size, frame.cell(blank_home), rung);
        Partition { frame, groups }
    })
}

fn divide(size: Size, blank_home: usize, rung: Rung) -> [Group; GROUPS] {
    let mut groups = [Group { size, homes: 0, blank_home }; GROUPS];
    for (place, cell) in (0..size.cells()).rev().filter(|&cell| cell != blank_home).enumerate() {
        let group = if size.cells() == MAX_CELLS {
            usize::from(rung.picture()[cell] - b'0')
        } else {
            place / (5 + rung as usize)
        };
        groups[group].homes |= 1 << cell;
    }
    groups
}
