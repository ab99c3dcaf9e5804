//! Splits text into words, and tells what one word stands for.
//!
//! The helpers with many callers are never inlined, to keep the wasm small.

/// What `clean` leaves in place of `""`.
pub(super) const EMPTY_STRING: &str = "\0";

/// Everything that can stand between two cells. The dash is last, as it is usually a blank or a sign.
pub(super) const GAPS_AND_DASH: &str = " \t\n,;|/()[]{}-";
pub(super) const GAPS: &str = GAPS_AND_DASH.split_at(GAPS_AND_DASH.len() - 1).0;

const MARKS: &[u8] = b"xX_.*-";
const BLANK_NAMES: [&str; 8] = ["none", "null", "nil", "nan", "na", "undefined", "blank", "empty"];
const TYPE_SUFFIXES: [&str; 8] = ["u8", "i8", "u16", "u32", "i32", "usize", "L", ".0f"];

/// The stretches of `text` between the bytes that `is_gap` picks, empty ones too. It must pick
/// either all the bytes of a character or none.
fn split_by<'a>(text: &'a str, is_gap: &dyn Fn(u8) -> bool, keep_empty: bool) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in 0..=text.len() {
        if text.as_bytes().get(end).is_none_or(|&byte| is_gap(byte)) {
            if keep_empty || start < end {
                pieces.push(&text[start..end]);
            }
            start = end + 1;
        }
    }
    pieces
}

/// The stretches between each `separator` and the next, empty ones too.
#[inline(never)]
pub(super) fn fields(text: &str, separator: u8) -> Vec<&str> {
    split_by(text, &|byte| byte == separator, true)
}

/// The words between any of the ASCII characters in `gaps`.
#[inline(never)]
pub(super) fn words<'a>(text: &'a str, gaps: &str) -> Vec<&'a str> {
    split_by(text, &|byte| gaps.as_bytes().contains(&byte), false)
}

/// The runs of ASCII letters and digits.
#[inline(never)]
pub(super) fn names(text: &str) -> Vec<&str> {
    split_by(text, &|byte| !byte.is_ascii_alphanumeric(), false)
}

/// Where `part`, a slice of `whole`, starts in it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// What stands before and after `part`, a slice of `whole`.
#[inline(never)]
pub(super) fn around<'a>(whole: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = offset(whole, part);
    (&whole[..start], &whole[start + part.len()..])
}

#[inline(never)]
pub(super) fn trim(text: &str) -> &str {
    text.trim_ascii()
}

/// Whether `text` has any of the ASCII characters in `set`.
#[inline(never)]
pub(super) fn has_any(text: &str, set: &str) -> bool {
    text.bytes().any(|byte| set.as_bytes().contains(&byte))
}

#[inline(never)]
pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `word` is one of `names`, in any case.
#[inline(never)]
pub(super) fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// A number written in digits alone, if it is under a billion.
#[inline(never)]
pub(super) fn natural(word: &str) -> Option<usize> {
    let mut number = None;
    for byte in word.bytes() {
        let so_far = number.unwrap_or(0);
        if !byte.is_ascii_digit() || so_far >= 100_000_000 {
            return None;
        }
        number = Some(so_far * 10 + usize::from(byte - b'0'));
    }
    number
}

/// A whole number as people and programs write it: `15`, `-1`, `15.`, `1.50e+01`, `15u8`, `0x0f`.
pub(super) fn number(word: &str) -> Option<i32> {
    if let Some(number) = natural(word) {
        return Some(number as i32);
    }
    if let [b'0', b'x', digit] | [b'0', b'x', b'0', digit] = *word.as_bytes() {
        return char::from(digit).to_digit(16).map(|number| number as i32);
    }
    let word = unbolded(word);
    let word = TYPE_SUFFIXES.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    let (sign, word) = word.strip_prefix('-').map_or((1, word), |unsigned| (-1, unsigned));
    let (word, exponent) = match word.as_bytes() {
        [.., b'e' | b'E', b'+', b'0', digit @ b'0'..=b'3'] => {
            (&word[..word.len() - 4], digit - b'0')
        }
        _ => (word, 0),
    };
    let point = word.bytes().position(|byte| byte == b'.').unwrap_or(word.len());
    let mut number = natural(&word[..point])? as i32;
    let mut decimals = word.bytes().skip(point + 1);
    for _ in 0..exponent {
        let digit = char::from(decimals.next().unwrap_or(b'0')).to_digit(10)?;
        number = number.checked_mul(10)?.checked_add(digit as i32)?;
    }
    decimals.all(|digit| digit == b'0').then_some(sign * number)
}

/// What stands in Markdown's `**15**`.
fn unbolded(word: &str) -> &str {
    word.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(word)
}

/// The tile that a lone `a` to `f` stands for.
pub(super) fn hex_letter(word: &str) -> Option<i32> {
    match word.as_bytes() {
        &[letter @ (b'a'..=b'f' | b'A'..=b'F')] => Some(i32::from(letter % 32) + 9),
        _ => None,
    }
}

#[inline(never)]
pub(super) fn is_empty(cell: &str) -> bool {
    cell.is_empty() || cell == EMPTY_STRING
}

/// Whether a cell is the blank, written as anything but a number: nothing, `_`, `xx`, `None`, …
pub(super) fn is_mark(cell: &str) -> bool {
    let cell = unbolded(cell);
    let repeats = |mark: &u8| cell.bytes().all(|byte| byte == *mark);
    is_empty(cell) || MARKS.iter().any(repeats) || is_one_of(cell, &BLANK_NAMES)
}

/// Whether each character of `word` could be a cell, as in `12x453786`.
pub(super) fn is_run(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_hexdigit() || MARKS.contains(&byte))
}

/// Whether `word` could be one or more cells.
pub(super) fn is_tiles(word: &str) -> bool {
    is_run(word) || is_mark(word) || number(word).is_some() || word.starts_with("0x")
}

/// The two numbers of `4x3`.
pub(super) fn sides(word: &str) -> Option<[usize; 2]> {
    let cross = word.bytes().position(|byte| matches!(byte, b'x' | b'X' | b'*'))?;
    let side = |digits: &str| natural(trim(digits)).filter(|&side| side > 0);
    Some([side(&word[..cross])?, side(&word[cross + 1..])?])
}
