//! Prints a lesson, a stage a line.

use std::io::{self, IsTerminal, Write};

use serde_json::json;
use slidewise::Stage;

use crate::{
    answer,
    arguments::Arguments,
    failure::{Failure, tell},
    puzzles,
};

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let mut puzzle = puzzles::only(arguments)?;
    let stages = puzzle.lesson()?;
    if stages.is_empty() && io::stderr().is_terminal() {
        tell("the board is already solved");
    }
    for Stage { kind, tiles, moves, finished, text, .. } in stages {
        let written = answer::written(&puzzle, &moves, arguments)?;
        puzzle.start = puzzle.start.apply(&moves)?;
        let line = if arguments.json {
            let kind = kind.name();
            let stage = json!({ "kind": kind, "tiles": tiles, "moves": written, "finished": finished, "text": text });
            answer::with_doubts(stage, arguments).to_string()
        } else {
            format!("{text}\t{written}")
        };
        writeln!(output, "{line}").map_err(Failure::Output)?;
    }
    Ok(())
}
