//! Pattern tables for boards of up to 25 cells.
//!
//! A table follows one *group* of tiles and holds how many moves of those tiles it takes to bring
//! them home. Moves of other tiles are free, so the tables of disjoint groups add up to a lower
//! bound (Korf and Felner 2002).
//!
//! An entry is a *layout* and a *rank*: the cells that the group covers with the free region that
//! holds the blank, and the order in which its tiles are read. That makes the tables "zero-aware"
//! (Clausecker and Reinefeld 2019), so a move changes a distance by exactly one, and one bit an
//! entry tells up from down.

mod build;
mod layouts;
mod partition;
mod planes;
mod ranks;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use build::PatternBuilder;
pub use layouts::TileMove;
pub use partition::{Part, partitions};
pub use table::{Group, Index, MovedPattern, Pattern, PatternTable};

/// A set of cells, one bit each.
pub type Cells = u32;

/// The members of a set, lowest first.
#[inline]
fn members(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}
