//! Puts the picture together from its seams alone. A beam fills the places row by row, once from
//! each corner, and exchanges and shifts improve its result. A cell is sure if every arrangement
//! that fits about as well agrees on it, and good seams tie it to the bulk of the picture.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use pathfinding::undirected::connected_components::connected_components;

use super::arrangement::{Arrangement, Cells, FINE, LookAlikes, is_busy};
use super::beam;
use super::patches::texture;
use super::seams::{Joint, Seams, joints};
use crate::Size;
use crate::picture::geometry::Axes;
use crate::picture::stats::cheapest;

/// About how many seams are looked up to improve a beam's result.
const IMPROVING_WORK: usize = 1_000_000;

/// The weight, against one seam's cost, of a blank being plain.
const PLAINNESS: f64 = 0.7;

/// Less texture than this is noise, and makes a cell little plainer.
const FAINT_TEXTURE: f64 = 2.0;

/// A rival fits about as well if it costs this much more, times the root of the cells it moves.
const MARGIN: f64 = 0.3;

/// Unless good seams tie this share of the cells together, there is no picture to speak of.
const LEAST_BULK: f64 = 0.6;

pub(super) fn assemble(cells: &Cells, seams: &Axes<Seams>) -> Arrangement {
    let (size, blank_home) = (cells.goal.size(), cells.blank_home());
    let mut joints = joints(cells, seams);
    joints.retain(|joint| !joint.touches(blank_home));
    let textures: Vec<f64> =
        (0..size.cells()).map(|cell| texture(&cells.middle(cell, FINE))).collect();
    let as_blank: Vec<f64> =
        textures.iter().map(|t| PLAINNESS * (FAINT_TEXTURE + t).ln()).collect();
    let total = |cell_at: &Vec<usize>| {
        let seam = |joint: &Joint| joint.seams.cost(cell_at[joint.before], cell_at[joint.after]);
        as_blank[cell_at[blank_home]] + joints.iter().map(seam).sum::<f64>()
    };

    let own_cost = |cell: usize, place| if place == blank_home { as_blank[cell] } else { 0.0 };
    let filled = orders(size).map(|order| beam::fill(&order, &joints, own_cost));
    let improved = filled.each_ref().map(|fillings| {
        let mut best = fillings[0].clone();
        for _ in 0..IMPROVING_WORK.div_ceil(size.cells().pow(3)) {
            match cheapest(variations(&best, cells), total) {
                Some(next) if total(&next) < total(&best) => best = next,
                _ => break,
            }
        }
        best
    });
    let cell_at = cheapest(improved.clone(), total).unwrap_or_default();
    let blank = cell_at[blank_home];
    let squares = cells.squares(FINE);
    let alike = LookAlikes::among(squares.iter().enumerate().filter(|&(cell, _)| cell != blank));

    let least = total(&cell_at);
    let fits_as_well = |rival: &Vec<usize>| {
        let moved = rival.iter().zip(&cell_at).filter(|(a, b)| a != b).count();
        total(rival) <= least + MARGIN * (moved as f64).sqrt()
    };
    let mut doubtful = loose(&cell_at, &joints, blank_home);
    doubtful.extend(is_busy(&textures, blank).then_some(blank));
    let found = improved.into_iter().chain(filled.into_iter().flatten());
    for rival in found.chain(variations(&cell_at, cells)).filter(fits_as_well) {
        let differing = cell_at.iter().zip(rival).filter(|&(&a, b)| !alike.are_same(a, b));
        doubtful.extend(differing.map(|(&cell, _)| cell));
    }
    let closest =
        cheapest(cells.tile_pairs(), |&pair| total(&exchanged(&cell_at, pair))).unwrap_or_default();
    let is_close = fits_as_well(&exchanged(&cell_at, closest));
    Arrangement { cell_at, alike, doubtful, closest, is_close }
}

/// The places from each corner: by rows from two of them, and by columns from the other two.
fn orders(size: Size) -> [Vec<usize>; 4] {
    let (width, height) = (size.width(), size.height());
    let rows = || 0..size.cells();
    let columns = || (0..width).rev().flat_map(|x| (0..height).map(move |y| y * width + x));
    [rows().collect(), columns().collect(), columns().rev().collect(), rows().rev().collect()]
}

fn exchanged(cell_at: &[usize], [first, second]: [usize; 2]) -> Vec<usize> {
    let mut result = cell_at.to_vec();
    result.swap(first, second);
    result
}

/// The arrangements that differ by an exchange, or by turning rows or columns round.
fn variations<'a>(
    cell_at: &'a [usize],
    cells: &Cells,
) -> impl Iterator<Item = Vec<usize>> + use<'a> {
    let (size, blank_home) = (cells.goal.size(), cells.blank_home());
    let (width, height) = (size.width(), size.height());
    // Each place takes the cell from so many columns and rows further on, round the board's edge.
    let shifted = move |by: &dyn Fn(usize, usize) -> (usize, usize)| -> Vec<usize> {
        let mut result = Vec::with_capacity(cell_at.len());
        for y in 0..height {
            for x in 0..width {
                let (across, down) = by(x, y);
                result.push(cell_at[(y + down) % height * width + (x + across) % width]);
            }
        }
        result
    };
    // A picture with like borders may be cut in the wrong place, with its blank right all the same.
    let rolled = iproduct!(0..height, 0..width).map(move |(down, across)| {
        let result = shifted(&|_, _| (across, down));
        let blank = result.iter().position(|&cell| cell == cell_at[blank_home]);
        exchanged(&result, [blank_home, blank.unwrap_or(blank_home)])
    });
    let turns =
        |lines: usize, length: usize| (0..=lines).tuple_combinations().cartesian_product(1..length);
    let rows = turns(height, width).map(move |((first, end), by)| {
        shifted(&|_, y| (if (first..end).contains(&y) { by } else { 0 }, 0))
    });
    let columns = turns(width, height).map(move |((first, end), by)| {
        shifted(&|x, _| (0, if (first..end).contains(&x) { by } else { 0 }))
    });
    rolled.chain(cells.pairs().map(|pair| exchanged(cell_at, pair))).chain(rows).chain(columns)
}

/// The cells that no chain of good seams ties to most of the others.
fn loose(cell_at: &[usize], joints: &[Joint], blank_home: usize) -> BTreeSet<usize> {
    let mut tied = vec![Vec::new(); cell_at.len()];
    for joint in joints {
        let (before, after) = (cell_at[joint.before], cell_at[joint.after]);
        if joint.seams.is_good(before, after) {
            tied[before].push(after);
            tied[after].push(before);
        }
    }
    let parts = connected_components(cell_at, |&cell| tied[cell].clone());
    let bulk = parts.iter().find(|part| part.len() as f64 >= LEAST_BULK * cell_at.len() as f64);
    let is_loose =
        |cell: &usize| bulk.is_none_or(|bulk| !bulk.contains(cell) && *cell != cell_at[blank_home]);
    cell_at.iter().copied().filter(is_loose).collect()
}
