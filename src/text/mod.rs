//! Boards and moves as text.

mod notation;
mod numbers;
mod quick;
mod reader;

use std::str::FromStr;

pub use notation::Notation;
pub(crate) use numbers::board_from_numbers;

use crate::puzzle::{Board, Error, GoalName, excerpt};

/// The longest text that is read as a board.
const MAX_TEXT_BYTES: usize = 1 << 20;

impl Board {
    /// Reads a board as people type or paste it. `width` is needed only for a flat list that is
    /// not square.
    ///
    /// ```
    /// use slidewise::Board;
    ///
    /// let board = Board::parse("4 1 2 5 x 3", Some(3))?;
    /// assert_eq!(board.to_string(), "4 1 2/5 0 3");
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::InvalidBoard`], naming the row or tile at fault, if the text has no reading or more
    /// than one. [`Error::TooLarge`] for text over 1 MB or a side over 100.
    /// [`Error::InvalidOption`] for a width under 2.
    pub fn parse(text: &str, width: Option<usize>) -> Result<Self, Error> {
        let quick = if matches!(width, None | Some(3)) { quick::read(text) } else { None };
        quick.map_or_else(|| reader::read(text, width), Ok)
    }

    /// Reads a goal for this board: a [`GoalName`], or a board. A flat list takes this board's size.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidOption`] for an unknown name, [`Error::InvalidBoard`] for a goal of another
    /// size, and otherwise as [`parse`](Self::parse).
    pub fn parse_goal(&self, text: &str) -> Result<Self, Error> {
        let name = text.trim_ascii();
        let is_name = (1..=32).contains(&name.len())
            && name.starts_with(|first: char| first.is_ascii_alphabetic())
            && !name.bytes().any(|byte| byte.is_ascii_digit() || !byte.is_ascii());
        if is_name {
            return Ok(name.parse::<GoalName>()?.board(self.size()));
        }
        // A goal that is a board at some other width is refused for its size, which says more.
        let goal = Self::parse(text, Some(self.size().width()))
            .or_else(|error| Self::parse(text, None).map_err(|_| error))
            .map_err(Error::in_goal)?;
        self.check_same_size(&goal)?;
        Ok(goal)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}
