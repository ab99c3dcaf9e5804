//! Gives each character one spelling, and removes comments and quotes.

use super::word::{self, EMPTY_STRING};

/// Runs of characters that stand for something simpler. `\r` is a line end that a string may span.
const SPELLINGS: &[(&str, &str)] = &[
    ("\r\n", "\n"),
    ("\\n", "\r"),
    ("\\\\", "\r"),
    ("\\\n", "\r"),
    ("<br>", "\r"),
    ("\\r", ""),
    ("\\t", "\t"),
    ("\\\"", "\""),
    ("\\_", "_"),
    ("\\*", "*"),
    ("\"\"\"", ""),
    ("'''", ""),
    ("```", ""),
    ("~~~", ""),
    ("&nbsp;", " "),
    ("; ...", ";"),
    (";...", ";"),
    ("np.nan", "nan"),
    ("n/a", "na"),
    ("N/A", "NA"),
    ("[ ]", "[_]"),
    ("[  ]", "[ _]"),
    ("( )", "(_)"),
];

/// These look like comments, but are cells that have gone wrong. `#NA` is `#N/A` or `#NAME?`.
const SPREADSHEET_ERRORS: [&str; 5] = ["#NA", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!"];

/// The text with `\n` for every line end, and ASCII for every digit, space and mark that has such a
/// form. A character stays one column wide, so that aligned grids stay aligned.
pub(super) fn respelled(mut text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    let has_decimal_commas = has_decimal_commas(text);
    while let Some(character) = text.chars().next() {
        if character.is_ascii_digit() || character == ' ' {
            simple.push(character);
            text = &text[1..];
        } else if character == ',' && has_decimal_commas {
            simple.push('.');
            text = &text[1..];
        } else if let Some(rest) = empty_list_as_cell(&simple, text) {
            simple.push_str("_ ");
            text = rest;
        } else if let Some((long, short)) =
            SPELLINGS.iter().find(|(long, _)| text.starts_with(long))
        {
            simple.push_str(short);
            text = &text[long.len()..];
        } else if let Some((number, rest)) = numpy_scalar(text) {
            simple.push_str(number);
            text = rest;
        } else {
            simple.extend(plain_form(character));
            text = &text[character.len_utf8()..];
        }
    }
    simple
}

/// Whether only zeros follow each comma, as in `1,00;2,00`. Those are too many to be blanks.
fn has_decimal_commas(text: &str) -> bool {
    let is_zeros = |after: &str| {
        let mut digits = after.bytes().take_while(u8::is_ascii_digit);
        digits.next() == Some(b'0') && digits.all(|digit| digit == b'0')
    };
    text.matches(',').count() > 2 && text.split(',').skip(1).all(is_zeros)
}

/// The text after a leading `[]` that stands beside a number, as in `[1, [], 8]`.
fn empty_list_as_cell<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    let after = text.strip_prefix("[]").or(text.strip_prefix("[ ]"))?;
    let is_cell = |byte: &u8| !b" \t,|'\"".contains(byte);
    let neighbours = [before.bytes().rfind(is_cell), after.bytes().find(is_cell)];
    neighbours.iter().flatten().any(u8::is_ascii_digit).then_some(after)
}

/// The number in a leading `np.int64(7)`, and the text after it.
fn numpy_scalar(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("np.")?;
    let find = |bracket| rest.bytes().take(16).position(|byte| byte == bracket);
    let close = find(b')')?;
    let number = rest.get(find(b'(')? + 1..close)?;
    word::number(number).map(|_| (number, &rest[close + 1..]))
}

fn plain_form(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{1a}' => {
            return None;
        }
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' | '<' | '>' => {
            ' '
        }
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' | '&' => '|',
        '‐'..='―' | '−' | 'ー' => '-',
        '·' | '•' | '・' | '。' => '.',
        '■' | '□' | '◻' | '◼' | '☐' | '█' | '░'..='▓' | '␣' | '⬛' | '⬜' => {
            '_'
        }
        '×' => 'x',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' | '`' => '"',
        '\0' => char::REPLACEMENT_CHARACTER,
        other => other,
    })
}

pub(super) fn without_comments_and_quotes(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    let mut comment_end = None;
    // The open quotation mark, and where its string starts in `bare`.
    let mut quote = None;
    for (index, character) in text.char_indices() {
        let rest = &text[index..];
        if let Some(end) = comment_end {
            let is_line_end = matches!(character, '\n' | '\r');
            if (is_line_end && end == "\n") || text[..index + character.len_utf8()].ends_with(end) {
                comment_end = None;
            }
            if !is_line_end {
                continue;
            }
        }
        match (character, quote) {
            ('\n', _) => {
                quote = None;
                bare.push('\n');
            }
            ('\r', _) => bare.push('\n'),
            (_, Some((mark, start))) if character == mark => {
                quote = None;
                if bare[start..].trim_ascii().is_empty() {
                    // Quotes that touch a word are doubled ones, as in ``1 2 0 3``.
                    let touches = |next: char| next.is_ascii_alphanumeric();
                    if !bare.ends_with(touches) && !rest[1..].starts_with(touches) {
                        bare.push_str(EMPTY_STRING);
                    }
                } else if ends_a_value(&bare[..start], &rest[1..]) {
                    bare.push('\n');
                }
            }
            // MATLAB's transposition, which `literal` must see.
            ('\'', None) if bare.ends_with(']') || bare.ends_with("].") => bare.push('\''),
            ('\'', None) if is_apostrophe(&bare, rest) => {}
            ('"' | '\'', None) => quote = Some((character, bare.len())),
            ('"' | '\'', Some(_)) => {}
            ('#', None) if is_number_sign(&bare, rest) => bare.push(' '),
            (_, None) if opens_line_comment(rest) => comment_end = Some("\n"),
            ('/', None) if opens_block_comment(rest) => comment_end = Some("*/"),
            _ => bare.push(character),
        }
    }
    bare
}

/// Whether the code after a string is no part of it, as in `"board": "…", "id": 7` or `"…".split()`.
fn ends_a_value(before: &str, after: &str) -> bool {
    after.starts_with('.') || before.strip_suffix(' ').unwrap_or(before).ends_with(':')
}

fn is_apostrophe(before: &str, text: &str) -> bool {
    matches!((before.as_bytes(), text.as_bytes()), ([.., b'a'..=b'z'], [_, b'a'..=b'z', ..]))
}

/// Whether `#` is that of `Case #1`.
fn is_number_sign(before: &str, text: &str) -> bool {
    matches!(
        (before.as_bytes(), text.as_bytes()),
        ([.., b'a'..=b'z', b'a'..=b'z', b' '], [_, b'0'..=b'9', ..])
    )
}

fn opens_line_comment(text: &str) -> bool {
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    starts_with_any(&["#", "%", "//"]) && !starts_with_any(&SPREADSHEET_ERRORS)
}

/// Whether `/*` opens a comment, and is not the end of a row followed by a blank, as in `1 2/* 3`.
fn opens_block_comment(text: &str) -> bool {
    let Some(inside) = text.strip_prefix("/*") else { return false };
    let end = inside.bytes().position(|byte| byte == b'/');
    end.is_some_and(|end| inside[..end].ends_with('*'))
}
