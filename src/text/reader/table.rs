//! Splits lines into rows of cells.

use super::{GAPS, GAPS_AND_DASH, OPEN, ReadError, spacing, word};
use crate::text::grid::count_of_cells;
use crate::text::words::{natural, words};

/// The separators, from the one that binds most loosely. Spaces come after them all.
const SEPARATORS: [char; 5] = ['/', '|', ';', ',', '\t'];

/// The cells of one row. An empty one is `""`, and every other is a slice of `line`.
pub(super) struct Row<'a> {
    pub(super) line: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// Whether only spaces separate the cells, so that a blank could hide among them.
    pub(super) is_spaced: bool,
}

impl<'a> Row<'a> {
    pub(super) fn of(line: &'a str, cells: &[&'a str]) -> Self {
        Self { line, cells: cells.to_vec(), is_spaced: false }
    }
}

/// The rows in `lines`. A flat list, written across or down, is one row.
pub(super) fn rows<'a>(lines: &[&'a str], width: Option<usize>) -> Vec<Row<'a>> {
    let gaps = if dashes_separate(lines) { GAPS_AND_DASH } else { GAPS };
    let mut rows = split_rows(lines.to_vec(), gaps);
    rows.retain(|row| !row.cells.iter().all(|cell| word::is_empty(cell)));
    // A stray letter makes its row longer, and must not push an empty blank into the margin.
    let is_even = rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
    if rows.len() > 1 {
        drop_empty_columns(&mut rows);
    }
    if let Some(runs) = split_runs(&rows) {
        rows = runs;
    } else if rows.len() > 1 && rows.iter().all(|row| row.cells.len() == 1) {
        rows = vec![Row::of("", &cells(&rows))];
    }
    if let [list] = &mut rows[..] {
        drop_padding(list, width);
    }
    if !has_blank(&rows) {
        let all = rows.iter_mut().flat_map(|row| &mut row.cells);
        let mut letters = all.filter(|cell| word::letter(cell).is_some());
        match (letters.next(), letters.next()) {
            (Some(only_letter), None) if is_even => *only_letter = "_",
            _ => spacing::insert_blank(&mut rows),
        }
    }
    rows
}

pub(super) fn cells<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    rows.iter().flat_map(|row| &row.cells).copied().collect()
}

/// The cells that are not empty.
pub(super) fn filled<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    cells(rows).into_iter().filter(|cell| !word::is_empty(cell)).collect()
}

/// Whether a cell is the blank in any form but the highest number, or is open to it.
pub(super) fn has_blank(rows: &[Row]) -> bool {
    let is_blank = |cell| word::is_mark(cell) || matches!(word::number(cell), Some(-1 | 0 | OPEN));
    cells(rows).into_iter().any(is_blank)
}

/// Whether so many cells fill rows of this width, or else a square.
pub(super) fn fills_rows(cells: usize, width: Option<usize>) -> bool {
    width.map_or(cells.isqrt().pow(2) == cells, |width| cells.is_multiple_of(width))
}

/// The length that all the rows share.
pub(super) fn common_width(rows: &[Row]) -> Result<usize, ReadError> {
    let length = |row: usize| rows[row].cells.len();
    let count = |row: &usize| {
        (rows.iter().filter(|other| other.cells.len() == length(*row)).count(), length(*row))
    };
    let usual = [rows.len() - 1, 1, 0].into_iter().max_by_key(count).unwrap_or(0);
    let describe = |row| format!("row {} has {}", row + 1, count_of_cells(length(row)));
    let mut odd = (0..rows.len()).filter(|&row| length(row) != length(usual)).map(describe);
    let Some(first) = odd.next() else { return Ok(length(usual)) };
    let second = odd.next().map_or(String::new(), |second| format!(" and {second}"));
    let advice = if has_blank(rows) {
        "make the rows equally long"
    } else {
        "write 0 or x where the blank is"
    };
    Err(invalid!("{first}{second}, but {}: {advice}", describe(usual)))
}

