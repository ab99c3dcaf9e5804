//! Puzzles in links: the page's `#board=…&goal=…`, and a game's `#3x2:4,1,2,5,0,3`.

use percent_encoding::percent_decode_str;

use super::{ReadError, words::sides};

/// The board in a link, or `None` if `text` is no link.
pub(super) fn board(text: &str) -> Result<Option<String>, ReadError> {
    let fragment = link_in(text).and_then(|link| link.split_once('#')).map(|(_, id)| decoded(id));
    let game_id = fragment.filter(|id| after_size(id, &[':', '#']).is_some());
    let seed = after_size(game_id.as_deref().unwrap_or(text).trim_ascii(), &['#']);
    if seed.is_some_and(|seed| seed.bytes().all(|byte| byte.is_ascii_digit())) {
        let advice = "copy the game ID, such as 2x2:1,2,0,3";
        return Err(invalid!("a random seed holds no board: {advice}"));
    }
    Ok(field(text, "board")?.or(game_id))
}

/// What follows a size such as `3x2` and one of the `marks`.
fn after_size<'a>(id: &'a str, marks: &[char]) -> Option<&'a str> {
    id.split_once(marks).and_then(|(size, rest)| sides(&[size]).and(Some(rest)))
}

/// The value of a field, if `text` is a share link that has one. The fields are those beside
/// `board`, in the fragment or else in the query.
pub(super) fn field(text: &str, name: &str) -> Result<Option<String>, ReadError> {
    let mut parts = link_in(text).into_iter().flat_map(|link| link.rsplit('#'));
    let Some(part) = parts.find(|part| values(part, "board").next().is_some()) else {
        return Ok(None);
    };
    let mut values = values(part, name);
    let first = values.next();
    if values.any(|other| Some(&other) != first.as_ref()) {
        return Err(invalid!("the link gives its {name} twice: leave one out"));
    }
    Ok(first)
}

fn values(part: &str, name: &str) -> impl Iterator<Item = String> {
    let fields = part.split('&').filter_map(|field| field.split_once('='));
    // An address stands before the first key, and HTML's `amp;` may before any other.
    let named = fields.filter(move |(key, _)| key.rsplit(['?', ';']).next() == Some(name));
    named.map(|(_, value)| decoded(value)).filter(|value| !value.is_empty())
}

/// The only word with a digit in it, if it has a fragment or a query.
fn link_in(text: &str) -> Option<&str> {
    let words = text.split(|next: char| next.is_whitespace() || "<>\"'`()".contains(next));
    let mut words = words.filter(|word| word.contains(|next: char| next.is_ascii_digit()));
    words.next().filter(|word| word.contains(['#', '?']) && words.next().is_none())
}

fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
