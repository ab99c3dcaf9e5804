//! Gives each character one spelling, and removes comments and quotes.

use super::word::{self, EMPTY_STRING};

/// Simple texts, and the runs that stand for them. `\r` is a line end that a string may span.
const SPELLINGS: &[(&str, &[&str])] = &[
    ("\n", &["\r\n"]),
    ("\r", &["\\n", "\\\\", "\\\n", "<br>", "\\[", "\\]"]),
    ("", &["\\r", "\"\"\"", "'''", "```", "~~~", "\\hline"]),
    ("\t", &["\\t"]),
    ("\"", &["\\\""]),
    ("_", &["\\_"]),
    ("*", &["\\*"]),
    (" ", &["&nbsp;"]),
    (";", &["; ...", ";..."]),
    ("NA", &["np.nan", "n/a", "N/A"]),
    ("[_]", &["[ ]", "[  ]"]),
    ("(_)", &["( )"]),
];

/// In each, the first character is what the others stand for.
const LOOKALIKES: &[&str] = &[
    "\n\r\u{b}\u{c}\u{85}\u{2028}\u{2029}",
    " \u{a0}\u{202f}\u{205f}\u{3000}<>",
    "|│┃┆┇┊┋╎╏║¦&",
    "-‐‑‒–—―−ー",
    ".·•・。",
    "_■□◻◼☐█░▒▓␣⬛⬜",
    "\"“”„«»「」`",
    "'‘’",
    "x×",
    ",、",
    "[【",
    "]】",
    "\u{fffd}\0",
];

/// These look like comments, but are cells that have gone wrong. `#NA` is `#N/A` or `#NAME?`.
const SPREADSHEET_ERRORS: &[&str] =
    &["#NA", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"];

/// The text with `\n` for every line end, and ASCII for every digit, space and mark that has such a
/// form. A character stays one column wide, so that aligned grids stay aligned.
pub(super) fn respelled(mut text: &str) -> String {
    let mut simple = String::new();
    let comma = if has_decimal_commas(text) { '.' } else { ',' };
    while let Some(character) = text.chars().next() {
        if let Some((short, rest)) = spelling(&simple, text) {
            simple.push_str(short);
            text = rest;
        } else {
            simple.extend(if character == ',' { Some(comma) } else { plain_form(character) });
            text = &text[character.len_utf8()..];
        }
    }
    simple
}

/// Whether only zeros follow each comma, as in `1,00;2,00`. Those are too many to be blanks.
fn has_decimal_commas(text: &str) -> bool {
    let is_zeros = |after: &str| {
        after.starts_with('0') && !after.trim_start_matches('0').starts_with(char::is_numeric)
    };
    text.matches(',').count() > 2 && text.split(',').skip(1).all(is_zeros)
}

/// What the run at the start of `text` stands for, and the text after it.
fn spelling<'a>(before: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    if matches!(text.as_bytes(), [b'0'..=b'9' | b' ' | b',' | b'/' | b'\n', ..]) {
        return None;
    }
    // An empty list beside a number is a cell, as in `[1, [], 8]`.
    if let Some(rest) = after_any(text, &["[]", "[ ]"]) {
        let is_cell = |byte: &u8| !b" \t,|'\"".contains(byte);
        let neighbours = [before.bytes().rfind(is_cell), rest.bytes().find(is_cell)];
        if neighbours.iter().flatten().any(u8::is_ascii_digit) {
            return Some((" _ ", rest));
        }
    }
    let listed =
        SPELLINGS.iter().find_map(|(short, longs)| Some((*short, after_any(text, longs)?)));
    listed
        .or_else(|| numpy_scalar(text.strip_prefix("np.")?))
        .or_else(|| Some(("\n", after_latex(text)?)))
}

