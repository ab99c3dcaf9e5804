//! A short cut for the two commonest forms, `12345678x` and `2 3 4 1 5 x 7 6 8`.

use crate::puzzle::{Board, Size};

/// The board, if `text` is a valid one in either form. Anything else is left to the full reader.
#[inline]
pub(super) fn read(text: &str) -> Option<Board> {
    let bytes = text.as_bytes();
    let stride = match bytes.len() {
        9 => 1,
        17 if (0..8).all(|gap| bytes[2 * gap + 1] == b' ') => 2,
        _ => return None,
    };
    let mut tiles = [0; 9];
    let mut seen = 0u32;
    for (cell, tile) in tiles.iter_mut().enumerate() {
        let byte = bytes[cell * stride];
        let byte = if byte.eq_ignore_ascii_case(&b'x') { b'0' } else { byte };
        *tile = u16::from(byte.wrapping_sub(b'0').min(9));
        seen |= 1 << *tile;
    }
    (seen == (1 << 9) - 1).then(|| Board::of(Size::of(3, 3), tiles.to_vec()))
}
