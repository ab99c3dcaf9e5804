//! Splits moves, as people and programs write them, into directions and numbers. Labels, the
//! numbers of a numbered list, punctuation and words such as `move` are passed over.

use std::ops::Range;

use super::words::{around, is_one_of, names, natural};
use crate::puzzle::{Error, Move, excerpt};

/// Each list is in the order of [`Move::ALL`].
const DIRECTIONS: &str = "up down left right north south west east";
const LETTERS: [&[u8]; 2] = [b"udlr", b"nswe"];
const ARROWS: &str = "↑↓←→⬆⬇⬅➡⇧⇩⇦⇨▲▼◀▶￪￬￩￫";

const COUNT_NAMES: &str = "cost length depth count moves slides steps";
const FILLERS: &str =
    "move moves moved slide tap tile blank space empty the to then and action direction";
const PUNCTUATION: &str = " \t\r\n,;:.-=>|/*'\"`()[]{}\u{a0}\u{feff}\u{fe0f}‘’“”–—，、";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Direction(Move),
    Arrow(Move),
    /// Too large a number is `usize::MAX`.
    Number(usize),
}

/// Takes a token, and the bytes of the text that spell it.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Token, Range<usize>) -> Result<(), Error>;

/// Gives `visit` each token in turn. A long text is never held as a list of them.
pub(super) fn scan(text: &str, visit: Visit) -> Result<(), Error> {
    let mut start = label_length(text);
    // In a numbered list, the number of the next item.
    let mut item = None;
    let (mut is_first, mut alphabet) = (true, None);
    while let Some(first) = text[start..].chars().next() {
        let word = leading_word(&text[start..]);
        let mut end = start + word.len().max(first.len_utf8());
        if first.is_ascii_digit() {
            let number = natural(word).unwrap_or(usize::MAX);
            let after = text.get(end + 1..).filter(|_| b".):".contains(&text.as_bytes()[end]));
            let is_item =
                after.is_some_and(|after| !after.bytes().all(|byte| byte.is_ascii_whitespace()));
            if is_item && (item == Some(number) || (is_first && number <= 1)) {
                item = Some(number + 1);
            } else {
                visit(Token::Number(number), start..end)?;
            }
            is_first = false;
        } else if let Some(index) =
            DIRECTIONS.split(' ').position(|name| name.eq_ignore_ascii_case(word))
        {
            visit(Token::Direction(Move::ALL[index % 4]), start..end)?;
            is_first = false;
        } else if let Some(letters) = letters_of(word) {
            if *alphabet.get_or_insert(letters) != letters {
                return Err(fault(text, start..end, "mixes u, d, l and r with n, s, w and e"));
            }
            for (index, letter) in (start..).zip(word.bytes()) {
                let step = letters.iter().position(|&other| other == letter.to_ascii_lowercase());
                visit(Token::Direction(Move::ALL[step.unwrap_or(0)]), index..index + 1)?;
            }
            is_first = false;
        } else if let Some(index) = ARROWS.chars().position(|arrow| arrow == first) {
            visit(Token::Arrow(Move::ALL[index % 4]), start..end)?;
        } else if first == '\n' {
            end += label_length(&text[end..]);
        } else if word.eq_ignore_ascii_case("step") {
            end +=
                text[end..].bytes().take_while(|byte| matches!(byte, b' ' | b'0'..=b'9')).count();
        } else if !PUNCTUATION.contains(first) && !is_one_of(word, FILLERS) {
            return Err(fault(
                text,
                start..end,
                "is not a move: use directions, such as l or left, or tiles",
            ));
        }
        start = end;
    }
    Ok(())
}

/// The count that comes with some moves, and their text with spaces in its place. It is a line such
/// as `cost: 7`, a `7` alone on the first line, or a `(7)` at the end.
pub(super) fn without_count(text: &str) -> Option<(usize, String)> {
    let is_bare = |part: &str| part.chars().all(|next| PUNCTUATION.contains(next));
    let is_named = |part: &&str| match names(part).take(3).collect::<Vec<_>>()[..] {
        [one, other] => [(one, other), (other, one)]
            .iter()
            .any(|(name, number)| is_one_of(name, COUNT_NAMES) && natural(number).is_some()),
        _ => false,
    };
    let is_lone =
        |part: &&str| natural(part.trim_matches(|next| PUNCTUATION.contains(next))).is_some();
    let lines = || text.split(['\r', '\n']).filter(|line| !is_bare(line));
    let first =
        || lines().next().filter(|line| is_lone(line) && lines().filter(is_lone).count() == 1);
    let last = || Some(text.split_once('(')?.1).filter(|part| is_lone(part) || is_named(part));
    let part = last().or_else(|| lines().find(is_named)).or_else(first)?;
    let (before, after) = around(text, part);
    let rest = format!("{before}{}{after}", " ".repeat(part.chars().count()));
    Some((names(part).find_map(natural)?, rest)).filter(|(_, rest)| !is_bare(rest))
}

/// An error that names the move at `place`, counted in characters from 1.
pub(super) fn fault(text: &str, place: Range<usize>, cause: &str) -> Error {
    let position = text[..place.start].chars().count() + 1;
    Error::InvalidMoves(format!("{} at position {position} {cause}", excerpt(&text[place])))
}

/// The digits, or else the letters, that `text` starts with.
fn leading_word(text: &str) -> &str {
    let length = |test: fn(&u8) -> bool| text.bytes().take_while(test).count();
    &text[..length(u8::is_ascii_digit).max(length(u8::is_ascii_alphabetic))]
}

/// The four letters that `word` is made of, if it is a run such as `rrd` or `EES`.
fn letters_of(word: &str) -> Option<&'static [u8]> {
    let spell =
        |letters: &&[u8]| word.bytes().all(|byte| letters.contains(&byte.to_ascii_lowercase()));
    LETTERS.into_iter().find(spell).filter(|_| !word.is_empty())
}

/// The length of the `Solution:` or `path =` that a line starts with. It has no move in it.
fn label_length(text: &str) -> usize {
    let Some((label, _)) = text.split_once([':', '=', ',', '\n']) else { return 0 };
    let mut has_title = false;
    if b":=".contains(&text.as_bytes()[label.len()]) {
        let is_gap = |next: char| next.is_ascii_digit() || " \t_-#\"'([{)".contains(next);
        for word in label.split(is_gap).filter(|word| !word.is_empty()) {
            if letters_of(word).is_some() || is_one_of(word, DIRECTIONS) {
                return 0;
            }
            has_title |= !is_one_of(word, FILLERS);
        }
    }
    if has_title { label.len() } else { 0 }
}
