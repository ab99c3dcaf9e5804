//! Finds lattices among marks. A mark, one to its right and one below it are a seed. The lattice
//! takes in the mark that lies where each next cell should be, and is fitted again as it grows.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::{Fit, Perspective, Point, Turn, encloses, in_steps, length, minus};
use super::marks::Mark;
use super::window::{Cell, MOST_SIDE, Window, place};
use crate::picture::stats::{cheapest, cheapest_first, median};

/// The marks that seeds are made from. A board has many, and one good seed is enough.
const MOST_SEEDS: usize = 150;
/// The neighbours that are tried each way. The nearest may be clutter, or half of a number.
const NEIGHBOURS: usize = 4;
/// Marks that are less likely than this to be numbers make no lattice.
const LEAST_BELIEF: f32 = 0.25;
/// The distances between cells, in digit heights: from lines of text to small labels on tiles.
const PITCHES: std::ops::Range<f32> = 0.95..16.0;
/// A cell's width over its height: from tall tiles to the wide cells of a terminal.
const ASPECTS: std::ops::Range<f32> = 0.4..5.0;
/// The most that a row or a column slopes. Half of the way to the next turn is 0.41.
const MOST_SLOPE: f32 = 0.7;
/// The most that rows and columns lean together, as the cosine of their angle.
const MOST_SKEW: f32 = 0.55;
/// The digits of one board differ in height by less than this factor.
const UNEVEN: f32 = 2.0;
/// How far a number may lie from where it is expected, in cells.
const STRAY: f32 = 0.36;
/// A mark with this probability is a digit even amid noise or the shapes of a picture.
pub const UNMISTAKABLE: f32 = 0.93;
/// A digit is between cells if it is this many cells from the nearest,
const BETWEEN: f32 = 0.28;
/// and its height is within this factor of theirs.
const ALIKE: f32 = 1.25;
/// A board has at most this many such digits for each cell.
const MOST_BETWEEN: f32 = 0.3;

pub struct Lattice {
    /// The centres and heights of all the plain digits in the picture, on the lattice or not.
    digits: Rc<[(Point, f32)]>,
    /// Takes a cell to the centre of its number, in the picture.
    pub view: Perspective,
    /// The height of digits, in rows.
    pub digit_height: f32,
    /// The likeliest number in each cell that has one, and its probability.
    pub numbers: FxHashMap<Cell, (usize, f32)>,
}

impl Lattice {
    /// Whether many digits like its own lie between a window's cells. Then it has only picked a few
    /// numbers out of some finer grid, or out of a text.
    pub fn skips_digits(&self, window: Window) -> bool {
        let corners = window.corners(&self.view);
        let cells: Vec<_> = window
            .cells()
            .map(|cell| (self.view.at(place(cell)), self.view.steps(place(cell))))
            .collect();
        let is_between = |&&(at, height): &&(Point, f32)| {
            cheapest(&cells, |cell| length(minus(at, cell.0)).into()).is_some_and(
                |&(centre, steps)| {
                    let ([x, y], own) =
                        (in_steps(minus(at, centre), steps), self.digit_height * length(steps[1]));
                    let is_aside = x.abs() > BETWEEN.max(own / length(steps[0]));
                    unevenness(height, own) < ALIKE && (is_aside || y.abs() > BETWEEN)
                },
            )
        };
        let between =
            self.digits.iter().filter(|digit| encloses(&corners, digit.0)).filter(is_between);
        between.count() as f32 > MOST_BETWEEN * window.count() as f32
    }
}

/// The lattices among marks that were read at `turn`, on a plane that was shrunk by `factor`. They
/// have about `most_cells` in all at most, since in a page of figures every seed grows.
pub fn find(marks: &[Mark], turn: Turn, factor: f32, most_cells: usize) -> Vec<Lattice> {
    let spot = |mark: &Mark| Spot {
        at: turn.apply(mark.rect.centre()).map(|at| at * factor),
        height: mark.height * factor,
        belief: mark.belief(),
        seen: (mark.number(), mark.clarity()),
        mark: *mark,
    };
    let spots = marks.iter().map(spot).filter(|spot| spot.belief > LEAST_BELIEF);
    // Every stroke looks like a 1, and small print has more digits than a board.
    let promise = |spot: &Spot| {
        let (number, clarity) = spot.seen;
        clarity * spot.height.sqrt() / if matches!(number, 0 | 1 | 11) { 2.0 } else { 1.0 }
    };
    let spots = cheapest_first(spots, |spot| (-promise(spot)).into());

    let plain =
        spots.iter().filter(|spot| (2..10).contains(&spot.seen.0) && spot.seen.1 > UNMISTAKABLE);
    let digits: Rc<[_]> = plain.map(|spot| (spot.at, spot.height)).collect();
    let downwards =
        cheapest_first(spots.iter().map(|spot| spot.at).enumerate(), |(_, at)| at[1].into());

    let (mut lattices, mut tried, mut taken) = (Vec::new(), FxHashSet::default(), 0);
    for first in 0..spots.len().min(MOST_SEEDS) {
        let [rights, belows] = [0, 1].map(|axis| neighbours(&spots, &spots[first], axis));
        for seed in
            rights.iter().flat_map(|&right| belows.iter().map(move |&below| [first, right, below]))
        {
            if tried.contains(&seed) || !is_cell_shaped(seed.map(|spot| spots[spot].at)) {
                continue;
            }
            if taken > most_cells {
                return lattices;
            }
            let Some((view, members)) = grow(&spots, &downwards, seed) else { continue };
            taken += members.len();
            tried.extend(members.iter().filter_map(|(&[column, row], &spot)| {
                Some([spot, *members.get(&[column + 1, row])?, *members.get(&[column, row + 1])?])
            }));
            let height = |(&cell, &spot): (_, &usize)| {
                spots[spot].height / length(view.steps(place(cell))[1])
            };
            let digit_height = median(members.iter().map(height).map(f64::from)) as f32;
            let numbers =
                members.into_iter().map(|(cell, spot)| (cell, spots[spot].seen)).collect();
            lattices.push(Lattice { digits: digits.clone(), view, digit_height, numbers });
        }
    }
    lattices
}

