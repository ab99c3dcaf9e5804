//! The three ways to write moves.

use std::{fmt::Write, str::FromStr};

use super::{
    Puzzle,
    replay::{NOT_IN_LINE, Replay},
};
use crate::puzzle::{Board, Error, Move, Moves, excerpt};

/// A way to write moves. It parses from `blank`, `tile` or `numbers`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Where the blank goes: `rrd`.
    #[default]
    Blank,
    /// Where the tiles go, with a count for a repeat, as slidysim writes it: `L2U`.
    Tile,
    /// The tiles to slide: `4 5 6`.
    Numbers,
}

impl Notation {
    /// Writes `moves`, made from `board`, in this notation.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidMoves`], with the position of the first move that leaves the board.
    pub fn format(self, board: &Board, moves: &[Move]) -> Result<String, Error> {
        self.write(board, moves, i32::from)
    }

    fn write(
        self,
        board: &Board,
        moves: &[Move],
        number: impl Fn(u16) -> i32,
    ) -> Result<String, Error> {
        board.apply(moves)?;
        let mut text = String::with_capacity(moves.len());
        match self {
            Self::Blank => text.extend(moves.iter().map(|step| step.letter())),
            Self::Tile => {
                for run in moves.chunk_by(Move::eq) {
                    text.push(run[0].opposite().letter().to_ascii_uppercase());
                    if run.len() > 1 {
                        _ = write!(text, "{}", run.len());
                    }
                }
            }
            Self::Numbers => {
                let mut replay = Replay::new(board);
                for tile in moves.iter().filter_map(|&step| replay.slide(step)) {
                    let gap = if text.is_empty() { "" } else { " " };
                    _ = write!(text, "{gap}{}", number(tile));
                }
            }
        }
        Ok(text)
    }

    /// Reads moves in this notation, and checks that they can be made from `board`. Letters may be
    /// in either case. Spaces, line ends and commas between moves are skipped.
    /// [`Board::read_moves`] takes looser forms too.
    ///
    /// ```
    /// use slidewise::Notation;
    ///
    /// let board = "1 2 3/0 4 5/7 8 6".parse()?;
    /// let moves = Notation::Tile.parse(&board, "L2U")?;
    /// assert_eq!(moves.to_string(), "rrd");
    /// assert_eq!(Notation::Numbers.format(&board, &moves)?, "4 5 6");
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::InvalidMoves`], with the position in `text`, counted in characters from 1, of the
    /// first move that cannot be read or made. [`Error::TooLarge`] for over 20 million moves.
    pub fn parse(self, board: &Board, text: &str) -> Result<Moves, Error> {
        self.read(board, text, i32::from)
    }

    fn read(self, board: &Board, text: &str, number: impl Fn(u16) -> i32) -> Result<Moves, Error> {
        let mut replay = Replay::new(board);
        for word in self.words(text) {
            let (step, count) = match self {
                Self::Blank => (word.direction(BLANK_LETTERS)?, 1),
                Self::Tile => (word.direction(TILE_LETTERS)?.opposite(), word.count()?),
                Self::Numbers => (word.towards(&replay, &number)?, 1),
            };
            replay.play(step, count, &|cause| word.fault(cause))?;
        }
        Ok(replay.moves.into())
    }

    /// Splits a text into moves: one character each, with the digits that belong to it.
    fn words(self, text: &str) -> impl Iterator<Item = Word<'_>> {
        let mut characters = text.char_indices().zip(1..).peekable();
        std::iter::from_fn(move || {
            let ((start, first), position) = characters.find(|&((_, next), _)| !is_gap(next))?;
            let mut end = start + first.len_utf8();
            while self != Self::Blank
                && characters.next_if(|((_, next), _)| next.is_ascii_digit()).is_some()
            {
                end += 1;
            }
            Some(Word { text: &text[start..end], position })
        })
    }
}

impl Puzzle {
    /// [`Notation::format`] from this puzzle's start, with tiles named by their [numbers](Self::number).
    ///
    /// ```
    /// use slidewise::{Move, Notation, Reader};
    ///
    /// let puzzle = Reader::default().puzzle("0 1 2/3 4 5/6 -1 7", None)?;
    /// assert_eq!(puzzle.format_moves(&[Move::Right], Notation::Numbers)?, "7");
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Notation::format`].
    pub fn format_moves(&self, moves: &[Move], notation: Notation) -> Result<String, Error> {
        notation.write(&self.start, moves, |tile| self.number(tile))
    }

    /// [`Notation::parse`] from this puzzle's start, with tiles named by their numbers.
    pub(crate) fn parse_moves(&self, text: &str, notation: Notation) -> Result<Moves, Error> {
        notation.read(&self.start, text, |tile| self.number(tile))
    }
}

const BLANK_LETTERS: &str =
    "is not a move: use u, d, l and r, or choose the notation tile or numbers";
const TILE_LETTERS: &str = "is not a move: use U, D, L and R, each with an optional count";

fn is_gap(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, ',' | '\u{a0}' | '\u{feff}')
}

/// One move as written.
struct Word<'a> {
    text: &'a str,
    position: usize,
}

impl Word<'_> {
    fn fault(&self, cause: &str) -> Error {
        let text = excerpt(self.text);
        Error::InvalidMoves(format!("{text} at position {} {cause}", self.position))
    }

    fn direction(&self, advice: &str) -> Result<Move, Error> {
        self.text.chars().next().and_then(Move::from_letter).ok_or_else(|| self.fault(advice))
    }

    /// The move that slides the tile that this word names.
    fn towards(&self, replay: &Replay, number: impl Fn(u16) -> i32) -> Result<Move, Error> {
        let named = self.text.parse().ok().map(u32::cast_signed);
        match replay.tap(|tile| Some(number(tile)) == named) {
            Ok((step, 1)) => Ok(step),
            Ok(_) | Err(NOT_IN_LINE) => Err(self.fault("is not next to the blank")),
            Err(cause) => Err(self.fault(cause)),
        }
    }

    /// The count after the letter.
    fn count(&self) -> Result<usize, Error> {
        match &self.text[1..] {
            "" => Ok(1),
            digits => match digits.parse().unwrap_or(usize::MAX) {
                0 => Err(self.fault("has a count of 0")),
                count => Ok(count),
            },
        }
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = [("blank", Self::Blank), ("tile", Self::Tile), ("numbers", Self::Numbers)];
        let known = names.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        known.map(|(_, notation)| notation).ok_or_else(|| {
            Error::InvalidOption(format!(
                "there is no notation named {}: use blank, tile or numbers",
                excerpt(text)
            ))
        })
    }
}

impl FromStr for Moves {
    type Err = Error;

    /// Reads the blank's letters. [`Notation::parse`] also checks them against a board.
    fn from_str(text: &str) -> Result<Self, Error> {
        Notation::Blank.words(text).map(|word| word.direction(BLANK_LETTERS)).collect()
    }
}
