//! Finds where a game lost ground.
//!
//! A *turn* is a move or a slide, whichever is counted. Where distances can be proven, a game is
//! judged by its `turns`, and elsewhere by its `stretches`. This file runs the searches that either
//! asks for, and shares the time among them.

mod game;
mod routes;
mod stretches;
mod turns;

use std::{fmt, ops::Range, time::Duration};

use self::{game::Game, stretches::Stretches, turns::Turns};
use crate::{
    Error, Move, Moves, Options, Problem, Search, Solution, Solver, Tables, solver::Limit,
};

/// With less than this, a search does little more than start.
const LEAST_TIME: Duration = Duration::from_millis(2);

/// Where a game, or a submitted answer, lost ground.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Whether the moves end at the goal.
    pub solved: bool,
    /// Their count in the problem's metric.
    pub cost: usize,
    /// The best known answer from the start.
    pub best: Solution,
    /// The moves, slides or stretches that lost ground, in order.
    pub mistakes: Vec<Mistake>,
    /// Whether every distance behind the mistakes is proven, so that none is missed or unjust.
    pub proven: bool,
}

/// A move or a slide that lost ground, or on a board that is too hard to prove, a stretch of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it starts in the game's moves, from 0.
    pub index: usize,
    /// What it added to the best total.
    pub lost: usize,
    /// A whole answer from the board before it, which is better by so much.
    pub better: Moves,
    /// For a stretch, the part of `better` that takes its place.
    pub shortcut: Option<Shortcut>,
}

/// A cheaper way through a stretch of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortcut {
    /// Where the stretch ends in the game's moves: the first move that is not in it.
    pub end: usize,
    /// Moves that lead to the same board, or to the goal if the stretch is the whole game. There
    /// are none if it was a loop.
    pub moves: Moves,
}

/// A review that the caller drives, like a [`Search`]. See [`Solver::review`].
pub struct Reviewer {
    solver: Solver,
    options: Options,
    limit: Limit,
    game: Game,
    method: Method,
    running: Option<Running>,
    best: Solution,
}

enum Method {
    Turns(Turns),
    Stretches(Stretches),
}

/// What a search is for.
enum Subject {
    /// The way to the goal after so many of the game's moves.
    Position(usize),
    /// A cheaper way through these moves.
    Window(Range<usize>),
}

struct Running {
    subject: Subject,
    search: Search,
    began: Duration,
    /// Those of the earlier searches.
    nodes: u64,
}

