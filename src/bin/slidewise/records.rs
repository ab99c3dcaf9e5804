//! Cuts a stream into the texts of its boards, in constant memory.
//!
//! Empty lines part it into paragraphs. A paragraph is one grid, unless two of its lines each look
//! like a whole board, which two rows of a grid never do. Then it holds one board a line.

use std::{
    collections::VecDeque,
    io::{self, Read},
    mem,
};

use slidewise::Reader;

use crate::{
    arguments::Arguments,
    lines::{Lines, MOST_BYTES},
    table::{BOARD_NAMES, Header},
};

/// So many lines are looked through for a table's header before a title above it is called no board.
const TITLE_LINES: u64 = 10;

/// The text of one board, which may be malformed.
pub struct Record {
    pub text: String,
    /// Its first line, from 1.
    pub line: u64,
    /// How far the input had been read at the end of that line.
    pub bytes_read: u64,
}

impl Record {
    fn counts(&self, arguments: &Arguments) -> bool {
        !is_remark(&self.text) || states_rules(&self.text, arguments)
    }
}

pub struct Records<'a, R> {
    pub lines: Lines<R>,
    /// The header of a table, at which the records end.
    pub header: Option<Header>,
    arguments: &'a Arguments,
    reader: Reader,
    has_begun: bool,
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

impl<'a, R: Read> Records<'a, R> {
    pub fn new(input: R, arguments: &'a Arguments) -> Self {
        Self {
            lines: Lines::new(input),
            header: None,
            arguments,
            reader: arguments.reader(),
            has_begun: false,
            paragraph: Paragraph::default(),
            has_met_a_grid: false,
            ready: VecDeque::new(),
        }
    }

    pub fn next(&mut self) -> io::Result<Option<Record>> {
        let may_be_titles = |lines: &Lines<R>| lines.count < TITLE_LINES && !lines.is_drained();
        while self.header.is_none() && (self.ready.is_empty() || may_be_titles(&self.lines)) {
            let Some(text) = self.lines.next()? else {
                self.end_paragraph();
                break;
            };
            // A column of numbers may be headed `#`.
            let is_numbered = ["#,", "#;", "#\t"].iter().any(|start| text.starts_with(start));
            let may_be_header = !self.has_begun && (is_numbered || !is_comment(&text));
            self.header = may_be_header.then(|| Header::of(&text)).flatten();
            if self.header.is_some() {
                self.end_paragraph();
                self.ready.retain(|Record { text, .. }| {
                    looks_whole(text, &self.reader) || states_rules(text, self.arguments)
                });
            } else if text.chars().all(is_filler) {
                self.end_paragraph();
            } else {
                self.take(text);
            }
        }
        self.has_begun = true;
        Ok(self.ready.pop_front())
    }

    fn take(&mut self, text: String) {
        let paragraph = &mut self.paragraph;
        if !paragraph.is_one_a_line && !is_comment(&text) && looks_whole(&text, &self.reader) {
            // A program that writes a board and waits for its answer sends no second line.
            let is_clear =
                || has_rows(&text) || (cells(&text).len() > 4 && self.reader.board(&text).is_ok());
            let is_awaited = self.lines.is_drained()
                && !self.has_met_a_grid
                && paragraph.lines.iter().all(|line| is_remark(&line.text))
                && is_clear();
            let is_second = paragraph.whole_line.replace(paragraph.lines.len()).is_some();
            paragraph.is_one_a_line = is_second || is_awaited;
        }
        paragraph.bytes = paragraph.bytes.saturating_add(text.len() + size_of::<Record>());
        let Lines { count: line, bytes_read, .. } = self.lines;
        paragraph.lines.push(Record { text, line, bytes_read });
        paragraph.is_one_a_line |= paragraph.bytes > MOST_BYTES;
        if paragraph.is_one_a_line {
            self.ready.extend(paragraph.lines.drain(..).filter(|line| line.counts(self.arguments)));
        }
    }

    fn end_paragraph(&mut self) {
        let paragraph = mem::take(&mut self.paragraph);
        let (is_grid, lines) = (paragraph.is_grid(), paragraph.lines);
        if !is_grid {
            self.ready.extend(lines.into_iter().filter(|line| line.counts(self.arguments)));
        } else if let Some(first) = lines.iter().find(|line| line.counts(self.arguments)) {
            self.has_met_a_grid |= lines.len() > 1;
            let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
            self.ready.push_back(Record { text: texts.join("\n"), ..*first });
        }
    }
}

/// Whether a line of only such characters is empty, as a spreadsheet's `,,,` is.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\u{1a}')
}

fn is_comment(line: &str) -> bool {
    let starts_with_any =
        |starts: &[&str]| starts.iter().any(|start| line.trim_start().starts_with(start));
    // A link, and the cells of a spreadsheet that have gone wrong.
    let lookalikes =
        "#board= #CALC! #DIV/0! #ERROR! #N/A #NAME? #NULL! #NUM! #REF! #SPILL! #VALUE!";
    let is_lookalike = || lookalikes.split(' ').any(|start| starts_with_any(&[start]));
    let is_fence = starts_with_any(&["```"]) && cells(line).is_empty();
    is_fence || (starts_with_any(&["#", "//", "%", "sep="]) && !is_lookalike())
}

/// Whether a line is a comment, a title such as `Puzzle 7:` or a lone heading, and so needs no answer.
pub fn is_remark(line: &str) -> bool {
    let is_heading = |name: &&str| line.trim_matches(is_filler).eq_ignore_ascii_case(name);
    is_comment(line) || line.trim_end().ends_with(':') || BOARD_NAMES.iter().any(is_heading)
}

/// Whether a text with no board in it says what would change the answers to those after it.
pub fn states_rules(text: &str, arguments: &Arguments) -> bool {
    let rules_with = |note: &str| {
        let goal = arguments.goal.as_ref().and(Some("standard"));
        let puzzle = Reader::default().read(&format!("1 2 3/4 5 6/7 8 0 # {note}"), goal).ok()?;
        Some((arguments.metric(&puzzle), puzzle.goal))
    };
    // Most texts are boards, and lack the letters of `goal` and `metric`.
    text.contains(['g', 'G', 'm', 'M'])
        && text.lines().all(|line| is_remark(line) || cells(line).len() < 2)
        && rules_with(&text.replace('\n', " ")).is_some_and(|rules| Some(rules) != rules_with(""))
}

/// Whether a text is a board, or has enough of the lowest tiles to be a mistyped one.
pub fn looks_whole(text: &str, reader: &Reader) -> bool {
    let cells = cells(text);
    let lowest = ["1", "2", "3", "4"].iter().filter(|tile| cells.contains(tile)).count();
    (cells.len() >= 6 && lowest >= 3) || has_rows(text) || reader.board(text).is_ok()
}

/// How many words of language a text has, or 0 if it has enough cells to be a mistyped board.
pub fn words_in_title(text: &str, reader: &Reader) -> usize {
    let words = text.split_whitespace().filter(|word| word.matches(char::is_lowercase).count() > 1);
    if cells(text).len() > 2 || reader.board(text).is_ok() { 0 } else { words.count() }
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
