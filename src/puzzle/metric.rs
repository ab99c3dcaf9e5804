//! What an answer's cost counts.

use std::{fmt, str::FromStr};

use super::{Error, Move, excerpt};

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
        match self {
            Self::Moves => moves.len(),
            Self::Slides => moves.chunk_by(Move::eq).count(),
        }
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
