//! The unit in which all methods count their effort.

use std::ops::{Add, Div, Mul, Sub};

/// An amount of work, counted in nodes of a search over tables. Its arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(pub u64);

impl Work {
    pub const NONE: Self = Self(0);

    /// The prover's work at one go, on one thread: a millisecond or two.
    pub const SLICE: Self = Self(30_000);

    /// The nodes that take as long as one of the beam's own units.
    const PER_BEAM_UNIT: u64 = 6;

    /// The work for so many of the beam's units, of which some three million take a second.
    pub const fn of_beam(units: u64) -> Self {
        Self(units * Self::PER_BEAM_UNIT)
    }

    pub fn beam_units(self) -> u64 {
        self.0 / Self::PER_BEAM_UNIT
    }
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Work {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Work {
    type Output = Self;

    fn mul(self, factor: u64) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}

impl Div<u64> for Work {
    type Output = Self;

    fn div(self, divisor: u64) -> Self {
        Self(self.0 / divisor)
    }
}