impl Solver {
    /// Starts a review of `game`, played from the problem's start.
    ///
    /// The `time_limit` is for the whole review. Without one, each search does what
    /// [`solve`](Self::solve) would, which makes the review exact on the shortest sizes.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use slidewise::{Board, GoalName, Metric, Notation, Options, Problem, Solver};
    ///
    /// let start: Board = "1 2 3/4 5 6/7 0 8".parse()?;
    /// let game = Notation::Blank.parse(&start, "lrr")?;
    /// let goal = GoalName::Standard.board(start.size());
    /// let problem = Problem::new(start, goal, Metric::Moves)?;
    /// let mut reviewer = Solver::shared().review(&problem, &game, Options::default(), None)?;
    /// while reviewer.advance(Duration::ZERO) {}
    /// let mistake = &reviewer.review()?.mistakes[0];
    /// assert_eq!((mistake.index, mistake.lost, mistake.better.to_string()), (0, 2, "r".into()));
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::InvalidMoves`] if a move leaves the board, and otherwise as for `solve`.
    pub fn review(
        &self,
        problem: &Problem,
        game: &[Move],
        options: Options,
        time_limit: Option<Duration>,
    ) -> Result<Reviewer, Error> {
        let game =
            Game::new(problem, game, problem.goal().is_met_by(&problem.start().apply(game)?));
        let (method, parts) = if problem.size().is_always_shortest() {
            (Method::Turns(Turns::new(&game, options.order)), 2)
        } else {
            (Method::Stretches(Stretches::new(&game)), 3)
        };
        let search = self.search(problem, options, time_limit.map(|limit| limit / parts))?;
        let (best, subject) = (search.best().clone(), Subject::Position(0));
        let running = Some(Running { subject, search, began: Duration::ZERO, nodes: 0 });
        let (solver, limit) = (self.clone(), time_limit.into());
        let mut reviewer = Reviewer { solver, options, limit, game, method, running, best };
        reviewer.improve_best();
        Ok(reviewer)
    }
}

impl Reviewer {
    /// Does a slice of work, given the time since the review was asked for. Returns `false` once
    /// the review is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let mut has_more = self.work(elapsed);
        // Past the limit, what is left to do is only what a report cannot do without.
        while has_more && self.limit.is_overdue(elapsed) {
            has_more = self.work(elapsed);
        }
        has_more
    }

    fn work(&mut self, elapsed: Duration) -> bool {
        let Some(mut running) = self.running.take() else {
            // In a slice of its own, since learning a long route makes `elapsed` stale.
            self.running = self.next_search(elapsed);
            return self.running.is_some();
        };
        let has_more = running.search.advance(elapsed.saturating_sub(running.began));
        let found = running.search.best();
        self.best.nodes = running.nodes + found.nodes;
        if let Subject::Position(0) = running.subject {
            self.best.lower_bound = self.best.lower_bound.max(found.lower_bound);
            if found.cost < self.best.cost {
                (self.best.moves, self.best.cost) = (found.moves.clone(), found.cost);
            }
        }
        // For a window, any answer of the least cost will do.
        if has_more && !(matches!(running.subject, Subject::Window(_)) && found.is_shortest()) {
            self.running = Some(running);
        } else {
            self.learn(running.subject, found);
        }
        true
    }

    /// The best answer from the start so far. Its nodes are those of the whole review.
    #[must_use]
    pub fn best(&self) -> &Solution {
        &self.best
    }

    /// What has been found so far.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if the better answers would hold over 100 million moves in all.
    pub fn review(&self) -> Result<Review, Error> {
        let (game, mut best) = (&self.game, self.best.clone());
        let (mistakes, proven) = match &self.method {
            Method::Turns(turns) => turns.mistakes(game)?,
            Method::Stretches(stretches) => {
                stretches.improve(game, &mut best);
                (stretches.mistakes(game, &best), false)
            }
        };
        let cost = game.metric().cost(&game.moves);
        Ok(Review { solved: game.is_solved, cost, best, mistakes, proven })
    }

    /// Takes in what a search has found. The method follows what has turned out to be provable.
    fn learn(&mut self, subject: Subject, found: &Solution) {
        let game = &mut self.game;
        let is_provable = found.is_shortest() || game.problem.size().is_always_shortest();
        match (&mut self.method, subject) {
            (Method::Stretches(_), Subject::Position(0)) if is_provable => {
                self.method = Method::Turns(Turns::new(game, self.options.order));
                self.learn(Subject::Position(0), found);
            }
            (Method::Turns(turns), Subject::Position(index)) if is_provable => {
                turns.learn(game, index, found);
                self.improve_best();
            }
            (Method::Turns(_), _) => self.method = Method::Stretches(Stretches::new(game)),
            (Method::Stretches(stretches), Subject::Window(window)) => {
                if found.cost < game.metric().cost(&game.moves[window.clone()]) {
                    stretches.learn(&game.board_at(window.start), &found.moves);
                }
            }
            (Method::Stretches(stretches), Subject::Position(index)) => {
                if index == game.moves.len() {
                    stretches.rest = Some(found.moves.clone());
                }
            }
        }
    }

    fn improve_best(&mut self) {
        match &self.method {
            Method::Turns(turns) => turns.improve(&self.game, &mut self.best),
            Method::Stretches(stretches) => stretches.improve(&self.game, &mut self.best),
        }
    }

    /// The search to run next. Without the memory for it, the review ends unproven.
    fn next_search(&mut self, elapsed: Duration) -> Option<Running> {
        let (game, left) = (&mut self.game, self.limit.left(elapsed));
        let start = |subject, search: Result<Search, Error>| {
            Some(Running { subject, search: search.ok()?, began: elapsed, nodes: self.best.nodes })
        };
        // A game that stops short of the goal keeps the last quarter for the rest of the way.
        let has_time =
            !self.limit.is_overdue(if game.is_solved { elapsed } else { elapsed / 3 * 4 });
        let index = match &mut self.method {
            Method::Turns(_) if self.limit.is_overdue(elapsed) => return None,
            Method::Turns(turns) => turns.next()?,
            Method::Stretches(stretches) => {
                if has_time && let Some(window) = stretches.windows.pop() {
                    let problem = game.problem_of(window.clone());
                    // Each window has a goal of its own, for which no large table would pay.
                    let options = Options { tables: Tables::Small, ..self.options };
                    let waiting = stretches.windows.len() as u32;
                    let time = left.map(|left| LEAST_TIME.max(left / (waiting + 1)).min(left));
                    let moves = &game.moves[window.clone()];
                    let search = self.solver.search_from(&problem, moves, options, time);
                    return start(Subject::Window(window), search);
                }
                stretches.lacks_rest(game).then(|| game.moves.len())?
            }
        };
        // A proof ends by itself and is of little use before that, so it may take half.
        let time = left.map(|left| left / 2);
        let search = self.solver.search(&game.problem_at(index), self.options, time);
        start(Subject::Position(index), search)
    }
}

impl fmt::Debug for Reviewer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Reviewer").field("best", &self.best).finish_non_exhaustive()
    }
}
