//! Reads the boards in a judge's input one by one, in constant memory.

use std::{
    io::{self, BufRead, BufReader, Read},
    mem,
};

use slidewise::{Board, Size};

/// No count or tile is this long, so the rest of such a word is not waited for.
const LONGEST_WORD: usize = 20;

#[derive(Debug)]
pub enum Fault {
    Malformed(String),
    Unreadable(io::Error),
}

pub struct Cases<R> {
    input: BufReader<R>,
    /// The number of cells along each side of a board.
    side: usize,
    /// The line of the next byte, from 1.
    line: usize,
    /// The cells of the next board, if it shares a line with the last one.
    ahead: Vec<String>,
}

impl<R: Read> Cases<R> {
    pub fn new(input: R, side: usize) -> Self {
        Self { input: BufReader::new(input), side, line: 1, ahead: Vec::new() }
    }

    /// Whether reading more might mean waiting for it.
    pub fn is_drained(&self) -> bool {
        self.ahead.is_empty() && self.input.buffer().iter().all(|&byte| is_space(byte))
    }

    /// Whether anything but spaces is left.
    pub fn has_more(&mut self) -> Result<bool, Fault> {
        Ok(!self.ahead.is_empty() || self.skip_spaces()?)
    }

    pub fn count(&mut self) -> Result<u64, Fault> {
        if !self.skip_spaces()? {
            return Err(Fault::Malformed("the input is empty: give the number of cases".into()));
        }
        let word = self.word(LONGEST_WORD)?;
        word.parse().map_err(|_| {
            Fault::Malformed(format!(
                "the input must start with the number of cases, not \"{word}\""
            ))
        })
    }

    pub fn board(&mut self) -> Result<Board, Fault> {
        let cells = self.side * self.side;
        self.has_more()?;
        let line = self.line;
        let malformed = |cause| Fault::Malformed(format!("line {line}: {cause}"));
        let mut words = mem::take(&mut self.ahead);
        while words.len() < cells && self.skip_spaces()? {
            words.push(self.cell()?);
        }
        let tile = |word: &String| match word.as_str() {
            "x" | "X" => Ok(0),
            _ => word.parse().map_err(|_| malformed(format!("\"{word}\" is not a tile"))),
        };
        let tiles = words.iter().map(tile).collect::<Result<Vec<u16>, _>>()?;
        if tiles.len() < cells {
            return Err(malformed(format!(
                "the input ends after {} of {cells} cells",
                tiles.len()
            )));
        }
        // Only a whole board may follow on the same line. Otherwise this one has a cell too many,
        // or lacks one and has borrowed it from the next.
        while self.ahead.len() < cells && !self.is_at_line_end()? {
            let cell = self.cell()?;
            self.ahead.push(cell);
        }
        if (1..cells).contains(&self.ahead.len()) {
            return Err(malformed(format!("the board does not have exactly {cells} cells")));
        }
        let board = Size::new(self.side, self.side).and_then(|size| Board::new(size, tiles));
        board.map_err(|error| malformed(error.to_string()))
    }

    /// On 3x3 each character is a cell, and on 4x4 each word.
    fn cell(&mut self) -> Result<String, Fault> {
        self.word(if self.side == 3 { 1 } else { LONGEST_WORD })
    }

    fn word(&mut self, longest: usize) -> Result<String, Fault> {
        let mut word = Vec::new();
        while word.len() < longest
            && let Some(byte) = self.next_if(|byte| !is_space(byte))?
        {
            word.push(byte);
        }
        Ok(String::from_utf8_lossy(&word).into_owned())
    }

    /// Tells whether anything follows the spaces.
    fn skip_spaces(&mut self) -> Result<bool, Fault> {
        while let Some(byte) = self.next_if(is_space)? {
            self.line += usize::from(byte == b'\n');
        }
        Ok(self.peek()?.is_some())
    }

    fn is_at_line_end(&mut self) -> Result<bool, Fault> {
        while self.next_if(|byte| is_space(byte) && !matches!(byte, b'\n' | b'\r'))?.is_some() {}
        Ok(self.peek()?.is_none_or(is_space))
    }

    fn next_if(&mut self, test: fn(u8) -> bool) -> Result<Option<u8>, Fault> {
        Ok(self.peek()?.filter(|&byte| test(byte)).inspect(|_| self.input.consume(1)))
    }

    fn peek(&mut self) -> Result<Option<u8>, Fault> {
        Ok(self.input.fill_buf().map_err(Fault::Unreadable)?.first().copied())
    }
}

/// Spaces include the Ctrl-Z that ends some old files, and both bytes of a non-breaking space.
fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, 0x1a | 0xc2 | 0xa0)
}
