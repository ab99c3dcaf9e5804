//! Results as plain JavaScript objects. Their TypeScript types are generated from these.

use serde::Serialize;
use tsify::Tsify;

use crate::{Goal, Moves, Puzzle, Review, Solution, wasm::values::PlainBoard};

/// Some board that meets a goal, and the goal's open cells.
#[derive(Serialize, Tsify)]
pub struct ParsedGoal {
    width: usize,
    height: usize,
    tiles: Vec<u16>,
    open: Vec<usize>,
}

impl From<&Goal> for ParsedGoal {
    fn from(goal: &Goal) -> Self {
        let PlainBoard { width, height, tiles } = goal.any_board().into();
        let open = (0..tiles.len()).filter(|&cell| goal.wanted(cell).is_none()).collect();
        Self { width, height, tiles, open }
    }
}

#[derive(Serialize, Tsify)]
pub struct ParsedPuzzle {
    board: PlainBoard,
    options: PuzzleOptions,
    moves: String,
}

#[derive(Serialize, Tsify)]
struct PuzzleOptions {
    goal: ParsedGoal,
    #[tsify(type = r#""moves" | "slides""#)]
    metric: String,
    alike: Vec<Vec<u16>>,
}

impl From<&Puzzle> for ParsedPuzzle {
    fn from(Puzzle { start, goal, metric, moves, .. }: &Puzzle) -> Self {
        let metric = metric.unwrap_or_default().to_string();
        let options = PuzzleOptions { goal: goal.into(), metric, alike: goal.alike() };
        Self { board: start.into(), options, moves: moves.letters() }
    }
}

#[derive(Serialize, Tsify)]
pub struct Stages(Vec<Stage>);

#[derive(Serialize, Tsify)]
struct Stage {
    #[tsify(type = r#""fetch" | "clear" | "park" | "join" | "turn-in" | "rotate""#)]
    kind: &'static str,
    tiles: Vec<u16>,
    moves: String,
    finished: Vec<u16>,
    text: String,
}

impl From<Vec<crate::Stage>> for Stages {
    fn from(stages: Vec<crate::Stage>) -> Self {
        let stage = |crate::Stage { kind, tiles, moves, finished, text }| Stage {
            kind: kind.name(),
            tiles,
            moves: moves.letters(),
            finished,
            text,
        };
        Self(stages.into_iter().map(stage).collect())
    }
}

/// How far a job has come.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Left out when the last ones reported cost the same: they can run to megabytes.
    moves: Option<String>,
    cost: usize,
    lower_bound: usize,
    nodes: u64,
    /// The rest of a review that is done.
    findings: Option<Findings>,
}

impl Report {
    pub(super) fn new(best: &Solution, moves: Option<Moves>, review: Option<&Review>) -> Self {
        let &Solution { cost, lower_bound, nodes, .. } = best;
        let moves = moves.map(|moves| moves.letters());
        Self { moves, cost, lower_bound, nodes, findings: review.map(Findings::from) }
    }
}

#[derive(Serialize, Tsify)]
struct Findings {
    solved: bool,
    cost: usize,
    mistakes: Vec<Mistake>,
    proven: bool,
}

#[derive(Serialize, Tsify)]
struct Mistake {
    index: usize,
    lost: usize,
    better: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortcut: Option<Shortcut>,
}

#[derive(Serialize, Tsify)]
struct Shortcut {
    end: usize,
    moves: String,
}

impl From<&Review> for Findings {
    fn from(&Review { solved, cost, ref mistakes, proven, .. }: &Review) -> Self {
        let mistake = |&crate::Mistake { index, lost, ref better, ref shortcut }| {
            let shortcut =
                shortcut.as_ref().map(|way| Shortcut { end: way.end, moves: way.moves.letters() });
            Mistake { index, lost, better: better.letters(), shortcut }
        };
        Self { solved, cost, mistakes: mistakes.iter().map(mistake).collect(), proven }
    }
}
