//! Finds where a game lost ground.
//!
//! A *turn* is a move or a slide, whichever is counted. If the boards before and after it are `a`
//! and `b` from the goal, it lost `1 + b - a`. The distances are those of the best ways in hand,
//! which `routes` pieces together from the game and from searches, so a turn is blamed only with a
//! better way to show. Lower bounds, which change by at most 1 a turn, spare most of the searches.

mod routes;
mod schedule;

use std::{collections::VecDeque, fmt, time::Duration};

use self::{
    routes::{Routes, Vertex},
    schedule::Schedule,
};
use crate::{Board, Error, Metric, Move, Moves, Options, Problem, Search, Solution, Solver};

/// The most moves in all the better answers of a review.
const MAX_MOVES: usize = 100_000_000;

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
    /// The moves or slides that lost ground, in order.
    pub mistakes: Vec<Mistake>,
    /// Whether every distance behind the mistakes is proven, so that none is missed or unjust.
    pub proven: bool,
}

/// A move or a slide that lost ground.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it starts in the game's moves, from 0.
    pub index: usize,
    /// What it added to the best total.
    pub lost: usize,
    /// A whole answer from the board before it, which beats every known way that starts with it.
    pub better: Moves,
}

/// A review that the caller drives, like a [`Search`]. See [`Solver::review`].
pub struct Reviewer {
    solver: Solver,
    problem: Problem,
    options: Options,
    game: Moves,
    solved: bool,
    /// The start, and the board after each turn.
    positions: Vec<Position>,
    routes: Routes,
    schedule: Schedule,
    /// The positions that this sweep has yet to search.
    queue: VecDeque<usize>,
    running: Option<Running>,
    /// The board after so many of the game's moves.
    replayed: (usize, Board),
    best: Solution,
}

struct Position {
    /// The number of moves that lead to it.
    index: usize,
    vertex: Vertex,
    lower_bound: usize,
    /// Whether its first shortest answer is among the routes.
    is_solved: bool,
}

/// The search of one position.
struct Running {
    turn: usize,
    search: Search,
    began: Duration,
    /// Those of the earlier searches.
    nodes: u64,
}

impl Solver {
    /// Starts a review of `game`, played from the problem's start.
    ///
    /// The `time_limit` is for the whole review. Without one, each position gets what
    /// [`solve`](Self::solve) would do, which makes the review exact on the shortest sizes.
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
        let (start, metric) = (problem.start(), problem.metric());
        let solved = problem.goal().is_met_by(&start.apply(game)?);
        let mut routes = Routes::new(metric);
        let path = routes.add(start, game, solved);
        let is_between_turns = |&(index, _): &(usize, Vertex)| {
            metric == Metric::Moves || index == 0 || game.get(index) != game.get(index - 1)
        };
        let position =
            |(index, vertex)| Position { index, vertex, lower_bound: 0, is_solved: false };
        let schedule = Schedule::new(time_limit, problem.size().is_always_shortest());
        let search = self.search(problem, options, schedule.opening())?;
        let mut reviewer = Reviewer {
            solver: self.clone(),
            problem: problem.clone(),
            options,
            game: game.to_vec().into(),
            solved,
            positions: path
                .into_iter()
                .enumerate()
                .filter(is_between_turns)
                .map(position)
                .collect(),
            routes,
            schedule,
            queue: VecDeque::new(),
            replayed: (0, start.clone()),
            best: search.best().clone(),
            running: Some(Running { turn: 0, search, began: Duration::ZERO, nodes: 0 }),
        };
        reviewer.update_best();
        Ok(reviewer)
    }
}

