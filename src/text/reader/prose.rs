//! Tells the lines that hold tiles from titles, labels and rules.

use super::{GAPS, Grid, Parts, ReadError, grid, quoted, table, word};
use crate::text::words::{around, names, natural, sides, words};

/// Sorts the lines of a text that has no list in brackets.
pub(super) fn parts(text: &str) -> Parts<'_> {
    let is_decimal = names(text).any(|name| name == "10");
    let lines: Vec<ProseLine> =
        text.split('\n').filter_map(|line| ProseLine::new(line, is_decimal)).collect();
    if let [line] = &lines[..]
        && let Some(parts) = line.among_words()
    {
        return parts;
    }
    let widest = lines.iter().filter(|line| line.is_tiles).map(|line| line.words).max();
    // `Moves: 26` is a note, but what follows `Start:` is as wide as any row.
    let fills_a_row = |line: &ProseLine| {
        line.is_tiles && Some(line.words) == widest && line.body.trim_ascii().len() > 2
    };
    // If `Row 1:` labels a row, so does `Row 3:`, however short that is.
    let row_label = lines.iter().find(|line| fills_a_row(line)).map_or("", |line| line.label);
    let is_row = |line: &ProseLine| {
        fills_a_row(line)
            || (line.is_tiles && (line.label.is_empty() || is_alike(line.label, row_label)))
    };
    let first = lines.iter().position(fills_a_row).or(lines.iter().position(is_row));
    let first = first.unwrap_or(lines.len());
    let last = lines.iter().rposition(is_row).unwrap_or(0);
    let mut parts = Parts::default();
    for (index, line) in lines.iter().enumerate() {
        // Numbers between two rows are never passed over.
        if is_row(line) || ((first..last).contains(&index) && word::has_digit(line.body)) {
            parts.lines.push(line.body);
            parts.notes.push(line.label);
        } else {
            parts.notes.push(line.whole);
            if widest.is_none_or(|widest| widest <= line.words) {
                parts.suspect = parts.suspect.or(line.only_word);
            }
        }
    }
    parts
}

struct ProseLine<'a> {
    whole: &'a str,
    /// The start of the line, up to its last `:`, `=` or call such as `solve(`; or a `Row 1`.
    label: &'a str,
    body: &'a str,
    words: usize,
    is_tiles: bool,
    /// The word that keeps a line of several numbers from being tiles, if there is just one.
    only_word: Option<&'a str>,
}

impl<'a> ProseLine<'a> {
    /// `None` for a rule, an empty row, or anything else without letters, digits or a lone blank.
    fn new(whole: &'a str, is_decimal: bool) -> Option<Self> {
        let is_lone_blank = matches!(whole.trim_ascii(), "_" | "." | "*" | "-");
        if names(whole).next().is_none() && !word::has_digit(whole) && !is_lone_blank {
            return None;
        }
        let bytes = whole.as_bytes();
        let first_digit = whole.find(|next: char| next.is_ascii_digit()).unwrap_or(0);
        let first_letter = whole.find(|next: char| next.is_alphabetic() && !"xX".contains(next));
        let tiles = first_digit + 1..first_letter.unwrap_or(whole.len());
        let ends_label = |&index: &usize| match bytes[index] {
            b':' => true,
            // After nothing but tiles it is a cell, such as a wall.
            b'=' => !tiles.contains(&index),
            b'(' => index > 0 && bytes[index - 1].is_ascii_alphabetic(),
            _ => false,
        };
        let label_end = (0..bytes.len()).rfind(ends_label).map(|end| end + 1);
        let (label, body) =
            whole.split_at(label_end.or_else(|| unmarked_label(whole)).unwrap_or(0));
        let words = words(body, GAPS);
        let count = |test: fn(&str) -> bool| words.iter().filter(|word| test(word)).count();
        let (names, numbers) = (count(is_name), count(|word| word::number(word).is_some()));
        let is_tiles = if word::has_digit(body) {
            // A row with a slip in it is still a row, so that the slip is reported.
            let is_row = names == 0 || (numbers > names && letters(words[0]) < 2);
            let is_size = names > 0 && words.len() > 2 && sides(&words).is_some();
            let is_headings = count(is_heading) + count(word::is_empty) == words.len();
            is_row && !is_size && !is_headings && !is_date(body)
        } else {
            let is_hex_row = !is_decimal
                && words.iter().map(|word| word.len()).sum::<usize>() == 4
                && count(word::is_run) == words.len();
            label.is_empty() && (is_hex_row || count(word::is_mark) == words.len())
        };
        let only_word = words.iter().copied().find(|word| is_name(word));
        let only_word = only_word.filter(|_| names == 1 && numbers > 1);
        Some(Self { whole, label, body, words: words.len(), is_tiles, only_word })
    }

