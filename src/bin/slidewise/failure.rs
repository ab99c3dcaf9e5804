//! Why the command stops early, and how it says so.

use std::io::{self, ErrorKind, Write};

use serde_json::{Value, json};
use slidewise::Error;

/// The exit status. A later one is worse.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Solved = 0,
    Unsolvable = 1,
    BadInput = 2,
}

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
    #[error("cannot start a thread, perhaps for lack of memory: {0}")]
    Thread(io::Error),
}

impl Failure {
    /// Tells the user, with what was `seen` in a picture, and gives the exit status.
    pub fn report(&self, is_json: bool, seen: Value) -> Status {
        // A reader such as `head` that has seen enough is no failure.
        if matches!(self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe) {
            return Status::Solved;
        }
        let message = printable(&self.to_string());
        let board = seen["board"].as_str().map(|board| format!(" (it was read as {board})"));
        let mut error = seen;
        error["error"] = error_json(self.code(), &message)["error"].take();
        let mut status = Status::BadInput;
        if let Self::Puzzle(Error::Unsolvable(unsolvable)) = self {
            error["error"]["swap"] = json!(unsolvable.swap);
            status = Status::Unsolvable;
        }
        if is_json {
            _ = writeln!(io::stdout(), "{error}");
        }
        tell(&(message + &board.unwrap_or_default()));
        status
    }

    fn code(&self) -> &'static str {
        match self {
            Self::Puzzle(error) => error.code(),
            Self::Usage(_) => "invalid-option",
            Self::Input(..) | Self::Output(_) => "io",
            Self::Thread(_) => "too-large",
        }
    }
}

pub fn error_json(code: &str, message: &str) -> Value {
    json!({ "error": { "code": code, "message": message } })
}

/// Messages quote the user's text, which must not steer the terminal.
pub fn printable(message: &str) -> String {
    message.replace(|character: char| character.is_control() && character != '\n', "\u{fffd}")
}

/// Writes a line to standard error. If even that is closed, there is nobody left to tell.
pub fn tell(message: &str) {
    _ = writeln!(io::stderr(), "slidewise: {message}");
}
