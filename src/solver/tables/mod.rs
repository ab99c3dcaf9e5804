//! Tables of distances, built when they are needed and kept in a store.

mod automaton;
pub mod colour;
mod frame;
pub mod pattern;
mod store;

pub use automaton::{Automata, Automaton, Transition};
pub use frame::Frame;
pub use store::{Key, Slot, Store};

/// The most cells of a board that has tables.
pub const MAX_CELLS: usize = 25;

/// The memory for a table cannot be had, from the system or within the solver's budget.
#[derive(Clone, Copy, Debug)]
pub struct NoRoom;

/// A vector of copies, if it leaves some memory for everything else.
fn try_filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, NoRoom> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(length).map_err(|_| NoRoom)?;
    check_room(1 << 19)?;
    vector.resize(length, value);
    Ok(vector)
}

/// Tries the allocator ahead of some small allocations, which could not fail gracefully.
pub fn check_room(bytes: usize) -> Result<(), NoRoom> {
    std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).map_err(|_| NoRoom)
}
