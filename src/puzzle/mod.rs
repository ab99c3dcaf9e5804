//! The rules of the puzzle. Nothing here knows about text formats or solving.

mod board;
mod error;
mod goal;
mod goal_name;
mod metric;
mod moves;
mod size;

pub use board::Board;
pub(crate) use error::excerpt;
pub use error::{Error, Unsolvable};
pub use goal::Goal;
pub use goal_name::GoalName;
pub use metric::Metric;
pub use moves::{Move, Moves, Order};
pub use size::Size;
