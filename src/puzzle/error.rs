//! Everything that can be refused.

use std::fmt;

use super::GoalName;

/// Why a request was refused. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No moves lead from the board to the goal.
    #[error("{0}")]
    Unsolvable(Unsolvable),
    /// The input is no board, or the start and the goal differ in size.
    #[error("{0}")]
    InvalidBoard(String),
    /// A move cannot be read, or cannot be made.
    #[error("{0}")]
    InvalidMoves(String),
    /// An option has a value that is unknown or out of range.
    #[error("{0}")]
    InvalidOption(String),
    /// A side is over 100, a text is over 1 MB, or memory has run out.
    #[error("{0}")]
    TooLarge(String),
}

impl Error {
    /// The kind of error as JavaScript and JSON name it, such as `invalid-board`.
    #[must_use]
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unsolvable(_) => "unsolvable",
            Self::InvalidBoard(_) => "invalid-board",
            Self::InvalidMoves(_) => "invalid-moves",
            Self::InvalidOption(_) => "invalid-option",
            Self::TooLarge(_) => "too-large",
        }
    }

    /// Says that the board at fault is the goal.
    pub(crate) fn in_goal(self) -> Self {
        match self {
            Self::InvalidBoard(cause) => Self::InvalidBoard(format!("in the goal, {cause}")),
            other => other,
        }
    }

    /// Says that what is at fault came with a share link.
    pub(crate) fn in_link(self) -> Self {
        match self {
            Self::InvalidMoves(cause) => {
                Self::InvalidMoves(format!("in the link's moves, {cause}"))
            }
            Self::InvalidOption(cause) => Self::InvalidOption(format!("in the link, {cause}")),
            other => other,
        }
    }

    pub(crate) fn in_alike(cause: &str) -> Self {
        Self::InvalidOption(format!("among the alike tiles, {cause}"))
    }
}

/// What is known about a board that cannot reach its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsolvable {
    /// One exchange that makes the board solvable, the lower tile first. Any other would too, so
    /// it does not tell where a copy of a real puzzle went wrong.
    pub swap: [u16; 2],
    /// The name of the goal that was asked for, if it has one.
    pub goal: Option<GoalName>,
    /// The named goals that the board can reach.
    pub reachable: Vec<GoalName>,
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("unsolvable: no moves lead to ")?;
        match self.goal {
            Some(name) => write!(out, "the {name} goal ({})", name.description())?,
            None => out.write_str("the given goal")?,
        }
        let [first, second] = self.swap;
        write!(
            out,
            ". If you copied a real puzzle, check the copy: any two tiles may be mixed up. \
             One exchange that makes the board solvable is {first} and {second}"
        )?;
        for (index, name) in self.reachable.iter().enumerate() {
            let lead = if index == 0 { ". As it is, the board can reach" } else { " or" };
            write!(out, "{lead} the {name} goal ({})", name.description())?;
        }
        Ok(())
    }
}

/// The start of a user's text, in quotes and without control characters, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", start.replace(['\n', '\t'], " ").replace(char::is_control, "\u{fffd}"))
}
