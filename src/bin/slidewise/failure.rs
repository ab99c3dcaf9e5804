//! Why the command stops early, and how it says so.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use serde_json::json;
use slidewise::Error;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Puzzle(#[from] Error),
    #[error("{}", .0.to_string().trim_start_matches("error: ").trim_end())]
    Usage(clap::Error),
    #[error("cannot read {0}: {1}")]
    Input(String, io::Error),
    #[error("cannot write the answer: {0}")]
    Output(io::Error),
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(&self, is_json: bool) -> ExitCode {
        // A reader such as `head` that has seen enough is no failure.
        if matches!(self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // Messages quote the user's text, which must not steer the terminal.
        let is_unprintable = |character: char| character.is_control() && character != '\n';
        let message = self.to_string().replace(is_unprintable, "\u{fffd}");
        let mut error = json!({ "code": self.code(), "message": message });
        let mut status = 2;
        if let Self::Puzzle(Error::Unsolvable(unsolvable)) = self {
            error["swap"] = json!(unsolvable.swap);
            status = 1;
        }
        if is_json {
            _ = writeln!(io::stdout(), "{}", json!({ "error": error }));
        }
        tell(&message);
        ExitCode::from(status)
    }

    fn code(&self) -> &'static str {
        match self {
            Self::Puzzle(error) => error.code(),
            Self::Usage(_) => "invalid-option",
            Self::Input(..) | Self::Output(_) => "io",
        }
    }
}

/// Writes a line to standard error. If even that is closed, there is nobody left to tell.
pub fn tell(message: &str) {
    _ = writeln!(io::stderr(), "slidewise: {message}");
}
