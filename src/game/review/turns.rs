//! Reviews a game turn by turn, where distances can be proven.
//!
//! If the boards before and after a turn are `a` and `b` from the goal, it lost `1 + b - a`. The
//! distances are those of the best ways in hand, which `routes` pieces together from the game and
//! from searches, so a turn is blamed only with a better way to show. Lower bounds, which change by
//! at most 1 a turn, spare most of the searches.

use std::collections::VecDeque;

use super::{
    Mistake,
    game::Game,
    routes::{Routes, Vertex},
};
use crate::{Board, Error, Moves, Order, Solution};

/// The most moves in all the better answers of a review.
const MAX_MOVES: usize = 100_000_000;

/// How often the game is swept for positions in doubt, whose searches may have run out of time.
const SWEEPS: u32 = 8;

pub(super) struct Turns {
    /// The start, and the board after each turn.
    positions: Vec<Position>,
    routes: Routes,
    order: Order,
    /// The positions that this sweep has yet to search.
    queue: VecDeque<usize>,
    sweeps: u32,
}

struct Position {
    /// The number of moves that lead to it.
    index: usize,
    vertex: Vertex,
    lower_bound: usize,
    /// Whether its first shortest answer is among the routes.
    is_solved: bool,
}

impl Turns {
    pub fn new(game: &Game, order: Order) -> Self {
        let mut routes = Routes::new(game.metric());
        let path = routes.add(game.problem.start(), &game.moves, game.is_solved);
        let position =
            |index| Position { index, vertex: path[index], lower_bound: 0, is_solved: false };
        let positions = game.turn_bounds().into_iter().map(position).collect();
        Self { positions, routes, order, queue: VecDeque::new(), sweeps: 0 }
    }

    /// The moves that lead to the next position to search.
    pub fn next(&mut self) -> Option<usize> {
        while self.sweeps < SWEEPS || !self.queue.is_empty() {
            match self.queue.pop_front() {
                Some(turn) if self.is_wanted(turn) => return Some(self.positions[turn].index),
                Some(_) => {}
                None => {
                    (self.queue, self.sweeps) =
                        ((0..self.positions.len()).collect(), self.sweeps + 1);
                }
            }
        }
        None
    }

    /// Takes in what the search of the position after `index` moves has found.
    pub fn learn(&mut self, game: &mut Game, index: usize, found: &Solution) {
        let turn = self.positions.partition_point(|position| position.index < index);
        if found.cost < self.distance(turn) || found.is_shortest() {
            self.routes.add(&game.board_at(index), &found.moves, true);
        }
        self.positions[turn].is_solved = found.is_shortest();
        let (earlier, later) = self.positions.split_at_mut(turn);
        raise(later.iter_mut(), found.lower_bound);
        raise(earlier.iter_mut().rev(), found.lower_bound.saturating_sub(1));
    }

    /// Brings the best answer from the start up to date.
    pub fn improve(&self, game: &Game, best: &mut Solution) {
        best.lower_bound = best.lower_bound.max(self.positions[0].lower_bound);
        // Of routes that cost the same, only a shortest one is known to be the first in the order.
        if (self.distance(0) < best.cost || self.is_settled(0))
            && let Some(moves) = self.route(game, 0, game.problem.start())
        {
            (best.cost, best.moves) = (self.distance(0), moves);
        }
    }

    /// The turns that lost ground, and whether all that is proven.
    pub fn mistakes(&self, game: &Game) -> Result<(Vec<Mistake>, bool), Error> {
        let turns = self.positions.len() - 1;
        let mut proven = (0..=turns).all(|turn| self.is_settled(turn));
        let (mut board, mut played, mut total) = (game.problem.start().clone(), 0, 0);
        let mut mistakes = Vec::new();
        for turn in (0..turns).filter(|&turn| self.lost(turn) > 0) {
            let index = self.positions[turn].index;
            (board, played) = (board.apply(&game.moves[played..index])?, index);
            let Some(better) = self.route(game, turn, &board) else {
                proven = false;
                continue;
            };
            total += better.len();
            if total > MAX_MOVES {
                let cause =
                    "the better answers hold over 100 million moves: review a part of the game";
                return Err(Error::TooLarge(cause.into()));
            }
            mistakes.push(Mistake { index, lost: self.lost(turn), better, shortcut: None });
        }
        Ok((mistakes, proven))
    }

    fn distance(&self, turn: usize) -> usize {
        self.routes.distance(self.positions[turn].vertex)
    }

    fn is_settled(&self, turn: usize) -> bool {
        self.positions[turn].lower_bound == self.distance(turn)
    }

    /// The better answer of a mistake is to be the first in the order, so that is searched for too.
    fn is_wanted(&self, turn: usize) -> bool {
        !self.is_settled(turn) || self.lost(turn) > 0 && !self.positions[turn].is_solved
    }

    /// What was lost by the turn that starts at a position.
    fn lost(&self, turn: usize) -> usize {
        if turn + 1 == self.positions.len() || self.distance(turn) == Routes::UNREACHED {
            return 0;
        }
        (1 + self.distance(turn + 1)).saturating_sub(self.distance(turn))
    }

    /// The best known way from a position, once playing it from `board` has shown it to be one.
    fn route(&self, game: &Game, turn: usize, board: &Board) -> Option<Moves> {
        let moves = self.routes.route(self.positions[turn].vertex, self.order);
        game.problem.goal().is_met_by(&board.apply(&moves).ok()?).then_some(moves)
    }
}

/// Gives the first position a lower bound, and each further one a bound of 1 less.
fn raise<'a>(positions: impl Iterator<Item = &'a mut Position>, bound: usize) {
    for (position, bound) in positions.zip((1..=bound).rev()) {
        position.lower_bound = position.lower_bound.max(bound);
    }
}
