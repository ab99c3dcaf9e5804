//! What a game needs beside an answer.

mod lesson;
mod review;

pub use self::{
    lesson::{Stage, StageKind, lesson},
    review::{Mistake, Review, Reviewer, Shortcut},
};
