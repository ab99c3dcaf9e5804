//! The last two tiles of a line. With one of them home the other cannot get in, so they go together.
//!
//! For the top row of a 15-puzzle, with `_` for the blank:
//!
//! ```text
//! park       join       turn in               or, mirrored    4 is trapped
//! 1 2 . 3    1 2 . 3    1 2 _ 3    1 2 3 _    1 2 4 _         1 2 4 3    1 2 _ 3
//! . . . .    . . . 4    . . . 4    . . . 4    . . 3 .         . . . .    . . 4 .
//! ```

use super::{area::Area, line::Line, technique::Technique};
use crate::Move;

/// The last two cells of a line, and the area behind them.
pub struct Pair<'a, 'area> {
    pub area: &'area Area,
    pub line: &'a Line,
    /// Of the first tile, and of the second, which is the corner.
    pub homes: [usize; 2],
}

/// The cells of the blank and of the two tiles. Nothing else on the board matters.
#[derive(Clone, Copy)]
struct Position {
    blank: usize,
    tiles: [usize; 2],
}

impl<'a> Pair<'a, '_> {
    /// The technique for two tiles that are not both home, their homes as it names them, and its moves.
    pub fn next_stage(
        &self,
        blank: usize,
        tiles: [usize; 2],
    ) -> (Technique<'a>, [usize; 2], Vec<Move>) {
        let (start, [near, corner]) = (Position { blank, tiles }, self.homes);
        if let Some(leader) = self.leader(start) {
            return self.turn_in(start, leader);
        }
        if tiles[0] == corner && !self.is_trapped(start) {
            let moves = self.area.bring(blank, tiles[1], self.behind(corner), Some(corner));
            return (Technique::Join(self.line), [corner, near], moves);
        }
        // The second tile backs away from the line, for as long as parking the first would trap it.
        let (mut position, mut moves, mut freeing) = (start, Vec::new(), 0);
        while self.is_trapped(self.park(position).1) {
            let second = position.tiles[1];
            let step = self.area.bring(position.blank, second, self.behind(second), None)[0];
            position = self.after(position, step);
            moves.push(step);
            if position.tiles[1] != second {
                freeing = moves.len();
            }
        }
        if freeing > 0 {
            moves.truncate(freeing);
            return (Technique::Clear, [corner, near], moves);
        }
        let (parking, end) = self.park(position);
        moves.extend(parking);
        let is_parked = end.tiles[0] == corner;
        (if is_parked { Technique::Park } else { Technique::Join(self.line) }, self.homes, moves)
    }

    /// Which tile goes home first, if the two are ready to turn in or halfway through it.
    fn leader(&self, Position { blank, tiles }: Position) -> Option<usize> {
        (0..2).find(|&leader| {
            let (home, other) = (self.homes[leader], self.homes[1 - leader]);
            tiles[1 - leader] == self.behind(other)
                && (tiles[leader] == other || (tiles[leader] == home && blank == other))
        })
    }

    fn turn_in(&self, start: Position, leader: usize) -> (Technique<'a>, [usize; 2], Vec<Move>) {
        let (line, home) = (self.line, self.homes[leader]);
        let step = [line.along, line.along.opposite()][leader];
        let mut moves = Vec::new();
        if start.tiles[leader] != home {
            moves = self.area.route(start.blank, start.tiles, &|cell| cell == home).0;
            moves.push(step);
        }
        moves.push(line.inward);
        (Technique::TurnIn(line, step.opposite()), [home, self.homes[1 - leader]], moves)
    }

    /// Takes the first tile to the corner, unless the two are ready to turn in before it gets there.
    fn park(&self, mut position: Position) -> (Vec<Move>, Position) {
        let mut moves = Vec::new();
        for step in self.area.bring(position.blank, position.tiles[0], self.homes[1], None) {
            if self.leader(position).is_some() {
                break;
            }
            position = self.after(position, step);
            moves.push(step);
        }
        (moves, position)
    }

    /// Whether the first tile is in the corner, and the second cannot get behind it while it stays.
    fn is_trapped(&self, Position { blank, tiles: [first, second] }: Position) -> bool {
        let [near, corner] = self.homes;
        first == corner && (second == near || (blank == near && second == self.behind(near)))
    }

    fn behind(&self, cell: usize) -> usize {
        self.area.size.step(cell, self.line.inward)
    }

    fn after(&self, Position { blank, tiles }: Position, step: Move) -> Position {
        let next = self.area.size.step(blank, step);
        Position { blank: next, tiles: tiles.map(|cell| if cell == next { blank } else { cell }) }
    }
}
