//! How much more work a search may do: a fixed amount, or what fits in its time limit.

use std::time::Duration;

/// The work of a search without a time limit, in boards of a beam: about a quarter of a second.
const FIXED: u64 = 620_000;

/// The seconds over which the pace is measured.
const LAP: f64 = 0.02;

/// The share of the time limit that is not planned for, in case the machine slows down.
const RESERVE: f64 = 0.02;

/// A limit on work, or on time with a running measure of the pace.
pub struct Budget {
    limit: Option<Duration>,
    /// The work in a second.
    pace: f64,
    /// The seconds and the work at the start of this lap.
    lap: Option<(f64, u64)>,
}

impl Budget {
    pub fn new(limit: Option<Duration>) -> Self {
        Self { limit, pace: 3e6, lap: None }
    }

    pub fn is_timed(&self) -> bool {
        self.limit.is_some()
    }

    pub fn is_overdue(&self, elapsed: Duration) -> bool {
        self.limit.is_some_and(|limit| elapsed >= limit)
    }

    /// The work that can still be done, when `work` has been done by now.
    #[expect(clippy::cast_precision_loss, reason = "the work in one lap is small")]
    pub fn left(&mut self, elapsed: Duration, work: u64) -> u64 {
        let Some(limit) = self.limit else { return FIXED.saturating_sub(work) };
        let now = elapsed.as_secs_f64();
        let (then, before) = *self.lap.get_or_insert((now, work));
        if now - then >= LAP {
            self.pace += ((work - before) as f64 / (now - then) - self.pace) / 4.0;
            self.lap = Some((now, work));
        }
        ((limit.as_secs_f64() * (1.0 - RESERVE) - now) * self.pace) as u64
    }
}
