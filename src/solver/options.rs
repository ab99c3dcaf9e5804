//! What a caller may choose about a search.

use std::str::FromStr;

use crate::puzzle::{Error, Order, excerpt};

/// How to solve. Start from `Options::default()` and set the fields that matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Decides which of several shortest answers is returned.
    pub order: Order,
    /// Which tables may be built. It changes the speed, never an answer of the least cost.
    pub tables: Tables,
}

/// Which tables a search uses on 10 to 25 cells. Beyond the shortest sizes, `solve` and a search with
/// no time limit use none, whereas `all_shortest` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tables {
    /// `auto`: larger ones as the searches come to need them.
    #[default]
    Auto,
    /// `small`: never the large ones.
    Small,
    /// `large`: the large ones at once.
    Large,
}

impl FromStr for Tables {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "auto" => Ok(Self::Auto),
            "small" => Ok(Self::Small),
            "large" => Ok(Self::Large),
            _ => Err(Error::InvalidOption(format!(
                "tables must be auto, small or large, not {}",
                excerpt(text)
            ))),
        }
    }
}
