//! A loose goal as an ordinary one: each tile is given a home, and may trade it within its colour.

use crate::{
    puzzle::{Board, Goal},
    solver::{arrangement::Arrangement, region::Region},
};

/// How often the pairs of a colour are tried.
const PASSES: usize = 3;

/// How many times more the way to a wanted cell counts than the way to an open one.
const WANTED: i64 = 1 << 16;

/// An arrangement that can be solved, and which of its tiles may end in each other's place.
#[derive(Clone)]
pub struct Assignment {
    pub board: Arrangement,
    /// The colour of the tile that belongs on each cell. It is [`Goal::FREE`] for an open cell, and
    /// for the blank's home if any open cell will do.
    pub colours: Vec<u16>,
    /// Whether the goal is anything but one board.
    pub is_loose: bool,
}

impl Assignment {
    /// Finds near homes for the tiles of `start`, which must be able to reach `goal`.
    pub fn new(start: &Board, goal: &Goal) -> Self {
        let end = goal.board_for(start).expect("the goal can be reached");
        let mut assignment = Self::ending_at(start, goal, &end);
        if assignment.is_loose {
            assignment.choose_blank_home();
            assignment.trade(&|cell| goal.colour(start.tiles()[cell]));
        }
        assignment
    }

    /// Gives each tile the home that it has on `end`, a board that meets `goal`.
    pub fn ending_at(start: &Board, goal: &Goal, end: &Board) -> Self {
        let colours = (0..end.tiles().len()).map(|cell| goal.wanted(cell).unwrap_or(Goal::FREE));
        Self {
            board: Arrangement::new(start, end),
            colours: colours.collect(),
            is_loose: goal.only_board().is_none(),
        }
    }

    /// The problem of bringing every tile to its own home.
    pub fn strict(board: Arrangement) -> Self {
        let mut colours: Vec<u16> = (1..=board.homes.len() as u16).collect();
        colours[board.blank_home] = 0;
        Self { board, colours, is_loose: false }
    }

    /// The colour of the tile on `cell`.
    pub fn colour(&self, cell: usize) -> u16 {
        self.colours[self.board.home(cell)]
    }

    /// Whether the goal is met, by these homes or by others.
    pub fn is_met(&self) -> bool {
        (0..self.colours.len()).all(|cell| self.colour(cell) == self.colours[cell])
    }

    /// The problem of getting from this board to one that looks like `other`.
    pub fn towards(&self, other: &Self) -> Self {
        let mut colours: Vec<_> = (0..self.colours.len()).map(|cell| other.colour(cell)).collect();
        colours[other.board.blank] = 0;
        Self { board: self.board.towards(&other.board), colours, ..*self }
    }

    /// A rectangle as a problem of its own. Its tiles, the blank too, must have their homes in it.
    pub fn crop(&self, region: Region) -> Self {
        let colours = region.cells(self.board.size).map(|cell| self.colours[cell]).collect();
        Self { board: region.crop(&self.board), colours, ..*self }
    }

    /// Lets tiles trade homes to suit where they stand now.
    pub fn reassign(&mut self) {
        if self.is_loose {
            let before = self.clone();
            self.trade(&|cell| before.colour(cell));
        }
    }

    /// Sends a blank that may end on any open cell to the one that is farthest from the others.
    /// Lines are finished from the far side of its home, so the wanted cells come first.
    fn choose_blank_home(&mut self) {
        let Self { board, colours, .. } = self;
        let cells = 0..colours.len();
        let (open, wanted): (Vec<_>, Vec<_>) = cells.partition(|&cell| colours[cell] == Goal::FREE);
        if colours[board.blank_home] != Goal::FREE || open.len() < 3 || wanted.is_empty() {
            return;
        }
        let mean = |part: fn((usize, usize)) -> usize| {
            wanted.iter().map(|&cell| part(board.size.locate(cell))).sum::<usize>() / wanted.len()
        };
        let centre = mean(|(_, row)| row) * board.size.width() + mean(|(column, _)| column);
        let old = board.blank_home;
        let farthest = open.iter().max_by_key(|&&cell| board.size.apart(cell, centre));
        let new = farthest.copied().unwrap_or(old);
        board.trade_homes(old, new);
        board.blank_home = new;
        // An exchange is odd, and so must the blank's way be. Two other open homes make up for it.
        if old != new && board.size.apart(old, new).is_multiple_of(2) {
            let other = open.iter().find(|&&cell| cell != old && cell != new);
            board.trade_homes(old, *other.expect("three cells are open"));
        }
    }

    /// Exchanges the homes of two tiles of a colour for as long as that brings them nearer (2-opt).
    /// An odd number of exchanges would leave no answer, so then the cheapest one is added.
    fn trade(&mut self, colour: &dyn Fn(usize) -> u16) {
        let cells = (0..self.colours.len()).filter(|&cell| cell != self.board.blank);
        let mut tiles: Vec<_> = cells.map(|cell| (colour(cell), cell)).collect();
        tiles.sort_unstable();
        let places: Vec<_> =
            (0..self.colours.len()).map(|cell| self.board.size.locate(cell)).collect();
        // Squares, since two middling ways are easier than a long and a short one.
        let cost = |cell: usize, home: u16| {
            let (from, to) = (places[cell], places[usize::from(home)]);
            let square = from.0.abs_diff(to.0).pow(2) + from.1.abs_diff(to.1).pow(2);
            let is_open = self.colours[usize::from(home)] == Goal::FREE;
            square as i64 * if is_open { 1 } else { WANTED }
        };
        let homes = &mut self.board.homes;
        let (mut is_odd, mut cheapest) = (false, (i64::MAX, 0, 0));
        for pass in 0..=PASSES {
            for group in tiles.chunk_by(|first, second| first.0 == second.0) {
                // In a large group only some pairs are tried, at shrinking gaps as in a comb sort.
                let mut gap = group.len() - 1;
                while gap > 0 {
                    for (&(_, first), &(_, second)) in group.iter().zip(&group[gap..]) {
                        let change = cost(first, homes[second]) + cost(second, homes[first])
                            - cost(first, homes[first])
                            - cost(second, homes[second]);
                        if pass == PASSES {
                            cheapest = cheapest.min((change, first, second));
                        } else if change < 0 {
                            homes.swap(first, second);
                            is_odd = !is_odd;
                        }
                    }
                    gap -= 1 + gap / (8 + pass);
                }
            }
        }
        if is_odd {
            homes.swap(cheapest.1, cheapest.2);
        }
    }
}
