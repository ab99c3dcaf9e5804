//! Tells the lines that hold tiles from titles, labels and rules.

use super::{
    Parts, invalid,
    word::{self, GAPS},
};
use crate::{
    puzzle::Error,
    text::{excerpt, quick},
};

/// Sorts the lines of a text that has no list in brackets.
pub(super) fn parts(text: &str) -> Parts<'_> {
    let is_decimal = word::names(text).contains(&"10");
    let lines: Vec<Line> = word::fields(text, b'\n')
        .into_iter()
        .filter_map(|line| Line::new(line, is_decimal))
        .collect();
    let widest = lines.iter().filter(|line| line.is_tiles).map(|line| line.words).max();
    // `Moves: 26` is a note, but what follows `Start:` is as wide as any row.
    let is_row = |line: &Line| {
        let fills_a_row = Some(line.words) == widest && line.body.trim_ascii().len() > 2;
        line.is_tiles && (line.label.is_empty() || fills_a_row)
    };
    let first = lines.iter().position(is_row).unwrap_or(lines.len());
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

struct Line<'a> {
    whole: &'a str,
    /// The start of the line, up to its last `:`, `=` or call such as `solve(`.
    label: &'a str,
    body: &'a str,
    words: usize,
    is_tiles: bool,
    /// The word that keeps a line of several numbers from being tiles, if there is just one.
    only_word: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// `None` for a rule, an empty row, or anything else without letters, digits or a lone blank.
    fn new(whole: &'a str, is_decimal: bool) -> Option<Self> {
        if word::names(whole).is_empty() && !matches!(whole.trim_ascii(), "_" | "." | "*" | "-") {
            return None;
        }
        let bytes = whole.as_bytes();
        let ends_label = |&index: &usize| match bytes[index] {
            b':' | b'=' => true,
            b'(' => index > 0 && bytes[index - 1].is_ascii_alphabetic(),
            _ => false,
        };
        let (label, body) =
            whole.split_at((0..bytes.len()).rfind(ends_label).map_or(0, |end| end + 1));
        let words = word::words(body, GAPS);
        let count = |test: fn(&str) -> bool| words.iter().filter(|word| test(word)).count();
        let (names, numbers) = (count(is_name), count(|word| word::number(word).is_some()));
        let is_tiles = if word::has_digit(body) {
            // A row with a slip in it is still a row, so that the slip is reported.
            let is_row = names == 0 || (numbers > names && letters(words[0]) < 2);
            is_row && count(is_heading) < words.len()
        } else {
            let is_hex_row =
                !is_decimal && words.concat().len() == 4 && word::is_run(&words.concat());
            label.is_empty() && (is_hex_row || count(word::is_mark) == words.len())
        };
        let only_word = words.iter().copied().find(|word| is_name(word));
        let only_word = only_word.filter(|_| names == 1 && numbers > 1);
        Some(Self { whole, label, body, words: words.len(), is_tiles, only_word })
    }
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
pub(super) fn refuse_board_in(note: &str) -> Result<(), Error> {
    let mut numbers_in_a_row = 0;
    for name in word::names(note) {
        let is_cell = word::natural(name).is_some() || word::is_mark(name);
        numbers_in_a_row = if is_cell { numbers_in_a_row + 1 } else { 0 };
        if numbers_in_a_row == 8 || quick::read(name).is_some() {
            return invalid(format!(
                "{} holds tiles among other text: give one board, on lines of its own",
                excerpt(note.trim_ascii())
            ));
        }
    }
    Ok(())
}
