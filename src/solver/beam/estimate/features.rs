//! The plain terms of the estimate. Each has one weight, whatever the size or the goal.
//!
//! They count what no window of the net can see: the whole of each tile's *way*, the step that
//! would take it home; how far that home lies from the blank's; and where the blank is.

use crate::puzzle::Size;

/// A weight's number, and how many times it counts.
pub type Term = (usize, f32);

/// The first weight of each kind.
pub const LENGTHS: usize = 0;
const NEAR: usize = LENGTHS + 4;
const REMOTE: usize = NEAR + 36;
const BLANKS: usize = REMOTE + 8;
const DRIFT: usize = BLANKS + 7;

/// The number of weights.
pub const WEIGHTS: usize = DRIFT + 6;

/// The terms for a tile whose home is so many columns and rows away.
pub fn way_terms(way: [usize; 2]) -> [Term; 5] {
    let (short, long) = (way[0].min(way[1]), way[0].max(way[1]));
    let [right, down] = way.map(|part| part as f32);
    let square = right * right + down * down;
    [
        (LENGTHS, (right + down) / 4.0),
        (LENGTHS + 1, square.sqrt() / 2.0),
        (LENGTHS + 2, (right * right.sqrt() + down * down.sqrt()) / 8.0),
        (LENGTHS + 3, square / 24.0),
        (NEAR + 6 * short.min(5) + long.min(5), 1.0),
    ]
}

/// The terms for a tile that is `steps` from home, to be scaled by the [`remoteness`] of its home.
pub fn remote_terms(steps: usize) -> [Term; 3] {
    [
        (REMOTE + steps.min(5), 1.0),
        (REMOTE + 6, steps as f32 / 4.0),
        (REMOTE + 7, (steps as f32).sqrt()),
    ]
}

/// The remoteness of the farthest home that a board could have.
pub const MOST_REMOTE: i32 = 256;

/// How remote a home is that lies `steps` from the blank's. The blank must end at its own home, so
/// the remote tiles are best finished first.
pub fn remoteness(steps: usize, [width, height]: [usize; 2]) -> i32 {
    MOST_REMOTE * steps as i32 / (width + height) as i32
}

/// The terms for the blank: how far it is from home, and how near to the walls.
pub fn blank_terms(size: Size, cell: usize, home: usize) -> [Term; 2] {
    let (column, row) = size.locate(cell);
    let margin = |place: usize, side: usize| place.min(side - 1 - place).min(2);
    let (first, second) = (margin(column, size.width()), margin(row, size.height()));
    let (near, far) = (first.min(second), first.max(second));
    [(BLANKS, size.apart(cell, home) as f32 / 16.0), (BLANKS + 1 + far * (far + 1) / 2 + near, 1.0)]
}

/// The terms for the blank's place along one axis, when the tiles are on average `spread` from home
/// along it.
///
/// Tiles near a wall mostly belong farther in, so every step towards a wall looks like a gain, and
/// without these terms the blank would settle in a corner of a large board.
pub fn drift_terms(place: usize, home: usize, side: usize, spread: f32) -> [Term; 6] {
    let margin = place.min(side - 1 - place) as f32;
    let [near, far] = [1.5, 3.0].map(|factor| {
        let reach = 0.5 + (factor * spread).min(side as f32 / 2.0);
        let depth = (reach - margin).max(0.0);
        depth * depth / reach / 4.0
    });
    let (steps, slope) = (place.abs_diff(home) as f32 / side as f32, spread.sqrt() / 2.0);
    let terms = [near, near * slope, far, far * slope, steps * slope, steps * spread];
    std::array::from_fn(|index| (DRIFT + index, terms[index]))
}
