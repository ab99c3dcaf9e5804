//! What the estimate sees of a board. Each feature has one weight, whatever the size or the goal.
//!
//! A tile's *way* is the step that would take it home, and its *code* is that way cut off at two
//! cells each way. The estimate counts:
//!
//! - each tile's way, and how far its home lies from the blank's;
//! - the codes of two tiles that stand near each other, or of a tile and a wall;
//! - the same for two tiles whose homes are near each other;
//! - where the blank is.
//!
//! The pairs are what tells a cheap disorder, such as a chain that one sweep of the blank undoes,
//! from a dear one, such as two tiles exchanged in a corner.

use crate::puzzle::Size;

/// Columns to the right, and rows down.
pub type Vector = [i32; 2];

/// Where the neighbours of a cell are. The first `TOUCHING` share a side with it.
pub const NEIGHBOURS: [Vector; 12] = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
    [-1, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
    [0, -2],
    [0, 2],
    [-2, 0],
    [2, 0],
];
pub const TOUCHING: usize = 4;

/// The code of what lies off the board. Tiles have the codes below it.
pub const WALL: u8 = 25;

/// The code of the blank and of a free tile, which are part of no pair.
pub const BLANK: u8 = 26;

#[inline]
pub fn code([right, down]: Vector) -> u8 {
    (5 * right.clamp(-2, 2) + down.clamp(-2, 2) + 12) as u8
}

/// A weight's number, and how many times it counts.
pub type Term = (usize, f32);

/// The first weight of each kind.
pub const LENGTHS: usize = 0;
const NEAR: usize = LENGTHS + 4;
const REMOTE: usize = NEAR + 36;
const BLANKS: usize = REMOTE + 8;
const DRIFT: usize = BLANKS + 7;
pub const PAIRS: usize = DRIFT + 6;

/// The terms for a tile whose home is so many columns and rows away.
pub fn way_terms(way: [usize; 2]) -> [Term; 5] {
    let (short, long) = (way[0].min(way[1]), way[0].max(way[1]));
    let [right, down] = way.map(|part| part as f32);
    let square = right * right + down * down;
    [
        (LENGTHS, (right + down) / 4.0),
        (LENGTHS + 1, square.sqrt() / 2.0),
        (LENGTHS + 2, (right * right.sqrt() + down * down.sqrt()) / 8.0),
        (LENGTHS + 3, square / 24.0),
        (NEAR + 6 * short.min(5) + long.min(5), 1.0),
    ]
}

/// The terms for a tile that is `steps` from home, to be scaled by the [`remoteness`] of its home.
pub fn remote_terms(steps: usize) -> [Term; 3] {
    [
        (REMOTE + steps.min(5), 1.0),
        (REMOTE + 6, steps as f32 / 4.0),
        (REMOTE + 7, (steps as f32).sqrt()),
    ]
}

/// The remoteness of the farthest home that a board could have.
pub const MOST_REMOTE: i32 = 256;

/// How remote a home is that lies `steps` from the blank's. The blank must end at its own home, so
/// the remote tiles are best finished first.
pub fn remoteness(steps: usize, [width, height]: [usize; 2]) -> i32 {
    MOST_REMOTE * steps as i32 / (width + height) as i32
}

/// The terms for the blank: how far it is from home, and how near to the walls.
pub fn blank_terms(size: Size, cell: usize, home: usize) -> [Term; 2] {
    let (column, row) = size.locate(cell);
    let margin = |place: usize, side: usize| place.min(side - 1 - place).min(2);
    let (first, second) = (margin(column, size.width()), margin(row, size.height()));
    let (near, far) = (first.min(second), first.max(second));
    [(BLANKS, size.apart(cell, home) as f32 / 16.0), (BLANKS + 1 + far * (far + 1) / 2 + near, 1.0)]
}

/// The terms for the blank's place along one axis, when the tiles are on average `spread` from home
/// along it.
///
/// Tiles near a wall mostly belong farther in, so every step towards a wall looks like a gain, and
/// without these terms the blank would settle in a corner of a large board.
pub fn drift_terms(place: usize, home: usize, side: usize, spread: f32) -> [Term; 6] {
    let margin = place.min(side - 1 - place) as f32;
    let [near, far] = [1.5, 3.0].map(|factor| {
        let reach = 0.5 + (factor * spread).min(side as f32 / 2.0);
        let depth = (reach - margin).max(0.0);
        depth * depth / reach / 4.0
    });
    let (steps, slope) = (place.abs_diff(home) as f32 / side as f32, spread.sqrt() / 2.0);
    let terms = [near, near * slope, far, far * slope, steps * slope, steps * spread];
    std::array::from_fn(|index| (DRIFT + index, terms[index]))
}

