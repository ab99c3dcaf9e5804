//! The `slidewise` command: solves, reviews and shuffles boards, one or a file of them.

mod answer;
mod arguments;
mod batch;
mod cases;
mod columns;
mod extras;
mod failure;
mod input;
mod judge;
mod lesson;
mod lines;
mod machine;
mod picture;
mod progress;
mod puzzles;
mod records;
mod review;
mod rows;
mod shuffle;
mod single;
mod table;
mod textbook;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use serde_json::{Value, json};

use self::{
    arguments::Arguments,
    failure::{Failure, Status},
};

fn main() -> ExitCode {
    machine::exit_when_memory_runs_out();
    let words = arguments::words();
    let mut seen = json!({});
    let result = match Arguments::try_parse_from(&words) {
        Ok(arguments) => run(arguments, &mut seen),
        Err(usage) if usage.use_stderr() => Err(Failure::Usage(usage)),
        Err(help) => help.print().map(|()| Status::Solved).map_err(Failure::Output),
    };
    // The words are searched directly, so that a mistake in the arguments is told in JSON too.
    let is_json = words.iter().any(|word| word == "--json");
    let status = result.unwrap_or_else(|failure| failure.report(is_json, seen));
    machine::end_if_interrupted();
    ExitCode::from(status as u8)
}

/// `seen` is given what a picture showed, since an error about its board is no use without it.
fn run(mut arguments: Arguments, seen: &mut Value) -> Result<Status, Failure> {
    if let Some(path) = &arguments.picture {
        let reading = picture::read(path, &arguments)?;
        *seen = json!({ "board": reading.board.to_string(), "doubtful": reading.doubtful });
        arguments.take(reading);
    }
    let output = &mut io::BufWriter::new(io::stdout().lock());
    let done = |()| Status::Solved;
    let result = if let Some(judge) = arguments.judge {
        judge.run(&arguments, output).map(done)
    } else if let Some(size) = arguments.shuffle {
        shuffle::run(size, &arguments, output).map(done)
    } else if let Some(moves) = &arguments.review {
        review::run(moves, &arguments, output).map(done)
    } else if arguments.lesson {
        lesson::run(&arguments, output).map(done)
    } else if arguments.batch {
        batch::run(arguments, output)
    } else if let Some(options) = arguments.textbook() {
        textbook::run(options, &arguments, output).map(done)
    } else if arguments.all {
        single::list_all(&arguments, output).map(done)
    } else {
        single::solve(&arguments, output).map(done)
    };
    // The answers before a malformed case are written out before it is reported.
    let flushed = output.flush().map_err(Failure::Output);
    result.and_then(|status| flushed.map(|()| status))
}
