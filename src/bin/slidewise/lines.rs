//! The lines of a stream, whatever ends them.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
};

use encoding_rs::WINDOWS_1252;

/// No more of a line or a grid is kept. It is past the length at which the library refuses a text.
pub const MOST_BYTES: usize = 2 << 20;

pub struct Lines<R> {
    input: BufReader<R>,
    pub count: u64,
    pub bytes_read: u64,
    is_after_return: bool,
    /// What [`Read`] has yet to give of the last line.
    unread: VecDeque<u8>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let (input, unread) = (BufReader::new(input), VecDeque::new());
        Self { input, count: 0, bytes_read: 0, is_after_return: false, unread }
    }

    /// Whether reading more might mean waiting for it.
    pub fn is_drained(&self) -> bool {
        self.input.buffer().iter().all(|&byte| byte <= b' ')
    }

    /// A line that ends in `\n`, `\r\n` or `\r`.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            if bytes.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let ends_last_line = self.is_after_return && bytes.starts_with(b"\n");
            let is_over = bytes.is_empty() || (end.is_some() && !ends_last_line);
            self.is_after_return = end.is_some_and(|end| bytes[end] == b'\r');
            line.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
            line.truncate(MOST_BYTES);
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.input.consume(used);
            self.bytes_read += used as u64;
            if is_over {
                self.count += 1;
                return Ok(Some(decoded(line)));
            }
        }
    }
}

/// Gives UTF-8 with `\n` for each line end, and never reads a line ahead.
impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty()
            && let Some(line) = self.next()?
        {
            self.unread = (line + "\n").into_bytes().into();
        }
        self.unread.read(buffer)
    }
}

/// What is not UTF-8 is taken as Windows-1252, in which Excel saves.
pub fn decoded(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned())
}
