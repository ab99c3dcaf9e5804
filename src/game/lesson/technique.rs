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
    /// With the way that the leading tile slides.
    TurnIn(&'a Line, Move),
    Rotate {
        is_clockwise: bool,
    },
}

impl Technique<'_> {
    pub fn kind(self) -> StageKind {
        match self {
            Self::Fetch(_) => StageKind::Fetch,
            Self::Clear => StageKind::Clear,
            Self::Park => StageKind::Park,
            Self::Join(_) => StageKind::Join,
            Self::TurnIn(..) => StageKind::TurnIn,
            Self::Rotate { .. } => StageKind::Rotate,
        }
    }

    /// What to do with the `tiles`, which it names in their order, when these `moves` are left.
    pub fn sentence(self, tiles: &[u16], moves: &[Move]) -> String {
        let [a, b, c] = [0, 1, 2].map(|index| tiles.get(index).copied().unwrap_or_default());
        let last = word(moves[moves.len() - 1].opposite());
        match self {
            Self::Fetch(line) => {
                let side = ["bottom", "top", "right", "left"][line.inward as usize];
                let part = if line.is_outermost { "" } else { " of the unsolved part" };
                format!("Bring {a} to its place in the {side} {}{part}.", noun(line))
            }
            Self::Clear => format!("Move {a} out of the way, so that {b} will not trap it."),
            Self::Park => {
                format!("Bring {a} to the corner where {b} belongs, and let it wait there.")
            }
            Self::Join(line) => {
                let side = ["above", "below", "left of", "right of"][line.inward as usize];
                format!("Bring {a} just {side} {b}, so that they can go in together.")
            }
            Self::TurnIn(line, way) => {
                let opening = match moves.len() {
                    1 => format!("With {a} in its place, slide"),
                    2 => format!("Slide {a} {} and", word(way)),
                    _ => format!("Lead the blank round, then slide {a} {} and", word(way)),
                };
                format!("{opening} {b} {last} to finish the {}.", noun(line))
            }
            Self::Rotate { .. } if moves.len() == 1 => {
                format!("Of {a}, {b} and {c}, just one is not home yet: slide it {last}.")
            }
            Self::Rotate { is_clockwise } => {
                let way = if is_clockwise { "clockwise" } else { "anticlockwise" };
                format!("Slide {a}, {b} and {c} round {way} until all three are home.")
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
