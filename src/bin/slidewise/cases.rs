//! Reads the boards in a judge's input one by one, in constant memory.

use std::io::{self, Read};

use slidewise::{Board, Size};

use crate::lines::{Lines, MOST_BYTES};

/// No count or tile is this long, so no more of such a word is quoted.
const LONGEST_WORD: usize = 20;

#[derive(Debug)]
pub enum Fault {
    Malformed(String),
    Unreadable(io::Error),
}

pub struct Cases<R> {
    lines: Lines<R>,
    /// The number of cells along each side of a board.
    side: usize,
    /// What is left of the last line, back to front, with no space before its first word.
    rest: Vec<char>,
}

impl<R: Read> Cases<R> {
    pub fn new(input: R, side: usize) -> Self {
        Self { lines: Lines::new(input), side, rest: Vec::new() }
    }

    /// Whether reading more might mean waiting for it.
    pub fn is_drained(&self) -> bool {
        self.rest.is_empty() && self.lines.is_drained()
    }

    /// Whether anything but spaces is left.
    pub fn has_more(&mut self) -> Result<bool, Fault> {
        while self.rest.is_empty()
            && let Some(line) = self.lines.next().map_err(Fault::Unreadable)?
        {
            if line.len() >= MOST_BYTES {
                return Err(Fault::Malformed("a line is over 1 MB: give one case a line".into()));
            }
            self.rest.extend(line.trim_matches(is_space).chars().rev());
        }
        Ok(!self.rest.is_empty())
    }

    pub fn count(&mut self) -> Result<u64, Fault> {
        if !self.has_more()? {
            return Err(Fault::Malformed("the input is empty: give the number of cases".into()));
        }
        let word = self.word(LONGEST_WORD);
        let cause = format!("the input must start with the number of cases, not \"{word}\"");
        word.parse().map_err(|_| Fault::Malformed(cause))
    }

    pub fn board(&mut self) -> Result<Board, Fault> {
        self.has_more()?;
        let (cells, line) = (self.side * self.side, self.lines.count);
        let malformed = |cause| Fault::Malformed(format!("line {line}: {cause}"));
        // On 3x3 each character is a cell, and on 4x4 each word.
        let longest = if self.side == 3 { 1 } else { LONGEST_WORD };
        let mut tiles = Vec::with_capacity(cells);
        for read in 0..cells {
            if !self.has_more()? {
                return Err(malformed(format!("the input ends after {read} of {cells} cells")));
            }
            let word = self.word(longest);
            let tile = if word.eq_ignore_ascii_case("x") { Ok(0) } else { word.parse() };
            tiles.push(tile.map_err(|_| malformed(format!("\"{word}\" is not a tile")))?);
        }
        // Only a whole board may follow on the same line. Otherwise this one has a cell too many,
        // or lacks one and has borrowed it from the next.
        let ahead = self.rest.rsplit(|&next| is_space(next)).flat_map(|word| word.chunks(longest));
        if (1..cells).contains(&ahead.take(cells).count()) {
            return Err(malformed(format!("the board does not have exactly {cells} cells")));
        }
        let board = Size::new(self.side, self.side).and_then(|size| Board::new(size, tiles));
        board.map_err(|error| malformed(error.to_string()))
    }

    fn word(&mut self, longest: usize) -> String {
        let word = (0..longest).map_while(|_| self.rest.pop_if(|next| !is_space(*next))).collect();
        while self.rest.pop_if(|next| is_space(*next)).is_some() {}
        word
    }
}

/// Spaces include the Ctrl-Z that ends some old files.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{1a}'
}
