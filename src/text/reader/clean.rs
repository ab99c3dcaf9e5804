//! Gives each character one spelling, and removes comments and quotes.

use super::word::{self, EMPTY_STRING};

/// Runs of characters that stand for something simpler.
const SPELLINGS: [(&str, &str); 10] = [
    ("\r\n", "\n"),
    ("\\n", "\n"),
    ("\\r", ""),
    ("\\t", "\t"),
    ("\\\"", "\""),
    ("\\_", "_"),
    ("\"\"\"", ""),
    ("'''", ""),
    ("&nbsp;", " "),
    ("; ...", ";"),
];

/// These look like comments, but are cells that have gone wrong.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];

/// The text with `\n` for every line end, and ASCII for every digit, space and mark that has such a
/// form. A character stays one column wide, so that aligned grids stay aligned.
pub(super) fn clean(text: &str) -> String {
    without_comments_and_quotes(&respelled(text))
}

fn respelled(mut text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    while let Some(character) = text.chars().next() {
        if let Some((long, short)) = SPELLINGS.iter().find(|(long, _)| text.starts_with(long)) {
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
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' => '|',
        '‐'..='―' | '−' | 'ー' => '-',
        '·' | '•' | '・' | '。' => '.',
        '■' | '□' | '█' | '░' | '␣' | '⬛' | '⬜' => '_',
        '×' => 'x',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '`' => '"',
        '\0' => char::REPLACEMENT_CHARACTER,
        other => other,
    })
}

fn without_comments_and_quotes(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    let mut comment_end = None;
    // The open quotation mark, and where its string starts in `bare`.
    let mut quote = None;
    for (index, character) in text.char_indices() {
        let rest = &text[index..];
        if let Some(end) = comment_end {
            if text[..index + character.len_utf8()].ends_with(end) {
                comment_end = None;
            }
            if character != '\n' {
                continue;
            }
        }
        match (character, quote) {
            ('\n', _) => {
                quote = None;
                bare.push('\n');
            }
            (_, Some((mark, start))) if character == mark => {
                quote = None;
                if bare[start..].trim_ascii().is_empty() {
                    bare.push_str(EMPTY_STRING);
                }
            }
            // MATLAB's transposition, which `literal` must see.
            ('\'', None) if bare.ends_with(']') => bare.push('\''),
            ('"' | '\'', None) => quote = Some((character, bare.len())),
            ('"' | '\'', Some(_)) => {}
            (_, None) if opens_line_comment(rest) => comment_end = Some("\n"),
            ('/', None) if opens_block_comment(rest) => comment_end = Some("*/"),
            _ => bare.push(character),
        }
    }
    bare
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
