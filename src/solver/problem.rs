//! The question that every method answers.

use super::unsolvable;
use crate::puzzle::{Board, Error, Goal, Metric, Size};

/// A start, a goal that it can reach, and what is counted on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    start: Board,
    goal: Goal,
    metric: Metric,
}

impl Problem {
    /// Checks that moves lead from `start` to `goal`, which may be a [`Board`].
    ///
    /// # Errors
    ///
    /// [`Error::InvalidBoard`] if the two differ in size, and [`Error::Unsolvable`] if there are no
    /// such moves. Its advice takes a search, which [`Goal::is_reachable_from`] spares.
    pub fn new(start: Board, goal: impl Into<Goal>, metric: Metric) -> Result<Self, Error> {
        let goal = goal.into();
        if goal.is_reachable_from(&start)? {
            Ok(Self { start, goal, metric })
        } else {
            Err(Error::Unsolvable(unsolvable::explain(&start, &goal)))
        }
    }

    /// A problem that is known to have an answer.
    pub(crate) fn of(start: Board, goal: Goal, metric: Metric) -> Self {
        debug_assert_eq!(goal.is_reachable_from(&start), Ok(true));
        Self { start, goal, metric }
    }

    /// The board to solve.
    #[must_use]
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// What counts as solved.
    #[must_use]
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// What is counted.
    #[must_use]
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The goal's one board, if this is the ordinary puzzle: moves are counted, and no other meets it.
    pub(super) fn ordinary_goal(&self) -> Option<&Board> {
        self.goal.only_board().filter(|_| self.metric == Metric::Moves)
    }

    pub(crate) fn size(&self) -> Size {
        self.start.size()
    }
}
