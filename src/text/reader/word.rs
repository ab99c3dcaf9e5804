//! What one word stands for.

use super::OPEN;
use crate::text::words::{is_one_of, natural};

/// What `clean` leaves in place of `""`.
pub(super) const EMPTY_STRING: &str = "\0";

const MARKS: &[u8] = b"xX_.*-";
const BLANK_NAMES: &str = "none null nil nan na undefined blank empty";
const TYPE_SUFFIXES: [&str; 8] = ["u8", "i8", "u16", "u32", "i32", "usize", "L", ".0f"];

/// Whether `text` has a digit, or a `?` that is a goal's cell and no question.
pub(super) fn has_digit(text: &str) -> bool {
    let asks = |before: &str| before.ends_with(|last: char| last.is_ascii_alphabetic());
    text.contains(|next: char| next.is_ascii_digit())
        || text.split_once('?').is_some_and(|(before, _)| !asks(before))
}

/// A whole number as people and programs write it: `15`, `-1`, `15.`, `1.50e+01`, `15u8`, `0x0f`.
pub(super) fn number(word: &str) -> Option<i32> {
    match *word.as_bytes() {
        [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => return Some(natural(word)? as i32),
        [b'?'] | [b'?', b'?'] => return Some(OPEN),
        [b'0', b'x', digit] | [b'0', b'x', b'0', digit] => {
            return char::from(digit).to_digit(16).map(|number| number as i32);
        }
        _ => {}
    }
    let word = unbolded(word);
    let word = TYPE_SUFFIXES.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    let (sign, word) = word.strip_prefix('-').map_or((1, word), |unsigned| (-1, unsigned));
    let (word, exponent) = match word.as_bytes() {
        [.., b'e' | b'E', b'+', b'0', digit @ b'0'..=b'3'] => {
            (&word[..word.len() - 4], digit - b'0')
        }
        _ => (word, 0),
    };
    let (whole, decimals) = word.split_once('.').unwrap_or((word, ""));
    let (mut number, mut decimals) = (natural(whole)? as i32, decimals.bytes());
    for _ in 0..exponent {
        let digit = char::from(decimals.next().unwrap_or(b'0')).to_digit(10)?;
        number = number.checked_mul(10)?.checked_add(digit as i32)?;
    }
    decimals.all(|digit| digit == b'0').then_some(sign * number)
}

/// What stands in Markdown's `**15**`.
fn unbolded(word: &str) -> &str {
    word.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(word)
}

/// The place of a lone letter in the alphabet, from 1.
pub(super) fn letter(word: &str) -> Option<i32> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter % 32)),
        _ => None,
    }
}

pub(super) fn is_empty(cell: &str) -> bool {
    cell.is_empty() || cell == EMPTY_STRING
}

/// Whether a cell is the blank, written as anything but a number: nothing, `_`, `xx`, `None`, …
pub(super) fn is_mark(cell: &str) -> bool {
    let cell = unbolded(cell);
    let repeats = |mark: &u8| cell.bytes().all(|byte| byte == *mark);

    is_empty(cell) || MARKS.iter().any(repeats) || is_one_of(cell, BLANK_NAMES)
}

/// Whether each character of `word` could be a cell, as in `12x453786` or `8o6`.
pub(super) fn is_run(word: &str) -> bool {
    let is_cell = |byte: u8| byte.is_ascii_hexdigit() || byte == b'?' || MARKS.contains(&byte);
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let has_one_letter = digits > 1 && digits + 1 == word.len();
    word.bytes().all(|byte| is_cell(byte) || (has_one_letter && byte.is_ascii_alphabetic()))
}

/// Whether `word` could be one or more cells.
pub(super) fn is_tiles(word: &str) -> bool {
    is_run(word) || is_mark(word) || number(word).is_some() || word.starts_with("0x")
}
