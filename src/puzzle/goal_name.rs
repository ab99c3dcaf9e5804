//! The goals that have a name.

use std::{fmt, str::FromStr};

use super::{Board, Error, Move, Size, excerpt};

/// A goal that exists on every size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalName {
    /// `standard`: 1, 2, … with the blank last.
    #[default]
    Standard,
    /// `blank-first`: the blank, then 1, 2, …
    BlankFirst,
    /// `spiral`, or `snail`: 1, 2, … clockwise inwards from the top left, with the blank at the end.
    Spiral,
}

impl GoalName {
    pub(crate) const ALL: [Self; 3] = [Self::Standard, Self::BlankFirst, Self::Spiral];

    /// This goal on a board of the given size.
    #[must_use]
    pub fn board(self, size: Size) -> Board {
        let cells = size.cells() as u16;
        let tiles = match self {
            Self::Standard => (1..cells).chain([0]).collect(),
            Self::BlankFirst => (0..cells).collect(),
            Self::Spiral => spiral(size),
        };
        Board::of(size, tiles)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::BlankFirst => "blank-first",
            Self::Spiral => "spiral",
        }
    }

    /// The goal in a few words, for messages.
    pub(super) const fn description(self) -> &'static str {
        match self {
            Self::Standard => "tiles in order, blank last",
            Self::BlankFirst => "blank first, then tiles in order",
            Self::Spiral => "a clockwise snail from the top left",
        }
    }
}

fn spiral(size: Size) -> Vec<u16> {
    let mut tiles = vec![0; size.cells()];
    let (mut cell, mut tile) = (0, 1);
    for step in [Move::Right, Move::Down, Move::Left, Move::Up].into_iter().cycle() {
        while let Some(next) = size.neighbour(cell, step).filter(|&next| tiles[next] == 0) {
            tiles[cell] = tile;
            (cell, tile) = (next, tile + 1);
        }
        if usize::from(tile) == size.cells() {
            break;
        }
    }
    tiles
}

impl FromStr for GoalName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = if text.eq_ignore_ascii_case("snail") { "spiral" } else { text };
        let known = Self::ALL.into_iter().find(|goal| goal.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| {
            Error::InvalidOption(format!(
                "there is no goal named {}: use standard, blank-first or spiral",
                excerpt(text)
            ))
        })
    }
}

impl fmt::Display for GoalName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}