/// A mark, with its centre and height in the picture.
struct Spot {
    at: Point,
    height: f32,
    belief: f32,
    /// Its likeliest number, and the probability of that.
    seen: (usize, f32),
    mark: Mark,
}

/// The greater of two heights over the lesser.
pub fn unevenness(first: f32, second: f32) -> f32 {
    first.max(second) / first.min(second)
}

/// The spots that are likeliest to be in the next cell to the right (axis 0) or below (axis 1).
fn neighbours(spots: &[Spot], from: &Spot, axis: usize) -> Vec<usize> {
    let own = from.mark.rect;
    let remoteness = |(index, spot): (usize, &Spot)| {
        let (rect, uneven) = (spot.mark.rect, unevenness(spot.height, from.height));
        let way = minus(rect.centre(), own.centre());
        let is_next = [rect.left > own.right, rect.top > own.bottom][axis]
            && way[1 - axis].abs() < MOST_SLOPE * way[axis]
            && PITCHES.contains(&(length(way) / from.mark.height));
        (is_next && uneven < UNEVEN)
            .then(|| ((length(way) + way[1 - axis].abs()) * uneven / spot.belief, index))
    };
    let found =
        cheapest_first(spots.iter().enumerate().filter_map(remoteness), |found| found.0.into());
    found.into_iter().take(NEIGHBOURS).map(|(_, index)| index).collect()
}

fn is_cell_shaped([first, right, below]: [Point; 3]) -> bool {
    let (across, down) = (minus(right, first), minus(below, first));
    let skew = (across[0] * down[0] + across[1] * down[1]) / (length(across) * length(down));
    skew.abs() < MOST_SKEW && ASPECTS.contains(&(length(across) / length(down)))
}

/// The view of a seed's lattice, and the spot in each of its cells. `downwards` has each spot's
/// index and centre, from the top of the picture.
fn grow(
    spots: &[Spot],
    downwards: &[(usize, Point)],
    seed: [usize; 3],
) -> Option<(Perspective, FxHashMap<Cell, usize>)> {
    let [first, _, below] = seed.map(|spot| &spots[spot]);
    let mut fit = Fit::new(first.at, length(minus(below.at, first.at)));
    let (mut members, mut heights) = (FxHashMap::default(), 0.0);
    let (mut queue, mut queued) = (VecDeque::new(), FxHashSet::default());
    let mut given = [[0, 0], [1, 0], [0, 1]].into_iter().zip(seed);
    let mut view = None;
    loop {
        let (cell, spot) = if let Some(given) = given.next() {
            given
        } else {
            let Some(cell) = queue.pop_front() else { return Some((view?, members)) };
            queued.remove(&cell);
            if members.contains_key(&cell) {
                continue;
            }
            let Some(spot) =
                occupant(spots, downwards, &view?, cell, heights / members.len() as f32)
            else {
                continue;
            };
            (cell, spot)
        };
        members.insert(cell, spot);
        heights += spots[spot].height;
        fit.add(place(cell), spots[spot].at);
        view = fit.solve();
        let around = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
        for next in around.map(|[x, y]| [cell[0] + x, cell[1] + y]) {
            let is_near = next[0].abs().max(next[1].abs()) <= MOST_SIDE;
            if is_near && !members.contains_key(&next) && queued.insert(next) {
                queue.push_back(next);
            }
        }
    }
}

/// The spot that best fills a cell. Two digits explain more than one of them does.
fn occupant(
    spots: &[Spot],
    downwards: &[(usize, Point)],
    view: &Perspective,
    cell: Cell,
    height: f32,
) -> Option<usize> {
    let (centre, steps) = (view.at(place(cell)), view.steps(place(cell)));
    let [width, depth] = steps.map(length);
    let (reach, mut best) = (STRAY * (width + depth), (0.0, None));
    if width.min(depth) < height / UNEVEN {
        return None;
    }
    let [first, end] =
        [-reach, reach].map(|way| downwards.partition_point(|(_, at)| at[1] < centre[1] + way));
    for &(index, at) in &downwards[first..end] {
        let (spot, way) = (&spots[index], minus(at, centre));
        if way[0].abs() < reach {
            let (uneven, stray) =
                (unevenness(spot.height, height), length(in_steps(way, steps)) / STRAY);
            let fits =
                uneven < UNEVEN && spot.mark.rect.width() / spot.mark.height * spot.height < width;
            let digits = if spot.mark.is_pair() { 2.0 } else { 1.0 };
            let merit = digits * spot.belief * (1.0 - stray * stray) / uneven;
            if fits && merit > best.0 {
                best = (merit, Some(index));
            }
        }
    }
    best.1
}
