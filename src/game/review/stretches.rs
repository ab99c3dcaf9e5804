//! Reviews a game whose distances cannot be proven, by the stretches that can be done in fewer moves.
//!
//! Overlapping windows of the game are each solved as a puzzle of their own, the short ones first.
//! `routes` pieces those ways together into the cheapest from the game's start to its end, which also
//! cuts out loops of any length. Wherever that way leaves the game and gains, there is a mistake.

use std::{cmp::Reverse, ops::Range};

use super::{
    Mistake, Shortcut,
    game::Game,
    routes::{Routes, Vertex},
};
use crate::{Board, Move, Moves, Order, Solution};

/// The turns in a window. A person learns nothing from a shortcut that is much longer.
const SPANS: [usize; 3] = [16, 32, 64];

/// The most moves in all the better answers. Each holds the rest of the game, which on the largest
/// boards is over a million moves, and there only the worst mistakes are listed.
const MAX_MOVES: usize = 8_000_000;

pub(super) struct Stretches {
    /// Distances in it are from the game's last board.
    routes: Routes,
    /// The board after each number of moves.
    path: Vec<Vertex>,
    /// The moves of the windows that have yet to be searched, the next one last.
    pub windows: Vec<Range<usize>>,
    /// An answer from the game's last board, which each better answer ends with.
    pub rest: Option<Moves>,
}

impl Stretches {
    pub fn new(game: &Game) -> Self {
        let mut routes = Routes::new(game.metric());
        let path = routes.add(game.problem.start(), &game.moves, true);
        let bounds = &game.turn_bounds();
        let turns = bounds.len() - 1;
        let windows = |span: usize| {
            // Any stretch of half the span lies within one of them.
            let firsts = (0..turns).step_by(span / 2);
            let needed = firsts.filter(move |first| first + span / 2 < turns || span == SPANS[0]);
            needed.map(move |first| bounds[first]..bounds[turns.min(first + span)])
        };
        let mut windows: Vec<_> = SPANS.into_iter().flat_map(windows).collect();
        windows.reverse();
        Self { routes, path, windows, rest: game.is_solved.then(Moves::default) }
    }

    /// Takes in a cheaper way through a window, from the board before it.
    pub fn learn(&mut self, board: &Board, moves: &[Move]) {
        self.routes.add(board, moves, false);
    }

    /// Whether there are mistakes, and no answer yet to end their better answers with.
    pub fn lacks_rest(&self, game: &Game) -> bool {
        self.rest.is_none() && self.routes.distance(self.path[0]) < game.metric().cost(&game.moves)
    }

    /// Lets the game with all its shortcuts be the best answer, if it is cheaper.
    pub fn improve(&self, game: &Game, best: &mut Solution) {
        let Some(rest) = &self.rest else { return };
        let moves = [&self.routes.route(self.path[0], Order::default())[..], rest].concat();
        let is_answer = |end: Board| game.problem.goal().is_met_by(&end);
        let cost = game.metric().cost(&moves);
        if cost < best.cost && game.problem.start().apply(&moves).is_ok_and(is_answer) {
            (best.moves, best.cost) = (moves.into(), cost);
        }
    }

    /// The stretches that have shortcuts. If only the `best` answer beats the game, that is all of it.
    pub fn mistakes(&self, game: &Game, best: &Solution) -> Vec<Mistake> {
        let Some(rest) = &self.rest else { return Vec::new() };
        let mut shortcuts = self.shortcuts(game);
        let lost = game.metric().cost(&game.moves).saturating_sub(best.cost);
        if shortcuts.is_empty() && game.is_solved && lost > 0 {
            let shortcut = Some(Shortcut { end: game.moves.len(), moves: best.moves.clone() });
            return vec![Mistake { index: 0, lost, better: best.moves.clone(), shortcut }];
        }
        shortcuts.sort_unstable_by_key(|&(index, lost, _)| (Reverse(lost), index));
        shortcuts.truncate(1 + MAX_MOVES / (game.moves.len() + rest.len() + 1));
        shortcuts.sort_unstable_by_key(|&(index, ..)| index);
        let (mut board, mut played) = (game.problem.start().clone(), 0);
        let mistake = |(index, lost, shortcut): (usize, usize, Shortcut)| {
            (board, played) = (board.apply(&game.moves[played..index]).ok()?, index);
            // Two boards could share a vertex, so a shortcut is played before it is trusted.
            let is_sound =
                board.apply(&shortcut.moves) == board.apply(&game.moves[index..shortcut.end]);
            let better = [&shortcut.moves[..], &game.moves[shortcut.end..], rest].concat().into();
            is_sound.then_some(Mistake { index, lost, better, shortcut: Some(shortcut) })
        };
        shortcuts.into_iter().filter_map(mistake).collect()
    }

    /// Where the cheapest way leaves the game, what it gains, and how it comes back.
    fn shortcuts(&self, game: &Game) -> Vec<(usize, usize, Shortcut)> {
        let mut last_visit = vec![0; self.routes.count()];
        for (index, &vertex) in self.path.iter().enumerate() {
            last_visit[vertex as usize] = index;
        }
        let route = self.routes.route(self.path[0], Order::default());
        let (mut shortcuts, mut vertex) = (Vec::new(), self.path[0]);
        // The way was last on the game after `index` of the game's moves and `left` of its own.
        let (mut index, mut left) = (0, 0);
        for taken in 0..=route.len() {
            let end = last_visit[vertex as usize];
            if end > index {
                let mut own = &route[left..taken];
                // The move that leads to a loop is no part of it.
                while index < end && own.first() == Some(&game.moves[index]) {
                    (index, own) = (index + 1, &own[1..]);
                }
                if let lost @ 1.. = gain(game, index..end, own) {
                    shortcuts.push((index, lost, Shortcut { end, moves: own.to_vec().into() }));
                }
                (index, left) = (end, taken);
            }
            vertex = route.get(taken).map_or(vertex, |&step| self.routes.after(vertex, step));
        }
        shortcuts
    }
}

/// What `moves` save in the place of a stretch. Slides can join those on either side of it.
fn gain(game: &Game, stretch: Range<usize>, moves: &[Move]) -> usize {
    let before = &game.moves[stretch.start.saturating_sub(1)..stretch.start];
    let after = &game.moves[stretch.end..game.moves.len().min(stretch.end + 1)];
    let cost = |middle: &[Move]| game.metric().cost(&[before, middle, after].concat());
    if stretch.is_empty() { 0 } else { cost(&game.moves[stretch]).saturating_sub(cost(moves)) }
}
