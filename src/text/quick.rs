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

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use crate::text::reader;

    #[test]
    fn agrees_with_the_full_reader() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..50_000 {
            let mut cells = *b"012345678";
            cells[0] = b"0xX"[random.usize(..3)];
            random.shuffle(&mut cells);
            let gap = if random.bool() { " " } else { "" };
            let mut bytes = cells.map(|cell| char::from(cell).to_string()).join(gap).into_bytes();
            let is_damaged = random.bool();
            if is_damaged {
                let place = random.usize(..bytes.len());
                bytes[place] = random.u8(..128);
            }
            let text = String::from_utf8(bytes).unwrap();
            let Some(board) = super::read(&text) else {
                assert!(is_damaged, "{text:?} missed the short cut");
                continue;
            };
            for width in [None, Some(3)] {
                assert_eq!(reader::read(&text, width).as_ref(), Ok(&board), "{text:?}");
            }
        }
    }
}