/// Drops empty cells from the ends of a flat list, unless the list needs one as its blank.
fn drop_padding(list: &mut Row, width: Option<usize>) {
    let (all, is_filled) = (&list.cells, |cell: &&str| !word::is_empty(cell));
    let end = all.iter().rposition(is_filled).map_or(0, |last| last + 1);
    let kept = [Row::of(list.line, &all[all.iter().position(is_filled).unwrap_or(0)..end])];
    if kept[0].cells.len() + 1 != all.len() || !fills_rows(all.len(), width) || has_blank(&kept) {
        [*list] = kept;
    }
}

/// One dash inside a word is a blank, as in `1234-5678`. More are separators, as in `2-3-4`.
fn dashes_separate(lines: &[&str]) -> bool {
    let is_cell = |byte: u8| !GAPS_AND_DASH.contains(&byte.into());
    let windows = lines.iter().flat_map(|line| line.as_bytes().windows(3));
    windows.filter(|bytes| bytes[1] == b'-' && is_cell(bytes[0]) && is_cell(bytes[2])).count() > 1
}

/// A separator ends a row if it has several cells on one side, and otherwise ends a cell.
fn split_rows<'a>(mut lines: Vec<&'a str>, gaps: &[char]) -> Vec<Row<'a>> {
    for separator in SEPARATORS {
        if !lines.iter().any(|line| line.contains(separator)) {
            continue;
        }
        let mut fields = Vec::new();
        let (mut fewest, mut most) = (usize::MAX, 0);
        for field in lines.iter().flat_map(|line| line.split(separator)) {
            let count = words(field, gaps).len();
            if count > 0 {
                fields.push(field);
                (fewest, most) = (fewest.min(count), most.max(count));
            }
        }
        let ends_rows = match separator {
            '/' => most > 1 || lines.len() == 1,
            '|' | ';' => most > 1,
            // These are mixed with spaces so freely that only equal groups are taken as rows.
            _ => most > 1 && (fields.len() == lines.len() || (lines.len() == 1 && fewest == most)),
        };
        if !ends_rows {
            return lines.iter().map(|line| separated(line, separator, gaps)).collect();
        }
        lines = fields;
    }
    lines.iter().map(|line| Row { line, cells: words(line, gaps), is_spaced: true }).collect()
}

fn separated<'a>(line: &'a str, separator: char, gaps: &[char]) -> Row<'a> {
    let mut cells = Vec::new();
    for field in line.split(separator) {
        let words = words(field, gaps);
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
    let words = filled(rows);
    if let [word] = words[..]
        && let Some(cells) = hex_digits(word)
    {
        return Some(vec![Row::of(word, &cells)]);
    }
    // A whole board may have its number in front or its length behind.
    let (long, short): (Vec<&str>, Vec<_>) = words.iter().partition(|word| word.len() > 8);
    if let ([_], [run], 1..=2) = (rows, &long[..], short.len())
        && short.iter().all(|word| word.len() < 4 && natural(word).is_some())
    {
        return Some(vec![Row::of("", &characters(run, &[]))]).filter(|list| has_blank(list));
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
        let is_clear = runs.len() != 2 || has_blank(&runs);
        return (is_clear && words.iter().all(|word| word.len() > 1)).then_some(runs);
    }
    // One row may be in two pieces, with a space for its blank.
    let is_runs = words.len() <= rows.len() + 1 && words.iter().any(|word| word.len() > 1);
    is_runs.then(|| rows.iter().map(|row| run(row.line, row.is_spaced)).collect())
}

/// The digits of a 64-bit number such as `0x1234_5678_9abc_def0`, whose leading zero may be left out.
fn hex_digits(word: &str) -> Option<Vec<&str>> {
    let digits = word.strip_prefix("0x").or(word.strip_prefix("0X"))?;
    let mut digits = characters(digits, &['_', 'U', 'L', 'u', 'l', 'n']);
    if digits.len() == 15 && !digits.contains(&"0") {
        digits.insert(0, "0");
    }
    (digits.len() == 16).then_some(digits)
}

fn characters<'a>(text: &'a str, skipped: &[char]) -> Vec<&'a str> {
    text.matches(|next| !skipped.contains(&next)).collect()
}
