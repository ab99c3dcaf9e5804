//! When a search has to end, and how much work fits in before then.

use std::time::Duration;

use crate::solver::work::Work;

/// The work in a second, until it has been measured.
const USUAL_PACE: Work = Work::of_beam(3_000_000);

/// The time over which the pace is measured.
const LAP: Duration = Duration::from_millis(20);

/// The share of a time limit that is planned for. The rest is in case the machine slows down.
const PLANNED: f64 = 0.98;

/// What ends a search that has no proof yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// A fixed amount of work, so that the answer is always the same. Sizes that are always
    /// shortest get all that their proof takes.
    Fixed,
    /// The time since the search was asked for.
    Time(Duration),
    UntilProven,
}

/// A limit as the public interface has it.
impl From<Option<Duration>> for Limit {
    fn from(limit: Option<Duration>) -> Self {
        match limit {
            None => Self::Fixed,
            Some(Duration::MAX) => Self::UntilProven,
            Some(time) => Self::Time(time),
        }
    }
}

impl Limit {
    pub fn is_overdue(self, elapsed: Duration) -> bool {
        matches!(self, Self::Time(limit) if elapsed >= limit)
    }

    /// What is left of it, as the public interface has a limit.
    pub fn left(self, elapsed: Duration) -> Option<Duration> {
        match self {
            Self::Fixed => None,
            Self::Time(limit) => Some(limit.saturating_sub(elapsed)),
            Self::UntilProven => Some(Duration::MAX),
        }
    }
}

/// A running measure of the work that this machine does in a second.
pub struct Pace {
    per_second: f64,
    /// The time and the work at the start of this lap.
    lap: Option<(Duration, Work)>,
}

#[expect(clippy::cast_precision_loss, reason = "the work in a second is small")]
impl Pace {
    pub const USUAL: Self = Self { per_second: USUAL_PACE.0 as f64, lap: None };

    /// Notes that `done` has been done by `now`.
    pub fn measure(&mut self, now: Duration, done: Work) {
        let (then, before) = *self.lap.get_or_insert((now, done));
        let time = now.saturating_sub(then);
        if time >= LAP {
            let latest = (done - before).0 as f64 / time.as_secs_f64();
            self.per_second += (latest - self.per_second) / 4.0;
            self.lap = Some((now, done));
        }
    }

    pub fn work_in(&self, time: Duration) -> Work {
        Work((time.as_secs_f64() * self.per_second) as u64)
    }

    /// The work that can be planned for between `now` and a time limit.
    pub fn work_until(&self, limit: Duration, now: Duration) -> Work {
        self.work_in(limit.mul_f64(PLANNED).saturating_sub(now))
    }
}
