//! Searches one puzzle, and writes its answer in the user's own numbers.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use slidewise::{Error, Metric, Move, Puzzle, Solution, Solver};

use crate::{arguments::Arguments, machine, progress};

pub struct Answer {
    pub solution: Solution,
    metric: Metric,
    elapsed: Duration,
    /// Whether Ctrl+C ended the search.
    pub is_cut_short: bool,
}

/// Whether a board is solved sooner than its progress could be shown or a thread be woken.
pub fn is_instant(puzzle: &Puzzle) -> bool {
    puzzle.start.size().cells() <= 9
}

impl Answer {
    /// Searches until the arguments or Ctrl+C say to stop. `show` gets a line of progress now and then.
    pub fn find(
        solver: &Solver,
        puzzle: &Puzzle,
        from: Option<&[Move]>,
        arguments: &Arguments,
        show: &mut impl FnMut(String),
    ) -> Result<Self, Error> {
        let (started, metric) = (Instant::now(), arguments.metric(puzzle));
        let problem = puzzle.clone().into_problem(metric)?;
        let (options, limit) = (arguments.options(), arguments.time_limit);
        let mut search = match from {
            Some(moves) => solver.search_from(&problem, moves, options, limit)?,
            None => solver.search(&problem, options, limit)?,
        };
        let (mut shown_at, mut is_cut_short) = (Duration::ZERO, false);
        while !is_cut_short && search.advance(started.elapsed()) {
            is_cut_short = machine::is_interrupted();
            if started.elapsed() >= shown_at + progress::INTERVAL {
                shown_at = started.elapsed();
                show(progress::of_search(search.best(), metric, shown_at));
            }
        }
        let solution = search.best().clone();
        Ok(Self { solution, metric, elapsed: started.elapsed(), is_cut_short })
    }

    pub fn json(&self, puzzle: &Puzzle, arguments: &Arguments) -> Result<Value, Error> {
        let mut object = solution_json(puzzle, &self.solution, arguments)?;
        object["milliseconds"] = json!((self.elapsed.as_secs_f64() * 1e6).round() / 1e3);
        Ok(object)
    }

    /// What the moves alone do not say about an answer that is not proven.
    pub fn bounds(&self) -> String {
        let Solution { cost, lower_bound, .. } = self.solution;
        format!("{cost} {}; the shortest has at least {lower_bound}", self.metric)
    }
}

pub fn solution_json(
    puzzle: &Puzzle,
    solution: &Solution,
    arguments: &Arguments,
) -> Result<Value, Error> {
    let mut object = moves_json(puzzle, &solution.moves, arguments)?;
    object["shortest"] = json!(solution.is_shortest());
    object["lowerBound"] = json!(solution.lower_bound);
    object["nodes"] = json!(solution.nodes);
    Ok(object)
}

pub fn moves_json(puzzle: &Puzzle, moves: &[Move], arguments: &Arguments) -> Result<Value, Error> {
    let mut object = puzzle_json(puzzle, arguments);
    object["moves"] = json!(written(puzzle, moves, arguments)?);
    object["length"] = json!(moves.len());
    object["cost"] = json!(arguments.metric(puzzle).cost(moves));
    Ok(object)
}

pub fn puzzle_json(puzzle: &Puzzle, arguments: &Arguments) -> Value {
    let object = json!({
        "board": renumbered(puzzle, &puzzle.start.to_string()),
        "goal": renumbered(puzzle, &puzzle.goal.to_string()),
    });
    with_doubts(object, arguments)
}

/// Adds the cells that are in doubt, if the board came from a picture.
pub fn with_doubts(mut object: Value, arguments: &Arguments) -> Value {
    if let Some(doubtful) = &arguments.doubtful {
        object["doubtful"] = json!(doubtful);
    }
    object
}

/// Moves from the puzzle's start, in the notation that was asked for.
pub fn written(puzzle: &Puzzle, moves: &[Move], arguments: &Arguments) -> Result<String, Error> {
    puzzle.format_moves(moves, arguments.notation.unwrap_or_default())
}

/// A list of tiles, with each as the user knows it.
fn renumbered(puzzle: &Puzzle, tiles: &str) -> String {
    let mut text = String::with_capacity(tiles.len());
    for piece in tiles.split_inclusive([' ', '/']) {
        let (tile, gap) = piece.split_at(piece.trim_end_matches([' ', '/']).len());
        match tile.parse().map(|tile: u16| (i32::from(tile), puzzle.number(tile))) {
            Ok((tile, number)) if tile != number => text.extend([&number.to_string(), gap]),
            _ => text.push_str(piece),
        }
    }
    text
}
