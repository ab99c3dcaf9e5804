//! Boards whose tiles are letters, with A as 1.

use std::fmt::Write;

use super::word;
use crate::{puzzle::Error, text::invalid};

/// `text` with a number for each letter that is a tile, if it looks like such a board.
pub(super) fn as_numbers(text: &str) -> Option<String> {
    let mut names = word::names(text);
    let numbers = names.iter().filter(|name| word::natural(name) > Some(0)).count();
    let is_spaced = names.iter().filter_map(|name| word::letter(name)).count() > 2;
    // Otherwise they are run together, in one case, as in `BCF/A0H/DGE`.
    names.retain(|name| {
        let is_in =
            |[a, z]: [u8; 2]| name.bytes().all(|byte| byte == b'0' || (a..=z).contains(&byte));
        let is_label = word::around(text, name).1.trim_ascii_start().starts_with([':', '=']);
        (is_in(*b"AZ") || is_in(*b"az")) && !is_label && (!is_spaced || name.len() == 1)
    });
    let letters = names.concat().to_ascii_lowercase();
    let distinct = ('a'..='z').filter(|&letter| letters.contains(letter)).count();
    let is_alphabet =
        letters.len() <= distinct + 2 && "abc".chars().all(|next| letters.contains(next));
    if numbers > 2 || !(is_spaced || is_alphabet) {
        return None;
    }
    let (mut numbered, mut rest, gap) = (String::new(), text, if is_spaced { "" } else { " " });
    for name in names {
        let (before, after) = word::around(rest, name);
        numbered += before;
        for letter in name.bytes() {
            let is_blank = letter == b'0' || (letter % 32 == 24 && !letters.contains('w'));
            _ = write!(numbered, "{gap}{}{gap}", if is_blank { 0 } else { letter % 32 });
        }
        rest = after;
    }
    Some(numbered + rest)
}

pub(super) fn explain(error: Error) -> Error {
    match error {
        Error::InvalidBoard(cause) => invalid(format!("with A as 1, B as 2 and so on, {cause}")),
        other => other,
    }
}
