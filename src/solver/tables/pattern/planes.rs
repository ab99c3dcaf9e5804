//! The steps of a table's build that treat every word of a layout alike, four words at a time.
//!
//! The SIMD is spelled out, since the compiler makes none when it optimises for size.

use wide::{CmpEq, i32x4, u32x4};

/// Adds the entries of `source` to `reached`.
#[inline]
pub fn gather(reached: &mut [u32], source: &[u32]) {
    let (reached, source) = (reached.as_chunks_mut::<4>(), source.as_chunks::<4>());
    for (reached, &source) in reached.0.iter_mut().zip(source.0) {
        *reached = (u32x4::new(*reached) | u32x4::new(source)).to_array();
    }
    for (reached, source) in reached.1.iter_mut().zip(source.1) {
        *reached |= source;
    }
}

/// Moves up to 32 words from `reached` to `done`, and gives the entries that are new the value of
/// `bit` in `bits`. Returns the set of words that had any.
#[inline]
pub fn settle(reached: &mut [u32], done: &mut [u32], bits: &mut [u32], bit: u32) -> u32 {
    let (reached, done, bits) =
        (reached.as_chunks_mut::<4>(), done.as_chunks_mut::<4>(), bits.as_chunks_mut::<4>());
    let all = bit.wrapping_neg();
    let (alls, mut changed, mut word) = (u32x4::new([all, all, all, all]), 0, 0);
    for ((reached, done), bits) in reached.0.iter_mut().zip(done.0).zip(bits.0) {
        let new = u32x4::new(*reached) & !u32x4::new(*done);
        *done = (u32x4::new(*done) | new).to_array();
        *bits = (u32x4::new(*bits) | new & alls).to_array();
        *reached = [0; 4];
        let [a, b, c, d] = new.to_array();
        let signed = i32x4::new([a as i32, b as i32, c as i32, d as i32]);
        changed |= (signed.cmp_eq(i32x4::ZERO).move_mask() as u32 ^ 15) << word;
        word += 4;
    }
    for ((reached, done), bits) in reached.1.iter_mut().zip(done.1).zip(bits.1) {
        let new = *reached & !*done;
        (*reached, *done, *bits) = (0, *done | new, *bits | new & all);
        changed |= u32::from(new != 0) << word;
        word += 1;
    }
    changed
}
