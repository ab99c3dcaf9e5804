//! The three ways to write moves.

use std::{fmt::Write, ops::Range, str::FromStr};

use super::{
    Puzzle,
    replay::{NOT_IN_LINE, Replay},
    tokens::fault,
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
            let fault = |cause: &str| fault(text, word.clone(), cause);
            let (step, count) =
                self.meaning(&text[word.clone()], &replay, &number).map_err(fault)?;
            replay.play(step, count, &fault)?;
        }
        Ok(replay.moves.into())
    }

    /// Where each move is in a text: one character, with the digits that belong to it.
    fn words(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let mut characters = text.char_indices().peekable();
        std::iter::from_fn(move || {
            let (start, _) = characters.find(|&(_, next)| !is_gap(next))?;
            while characters
                .next_if(|(_, next)| self != Self::Blank && next.is_ascii_digit())
                .is_some()
            {}
            Some(start..characters.peek().map_or(text.len(), |&(end, _)| end))
        })
    }

    /// The move that a word stands for and its count, or what is wrong with the word.
    fn meaning(
        self,
        word: &str,
        replay: &Replay,
        number: impl Fn(u16) -> i32,
    ) -> Result<(Move, usize), &'static str> {
        match self {
            Self::Blank => Ok((direction(word).ok_or(BLANK_LETTERS)?, 1)),
            Self::Tile => {
                let step = direction(word).ok_or(TILE_LETTERS)?.opposite();
                let count =
                    if word.len() == 1 { 1 } else { word[1..].parse().unwrap_or(usize::MAX) };
                if count == 0 { Err("has a count of 0") } else { Ok((step, count)) }
            }
            Self::Numbers => {
                let named = word.parse().ok().map(u32::cast_signed);
                match replay.tap(|tile| Some(number(tile)) == named) {
                    Ok((_, 2..)) | Err(NOT_IN_LINE) => Err("is not next to the blank"),
                    tap => tap,
                }
            }
        }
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

fn direction(word: &str) -> Option<Move> {
    word.chars().next().and_then(Move::from_letter)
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
        let step = |word: Range<usize>| {
            direction(&text[word.clone()]).ok_or_else(|| fault(text, word, BLANK_LETTERS))
        };
        Notation::Blank.words(text).map(step).collect()
    }
}
