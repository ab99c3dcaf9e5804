//! Cuts a stream into the texts of its boards, in constant memory.
//!
//! Empty lines part it into paragraphs. A paragraph is one grid, unless two of its lines each look
//! like a whole board, which two rows of a grid never do. Then it holds one board a line.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
    mem,
};

use encoding_rs::WINDOWS_1252;
use slidewise::Reader;

/// No more of a line or a grid is kept. It is past the length at which the library refuses a text.
pub const MOST_BYTES: usize = 2 << 20;

/// The text of one board, which may be malformed.
pub struct Record {
    pub text: String,
    /// Its first line, from 1.
    pub line: u64,
}

pub struct Records<R> {
    input: BufReader<R>,
    reader: Reader,
    lines_read: u64,
    pub bytes_read: u64,
    is_after_return: bool,
    paragraph: Paragraph,
    has_met_a_grid: bool,
    ready: VecDeque<Record>,
}

#[derive(Default)]
struct Paragraph {
    /// The lines so far, while they may be one grid.
    lines: Vec<Record>,
    bytes: usize,
    /// Which of them looks like a whole board.
    whole_line: Option<usize>,
    is_one_a_line: bool,
}

impl Paragraph {
    /// A lone line that looks whole is a row only if another is about as long.
    fn is_grid(&self) -> bool {
        let lengths: Vec<usize> = self.lines.iter().map(|line| cells(&line.text).len()).collect();
        self.whole_line.and_then(|whole| lengths.get(whole)).is_none_or(|&whole| {
            lengths.iter().filter(|length| length.abs_diff(whole) <= 1).count() > 1
        })
    }
}

impl<R: Read> Records<R> {
    pub fn new(input: R, reader: Reader) -> Self {
        Self {
            input: BufReader::new(input),
            reader,
            lines_read: 0,
            bytes_read: 0,
            is_after_return: false,
            paragraph: Paragraph::default(),
            has_met_a_grid: false,
            ready: VecDeque::new(),
        }
    }

    /// The next record. `before_waiting` is called whenever more input must be asked for.
    pub fn next(&mut self, before_waiting: &mut dyn FnMut()) -> io::Result<Option<Record>> {
        while self.ready.is_empty() {
            match self.next_line(before_waiting)? {
                Some(text) if !text.chars().all(is_filler) => self.take(text),
                Some(_) => self.end_paragraph(),
                None => {
                    self.end_paragraph();
                    break;
                }
            }
        }
        Ok(self.ready.pop_front())
    }

    fn take(&mut self, text: String) {
        let paragraph = &mut self.paragraph;
        if !paragraph.is_one_a_line && !is_comment(&text) && looks_whole(&text, &self.reader) {
            // A program that writes a board and waits for its answer sends no second line.
            let is_clear =
                || has_rows(&text) || (cells(&text).len() > 4 && self.reader.board(&text).is_ok());
            let is_awaited = self.input.buffer().iter().all(u8::is_ascii_whitespace)
                && !self.has_met_a_grid
                && paragraph.lines.iter().all(|line| is_remark(&line.text))
                && is_clear();
            let is_second = paragraph.whole_line.replace(paragraph.lines.len()).is_some();
            paragraph.is_one_a_line = is_second || is_awaited;
        }
        paragraph.bytes = paragraph.bytes.saturating_add(text.len() + size_of::<Record>());
        paragraph.lines.push(Record { text, line: self.lines_read });
        paragraph.is_one_a_line |= paragraph.bytes > MOST_BYTES;
        if paragraph.is_one_a_line {
            self.ready.extend(paragraph.lines.drain(..).filter(|line| !is_remark(&line.text)));
        }
    }

    fn end_paragraph(&mut self) {
        let paragraph = mem::take(&mut self.paragraph);
        let (is_grid, lines) = (paragraph.is_grid(), paragraph.lines);
        if !is_grid {
            self.ready.extend(lines.into_iter().filter(|line| !is_remark(&line.text)));
        } else if let Some(first) = lines.iter().find(|line| !is_remark(&line.text)) {
            self.has_met_a_grid |= lines.len() > 1;
            let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
            self.ready.push_back(Record { text: texts.join("\n"), line: first.line });
        }
    }

    /// A line that ends in `\n`, `\r\n` or `\r`.
    fn next_line(&mut self, before_waiting: &mut dyn FnMut()) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            if self.input.buffer().is_empty() {
                before_waiting();
            }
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
                self.lines_read += 1;
                return Ok(Some(decoded(line)));
            }
        }
    }
}

/// What is not UTF-8 is taken as Windows-1252, in which Excel saves.
pub fn decoded(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned())
}

/// Whether a line of only such characters is empty, as a spreadsheet's `,,,` is.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\u{1a}')
}

fn is_comment(line: &str) -> bool {
    let starts_with_any =
        |starts: &[&str]| starts.iter().any(|start| line.trim_start().starts_with(start));
    // A link, and the cells of a spreadsheet that have gone wrong.
    let lookalikes = ["#board=", "#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    let is_fence = starts_with_any(&["```"]) && cells(line).is_empty();
    is_fence || (starts_with_any(&["#", "//", "%", "sep="]) && !starts_with_any(&lookalikes))
}

/// Whether a line is a comment or a title such as `Puzzle 7:`, and so needs no answer.
fn is_remark(line: &str) -> bool {
    is_comment(line) || line.trim_end().ends_with(':')
}

/// Whether a text is a board, or has enough of the lowest tiles to be a mistyped one.
pub fn looks_whole(text: &str, reader: &Reader) -> bool {
    let cells = cells(text);
    let lowest = ["1", "2", "3", "4"].iter().filter(|tile| cells.contains(tile)).count();
    (cells.len() >= 6 && lowest >= 3) || has_rows(text) || reader.board(text).is_ok()
}

fn has_rows(line: &str) -> bool {
    line.contains('/') && line.split('/').all(|row| cells(row).len() > 1)
}

/// Roughly the cells of a text: its numbers, and the characters of a long or a lone word.
fn cells(text: &str) -> Vec<&str> {
    let is_number = |next: char| next.is_ascii_digit() || next == '?';
    let words = text.split(|next: char| !next.is_ascii_alphanumeric() && next != '?');
    let words: Vec<&str> =
        words.filter(|word| word.len() == 1 || word.contains(is_number)).collect();
    let is_run =
        |word: &str| words.len() == 1 || (word.len() > 8 && word.matches(is_number).count() > 7);
    let words = words.iter().map(|word| (word, is_run(word)));
    words.flat_map(|(word, is_run)| word.split_inclusive(move |_| is_run)).collect()
}
