//! A board in the middle of a sequence of moves.

use std::iter;

use crate::puzzle::{Board, Error, Move, Size};

/// The most moves that a text may stand for: several times the answer to a 100x100 board.
const MAX_MOVES: usize = 20_000_000;

pub(super) const NOT_IN_LINE: &str = "is not in the blank's row or column";

pub(super) struct Replay {
    size: Size,
    blank: usize,
    pub(super) tiles: Vec<u16>,
    /// The moves that were made by [`play`](Self::play).
    pub(super) moves: Vec<Move>,
}

impl Replay {
    pub(super) fn new(start: &Board) -> Self {
        let (size, blank) = (start.size(), start.blank());
        Self { size, blank, tiles: start.tiles().to_vec(), moves: Vec::new() }
    }

    /// Makes a move and gives the tile that slid, unless the move leaves the board.
    pub(super) fn slide(&mut self, step: Move) -> Option<u16> {
        let next = self.size.neighbour(self.blank, step)?;
        let tile = self.tiles[next];
        self.tiles.swap(self.blank, next);
        self.blank = next;
        Some(tile)
    }

    /// Makes a move `count` times. `fault` turns a cause into an error that names the move.
    pub(super) fn play(
        &mut self,
        step: Move,
        count: usize,
        fault: &dyn Fn(&str) -> Error,
    ) -> Result<(), Error> {
        // However large the count, this ends at the edge of the board.
        for _ in 0..count {
            self.slide(step).ok_or_else(|| fault("would take the blank off the board"))?;
            self.moves.push(step);
        }
        if self.moves.len() > MAX_MOVES {
            return Err(Error::TooLarge("there are over 20 million moves".to_owned()));
        }
        Ok(())
    }

    /// The move and its count for a tap on a tile. Of several that may be meant, it is the nearest.
    pub(super) fn tap(
        &self,
        is_meant: impl Fn(u16) -> bool,
    ) -> Result<(Move, usize), &'static str> {
        let distances = Move::ALL.map(|step| self.run(step).position(&is_meant));
        let Some(nearest) = distances.into_iter().flatten().min() else {
            let is_tile = self.tiles.iter().any(|&tile| tile > 0 && is_meant(tile));
            return Err(if is_tile { NOT_IN_LINE } else { "is not a tile of this board" });
        };
        let mut steps =
            Move::ALL.into_iter().filter(|&step| distances[step as usize] == Some(nearest));
        match (steps.next(), steps.next()) {
            (Some(step), None) => Ok((step, nearest + 1)),
            _ => Err("could be either of two tiles: write directions"),
        }
    }

    /// The tiles from the blank to the edge of the board, nearest first.
    fn run(&self, step: Move) -> impl Iterator<Item = u16> {
        let next = move |cell: &usize| self.size.neighbour(*cell, step);
        iter::successors(next(&self.blank), next).map(|cell| self.tiles[cell])
    }
}
