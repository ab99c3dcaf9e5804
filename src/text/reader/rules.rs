//! What a text says of its puzzle's rules, as in `goal: spiral` or `"metric": "slides"`.

use crate::{
    Error, GoalName, Metric,
    text::words::{around, is_one_of, names},
};

/// What may follow `goal:` and is no attempt to name another goal.
const NO_NAMES: &str = "true false yes no none null default solved sorted ordered reached found";

#[derive(Default, PartialEq)]
pub(in crate::text) struct Rules {
    /// The goal that it names, which may be unknown.
    pub goal: Option<Result<GoalName, Error>>,
    /// Any other metric than a known one is taken for a heuristic's name, or the like.
    pub metric: Option<Metric>,
    pub names_alike_tiles: bool,
}

impl Rules {
    /// `bare` is `whole` without its comments, which may name a goal but are never refused.
    pub(super) fn of(whole: &str, bare: &str) -> Self {
        let known = values(whole, "goal target").find_map(goal_named);
        let starts_with_a_tile = |value: &str| {
            value.trim_start_matches(['[', '(', ' ']).starts_with(|next: char| next.is_numeric())
        };
        Self {
            goal: known.map(Ok).or_else(|| unknown_goal(bare).map(str::parse)),
            metric: values(whole, "metric")
                .find_map(|value| first_word(value).to_ascii_lowercase().parse().ok()),
            names_alike_tiles: values(bare, "alike").any(starts_with_a_tile),
        }
    }
}

/// All that follows each of the `keys`.
fn values<'a>(text: &'a str, keys: &'a str) -> impl Iterator<Item = &'a str> {
    let keys = names(text).filter(move |name| is_one_of(name, keys));
    keys.map(|key| around(text, key).1.trim_start_matches([' ', '\t', '"', '\'', ':', '=']))
}

fn first_word(value: &str) -> &str {
    value.split(|next: char| !next.is_ascii_alphabetic()).next().unwrap_or_default()
}

/// The two words of `blank-first` may be joined in any way.
fn goal_named(value: &str) -> Option<GoalName> {
    let first = first_word(value);
    let second = first_word(value[first.len()..].trim_start_matches(['-', '_', ' ']));
    let is_blank_first =
        [first, &format!("{first}{second}")].iter().any(|name| is_one_of(name, "blankfirst"));
    if is_blank_first { Some(GoalName::BlankFirst) } else { first.parse().ok() }
}

/// The name in a line or a field that is just `goal:` and one word.
fn unknown_goal(bare: &str) -> Option<&str> {
    let is_name = |name: &&str| {
        let fits = |next: char| next.is_ascii_alphabetic() || "-_".contains(next);
        name.len() > 2 && name.chars().all(fits) && !is_one_of(name, NO_NAMES)
    };
    let fields = bare.split(['\n', ',', '{', '}']).filter_map(|field| field.split_once(':'));
    let goals = fields.filter(|(key, _)| is_one_of(key.trim_ascii(), "goal"));
    goals.map(|(_, name)| name.trim_ascii()).find(is_name)
}
