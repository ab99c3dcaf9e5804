//! The `slidewise` command: solves one board, or a file of cases in an online judge's format.

mod arguments;
mod cases;
mod failure;
mod input;
mod judge;
mod single;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use self::{arguments::Arguments, failure::Failure};

fn main() -> ExitCode {
    let words = arguments::words();
    let result = match Arguments::try_parse_from(&words) {
        Ok(arguments) => run(&arguments),
        Err(usage) if usage.use_stderr() => Err(Failure::Usage(usage)),
        Err(help) => help.print().map_err(Failure::Output),
    };
    // The words are searched directly, so that a mistake in the arguments is told in JSON too.
    let is_json = words.iter().any(|word| word == "--json");
    result.map_or_else(|failure| failure.report(is_json), |()| ExitCode::SUCCESS)
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    let result = match arguments.judge {
        Some(judge) => judge.run(input::open(arguments.file.as_deref())?, &mut output),
        None => single::run(arguments, &mut output),
    };
    // The answers before a malformed case are written out before it is reported.
    let flushed = output.flush().map_err(Failure::Output);
    result.and(flushed)
}
