//! The rules and two plain searches, written without the solver's code.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod loose;
pub mod textbook;

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use slidewise::{Board, Options, Size};

pub fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

pub fn options(order: &str) -> Options {
    let mut options = Options::default();
    options.order = order.parse().unwrap();
    options
}

/// The tiles after a move of the blank, unless it leaves the board.
pub fn slide(tiles: &[u16], width: usize, letter: char) -> Option<Vec<u16>> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let next = match letter {
        'u' if blank >= width => blank - width,
        'd' if blank + width < tiles.len() => blank + width,
        'l' if blank % width > 0 => blank - 1,
        'r' if blank % width + 1 < width => blank + 1,
        _ => return None,
    };
    let mut tiles = tiles.to_vec();
    tiles.swap(blank, next);
    Some(tiles)
}

pub fn reaches(start: &Board, moves: &str, goal: &Board) -> bool {
    let (width, height) = (start.size().width(), start.size().height());
    let mut tiles = start.tiles().to_vec();
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let (mut column, mut row) = (blank % width, blank / width);
    for letter in moves.chars() {
        let from = row * width + column;
        match letter {
            'u' if row > 0 => row -= 1,
            'd' if row + 1 < height => row += 1,
            'l' if column > 0 => column -= 1,
            'r' if column + 1 < width => column += 1,
            _ => return false,
        }
        tiles.swap(from, row * width + column);
    }
    tiles == goal.tiles()
}

pub fn manhattan(tiles: &[u16], goal: &Board) -> usize {
    let width = goal.size().width();
    let mut homes = vec![0; tiles.len()];
    for (cell, &tile) in goal.tiles().iter().enumerate() {
        homes[usize::from(tile)] = cell;
    }
    let way = |(cell, &tile): (usize, &u16)| {
        let home: usize = homes[usize::from(tile)];
        (cell % width).abs_diff(home % width) + (cell / width).abs_diff(home / width)
    };
    tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0).map(way).sum()
}

/// The distance of every board that can reach `goal`, breadth first.
pub fn distances(goal: &Board) -> HashMap<Vec<u16>, usize> {
    let mut found = HashMap::from([(goal.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.tiles().to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        for next in "udlr".chars().filter_map(|letter| slide(&tiles, goal.size().width(), letter)) {
            if !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

/// The first shortest answer, by walking down [`distances`].
pub fn descend(distances: &HashMap<Vec<u16>, usize>, start: &Board, order: &str) -> String {
    let (mut tiles, mut moves) = (start.tiles().to_vec(), String::new());
    for distance in (0..distances[&tiles]).rev() {
        let step = |letter| Some((letter, slide(&tiles, start.size().width(), letter)?));
        let nearer = order.chars().filter_map(step).find(|(_, next)| distances[next] == distance);
        let (letter, next) = nearer.unwrap();
        moves.push(letter);
        tiles = next;
    }
    moves
}

/// The first shortest answer, by the `pathfinding` crate's A* and a search in order to that depth.
pub fn first_shortest(start: &Board, goal: &Board, order: &str) -> String {
    fn first(
        tiles: &[u16],
        left: usize,
        back: &[u16],
        goal: &Board,
        order: &str,
    ) -> Option<String> {
        if manhattan(tiles, goal) > left {
            return None;
        } else if left == 0 {
            return Some(String::new());
        }
        order.chars().find_map(|letter| {
            let next = slide(tiles, goal.size().width(), letter).filter(|next| next != back)?;
            Some(format!("{letter}{}", first(&next, left - 1, tiles, goal, order)?))
        })
    }
    first(start.tiles(), distance(start, goal), &[], goal, order).unwrap()
}

pub fn distance(start: &Board, goal: &Board) -> usize {
    let around = |tiles: &Vec<u16>| -> Vec<_> {
        let step = |letter| Some((slide(tiles, goal.size().width(), letter)?, 1));
        "udlr".chars().filter_map(step).collect()
    };
    let (estimate, is_goal) =
        (|tiles: &Vec<u16>| manhattan(tiles, goal), |tiles: &Vec<u16>| tiles == goal.tiles());
    pathfinding::prelude::astar(&start.tiles().to_vec(), around, estimate, is_goal).unwrap().1
}

/// Any arrangement at all.
pub fn random_board(size: Size, random: &mut Rng) -> Board {
    let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
    random.shuffle(&mut tiles);
    Board::new(size, tiles).unwrap()
}

pub fn random_order(random: &mut Rng) -> String {
    let mut letters = ['u', 'd', 'l', 'r'];
    random.shuffle(&mut letters);
    letters.iter().collect()
}

/// The board after random moves, none of which undoes the one before.
pub fn random_walk(from: &Board, steps: usize, random: &mut Rng) -> Board {
    let (mut tiles, mut back) = (from.tiles().to_vec(), Vec::new());
    for _ in 0..steps {
        let step = |letter| slide(&tiles, from.size().width(), letter);
        let onward: Vec<_> = "udlr".chars().filter_map(step).filter(|next| *next != back).collect();
        back = std::mem::replace(&mut tiles, random.choice(onward).unwrap());
    }
    Board::new(from.size(), tiles).unwrap()
}
