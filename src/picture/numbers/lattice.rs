//! Finds lattices among marks. A mark, one to its right and one below it are a seed. The lattice
//! takes in the mark that lies where each next cell should be, and is fitted again as it grows.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::{Fit, Perspective, Point, Turn, in_steps, length, minus};
use super::marks::Mark;
use super::window::{Cell, MOST_SIDE, place};
use crate::picture::stats::{cheapest_first, median};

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

pub struct Lattice {
    /// Takes a cell to the centre of its number, in the picture.
    pub view: Perspective,
    /// The height of digits, in rows.
    pub digit_height: f32,
    pub marks: FxHashMap<Cell, Mark>,
}

/// The lattices among marks that were read at `turn`, on a plane that was shrunk by `factor`.
pub fn find(marks: &[Mark], turn: Turn, factor: f32) -> Vec<Lattice> {
    let spot = |mark: &Mark| Spot {
        at: turn.apply(mark.rect.centre()).map(|at| at * factor),
        height: mark.height * factor,
        belief: mark.belief(),
        mark: *mark,
    };
    let spots = marks.iter().map(spot).filter(|spot| spot.belief > LEAST_BELIEF);
    // Every stroke looks like a 1, and small print has more digits than a board.
    let promise = |spot: &Spot| {
        let is_plain = spot.mark.number() < 2 || spot.mark.number() == 11;
        spot.mark.clarity() * spot.height.sqrt() / if is_plain { 2.0 } else { 1.0 }
    };
    let spots = cheapest_first(spots, |spot| (-promise(spot)).into());

    let (mut lattices, mut tried) = (Vec::new(), FxHashSet::default());
    for first in 0..spots.len().min(MOST_SEEDS) {
        let [rights, belows] = [0, 1].map(|axis| neighbours(&spots, &spots[first], axis));
        for seed in
            rights.iter().flat_map(|&right| belows.iter().map(move |&below| [first, right, below]))
        {
            if tried.contains(&seed) || !is_cell_shaped(seed.map(|spot| spots[spot].at)) {
                continue;
            }
            let Some((view, members)) = grow(&spots, seed) else { continue };
            tried.extend(members.iter().filter_map(|(&[column, row], &spot)| {
                Some([spot, *members.get(&[column + 1, row])?, *members.get(&[column, row + 1])?])
            }));
            let height = |(&cell, &spot): (_, &usize)| {
                spots[spot].height / length(view.steps(place(cell))[1])
            };
            let digit_height = median(members.iter().map(height).map(f64::from)) as f32;
            let marks = members.into_iter().map(|(cell, spot)| (cell, spots[spot].mark)).collect();
            lattices.push(Lattice { view, digit_height, marks });
        }
    }
    lattices
}

/// A mark, with its centre and height in the picture.
struct Spot {
    at: Point,
    height: f32,
    belief: f32,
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

/// The view of a seed's lattice, and the spot in each of its cells.
fn grow(spots: &[Spot], seed: [usize; 3]) -> Option<(Perspective, FxHashMap<Cell, usize>)> {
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
            let Some(spot) = occupant(spots, &view?, cell, heights / members.len() as f32) else {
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
fn occupant(spots: &[Spot], view: &Perspective, cell: Cell, height: f32) -> Option<usize> {
    let (centre, steps) = (view.at(place(cell)), view.steps(place(cell)));
    let [width, depth] = steps.map(length);
    let (reach, mut best) = (STRAY * (width + depth), (0.0, None));
    if width.min(depth) < height / UNEVEN {
        return None;
    }
    for (index, spot) in spots.iter().enumerate() {
        let way = minus(spot.at, centre);
        if way[0].abs() < reach && way[1].abs() < reach {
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
