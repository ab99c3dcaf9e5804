//! Finds the rows in a literal from a programming language.
//!
//! The rows are the innermost pairs of brackets that hold tiles. Whatever wraps them, from
//! `int b[3][3] = {` to `dtype=int8)`, is a note, so no language needs rules of its own.

use super::{GAPS, Parts, ReadError, quoted, word};
use crate::text::words::{around, is_one_of, names, natural, words};

const REARRANGING_CALLS: &str = "transpose flip flipud fliplr rot90";

/// What stands in a pair of brackets that holds no other.
struct List<'a> {
    /// The text from the previous list's closing bracket to this one's opening bracket.
    before: &'a str,
    inside: &'a str,
    words: Vec<&'a str>,
}

impl List<'_> {
    fn holds_tiles(&self) -> bool {
        let tiles = self.words.iter().filter(|word| word::is_tiles(word)).count();
        let is_mostly_tiles = tiles > 1 && 2 * tiles > self.words.len();
        is_mostly_tiles && word::has_digit(self.inside) && !self.inside.contains([':', '='])
    }

    fn follows_a_comma(&self) -> bool {
        self.before.trim_ascii() == ","
    }

    /// The height and the width, if this is the `[4]` of `int b[3][4]` or the `(3, -1)` of a `reshape`.
    fn declared_shape(&self) -> Option<[Option<usize>; 2]> {
        let is_shape = |name| is_one_of(name, "reshape shape view");
        match self.words[..] {
            [columns] if self.before.is_empty() => Some([None, Some(natural(columns)?)]),
            [rows, columns] if is_shape(names(self.before).next_back()?) => {
                Some([rows, columns].map(natural))
            }
            _ => None,
        }
    }
}

/// Sorts a text into rows and notes, or gives `None` if it has no lists of tiles.
pub(super) fn parts(text: &str) -> Result<Option<Parts<'_>>, ReadError> {
    let (lists, is_closed) = innermost_lists(text);
    let mut parts = Parts::default();
    let mut declared_shape = [None; 2];
    let mut cells = 0;
    let has_long_lists = lists.iter().any(|list| list.words.len() > 2 && list.holds_tiles());
    let has_nested_rows = lists.iter().any(|list| list.follows_a_comma() && list.holds_tiles());
    let longest_aside = if has_nested_rows { 3 } else { 2 * usize::from(has_long_lists) };
    // Lists with only commas between them are all rows, or none is.
    for group in lists.chunk_by(|_, next| next.follows_a_comma()) {
        let first = &group[0];
        // Beside a board, a short list with a name is something else, as in `"blank": [1, 2]`.
        let is_aside = group.len() == 1
            && first.words.len() <= longest_aside
            && names(first.before).next().is_some();
        if let Some(shape) = first.declared_shape() {
            declared_shape = shape;
        } else if !is_aside && group.iter().any(List::holds_tiles) {
            parts.lines.extend(group.iter().map(|list| list.inside));
            cells += group.iter().map(|list| list.words.len()).sum::<usize>();
        }
    }
    // A short list may be rows of cells run together, as in `["123", "456", "78x"]`.
    let is_row = |word: &&str| word.len() > 2 && word::is_run(word);
    let is_rows = |list: &&str| list.len() >= 9 && words(list, GAPS).iter().all(is_row);
    if cells < 4 && !parts.lines.iter().any(is_rows) {
        return Ok(None);
    }
    if !is_closed {
        return Err(invalid!("a bracket is never closed: look for a part that was cut off"));
    }
    let mut rest = text;
    for list in &parts.lines {
        let (note, after) = around(rest, list);
        parts.notes.push(note);
        rest = after;
    }
    parts.notes.push(rest);
    parts.notes.iter().try_for_each(|note| refuse_stray_tiles(note))?;
    refuse_rearranging(parts.notes[0], rest)?;
    if parts.lines.len() == 1 {
        parts.stated.declare(declared_shape, cells);
    }
    Ok(Some(parts))
}

/// The lists, and whether every bracket is closed.
fn innermost_lists(text: &str) -> (Vec<List<'_>>, bool) {
    let mut lists = Vec::new();
    let (mut depth, mut previous_end, mut open) = (0usize, 0, None);
    for (index, byte) in text.bytes().enumerate() {
        if matches!(byte, b'(' | b'[' | b'{') {
            depth += 1;
            open = Some(index);
        } else if matches!(byte, b')' | b']' | b'}') {
            depth = depth.saturating_sub(1);
            if let Some(open) = open.take() {
                let (before, inside) = (&text[previous_end..open], &text[open + 1..index]);
                lists.push(List { before, inside, words: words(inside, GAPS) });
                previous_end = index + 1;
            }
        }
    }
    (lists, depth == 0)
}

/// Refuses numbers that stand beside the rows in their outer list, like the 7 in `[[1,2],[3,0],7]`.
fn refuse_stray_tiles(note: &str) -> Result<(), ReadError> {
    for stretch in note.split(['[', ']', '{', '}']) {
        let is_enclosed = !matches!(around(note, stretch), ("", _) | (_, ""));
        let words = words(stretch, &[' ', '\t', '\n', ',']);
        let is_numbers = words.iter().all(|word| word::number(word).is_some());
        let is_item = stretch.trim_ascii().starts_with(',') || stretch.trim_ascii().ends_with(',');
        if let Some(stray) = words.first().filter(|_| is_enclosed && is_numbers && is_item) {
            return Err(invalid!("{} is outside every row: put it in one", quoted(stray)));
        }
    }
    Ok(())
}

/// Refuses code that would transpose, mirror or turn the board.
fn refuse_rearranging(before: &str, after: &str) -> Result<(), ReadError> {
    let has = |text, list| names(text).any(|name| is_one_of(name, list));
    let sets = |key, values| {
        names(after)
            .zip(names(after).skip(1))
            .any(|pair| pair.0 == key && is_one_of(pair.1, values))
    };
    let is_in_columns = (has(before, "reshape") && !has(before, "np numpy"))
        || (names(before).rev().take(2).eq(["c", "matrix"]) && !sets("byrow", "true t"))
        || sets("order", "f");
    let has_operator = ["'", "::-", ".T"].iter().any(|operator| after.contains(operator));
    let has_call = has(before, REARRANGING_CALLS) || has(after, REARRANGING_CALLS);
    if is_in_columns || has_operator || has_call {
        return Err(invalid!("this code rearranges the tiles: paste what it prints"));
    }
    Ok(())
}
