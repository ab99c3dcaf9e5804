//! Words and numbers in a text, for all the readers.
//!
//! These wrap the standard library's string methods and are never inlined, since each direct use of
//! such a method would be another copy of it in the wasm. But for `is_in`, a set of characters is ASCII.

/// Some ASCII characters, each a bit.
#[derive(Clone, Copy)]
struct Set(u128);

impl Set {
    const NOT_IN_NAMES: Self = Self(!(0x3ff << b'0' | 0x3ff_ffff << b'A' | 0x3ff_ffff << b'a'));

    #[inline(never)]
    fn of(characters: &str) -> Self {
        Self(characters.bytes().fold(0, |set, byte| set | 1 << byte))
    }

    /// Whatever is not ASCII counts as the last character that is, a control that no text needs.
    fn pattern(self) -> impl Fn(char) -> bool {
        move |next| self.0 >> u32::from(next).min(127) & 1 == 1
    }
}

/// The stretches between any of the characters in `gaps`, empty ones too.
#[inline(never)]
pub(super) fn fields<'a>(text: &'a str, gaps: &str) -> Vec<&'a str> {
    split(text, Set::of(gaps), true)
}

/// The words between any of the characters in `gaps`.
#[inline(never)]
pub(super) fn words<'a>(text: &'a str, gaps: &str) -> Vec<&'a str> {
    split(text, Set::of(gaps), false)
}

/// The runs of ASCII letters and digits.
#[inline(never)]
pub(super) fn names(text: &str) -> Vec<&str> {
    split(text, Set::NOT_IN_NAMES, false)
}

#[inline(never)]
fn split(text: &str, gaps: Set, keeps_empty: bool) -> Vec<&str> {
    text.split(gaps.pattern()).filter(|piece| keeps_empty || !piece.is_empty()).collect()
}

#[inline(never)]
pub(super) fn filtered<'a>(words: &[&'a str], test: fn(&str) -> bool) -> Vec<&'a str> {
    words.iter().copied().filter(|word| test(word)).collect()
}

/// What stands before and after the first of the characters in `set`.
#[inline(never)]
pub(super) fn at_first<'a>(text: &'a str, set: &str) -> Option<(&'a str, &'a str)> {
    text.split_once(Set::of(set).pattern())
}

/// What stands before and after `part`, a slice of `whole`.
#[inline(never)]
pub(super) fn around<'a>(whole: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    (&whole[..start], &whole[start + part.len()..])
}

/// What follows `prefix`, if `text` starts with it.
#[inline(never)]
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.strip_prefix(prefix)
}

#[inline(never)]
pub(super) fn trim(text: &str) -> &str {
    text.trim_ascii()
}

#[inline(never)]
pub(super) fn is_in(character: char, set: &str) -> bool {
    set.chars().any(|member| member == character)
}

#[inline(never)]
pub(super) fn has_any(text: &str, set: &str) -> bool {
    at_first(text, set).is_some()
}

/// Whether the first character that is no space is in `set`.
#[inline(never)]
pub(super) fn starts_with_any(text: &str, set: &str) -> bool {
    trim(text).starts_with(|first| is_in(first, set))
}

/// Whether the last character that is no space is in `set`.
#[inline(never)]
pub(super) fn ends_with_any(text: &str, set: &str) -> bool {
    trim(text).ends_with(|last| is_in(last, set))
}

/// Where `word` is, in any case, in a `list` with spaces between its words.
#[inline(never)]
pub(super) fn place_in(word: &str, list: &str) -> Option<usize> {
    let mut listed = list.as_bytes().split(|&byte| byte == b' ');
    listed.position(|listed| listed.eq_ignore_ascii_case(word.as_bytes()))
}

#[inline(never)]
pub(super) fn is_one_of(word: &str, list: &str) -> bool {
    place_in(word, list).is_some()
}

/// A number written in digits alone, if it is under a billion.
#[inline(never)]
pub(super) fn natural(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&number| number < 1_000_000_000 && !word.starts_with('+'))
}

/// The sides, if `words` start with `4x3`, `4 x 3` or `4 by 3`.
pub(super) fn sides(words: &[&str]) -> Option<[usize; 2]> {
    let (first, second) = match *words {
        [first, "x" | "X" | "by", second, ..] => (first, second),
        _ => at_first(words.first()?, "xX*")?,
    };
    Some([natural(first)?, natural(second)?]).filter(|sides| !sides.contains(&0))
}
