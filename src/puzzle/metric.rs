//! What an answer's cost counts.

use std::{fmt, str::FromStr};

use super::{Error, Move, Order, excerpt};

/// What is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// `moves`: each tile that moves one cell.
    #[default]
    Moves,
    /// `slides`: each run of tiles that one tap moves. `rrd` is three moves and two slides.
    Slides,
}

impl Metric {
    /// The count of `moves` in this metric.
    #[must_use]
    pub fn cost(self, moves: &[Move]) -> usize {
        if self == Self::Moves { moves.len() } else { self.turns(moves).count() }
    }

    /// Cuts moves into *turns*, each of which counts one.
    pub(crate) fn turns(self, moves: &[Move]) -> impl Iterator<Item = &[Move]> {
        moves.chunk_by(move |first, second| self == Self::Slides && first == second)
    }

    /// Sorts answers of one cost: by `order`, and of two slides in one direction the shorter first.
    pub(crate) fn sort_key(self, order: Order, moves: &[Move]) -> Vec<(Option<usize>, usize)> {
        let place = |step: Move| order.moves().iter().position(|&other| other == step);
        self.turns(moves).map(|turn| (place(turn[0]), turn.len())).collect()
    }

    /// Whether an answer of the least cost can have a turn in one direction after one in another.
    #[inline]
    pub(crate) fn may_follow(self, last: Move, next: Move) -> bool {
        if self == Self::Moves { next != last.opposite() } else { next.axis() != last.axis() }
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "moves" => Ok(Self::Moves),
            "slides" => Ok(Self::Slides),
            _ => Err(Error::InvalidOption(format!(
                "the metric must be moves or slides, not {}",
                excerpt(text)
            ))),
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Moves => "moves",
            Self::Slides => "slides",
        })
    }
}