/// What follows a leading `\begin{array}{ccc}` or `\end{pmatrix}`.
fn after_latex(text: &str) -> Option<&str> {
    let inside = after_any(text, &["\\begin{", "\\end{"])?;
    let is_inside = |next: char| next.is_ascii_alphabetic() || "*|".contains(next);
    let rest = inside.trim_start_matches(is_inside).strip_prefix('}')?;
    let columns = rest.strip_prefix('{').map(|columns| columns.trim_start_matches(is_inside));
    columns.map_or(Some(rest), |end| end.strip_prefix('}'))
}

/// The number in a leading `int64(7)`, and the text after it.
fn numpy_scalar(text: &str) -> Option<(&str, &str)> {
    let find = |bracket| text.bytes().take(16).position(|byte| byte == bracket);
    let close = find(b')')?;
    let number = text.get(find(b'(')? + 1..close)?;
    word::number(number).map(|_| (number, &text[close + 1..]))
}

fn plain_form(character: char) -> Option<char> {
    match character {
        '\n' | ' '..='~' if !matches!(character, '&' | '<' | '>' | '`') => Some(character),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{1a}' => {
            None
        }
        '\u{2000}'..='\u{200a}' => Some(' '),
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0),
        _ => LOOKALIKES
            .iter()
            .find(|set| set.contains(character))
            .map_or(Some(character), |set| set.chars().next()),
    }
}

pub(super) fn without_comments_and_quotes(text: &str) -> String {
    let mut bare = String::new();
    // Where the last comment ends. Only the line ends in it are kept.
    let mut comment_end = 0;
    // The open quotation mark, and where its string starts in `bare`.
    let mut quote = None;
    for (index, character) in text.char_indices() {
        let rest = &text[index..];
        match (character, quote, bare.as_bytes(), &rest.as_bytes()[1..]) {
            ('\n' | '\r', ..) => {
                quote = quote.filter(|_| character == '\r');
                bare.push('\n');
            }
            _ if index < comment_end => {}
            (_, Some((mark, start)), before, after) if character == mark => {
                quote = None;
                let touches = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
                bare += match bare.split_at(start) {
                    // Doubled quotes touch a word, and an empty string does not.
                    (_, "") if touches(before.last()) || touches(after.first()) => "",
                    (_, string) if string.trim_ascii().is_empty() => EMPTY_STRING,
                    // What follows is other code, as in `"board": "…", "id": 7` or `"…".split()`.
                    _ if after.starts_with(b".") => "\n",
                    (code, _) if code.ends_with(':') || code.ends_with(": ") => "\n",
                    _ => "",
                };
            }
            // MATLAB's transposition, which `literal` must see.
            ('\'', None, [.., b']'] | [.., b']', b'.'], _) => bare.push('\''),
            // An apostrophe, or a quotation mark of the other kind in a string.
            ('\'', None, [.., b'a'..=b'z'], [b'a'..=b'z', ..]) | ('"' | '\'', Some(_), ..) => {}
            ('"' | '\'', None, ..) => quote = Some((character, bare.len())),
            // `Case #1`.
            ('#', None, [.., b'a'..=b'z', b'a'..=b'z', b' '], [b'0'..=b'9', ..]) => bare.push(' '),
            _ => match comment_length(rest).filter(|_| quote.is_none()) {
                Some(length) => comment_end = index + length,
                None => bare.push(character),
            },
        }
    }
    bare
}

/// The length of the comment that `text` starts with. In `1 2/* 3`, the `*` is a blank.
fn comment_length(text: &str) -> Option<usize> {
    let end = |ends: &[u8], from| text.bytes().skip(from).position(|byte| ends.contains(&byte));
    match text.as_bytes() {
        [b'/', b'*', inside @ ..] => {
            end(b"/", 2).filter(|&end| inside[..end].ends_with(b"*")).map(|end| end + 3)
        }
        [b'#' | b'%', ..] | [b'/', b'/', ..] if after_any(text, SPREADSHEET_ERRORS).is_none() => {
            end(b"\r\n", 0).or(Some(text.len()))
        }
        _ => None,
    }
}

fn after_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))
}
