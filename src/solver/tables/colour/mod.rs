//! Colour tables for boards of up to 16 cells: one kind of table for every metric and goal.
//!
//! Each tile gets a colour, and a breadth-first search from every coloured board that counts as the
//! goal finds the distances of all the others. An answer also solves the coloured board, so they are
//! lower bounds (Korf 1997). They are exact if the colours are the goal's own.
//!
//! An entry is a *word* and a *place*. The word is the tiles' colours in reading order. Counting
//! moves, the place is the blank's cell. Counting slides, it is the row or the column along which the
//! blank slides next, and the entry holds the slides that are needed after that one. That halves the
//! table of a 4x4, and looks one slide ahead.

mod build;
mod colouring;
mod multiset;
mod palette;
mod table;

pub use build::ColourBuilder;
pub use colouring::{Colouring, Shift};
pub use palette::Palette;
pub use table::{Address, ColourTable};

/// The most cells of a board that has colour tables.
pub const MAX_CELLS: usize = 16;