    /// The tiles in a sentence such as `solve 1 2 0 3 please`, if that is what this line is.
    fn among_words(&self) -> Option<Parts<'a>> {
        let words = words(self.body, GAPS);
        let first = words.iter().position(|word| word::has_digit(word) && !is_name(word))?;
        let last = words.iter().rposition(|word| word::has_digit(word))?;
        let lead = words[..first].iter().rfind(|word| is_name(word));
        let tail = words[last..].iter().find(|word| is_name(word));
        let rest = lead.map_or(self.body, |lead| around(self.body, lead).1);
        let tiles = tail.map_or(rest, |tail| around(rest, tail).0);
        let (before, after) = around(self.body, tiles);
        // Otherwise the words may be cells, as in `1 2 3 4 five six` or `1,2,3,0,four,five`.
        let is_whole = table::has_blank(&table::rows(&[tiles], None))
            && !tiles.trim_ascii().ends_with([',', ';', '/', '|']);
        (is_whole && tiles.trim_ascii().len() > 6).then(|| Parts {
            lines: vec![tiles],
            notes: vec![self.label, before, after],
            suspect: self.only_word,
            ..Parts::default()
        })
    }
}

/// Where a label without a colon ends: `Row 1`, `row1`, or the `3x3` before a flat list.
fn unmarked_label(line: &str) -> Option<usize> {
    let is_row = |name: &str| name.to_ascii_lowercase().starts_with("row") && letters(name) == 3;
    let last = match words(line, GAPS)[..] {
        [size, _, _, _, _, ..] if sides(&[size]).is_some() => size,
        [row, _, _, ..] if is_row(row) && word::has_digit(row) => row,
        [row, number, next, _, ..] if is_row(row) && word::has_digit(number) && !is_name(next) => {
            number
        }
        _ => return None,
    };
    Some(line.len() - around(line, last).1.len())
}

/// Whether two labels differ only in their digits.
fn is_alike(one: &str, other: &str) -> bool {
    let agree =
        |(one, other): (u8, u8)| one == other || (one.is_ascii_digit() && other.is_ascii_digit());
    one.len() == other.len() && one.bytes().zip(other.bytes()).all(agree)
}

/// Whether a line is like `2026-03-01`, `1/3/2026` or `1 March 2026`.
fn is_date(line: &str) -> bool {
    let is_year = |name| matches!(natural(name), Some(1970..2100));
    matches!(names(line).collect::<Vec<_>>()[..], [first, month, last] if (is_year(first) || is_year(last))
        && (is_name(month) || words(line, &[' ', '\t', ',', ';', '|']).len() == 1))
}

/// Whether `word` is language: two letters or more that are not tiles.
fn is_name(word: &str) -> bool {
    letters(word) > 1 && !word::is_tiles(word)
}

/// Whether `word` is like the `c1` or `V2` above a column.
fn is_heading(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'w' | b'A'..=b'W', b'0'..=b'9'])
}

fn letters(word: &str) -> usize {
    word.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()).count()
}

/// Refuses a note that holds a board of its own, which may be the one that was meant.
pub(super) fn refuse_second_board(parts: &Parts) -> Result<(), ReadError> {
    let is_board = |cells: &[&str]| {
        cells.len() >= 8
            || (cells.len() >= 4 && ["1", "2", "3"].iter().all(|tile| cells.contains(tile)))
    };
    let is_run = |name: &str| grid::single_digits(name).is_some();
    refuse_in_notes(parts, &|name| natural(name).is_some() || word::is_mark(name), &is_board)?;
    refuse_in_notes(parts, &is_run, &|runs| !runs.is_empty())
}

/// Refuses a board if the tiles of one more row were taken for a title or a comment.
pub(super) fn refuse_lost_row(grid: Grid, parts: &Parts, whole: &str) -> Result<Grid, ReadError> {
    let (cells, width) = (grid.size.cells(), grid.size.width());
    // `1 2 3/4 5 6` is a board whose blank is 6, unless 7 and 8 are anywhere in the text.
    if grid.blank.is_none()
        && grid.numbers.iter().all(|&number| number > 0)
        && (cells + 1..cells + width)
            .all(|tile| names(whole).any(|name| natural(name) == Some(tile)))
    {
        let advice = "is not in a row of tiles, and no blank is: write the blank as 0 or x";
        return Err(invalid!("{} {advice}", cells + 1));
    }
    // The suspect may stand in place of one of them.
    let fewest = (width - usize::from(parts.suspect.is_some())).max(2);
    let is_tile = |name: &str| natural(name).is_some_and(|tile| tile.wrapping_sub(cells) < width);
    refuse_in_notes(parts, &is_tile, &|tiles| tiles.len() >= fewest && tiles[0] != tiles[1])?;
    Ok(grid)
}

/// Refuses a note in which some stretch of tiles is too much to pass over.
fn refuse_in_notes(
    parts: &Parts,
    is_tile: &dyn Fn(&str) -> bool,
    is_too_much: &dyn Fn(&[&str]) -> bool,
) -> Result<(), ReadError> {
    let has_tiles =
        |note: &str| names(note).collect::<Vec<_>>().split(|name| !is_tile(name)).any(is_too_much);
    let Some(note) = parts.notes.iter().find(|note| has_tiles(note)) else { return Ok(()) };
    Err(invalid!(
        "{} holds tiles among other text: give one board, on lines of its own",
        quoted(note)
    ))
}
