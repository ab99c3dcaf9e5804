//! Boards whose tiles are letters, with A as 1.

use std::fmt::Write;

use crate::text::words::{around, names, natural};

/// `text` with a number for each letter that is a tile, if it looks like such a board.
pub(super) fn as_numbers(text: &str) -> Option<String> {
    let is_spaced = names(text).filter_map(super::word::letter).count() > 2;
    let (mut numbered, mut rest, gap) = (String::new(), text, if is_spaced { "" } else { " " });
    let (mut seen, mut repeats, has_w) = (0u32, 0, text.contains(['w', 'W']));
    for name in names(text) {
        // Letters that are run together have one case, as in `BCF/A0H/DGE`.
        let is_in = |a: u8| name.bytes().all(|byte| byte == b'0' || byte.wrapping_sub(a) < 26);
        let (before, after) = around(rest, name);
        if (is_in(b'A') || is_in(b'a'))
            && !after.trim_ascii_start().starts_with([':', '='])
            && (!is_spaced || name.len() == 1)
        {
            (numbered, rest) = (numbered + before, after);
            for letter in name.bytes() {
                let is_blank = letter == b'0' || (letter % 32 == 24 && !has_w);
                let tile = if is_blank { 0 } else { letter % 32 };
                (repeats, seen) = (repeats + (seen >> tile & 1), seen | 1 << tile);
                _ = write!(numbered, "{gap}{tile}{gap}");
            }
        }
    }
    // Language repeats its letters, and seldom has all of a, b and c.
    let is_board = is_spaced || (repeats <= 2 && seen & 0b1110 == 0b1110);
    (is_board && names(text).filter(|name| natural(name) > Some(0)).count() <= 2)
        .then(|| numbered + rest)
}
