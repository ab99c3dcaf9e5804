//! The steps of a table's build that treat every word of a layout alike, four words at a time.
//!
//! The SIMD is spelled out, since the compiler makes none when it optimises for size.

use wide::u32x4;

/// Copies the marks that are not done to `frontier`, makes them done, and flips those in `clear`.
#[inline(never)]
pub fn settle(marks: &mut [u32], done: &mut [u32], frontier: &mut [u32], clear: u32) {
    let (marks, done, frontier) =
        (marks.as_chunks_mut::<4>(), done.as_chunks_mut::<4>(), frontier.as_chunks_mut::<4>());
    for ((marks, done), frontier) in marks.0.iter_mut().zip(done.0).zip(frontier.0) {
        let reached = u32x4::new(*marks) & !u32x4::new(*done);
        *frontier = reached.to_array();
        *done = (u32x4::new(*done) | reached).to_array();
        *marks = (u32x4::new(*marks) ^ reached & u32x4::splat(clear)).to_array();
    }
    for ((marks, done), frontier) in marks.1.iter_mut().zip(done.1).zip(frontier.1) {
        *frontier = *marks & !*done;
        *done |= *frontier;
        *marks ^= *frontier & clear;
    }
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
