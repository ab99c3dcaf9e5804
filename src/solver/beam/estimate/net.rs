//! A small net that judges every 3x3 window of a grid of codes.
//!
//! A *unit* adds up one weight for each place of the window and the code on it, and counts if that
//! sum is positive. Half the units raise the estimate and half lower it. Each is one of the four
//! quarter turns of a *filter*, so only the filters are stored and learned.
//!
//! Weights and sums are bytes, and many units are worked out in one instruction. That makes it
//! quicker to add up a move's windows afresh than to keep their sums along the beam's tour.

#![expect(clippy::inline_always, reason = "only inlining makes a window's places constants")]

use std::{array::from_fn, hint::black_box};

use bytemuck::{Zeroable, cast, cast_slice_mut};
use wide::{i8x16, i8x32, i16x8};

use super::STRIDE;

/// Columns to the right, and rows down.
pub type Vector = [i32; 2];

/// A tile's code is its way home, cut off at this many cells along each axis.
const SIGHT: i32 = 4;
const SPAN: i32 = 2 * SIGHT + 1;

/// The codes after those of the ways: off the board, the blank, and a tile that may end anywhere.
pub const WALL: u8 = (SPAN * SPAN) as u8;
pub const BLANK: u8 = WALL + 1;
pub const FREE: u8 = WALL + 2;
pub const CODES: usize = FREE as usize + 1;

pub const PLACES: usize = 9;
const TURNS: usize = 4;

pub const UNITS: usize = 32;
pub const FILTERS: usize = UNITS / TURNS;

/// The weights of one net: for each code, each place, and each filter.
pub const WEIGHTS: usize = CODES * PLACES * FILTERS;

/// A byte for each unit: first those that raise the estimate, then those that lower it.
type Units = i8x32;

pub fn code([right, down]: Vector) -> u8 {
    (SPAN * (right.clamp(-SIGHT, SIGHT) + SIGHT) + down.clamp(-SIGHT, SIGHT) + SIGHT) as u8
}

/// The way that a code stands for, if it is a tile's.
pub fn way(code: usize) -> Option<Vector> {
    (code < WALL.into()).then_some([code as i32 / SPAN - SIGHT, code as i32 % SPAN - SIGHT])
}

/// The number of the stored weight that each unit has for a code on a place.
pub fn weight_numbers(code: usize, place: usize) -> [usize; UNITS] {
    let rows: [usize; TURNS] = from_fn(|turns| {
        let image = |vector| (0..turns).fold(vector, |[right, down]: Vector, _| [-down, right]);
        let code = way(code).map_or(code, |way| self::code(image(way)).into());
        let [column, row] = image([place as i32 % 3 - 1, place as i32 / 3 - 1]);
        PLACES * code + (3 * row + column + 4) as usize
    });
    from_fn(|unit| FILTERS * rows[unit % TURNS] + unit / TURNS)
}

/// Every unit's weights, by code and place. Any byte is a valid index, which spares a check.
pub struct Net(Box<[[Units; PLACES]; 256]>);

impl Net {
    pub fn new(weights: &[i8]) -> Self {
        let mut rows = vec![<[Units; PLACES]>::zeroed(); 256];
        for (index, row) in
            cast_slice_mut::<_, [i8; UNITS]>(&mut rows).iter_mut().enumerate().take(CODES * PLACES)
        {
            *row = weight_numbers(index / PLACES, index % PLACES).map(|number| weights[number]);
        }
        Self(rows.try_into().expect("there is a row for each code"))
    }

    /// Each unit's sum for one window.
    #[allow(dead_code, reason = "training needs it")]
    #[inline]
    pub fn sums(&self, codes: &[u8; PLACES]) -> [i8; UNITS] {
        let rows = codes.iter().enumerate().map(|(place, &code)| self.row(code, place));
        cast(rows.fold(Units::zeroed(), add))
    }

    /// How the sum over all windows changes when a block of one or two slots of `grid`, which starts
    /// at `first`, gets the `new` codes. The grid must go on for two slots on every side.
    #[inline(never)]
    pub fn change<const WIDTH: usize, const HEIGHT: usize>(
        &self,
        grid: &[u8],
        first: usize,
        new: [u8; 2],
    ) -> i32 {
        let near = &grid[first - 2 * STRIDE - 2..][..(HEIGHT + 3) * STRIDE + WIDTH + 4];
        let mut total = i16x8::ZERO;
        macro_rules! windows {
            ($($index:literal)*) => {$(
                if $index < (WIDTH + 2) * (HEIGHT + 2) {
                    // Without this V8 first loads the weights of all windows, and spills them.
                    total += black_box(self.window_change::<WIDTH, HEIGHT, $index>(near, new));
                }
            )*};
        }
        windows!(0 1 2 3 4 5 6 7 8 9 10 11);
        total.reduce_add().into()
    }

    /// The change in one of the windows that hold some of the block, as lanes to be added up.
    #[inline(always)]
    fn window_change<const WIDTH: usize, const HEIGHT: usize, const INDEX: usize>(
        &self,
        near: &[u8],
        new: [u8; 2],
    ) -> i16x8 {
        let [mut same, mut before, mut after] = [Units::zeroed(); 3];
        for place in 0..PLACES {
            let (column, row) = (INDEX % (WIDTH + 2) + place % 3, INDEX / (WIDTH + 2) + place / 3);
            let weights = self.row(near[row * STRIDE + column], place);
            if (2..2 + WIDTH).contains(&column) && (2..2 + HEIGHT).contains(&row) {
                before = add(before, weights);
                after = add(after, self.row(new[column + row - 4], place));
            } else {
                same = add(same, weights);
            }
        }
        let [raising, lowering]: [i8x16; 2] =
            cast(add(same, after).max(Units::ZERO) - add(same, before).max(Units::ZERO));
        let pairs: i16x8 = cast(raising.saturating_sub(lowering));
        (pairs >> 8) + (pairs << 8 >> 8)
    }

    #[inline(always)]
    fn row(&self, code: u8, place: usize) -> Units {
        self.0[usize::from(code)][place]
    }
}

/// A sum that leaves a byte's range stops at its end. Training keeps that rare, and it can only
/// make the ranking of boards a little worse.
#[inline(always)]
fn add(first: Units, second: Units) -> Units {
    first.saturating_add(second)
}
