//! The techniques of a lesson, and their sentences.

use super::line::Line;
use crate::Move;

/// Which technique a [`Stage`](super::Stage) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StageKind {
    /// One tile goes to its place.
    Fetch,
    /// The last tile of a line makes way, since parking the one before it would trap it.
    Clear,
    /// The last tile but one goes to the corner, where the last belongs.
    Park,
    /// One of those two goes behind the other.
    Join,
    /// The two go home together.
    TurnIn,
    /// The last three tiles go round their square.
    Rotate,
}

impl StageKind {
    /// The kind as JavaScript and JSON name it, such as `turn-in`.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["fetch", "clear", "park", "join", "turn-in", "rotate"][self as usize]
    }
}

/// A kind of stage, with what its sentence needs to know.
#[derive(Clone, Copy)]
pub enum Technique<'a> {
    Fetch(&'a Line),
    Clear,
    Park,
    Join(&'a Line),
    /// With the way that the leading tile slides, unless it is home already.
    TurnIn(&'a Line, Option<Move>),
    Rotate {
        is_clockwise: bool,
    },
}

impl Technique<'_> {
    /// Its kind, and a sentence that names the `tiles` in their order.
    pub fn describe(self, tiles: &[u16]) -> (StageKind, String) {
        let [a, b, c] = [0, 1, 2].map(|index| tiles.get(index).copied().unwrap_or_default());
        match self {
            Self::Fetch(line) => {
                let side = ["bottom", "top", "right", "left"][line.inward as usize];
                let part = if line.is_outermost { "" } else { " of the unsolved part" };
                let line = noun(line);
                (StageKind::Fetch, format!("Bring {a} to its place in the {side} {line}{part}."))
            }
            Self::Clear => (
                StageKind::Clear,
                format!("Move {a} out of the way, so that {b} will not trap it."),
            ),
            Self::Park => (
                StageKind::Park,
                format!("Bring {a} to the corner where {b} belongs, and let it wait there."),
            ),
            Self::Join(line) => {
                let side = ["above", "below", "left of", "right of"][line.inward as usize];
                let text = format!("Bring {a} just {side} {b}, so that they can go in together.");
                (StageKind::Join, text)
            }
            Self::TurnIn(line, leading) => {
                let lead = match leading.map(word) {
                    Some(way) => format!("Slide {a} {way} into its place, and then"),
                    None => format!("With {a} in its place, slide"),
                };
                let (way, line) = (word(line.inward.opposite()), noun(line));
                (StageKind::TurnIn, format!("{lead} {b} {way} to finish the {line}."))
            }
            Self::Rotate { is_clockwise } => {
                let way = if is_clockwise { "clockwise" } else { "anticlockwise" };
                let text = format!("Slide {a}, {b} and {c} round {way} until all three are home.");
                (StageKind::Rotate, text)
            }
        }
    }
}

fn noun(line: &Line) -> &'static str {
    ["row", "column"][line.along.axis()]
}

fn word(step: Move) -> &'static str {
    ["up", "down", "left", "right"][step as usize]
}
