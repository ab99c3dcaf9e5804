//! Boards in links: the page's `#board=…&goal=…`, and a game's `#3x2:4,1,2,5,0,3`.

use super::word;
use crate::{puzzle::Error, text::invalid};

/// The board in a link, or `None` if `text` is no link.
pub(super) fn board(text: &str) -> Result<Option<String>, Error> {
    let game_id = || Some(decoded(link_in(text)?.split_once('#')?.1));
    let board = field(text, "board").or_else(|| game_id().filter(|id| is_game_id(id)));
    match board.as_deref().unwrap_or(text).trim_ascii().split_once('#') {
        Some((size, seed))
            if word::sides(&[size]).is_some() && seed.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            Err(invalid("a random seed holds no board: copy the game ID, such as 2x2:1,2,0,3"))
        }
        _ => Ok(board),
    }
}

fn is_game_id(text: &str) -> bool {
    text.split_once([':', '#']).is_some_and(|(size, _)| word::sides(&[size]).is_some())
}

/// The value of a field, if `text` is a link that has it.
pub(in crate::text) fn field(text: &str, name: &str) -> Option<String> {
    let fields = word::words(link_in(text)?, "#?&");
    let field = fields.iter().find_map(|field| field.strip_prefix(name)?.strip_prefix('='))?;
    // A goal's own `?` does not end its field.
    let value = &text[word::around(text, field).0.len()..];
    Some(decoded(value.split(|next| " \t\r\n<>\"'`()&#".contains(next)).next()?))
}

/// The word with a `#` or a `?` in it, if no other has a digit.
fn link_in(text: &str) -> Option<&str> {
    let mut words = word::words(text, " \t\r\n<>\"'`()");
    words.retain(|word| word.contains(|next: char| next.is_ascii_digit()));
    words.pop().filter(|link| words.is_empty() && link.contains(['#', '?']))
}

/// The text with its `%2C` and `+` decoded.
fn decoded(text: &str) -> String {
    let mut decoded = String::new();
    for (index, piece) in text.split('%').enumerate() {
        let byte =
            piece.get(..2).filter(|_| index > 0).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        decoded.extend(byte.map(char::from));
        let rest = piece[2 * usize::from(byte.is_some())..].chars();
        decoded.extend(rest.map(|next| if next == '+' { ' ' } else { next }));
    }
    decoded
}
