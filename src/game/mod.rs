//! What a game needs beside an answer.

mod review;

pub use self::review::{Mistake, Review, Reviewer, Shortcut};
