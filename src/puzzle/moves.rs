//! Moves of the blank, and the order that breaks ties between them.

use std::{fmt, ops::Deref, str::FromStr};

use super::{Error, excerpt};

/// Where the blank goes. The tile that slides goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `u`
    Up,
    /// `d`
    Down,
    /// `l`
    Left,
    /// `r`
    Right,
}

impl Move {
    /// Every move, each at the index `step as usize`.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The columns to the right and the rows down that the blank goes.
    #[inline]
    pub(crate) const fn offset(self) -> [i8; 2] {
        [[0, -1], [0, 1], [-1, 0], [1, 0]][self as usize]
    }

    /// 0 for a move along a row, and 1 for a move along a column.
    #[inline]
    pub(crate) const fn axis(self) -> usize {
        ((self as usize) < 2) as usize
    }

    /// The move's letter: `u`, `d`, `l` or `r`.
    #[must_use]
    pub const fn letter(self) -> char {
        b"udlr"[self as usize] as char
    }

    /// The move with this letter, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.letter() == letter.to_ascii_lowercase())
    }
}

/// A sequence of moves. It prints as the blank's letters, such as `dlur`, and derefs to a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Move>);

impl Moves {
    /// The blank's letters, without the cost of a formatter.
    pub(crate) fn letters(&self) -> String {
        String::from_utf8(self.iter().map(|step| step.letter() as u8).collect()).unwrap_or_default()
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl From<Vec<Move>> for Moves {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.letters())
    }
}

/// The alphabet by which one of several shortest answers comes first. The default is `dlru`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Move; 4]);

impl Order {
    /// The four moves, first to last.
    pub(crate) const fn moves(self) -> [Move; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self([Move::Down, Move::Left, Move::Right, Move::Up])
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let moves: Option<Vec<Move>> = text.chars().map(Move::from_letter).collect();
        match moves.and_then(|moves| <[Move; 4]>::try_from(moves).ok()) {
            Some(moves) if Move::ALL.iter().all(|step| moves.contains(step)) => Ok(Self(moves)),
            _ => Err(Error::InvalidOption(format!(
                "the order must hold each of u, d, l and r once, such as \"dlru\", not {}",
                excerpt(text)
            ))),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Moves(self.0.to_vec()).fmt(out)
    }
}
