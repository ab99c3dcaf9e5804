//! Says what a window of cells is. Each number is given to one cell, at the least cost in all,
//! which mends most misread glyphs. A cell is in doubt if another way costs little more.

use pathfinding::{kuhn_munkres::kuhn_munkres_min, matrix::Matrix};

use super::cell::Sight;
use super::window::Window;
use crate::{Board, GoalName, Size};

/// No reading counts as less likely than this, since any glyph may be hidden or misread.
const LEAST_LIKELY: f32 = 0.002;
/// Costs are negative logarithms of probabilities, in whole steps of this size.
const COST_STEP: f32 = 0.01;
/// A reading is sure if it is this many times as likely as any other.
const SURE_ODDS: f32 = 30.0;
/// The same, if it cannot be solved. That may be due to another goal, or to an exchange.
const SURE_ODDS_IF_UNSOLVABLE: f32 = 300.0;
/// A number that is less likely than this in its cell was not seen there.
const SEEN: f32 = 0.04;
/// A blank that is less likely than this may be a number that is hard to read.
const TRUE_BLANK: f32 = 0.75;
/// A number that is this likely is plainly there.
pub const PLAIN: f32 = 0.7;
/// On a puzzle, at least this share of the numbers are seen,
const LEAST_SEEN: f32 = 0.8;
/// this share are plain,
const LEAST_PLAIN: f32 = 0.5;
/// and at most this share of the cells plainly show another number.
const MOST_CONTRARY: f32 = 0.13;
const WEEK: i32 = 7;

pub struct Verdict {
    pub board: Board,
    pub doubtful: Vec<usize>,
    /// Whether its own cells leave no doubt, whatever lies around them.
    pub is_legible: bool,
    /// About how many cells were read as the board has them, less those that were not.
    pub merit: f32,
}

/// The puzzle that a window shows, if it is one. `goes_on` says that its lattice has another line
/// of numbers, so that it may be only a part of something.
pub fn judge(window: Window, sights: &[&Sight], goes_on: bool) -> Option<Verdict> {
    let count = sights.len();
    let likelihood = |cell: usize, number: usize| {
        let sight = sights[cell];
        match (number, sight.number) {
            (0, 0) => 1.0,
            (0, _) => 1.0 - sight.clarity(),
            _ => sight.shows[number],
        }
    };
    let costs = Matrix::from_fn(count, count, |(cell, number)| cost(likelihood(cell, number)));
    let (_, tiles) = kuhn_munkres_min(&costs);
    let fits: Vec<f32> = (0..count).map(|cell| likelihood(cell, tiles[cell])).collect();

    let unseen = || (0..count).filter(|&cell| fits[cell] < SEEN);
    let contrary = || unseen().filter(|&cell| sights[cell].clarity() > PLAIN);
    let plain = || (0..count).filter(|&cell| fits[cell] > PLAIN);
    // A keypad has every number under 10, and no other.
    let is_keypad = count > 10 && plain().all(|cell| tiles[cell] < 10);
    // Keys, or a magic square, have the next number where a puzzle has its blank.
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let is_full = sights[blank].number == count && fits[blank] < TRUE_BLANK;
    let is_flawed = goes_on || unseen().count() > 0;
    if unseen().count() as f32 > (1.0 - LEAST_SEEN) * count as f32
        || contrary().count() as f32 > MOST_CONTRARY * count as f32
        || is_full
        || (plain().count() as f32) < LEAST_PLAIN * count as f32
        || is_keypad
        || is_calendar(window, sights, is_flawed)
    {
        return None;
    }

    let size = Size::new(window.width as usize, window.height as usize).ok()?;
    let board = Board::new(size, tiles.iter().map(|&tile| tile as u16).collect()).ok()?;
    let is_solvable = board.can_reach(&GoalName::Standard.board(size)).ok()?;
    let margin = cost(1.0 / if is_solvable { SURE_ODDS } else { SURE_ODDS_IF_UNSOLVABLE });
    let changes = cheapest_changes(&costs, &tiles);
    let is_legible = |cell: usize| {
        fits[cell] >= (if cell == blank { TRUE_BLANK } else { SEEN }) && changes[cell] >= margin
    };
    let doubtful = (0..count).filter(|&cell| goes_on || !is_legible(cell)).collect();
    let merit = fits.iter().map(|fit| fit.sqrt()).sum::<f32>() - unseen().count() as f32;
    Some(Verdict { board, doubtful, is_legible: (0..count).all(is_legible), merit })
}

fn cost(probability: f32) -> i32 {
    (-probability.max(LEAST_LIKELY).ln() / COST_STEP) as i32
}

/// Whether a few rows that are a week long count on from cell to cell. A puzzle may do so for the
/// most part, but then it has no flaw.
fn is_calendar(window: Window, sights: &[&Sight], is_flawed: bool) -> bool {
    let counting = sights.windows(2).filter(|days| days[1].number == days[0].number + 1).count();
    let least = if is_flawed { sights.len() / 2 } else { sights.len() - 1 };
    window.width == WEEK && window.height < WEEK && counting >= least
}

/// For each cell, the least extra cost of giving it another number. Numbers can only change hands
/// in a ring of cells, so this is the shortest cycle through each, by Floyd and Warshall's method.
fn cheapest_changes(costs: &Matrix<i32>, tiles: &[usize]) -> Vec<i32> {
    let count = tiles.len();
    let mut extra = Matrix::from_fn(count, count, |(cell, from)| {
        if cell == from {
            i32::MAX / 4
        } else {
            costs[(cell, tiles[from])] - costs[(cell, tiles[cell])]
        }
    });
    for via in 0..count {
        for (cell, from) in extra.keys() {
            extra[(cell, from)] = extra[(cell, from)].min(extra[(cell, via)] + extra[(via, from)]);
        }
    }
    (0..count).map(|cell| extra[(cell, cell)]).collect()
}
