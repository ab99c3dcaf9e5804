//! One puzzle: its best answer, or every shortest one.

use std::io::{self, IsTerminal, Write};

use crate::{
    answer::{self, Answer},
    arguments::Arguments,
    failure::{Failure, tell},
    machine, progress, puzzles,
};

pub fn solve(arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let (puzzle, from) = match &arguments.from {
        Some(moves) => {
            puzzles::with_moves(moves, arguments).map(|(puzzle, from)| (puzzle, Some(from)))?
        }
        None => (puzzles::only(arguments)?, None),
    };
    machine::catch_interrupts();
    let answer = {
        let line = progress::line();
        let show = &mut |progress| line.set_message(progress);
        Answer::find(&machine::solver(arguments), &puzzle, from.as_deref(), arguments, show)?
    };
    let (best, is_watched) = (&answer.solution, io::stderr().is_terminal());
    let bounds = answer.bounds();
    if answer.is_cut_short {
        tell(&format!("stopped at {bounds}"));
    } else if is_watched && best.moves.is_empty() {
        tell("the board is already solved");
    } else if is_watched && !best.is_shortest() {
        tell(&format!("{bounds}. A longer --time-limit may find fewer"));
    }
    let line = if arguments.json {
        answer.json(&puzzle, arguments)?.to_string()
    } else {
        answer::written(&puzzle, &best.moves, arguments)?
    };
    writeln!(output, "{line}").map_err(Failure::Output)
}

pub fn list_all(arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let puzzle = puzzles::only(arguments)?;
    let problem = puzzle.clone().into_problem(arguments.metric(&puzzle))?;
    for moves in machine::solver(arguments).all_shortest(&problem, arguments.options())? {
        let line = if arguments.json {
            answer::moves_json(&puzzle, &moves, arguments)?.to_string()
        } else {
            answer::written(&puzzle, &moves, arguments)?
        };
        // The next may be long in coming.
        writeln!(output, "{line}").and_then(|()| output.flush()).map_err(Failure::Output)?;
    }
    Ok(())
}
