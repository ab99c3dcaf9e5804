//! Splits lines into rows of cells.

use super::word::{self, GAPS, GAPS_AND_DASH};

/// The separators, from the one that binds most loosely. Spaces come after them all.
const SEPARATORS: &[u8] = b"/|;,\t";

/// The cells of one row. An empty one is `""`, and every other is a slice of `line`.
pub(super) struct Row<'a> {
    pub(super) line: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// Whether only spaces separate the cells, so that a blank could hide among them.
    pub(super) is_spaced: bool,
}

impl Row<'_> {
    /// Whether a cell is the blank in any form but the highest number.
    pub(super) fn has_blank(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| word::is_mark(cell) || matches!(word::number(cell), Some(-1 | 0)))
    }

    /// Drops empty cells from the ends of a flat list, unless the list needs one as its blank.
    pub(super) fn drop_padding(&mut self, width: Option<usize>) {
        let count = self.cells.len();
        let fits = width.map_or(count.isqrt().pow(2) == count, |width| count.is_multiple_of(width));
        let all = self.cells.clone();
        let end = all.iter().rposition(|cell| !word::is_empty(cell)).map_or(0, |last| last + 1);
        self.cells.truncate(end);
        self.cells.drain(..all[..end].iter().take_while(|cell| word::is_empty(cell)).count());
        if fits && self.cells.len() + 1 == count && !self.has_blank() {
            self.cells = all;
        }
    }
}

/// The rows in `lines`. A flat list, written across or down, is one row.
pub(super) fn rows<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let gaps = if dashes_separate(lines) { GAPS_AND_DASH } else { GAPS };
    let mut rows = split(lines.to_vec(), gaps);
    rows.retain(|row| !row.cells.iter().all(|cell| word::is_empty(cell)));
    if rows.len() > 1 {
        drop_empty_columns(&mut rows);
    }
    if let Some(runs) = split_runs(&rows) {
        return runs;
    }
    if rows.len() > 1 && rows.iter().all(|row| row.cells.len() == 1) {
        let cells = rows.iter().map(|row| row.cells[0]).collect();
        return vec![Row { line: "", cells, is_spaced: false }];
    }
    rows
}

/// One dash inside a word is a blank, as in `1234-5678`. More are separators, as in `2-3-4`.
fn dashes_separate(lines: &[&str]) -> bool {
    let is_cell = |byte: u8| !GAPS_AND_DASH.as_bytes().contains(&byte);
    let windows = lines.iter().flat_map(|line| line.as_bytes().windows(3));
    windows.filter(|bytes| bytes[1] == b'-' && is_cell(bytes[0]) && is_cell(bytes[2])).count() > 1
}

/// A separator ends a row if it has several cells on one side, and otherwise ends a cell.
fn split<'a>(mut lines: Vec<&'a str>, gaps: &str) -> Vec<Row<'a>> {
    for &separator in SEPARATORS {
        if !lines.iter().any(|line| line.as_bytes().contains(&separator)) {
            continue;
        }
        let mut fields = Vec::new();
        let (mut fewest, mut most) = (usize::MAX, 0);
        for field in lines.iter().flat_map(|line| word::fields(line, separator)) {
            let count = word::words(field, gaps).len();
            if count > 0 {
                fields.push(field);
                (fewest, most) = (fewest.min(count), most.max(count));
            }
        }
        let ends_rows = match separator {
            b'/' => most > 1 || lines.len() == 1,
            b'|' | b';' => most > 1,
            // These are mixed with spaces so freely that only equal groups are taken as rows.
            _ => most > 1 && (fields.len() == lines.len() || (lines.len() == 1 && fewest == most)),
        };
        if !ends_rows {
            return lines.iter().map(|line| separated(line, separator, gaps)).collect();
        }
        lines = fields;
    }
    lines.iter().map(|line| Row { line, cells: word::words(line, gaps), is_spaced: true }).collect()
}

fn separated<'a>(line: &'a str, separator: u8, gaps: &str) -> Row<'a> {
    let mut cells = Vec::new();
    for field in word::fields(line, separator) {
        let words = word::words(field, gaps);
        cells.extend_from_slice(if words.is_empty() { &[""] } else { &words });
    }
    Row { line, cells, is_spaced: false }
}

/// Drops what a frame, a trailing comma or a spreadsheet's margin leaves.
fn drop_empty_columns(rows: &mut [Row]) {
    // The end of the frame goes first, or a row that is a cell short would take it for the blank.
    if rows.iter().all(|row| row.cells.last() == Some(&"")) {
        for row in &mut *rows {
            row.cells.pop();
        }
    }
    let mut is_used = vec![false; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for row in &*rows {
        for (is_used, cell) in is_used.iter_mut().zip(&row.cells) {
            *is_used |= !word::is_empty(cell);
        }
    }
    for row in rows {
        let mut is_used = is_used.iter();
        row.cells.retain(|_| is_used.next() == Some(&true));
    }
}

/// The rows, if they are written with a character for each cell: `123804765` or `123/804/765`.
fn split_runs<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let mut words: Vec<&str> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    words.retain(|word| !word::is_empty(word));
    if let [word] = words[..]
        && let Some(cells) = hex_digits(word)
    {
        return Some(vec![Row { line: word, cells, is_spaced: false }]);
    }
    // A list of separate numbers has both of these, however they are padded.
    let has = |tile| words.iter().any(|word| word::number(word) == Some(tile));
    if (has(1) && has(2)) || !words.iter().all(|word| word::is_run(word)) {
        return None;
    }
    let run = |line, is_spaced| Row { line, cells: characters(line, GAPS), is_spaced };
    if rows.len() == 1 {
        let runs: Vec<Row> = words.iter().map(|word| run(word, false)).collect();
        // `1234 5678` could be two rows, or one run with a space for its blank.
        let is_clear = runs.len() != 2 || runs.iter().any(Row::has_blank);
        return (is_clear && words.iter().all(|word| word.len() > 1)).then_some(runs);
    }
    // One row may be in two pieces, with a space for its blank.
    let is_runs = words.len() <= rows.len() + 1 && words.iter().any(|word| word.len() > 1);
    is_runs.then(|| rows.iter().map(|row| run(row.line, row.is_spaced)).collect())
}

/// The digits of a 64-bit number such as `0x1234_5678_9abc_def0`, whose leading zero may be left out.
fn hex_digits(word: &str) -> Option<Vec<&str>> {
    let mut digits = characters(word.strip_prefix("0x").or(word.strip_prefix("0X"))?, "_ULuln");
    if digits.len() == 15 && !digits.contains(&"0") {
        digits.insert(0, "0");
    }
    (digits.len() == 16).then_some(digits)
}

fn characters<'a>(text: &'a str, skipped: &str) -> Vec<&'a str> {
    let all = text.char_indices().map(|(index, next)| &text[index..index + next.len_utf8()]);
    all.filter(|character| !word::has_any(character, skipped)).collect()
}
