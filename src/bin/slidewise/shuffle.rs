//! Deals boards, no two the same.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    io::Write,
};

use slidewise::{Board, Error, GoalName, Size, shuffle, shuffle_to_distance};

use crate::{arguments::Arguments, failure::Failure};

/// Boards are drawn one by one if there are this many for each that is wanted. Otherwise the last
/// few could take very long to hit, so they are picked from a list of all.
const PLENTY: usize = 4;

pub fn run(size: Size, arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let goal = GoalName::Standard
        .board(size)
        .parse_goal(arguments.goal.as_deref().unwrap_or("standard"))?;
    let count = arguments.count.unwrap_or(1);
    let seed = arguments.seed.map_or_else(|| RandomState::new().hash_one(()), |seed| seed as u64);
    // Nearby seeds must not deal the same boards in another order.
    let draw = |index: u64| match (arguments.distance, seed.wrapping_add(index << 40)) {
        (Some(distance), seed) => shuffle_to_distance(&goal, distance, seed),
        (None, seed) => Ok(shuffle(&goal, seed)),
    };
    let first = draw(0)?;

    let mut listed = arguments.distance.and_then(|distance| scarce_boards(&goal, distance, count));
    let solvable = (3..=size.cells()).try_fold(1, usize::checked_mul);
    let available = listed.as_ref().map(Vec::len).or(solvable.map(|boards| boards - 1));
    if let Some(available) = available.filter(|&available| available < count) {
        let kind = arguments.distance.map_or("besides the goal".to_owned(), |distance| {
            format!("at a distance of {distance}")
        });
        let cause = format!("a count of {count} is too many: {size} has {available} {kind}");
        return Err(Error::InvalidOption(cause).into());
    }
    if let Some(boards) = &mut listed {
        boards.sort_by_cached_key(|board| {
            (*board == first, mixed(board, seed), board.tiles().to_vec())
        });
    }

    let mut dealt = HashSet::new();
    let mut index = 0;
    while dealt.len() < count {
        let board = listed.as_mut().and_then(Vec::pop).map_or_else(|| draw(index), Ok)?;
        index += 1;
        if !dealt.contains(&board) {
            writeln!(output, "{board}").map_err(Failure::Output)?;
            dealt.insert(board);
        }
        if arguments.distance.is_some() && listed.is_none() {
            // The next may be long in coming.
            output.flush().map_err(Failure::Output)?;
        }
    }
    Ok(())
}

/// Every board at `distance` from `goal`, by breadth-first search, unless they are plenty.
fn scarce_boards(goal: &Board, distance: usize, count: usize) -> Option<Vec<Board>> {
    // Only on the smallest sizes do the layers dwindle before the farthest distance allowed.
    let may_dwindle = goal.size().cells() <= 9 && count > 1;
    let enough = count.saturating_mul(PLENTY);
    let (mut before, mut layer) = (HashSet::new(), HashSet::from([goal.clone()]));
    for _ in 0..distance {
        if layer.len() >= enough && !may_dwindle {
            return None;
        }

        let next =
            layer.iter().flat_map(|board| board.moves().flat_map(|step| board.apply(&[step])));
        // A move changes the distance by one, so a neighbour is in the layer before or the next.
        let next = next.filter(|board| !before.contains(board)).collect();
        (before, layer) = (layer, next);
    }
    (layer.len() < enough).then(|| layer.into_iter().collect())
}

/// A number for a board that looks random, and that is the same on every platform.
fn mixed(board: &Board, seed: u64) -> u64 {
    board.tiles().iter().fold(seed, |mixed, &tile| {
        (mixed ^ u64::from(tile)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    })
}