/// Where a pair stands: by cell or by home, which neighbour the second is of the first, and which
/// walls the two touch, as a bit for each of the first four `NEIGHBOURS`.
#[derive(Clone, Copy)]
pub struct Setting {
    pub by_home: bool,
    pub neighbour: usize,
    pub walls: u8,
}

/// The walls that a cell or one of its touching neighbours lies along.
pub fn walls(size: Size, cell: usize, neighbour: usize) -> u8 {
    let (column, row) = size.locate(cell);
    let along = |[right, down]: Vector| {
        let (column, row) = (column as i32 + right, row as i32 + down);
        u8::from(row == 0)
            | u8::from(row == size.height() as i32 - 1) << 1
            | u8::from(column == 0) << 2
            | u8::from(column == size.width() as i32 - 1) << 3
    };
    along([0, 0]) | along(NEIGHBOURS[neighbour])
}

/// The weights of pairs, numbered so that mirror images and rotations share one.
pub struct Pairs {
    numbers: Vec<u16>,
    /// The number of weights, of all kinds.
    pub weights: usize,
}

/// The four vectors that name a pair's weight: the neighbour, a wall or corner, and the two ways.
type Pair = [Vector; 4];

/// The way of a wall, which no symmetry changes.
const NO_WAY: Vector = [3, 3];

impl Pairs {
    pub fn new() -> Self {
        let mut numbers = vec![0; 2 * 25 * 9 * 26 * 26];
        let mut weights = PAIRS;
        for by_home in [false, true] {
            for (index, neighbour) in NEIGHBOURS.into_iter().enumerate().step_by(2) {
                for wall in sides(if index < TOUCHING { 15 } else { 0 }) {
                    for codes in 0..26 * 26 {
                        let pair = [neighbour, wall, way(codes / 26), way(codes % 26)];
                        if numbers[slot(by_home, pair)] == 0 {
                            for symmetry in 0..16 {
                                numbers[slot(by_home, image(pair, symmetry))] = weights as u16;
                            }
                            weights += 1;
                        }
                    }
                }
            }
        }
        Self { numbers, weights }
    }

    /// The weights that count for two codes: their own, and one for each wall and corner touched.
    pub fn terms(&self, setting: Setting, codes: [u8; 2]) -> impl Iterator<Item = usize> {
        let [first, second] = codes.map(|code| way(code.into()));
        sides(setting.walls).map(move |wall| {
            let pair = [NEIGHBOURS[setting.neighbour], wall, first, second];
            self.numbers[slot(setting.by_home, pair)].into()
        })
    }
}

/// The directions of the walls in a set and of the corners between them, after the zero vector.
fn sides(walls: u8) -> impl Iterator<Item = Vector> {
    let needs = [0, 1, 2, 4, 5, 6, 8, 9, 10];
    let part = |bits: u8| [0, -1, 1][usize::from(bits)];
    needs
        .into_iter()
        .filter(move |need| need & !walls == 0)
        .map(move |need| [part(need / 4), part(need % 4)])
}

fn way(code: i32) -> Vector {
    if code == WALL.into() { NO_WAY } else { [code / 5 - 2, code % 5 - 2] }
}

fn slot(by_home: bool, [neighbour, wall, first, second]: Pair) -> usize {
    let code_of = |way| usize::from(if way == NO_WAY { WALL } else { code(way) });
    let setting = 9 * (25 * usize::from(by_home) + code_of(neighbour));
    26 * (26 * (setting + (3 * wall[0] + wall[1] + 4) as usize) + code_of(first)) + code_of(second)
}

/// One of the eight symmetries of a square, with or without an exchange of the two tiles.
fn image([neighbour, wall, first, second]: Pair, symmetry: u8) -> Pair {
    let has = |bit: u8| symmetry >> bit & 1 == 1;
    let pair = if has(3) {
        [[-neighbour[0], -neighbour[1]], wall, second, first]
    } else {
        [neighbour, wall, first, second]
    };
    pair.map(|vector @ [right, down]| {
        let (right, down) =
            (if has(0) { -right } else { right }, if has(1) { -down } else { down });
        match vector {
            NO_WAY => NO_WAY,
            _ if has(2) => [down, right],
            _ => [right, down],
        }
    })
}
