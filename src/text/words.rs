//! Words and numbers in a text, for all the readers.

/// The words between any of the `gaps`.
pub(super) fn words<'a>(text: &'a str, gaps: &[char]) -> Vec<&'a str> {
    text.split(gaps).filter(|word| !word.is_empty()).collect()
}

/// The runs of ASCII letters and digits.
pub(super) fn names(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|next: char| !next.is_ascii_alphanumeric()).filter(|name| !name.is_empty())
}

/// What stands before and after `part`, a slice of `whole`.
pub(super) fn around<'a>(whole: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    (&whole[..start], &whole[start + part.len()..])
}

/// Whether `word` is, in any case, in a `list` with spaces between its words.
pub(super) fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// A number written in digits alone, if it is under a billion.
pub(super) fn natural(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&number| number < 1_000_000_000 && !word.starts_with('+'))
}

/// The sides, if `words` start with `4x3`, `4 x 3` or `4 by 3`.
pub(super) fn sides(words: &[&str]) -> Option<[usize; 2]> {
    let (first, second) = match *words {
        [first, "x" | "X" | "by", second, ..] => (first, second),
        _ => words.first()?.split_once(['x', 'X', '*'])?,
    };
    Some([natural(first)?, natural(second)?]).filter(|sides| !sides.contains(&0))
}
