//! Reads moves in whichever way they are written.
//!
//! If the first token is a number, the moves are tiles, each perhaps with its direction. Otherwise
//! they are directions, each perhaps with a count, and playing them tells whose they are.

use std::ops::Range;

use super::{
    Notation, Puzzle,
    replay::Replay,
    tokens::{self, Token},
    words::names,
};
use crate::puzzle::{Board, Error, GoalName, Metric, Move, Moves};

impl Board {
    /// Reads moves as people write them: letters, words, arrows, compass points, lists in code,
    /// numbered lines, or tiles, of which each slides its whole run and may have its direction. A
    /// count of the moves, such as `cost: 7`, must agree with them.
    ///
    /// Directions may be the blank's or the tiles'. Without a `notation`, the reading that can be
    /// played is taken. If both can, it is the one that reaches the standard goal, and failing that
    /// the blank's, unless there are counts as in `L2U`.
    ///
    /// ```
    /// use slidewise::Board;
    ///
    /// let board: Board = "1 2 3/0 4 5/7 8 6".parse()?;
    /// for text in ["right, right, down", "L2U", "5 6", "4L-5L-6U"] {
    ///     assert_eq!(board.read_moves(text, None)?.to_string(), "rrd");
    /// }
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Notation::parse`].
    pub fn read_moves(&self, text: &str, notation: Option<Notation>) -> Result<Moves, Error> {
        let goal = GoalName::Standard.board(self.size());
        Puzzle::of(self.clone(), goal.into()).read_moves(text, notation)
    }
}

impl Puzzle {
    /// [`Board::read_moves`], with this puzzle's goal and its tiles' numbers.
    ///
    /// # Errors
    ///
    /// As for [`Notation::parse`].
    pub fn read_moves(&self, text: &str, notation: Option<Notation>) -> Result<Moves, Error> {
        let Some((count, text)) = tokens::without_count(text) else {
            return self.read_uncounted(text, notation);
        };
        let moves = self.read_uncounted(&text, notation)?;
        if count != moves.len() && count != Metric::Slides.cost(&moves) {
            let cause = format!("the count of moves is given as {count}, but is {}", moves.len());
            return Err(Error::InvalidMoves(cause + ": look for a missing or extra move"));
        }
        Ok(moves)
    }

    /// Whether each letter in `text` could be a tile that is slid in its turn.
    fn could_name_tiles(&self, text: &str, letter_a: u16) -> bool {
        let mut replay = Replay::new(&self.start);
        let mut letters = names(text).flat_map(str::bytes).peekable();
        letters.peek().is_some()
            && letters.all(|letter| {
                let number = i32::from(letter_a) + i32::from(letter % 32) - 1;
                let tap =
                    replay.tap(|tile| letter.is_ascii_alphabetic() && self.number(tile) == number);
                tap.is_ok_and(|(step, count)| (0..count).all(|_| replay.slide(step).is_some()))
            })
    }

    fn read_uncounted(&self, text: &str, notation: Option<Notation>) -> Result<Moves, Error> {
        if notation.is_none() && self.letter_a.is_some_and(|a| self.could_name_tiles(text, a)) {
            let advice = "write tiles as numbers, or directions as words";
            return Err(Error::InvalidMoves(format!("these letters could be tiles: {advice}")));
        }
        let written = WrittenMoves::new(self, text)?;
        let [usual, other] = match notation {
            Some(notation) => return written.play(notation).1,
            None if written.starts_with_a_tile => return written.play(Notation::Numbers).1,
            None if written.has_numbers => [Notation::Tile, Notation::Blank],
            None => [Notation::Blank, Notation::Tile],
        }
        .map(|notation| written.play(notation));
        if other.0 > usual.0 { other.1 } else { usual.1 }
    }
}

/// How well a reading fits: the moves that could be made, or one of these if all could.
type Fit = usize;
const PLAYABLE: Fit = usize::MAX - 1;
const SOLVING: Fit = usize::MAX;

struct WrittenMoves<'a> {
    puzzle: &'a Puzzle,
    text: &'a str,
    starts_with_a_tile: bool,
    has_numbers: bool,
    /// As in `r → r → d` and `4 → 5 → 6`.
    arrows_separate: bool,
}

impl<'a> WrittenMoves<'a> {
    fn new(puzzle: &'a Puzzle, text: &'a str) -> Result<Self, Error> {
        let (mut first, mut last) = (None, None);
        let (mut has_numbers, mut has_directions) = (false, false);
        tokens::scan(text, &mut |token, _| {
            has_numbers |= matches!(token, Token::Number(_));
            has_directions |= matches!(token, Token::Direction(_));
            (first, last) = (first.or(Some(token)), Some(token));
            Ok(())
        })?;
        let [starts_with_a_tile, ends_with_a_tile] =
            [first, last].map(|token| matches!(token, Some(Token::Number(_))));
        let arrows_separate = has_directions || (starts_with_a_tile && ends_with_a_tile);
        Ok(Self { puzzle, text, starts_with_a_tile, has_numbers, arrows_separate })
    }

    fn play(&self, notation: Notation) -> (Fit, Result<Moves, Error>) {
        let mut replay = Replay::new(&self.puzzle.start);
        // The move before this token, if the token could complete it, and where it is written.
        let mut open: Option<(Move, Range<usize>)> = None;
        let result = tokens::scan(self.text, &mut |token, place| {
            let before = open.take();
            let start = before.as_ref().map_or(place.start, |before| before.1.start);
            let fault = |cause: &str| tokens::fault(self.text, place.clone(), cause);
            let pair_fault = |cause: &str| tokens::fault(self.text, start..place.end, cause);
            let blanks =
                |step: Move| if notation == Notation::Blank { step } else { step.opposite() };
            match (token, before) {
                (Token::Arrow(Move::Right), _) if self.arrows_separate => Ok(()),
                (Token::Number(number), _) if self.starts_with_a_tile => {
                    let is_meant = |tile| self.puzzle.number(tile) as usize == number;
                    let (step, count) = replay.tap(is_meant).map_err(fault)?;
                    open = Some((step, place.clone()));
                    replay.play(step, count, &fault)
                }
                (Token::Direction(step) | Token::Arrow(step), before)
                    if self.starts_with_a_tile =>
                {
                    match before {
                        Some((made, _)) if made == blanks(step) => Ok(()),
                        Some(_) => Err(pair_fault("is not the way that this tile can slide")),
                        None => Err(fault("has no tile before it")),
                    }
                }
                _ if notation == Notation::Numbers => Err(fault("is not a tile of this board")),
                (Token::Direction(step) | Token::Arrow(step), _) => {
                    open = Some((blanks(step), place.clone()));
                    replay.play(blanks(step), 1, &fault)
                }
                (Token::Number(count @ 1..), Some((step, before))) if before.end == place.start => {
                    replay.play(step, count - 1, &pair_fault)
                }
                (Token::Number(_), _) => Err(fault("is not a count: write one from 1, as in L2")),
            }
        });
        let end = Board::of(self.puzzle.start.size(), replay.tiles);
        match result {
            Ok(()) if self.puzzle.goal.is_met_by(&end) => (SOLVING, Ok(replay.moves.into())),
            Ok(()) => (PLAYABLE, Ok(replay.moves.into())),
            Err(error) => (replay.moves.len(), Err(error)),
        }
    }
}
