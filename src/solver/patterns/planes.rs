//! The steps of a table's build that treat every word of a layout alike, four words at a time.
//!
//! The SIMD is spelled out, since the compiler makes none when it optimises for size.

use wide::{CmpEq, i32x4, u32x4};

/// For each set of empty lanes, the lanes that are left.
static OTHER_LANES: [[u32; 4]; 16] = other_lanes();

const fn other_lanes() -> [[u32; 4]; 16] {
    let (mut table, mut empty) = ([[0; 4]; 16], 0);
    while empty < 16 {
        let (mut lanes, mut count) = (!empty & 15usize, 0);
        while lanes != 0 {
            table[empty][count] = lanes.trailing_zeros();
            (lanes, count) = (lanes & (lanes - 1), count + 1);
        }
        empty += 1;
    }
    table
}

/// Copies the marks that are not done to `frontier`, makes them done, and flips those in `clear`.
///
/// Lists the frontier's words that are not empty in `occupied`, and returns how many they are.
#[inline(never)]
pub fn settle(
    marks: &mut [u32],
    done: &mut [u32],
    frontier: &mut [u32],
    occupied: &mut [u32],
    clear: u32,
) -> usize {
    let (marks, done, frontier) =
        (marks.as_chunks_mut::<4>(), done.as_chunks_mut::<4>(), frontier.as_chunks_mut::<4>());
    // Made once: `splat` compiles to a loop of its own, which is never hoisted.
    let (clears, fours) = (u32x4::splat(clear), u32x4::splat(4));
    let (mut firsts, mut count) = (u32x4::ZERO, 0);
    let tail = 4 * marks.0.len() as u32..;
    for ((marks, done), frontier) in marks.0.iter_mut().zip(done.0).zip(frontier.0) {
        let reached = u32x4::new(*marks) & !u32x4::new(*done);
        *frontier = reached.to_array();
        *done = (u32x4::new(*done) | reached).to_array();
        *marks = (u32x4::new(*marks) ^ reached & clears).to_array();
        let signed = i32x4::new(reached.to_array().map(u32::cast_signed));
        let empty = signed.cmp_eq(i32x4::ZERO).move_mask() as usize % 16;
        let words = firsts + u32x4::new(OTHER_LANES[empty]);
        occupied[count..count + 4].copy_from_slice(&words.to_array());
        count += 4 - empty.count_ones() as usize;
        firsts += fours;
    }
    for (((marks, done), frontier), word) in
        marks.1.iter_mut().zip(done.1).zip(frontier.1).zip(tail)
    {
        *frontier = *marks & !*done;
        *done |= *frontier;
        *marks ^= *frontier & clear;
        occupied[count] = word;
        count += usize::from(*frontier != 0);
    }
    count
}

/// Marks all of `frontier` that is not done.
#[inline(never)]
pub fn reach(marks: &mut [u32], done: &[u32], frontier: &[u32]) {
    let (marks, done, frontier) =
        (marks.as_chunks_mut::<4>(), done.as_chunks::<4>(), frontier.as_chunks::<4>());
    for ((marks, &done), &frontier) in marks.0.iter_mut().zip(done.0).zip(frontier.0) {
        *marks = (u32x4::new(*marks) | u32x4::new(frontier) & !u32x4::new(done)).to_array();
    }
    for ((marks, done), frontier) in marks.1.iter_mut().zip(done.1).zip(frontier.1) {
        *marks |= frontier & !done;
    }
}