impl Reviewer {
    /// Does a slice of work, given the time since the review was asked for. Returns `false` once
    /// the review is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let Some(Running { turn, search, began, nodes }) = &mut self.running else {
            // In a slice of its own, since learning a long route makes `elapsed` stale.
            self.running = self.next_search(elapsed);
            return self.running.is_some();
        };
        let has_more = search.advance(elapsed.saturating_sub(*began));
        let (turn, found) = (*turn, search.best());
        self.best.nodes = *nodes + found.nodes;
        if !has_more {
            let found = found.clone();
            self.learn(turn, &found);
            self.update_best();
            self.running = None;
        } else if turn == 0 {
            self.best.lower_bound = self.best.lower_bound.max(found.lower_bound);
            if found.cost < self.best.cost {
                (self.best.moves, self.best.cost) = (found.moves.clone(), found.cost);
            }
        }
        !self.schedule.is_overdue(elapsed) || self.running.is_some()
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
        let turns = self.positions.len() - 1;
        let mut proven = (0..=turns).all(|turn| self.is_settled(turn));
        let (mut board, mut played, mut total) = (self.problem.start().clone(), 0, 0);
        let mut mistakes = Vec::new();
        for turn in (0..turns).filter(|&turn| self.lost(turn) > 0) {
            let index = self.positions[turn].index;
            (board, played) = (board.apply(&self.game[played..index])?, index);
            let Some(better) = self.route(turn, &board) else {
                proven = false;
                continue;
            };
            total += better.len();
            if total > MAX_MOVES {
                return Err(Error::TooLarge(
                    "the better answers hold over 100 million moves: review a part of the game"
                        .into(),
                ));
            }
            mistakes.push(Mistake { index, lost: self.lost(turn), better });
        }
        Ok(Review { solved: self.solved, cost: turns, best: self.best.clone(), mistakes, proven })
    }

    fn distance(&self, turn: usize) -> usize {
        self.routes.distance(self.positions[turn].vertex)
    }

    fn is_settled(&self, turn: usize) -> bool {
        self.positions[turn].lower_bound == self.distance(turn)
    }

    /// What was lost by the turn that starts at a position.
    fn lost(&self, turn: usize) -> usize {
        if turn + 1 == self.positions.len() || self.distance(turn) == Routes::UNREACHED {
            return 0;
        }
        (1 + self.distance(turn + 1)).saturating_sub(self.distance(turn))
    }

    /// The best known way from a position, once playing it from `board` has shown it to be one.
    fn route(&self, turn: usize, board: &Board) -> Option<Moves> {
        let moves = self.routes.route(self.positions[turn].vertex, self.options.order);
        self.problem.goal().is_met_by(&board.apply(&moves).ok()?).then_some(moves)
    }

    /// Takes in what the search of a position has found.
    fn learn(&mut self, turn: usize, found: &Solution) {
        if found.cost < self.distance(turn) || found.is_shortest() {
            self.routes.add(&self.replayed.1, &found.moves, true);
        }
        self.positions[turn].is_solved = found.is_shortest();
        let (earlier, later) = self.positions.split_at_mut(turn);
        raise(later.iter_mut(), found.lower_bound);
        raise(earlier.iter_mut().rev(), found.lower_bound.saturating_sub(1));
    }

    fn update_best(&mut self) {
        self.best.lower_bound = self.best.lower_bound.max(self.positions[0].lower_bound);
        // Of routes that cost the same, only a shortest one is known to be the first in the order.
        if (self.distance(0) < self.best.cost || self.is_settled(0))
            && let Some(moves) = self.route(0, self.problem.start())
        {
            (self.best.cost, self.best.moves) = (self.distance(0), moves);
        }
    }

    /// Whether this sweep should search a position.
    fn is_wanted(&self, turn: usize) -> bool {
        if self.is_settled(turn) {
            // The better answer of a mistake is to be the first in the order.
            return self.lost(turn) > 0 && !self.positions[turn].is_solved;
        }
        self.schedule.takes_all() || (turn > 0 && self.lost(turn - 1) > 0)
    }

    fn next_search(&mut self, elapsed: Duration) -> Option<Running> {
        while !self.schedule.is_overdue(elapsed) {
            let Some(turn) = self.queue.pop_front() else {
                self.schedule.next_sweep(elapsed)?;
                self.queue =
                    (0..self.positions.len()).filter(|&turn| self.is_wanted(turn)).collect();
                continue;
            };
            if !self.is_wanted(turn) {
                continue;
            }
            let (limit, passed_over) = self.schedule.share(elapsed, self.queue.len());
            self.queue.drain(..passed_over);
            let problem = self.problem_at(turn)?;
            // Without the memory for another search, the review ends unproven.
            let search = self.solver.search(&problem, self.options, limit).ok()?;
            return Some(Running { turn, search, began: elapsed, nodes: self.best.nodes });
        }
        None
    }

    fn problem_at(&mut self, turn: usize) -> Option<Problem> {
        let index = self.positions[turn].index;
        if index < self.replayed.0 {
            self.replayed = (0, self.problem.start().clone());
        }
        let board = self.replayed.1.apply(&self.game[self.replayed.0..index]).ok()?;
        self.replayed = (index, board.clone());
        Some(Problem::of(board, self.problem.goal().clone(), self.problem.metric()))
    }
}

/// Gives the first position a lower bound, and each further one a bound of 1 less.
fn raise<'a>(positions: impl Iterator<Item = &'a mut Position>, bound: usize) {
    for (position, bound) in positions.zip((1..=bound).rev()) {
        position.lower_bound = position.lower_bound.max(bound);
    }
}

impl fmt::Debug for Reviewer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Reviewer").field("best", &self.best).finish_non_exhaustive()
    }
}
