//! Boards in links: the page's `#board=…&goal=…`, and a game's `#3x2:4,1,2,5,0,3`.

use super::split::{self, after, around, at_first, trim};
use crate::puzzle::Error;

/// The board in a link, or `None` if `text` is no link.
pub(super) fn board(text: &str) -> Result<Option<String>, Error> {
    let after_size =
        |id, mark| at_first(id, mark).filter(|(size, _)| split::sides(&[size]).is_some());
    let fragment = link_in(text).and_then(|link| at_first(link, "#")).map(|(_, id)| decoded(id));
    let id = fragment.as_deref().filter(|id| after_size(id, ":#").is_some());
    let seed = after_size(trim(id.unwrap_or(text)), "#");
    if seed.is_some_and(|(_, seed)| seed.bytes().all(|byte| byte.is_ascii_digit())) {
        let advice = "copy the game ID, such as 2x2:1,2,0,3";
        return Err(invalid!("a random seed holds no board: {advice}"));
    }
    let is_game_id = id.is_some();
    Ok(field(text, "board=").or(fragment.filter(|_| is_game_id)))
}

/// The value after `key`, if `text` is a link that has it.
pub(super) fn field(text: &str, key: &str) -> Option<String> {
    let link = link_in(text)?;
    let value = split::words(link, "#?&").into_iter().find_map(|field| after(field, key))?;
    // A goal's own `?` does not end its field.
    Some(decoded(split::fields(&link[around(link, value).0.len()..], "&")[0]))
}

/// The only word with a digit in it, if it has a fragment or a query.
fn link_in(text: &str) -> Option<&str> {
    at_first(text, "#?")?;
    let words = split::words(text, " \t\r\n<>\"'`()");
    let words = split::filtered(&words, |word| split::has_any(word, "0123456789"));
    (words.len() == 1 && split::has_any(words[0], "#?")).then(|| words[0])
}

/// The text with its `%2C` and `+` decoded.
fn decoded(text: &str) -> String {
    let (mut decoded, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        let digit = |sum, digit: char| 16 * sum + digit.to_digit(16).unwrap_or(0) as u8;
        decoded.push(match character {
            '%' => char::from(characters.by_ref().take(2).fold(0, digit)),
            '+' => ' ',
            _ => character,
        });
    }
    decoded
}
