//! Solves one board, with progress for a person who is watching.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    time::{Duration, Instant},
};

use serde_json::json;
use slidewise::{Board, Error, Options, Search, Solution};

use crate::{
    arguments::Arguments,
    failure::{Failure, tell},
    input,
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let board = read_board(arguments)?;
    let goal = board.parse_goal(&arguments.goal)?;
    let mut options = Options::default();
    options.order = arguments.order;

    let started = Instant::now();
    let mut search = Search::new(&board, &goal, options, arguments.time_limit)?;
    let mut progress = io::stderr().is_terminal().then(Progress::default);
    while search.advance(started.elapsed()) {
        if let Some(progress) = &mut progress {
            progress.show(search.best(), started.elapsed());
        }
    }
    let best = search.best();
    if let Some(progress) = progress {
        progress.finish(best);
    }

    let mut answer = arguments.notation.format(&board, &best.moves)?;
    if arguments.json {
        answer = json!({
            "board": board.to_string(),
            "goal": goal.to_string(),
            "moves": answer,
            "length": best.moves.len(),
            "shortest": best.is_shortest(),
            "lowerBound": best.lower_bound,
        })
        .to_string();
    }
    writeln!(output, "{answer}").map_err(Failure::Output)
}

fn read_board(arguments: &Arguments) -> Result<Board, Failure> {
    let Some(text) = arguments.board() else {
        let text = input::open(arguments.file.as_deref())?.text()?;
        return Ok(Board::parse(&text, arguments.width)?);
    };
    Ok(Board::parse(&text, arguments.width).map_err(|error| {
        if Path::new(&text).is_file() {
            Error::InvalidBoard(format!("\"{text}\" is a file: put --file before it"))
        } else {
            error
        }
    })?)
}

/// A line on the terminal that is written over as the search goes on.
#[derive(Default)]
struct Progress {
    shown_at: Duration,
    width: usize,
}

impl Progress {
    fn show(&mut self, best: &Solution, elapsed: Duration) {
        if elapsed >= self.shown_at + PROGRESS_INTERVAL {
            self.shown_at = elapsed;
            self.write(&format!(
                "{:.1} s: best {} moves, lower bound {}, {} nodes",
                elapsed.as_secs_f64(),
                best.moves.len(),
                best.lower_bound,
                best.nodes
            ));
        }
    }

    /// Clears the line, and says what the moves alone do not.
    fn finish(mut self, best: &Solution) {
        if self.width > 0 {
            self.write("");
        }
        if best.moves.is_empty() {
            tell("the board is already solved");
        } else if !best.is_shortest() {
            tell(&format!(
                "{} moves; the shortest has at least {}. A longer --time-limit may find fewer",
                best.moves.len(),
                best.lower_bound
            ));
        }
    }

    fn write(&mut self, line: &str) {
        _ = write!(io::stderr(), "{line:width$}\r", width = self.width);
        self.width = line.len();
    }
}
