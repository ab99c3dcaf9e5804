//! Shares a review's time among the searches of its positions.
//!
//! The start is searched first, and then the game is swept from its start a few times. On the
//! shortest sizes a search ends by itself and is of little use before that, so each may take half
//! of what is left. Elsewhere a search takes all that it is given. There the first sweep shares its
//! time evenly, and the later ones defend the turns that stand accused.

use std::time::Duration;

/// With less than this, a search does little more than start.
const LEAST: Duration = Duration::from_millis(5);

/// The sweeps where searches end by themselves, and where they do not.
const SWEEPS: [u32; 2] = [8, 3];

pub(super) struct Schedule {
    limit: Option<Duration>,
    is_always_shortest: bool,
    sweep: u32,
    sweep_ends: Duration,
}

impl Schedule {
    pub fn new(limit: Option<Duration>, is_always_shortest: bool) -> Self {
        Self { limit, is_always_shortest, sweep: 0, sweep_ends: Duration::ZERO }
    }

    /// The time limit for the search of the start.
    pub fn opening(&self) -> Option<Duration> {
        self.limit.map(|limit| limit / if self.is_always_shortest { 2 } else { 3 })
    }

    pub fn is_overdue(&self, elapsed: Duration) -> bool {
        self.limit.is_some_and(|limit| elapsed >= limit)
    }

    /// Begins a sweep, if one is left.
    pub fn next_sweep(&mut self, elapsed: Duration) -> Option<()> {
        let sweeps = SWEEPS[usize::from(!self.is_always_shortest)];
        let is_last = self.sweep + 1 == sweeps;
        self.sweep = self.sweep.saturating_add(1);
        if let Some(limit) = self.limit {
            let left = limit.saturating_sub(elapsed);
            let kept = if is_last || self.is_always_shortest { Duration::ZERO } else { left / 3 };
            self.sweep_ends = limit.saturating_sub(kept);
        }
        (self.sweep <= sweeps).then_some(())
    }

    /// Whether this sweep is for every position in doubt, and not only those after a mistake.
    pub fn takes_all(&self) -> bool {
        self.is_always_shortest || self.sweep == 1
    }

    /// The time limit for a search, and how many of the `waiting` ones to pass over to pay for it.
    pub fn share(&self, elapsed: Duration, waiting: usize) -> (Option<Duration>, usize) {
        if self.limit.is_none() {
            return (None, 0);
        }
        let left = self.sweep_ends.saturating_sub(elapsed);
        if self.is_always_shortest {
            return (Some(left / 2), 0);
        }
        let affordable = (left.div_duration_f64(LEAST) as usize).clamp(1, waiting + 1);
        (Some(left / affordable as u32), (waiting + 1) / affordable - 1)
    }
}
