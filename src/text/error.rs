//! Why a puzzle could not be read, for programs as well as people.

use crate::puzzle::Error;

/// An [`Error`] from [`Reader::read`](super::Reader::read), with its kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct ReadError {
    /// What [`Reader::puzzle`](super::Reader::puzzle) gives.
    pub error: Error,
    /// What a program could do about it.
    pub kind: ReadErrorKind,
}

/// The faults in a text that a program may have its own remedy for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text holds more than one board.
    SeveralBoards,
    /// A flat list does not tell its width.
    UnclearWidth,
    /// Anything else.
    Other,
}

impl ReadError {
    /// Puts `context` before the cause of an invalid board.
    pub(super) fn within(mut self, context: &str) -> Self {
        if let Error::InvalidBoard(cause) = &mut self.error {
            *cause = format!("{context}, {cause}");
        }
        self
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        Self { error, kind: ReadErrorKind::Other }
    }
}

impl From<ReadError> for Error {
    fn from(refusal: ReadError) -> Self {
        refusal.error
    }
}
