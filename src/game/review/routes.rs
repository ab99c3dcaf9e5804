//! Every way to the goal that a review knows, as one graph of boards.
//!
//! The game and each answer are paths in it, and meet wherever they share a board. Moves can be
//! undone, so edges have no direction. A board's distance in the graph is then the best that can be
//! pieced together: it carries an answer forwards and backwards along the game, and cuts out loops.

use std::{collections::VecDeque, iter::successors};

use rustc_hash::FxHashMap;

use crate::puzzle::{Board, Metric, Move, Moves, Order};

/// A board in the graph.
pub(super) type Vertex = u32;

/// In place of a vertex or a distance.
const UNKNOWN: u32 = u32::MAX;

/// The known boards, the moves between them, and their distances from the goal.
pub(super) struct Routes {
    metric: Metric,
    /// By Zobrist hash, since a board may take kilobytes. Two could share one, so a route has to be
    /// played before it is trusted.
    vertices: FxHashMap<u64, Vertex>,
    /// By vertex and move.
    neighbours: Vec<[Vertex; 4]>,
    distances: Vec<u32>,
}

impl Routes {
    /// The distance of every board until some path has reached the goal.
    pub const UNREACHED: usize = UNKNOWN as usize;

    pub fn new(metric: Metric) -> Self {
        Self {
            metric,
            vertices: FxHashMap::default(),
            neighbours: Vec::new(),
            distances: Vec::new(),
        }
    }

    /// Adds the boards that `moves` pass from `start`, and gives them in order, with both ends.
    pub fn add(&mut self, start: &Board, moves: &[Move], ends_at_goal: bool) -> Vec<Vertex> {
        let (mut tiles, mut blank) = (start.tiles().to_vec(), start.blank());
        let mut hash = tiles.iter().enumerate().fold(0, |all, (cell, &tile)| all ^ key(tile, cell));
        self.vertices.reserve(moves.len());
        let mut here = self.vertex(hash);
        let mut path = vec![here];
        for &step in moves {
            let cell = start.size().neighbour(blank, step).expect("the moves can be made");
            hash ^= key(tiles[cell], cell) ^ key(tiles[cell], blank);
            tiles.swap(blank, cell);
            let next = self.vertex(hash);
            self.neighbours[here as usize][step as usize] = next;
            self.neighbours[next as usize][step.opposite() as usize] = here;
            path.push(next);
            (blank, here) = (cell, next);
        }
        if ends_at_goal {
            self.distances[here as usize] = 0;
        }
        self.relax(&path);
        path
    }

    /// The cost of the best known way from a board.
    pub fn distance(&self, vertex: Vertex) -> usize {
        self.distances[vertex as usize] as usize
    }

    /// How many boards are known.
    pub fn count(&self) -> usize {
        self.distances.len()
    }

    /// The board after a move that is known.
    pub fn after(&self, vertex: Vertex, step: Move) -> Vertex {
        self.neighbours[vertex as usize][step as usize]
    }

    /// The first of the best known ways in `order`, taking a shorter slide before a longer.
    pub fn route(&self, mut vertex: Vertex, order: Order) -> Moves {
        let mut moves = Vec::new();
        while let Some((step, (count, nearer))) = order.moves().into_iter().find_map(|step| {
            let is_nearer = |&(_, next): &(_, Vertex)| self.distance(next) < self.distance(vertex);
            Some((step, (1..).zip(self.reach(vertex, step)).find(is_nearer)?))
        }) {
            moves.resize(moves.len() + count, step);
            vertex = nearer;
        }
        moves.into()
    }

    fn vertex(&mut self, hash: u64) -> Vertex {
        *self.vertices.entry(hash).or_insert_with(|| {
            self.neighbours.push([UNKNOWN; 4]);
            self.distances.push(UNKNOWN);
            self.distances.len() as Vertex - 1
        })
    }

    /// The known boards that are a cost of 1 away in one direction, the nearest first.
    fn reach(&self, vertex: Vertex, step: Move) -> impl Iterator<Item = Vertex> {
        let most = if self.metric == Metric::Slides { u8::MAX } else { 1 };
        let next = move |&here: &Vertex| {
            Some(self.neighbours[here as usize][step as usize]).filter(|&next| next != UNKNOWN)
        };
        successors(next(&vertex), next).take(most.into())
    }

    /// Lowers the distances that a new path improves, by correcting labels from its end.
    fn relax(&mut self, path: &[Vertex]) {
        let mut queue: VecDeque<Vertex> = path.iter().rev().copied().collect();
        let mut line = Vec::new();
        while let Some(vertex) = queue.pop_front() {
            for step in Move::ALL {
                // Any two boards of a line are a cost of 1 apart. A new edge may have joined two
                // old parts of a slide, so its line is taken whole.
                if self.neighbours[vertex as usize][step as usize] == UNKNOWN {
                    continue;
                }
                line.clear();
                line.push(vertex);
                line.extend(self.reach(vertex, step));
                if self.metric == Metric::Slides {
                    line.extend(self.reach(vertex, step.opposite()));
                }
                let least = line.iter().map(|&other| self.distances[other as usize]).min();
                let bound = least.unwrap_or(UNKNOWN).saturating_add(1);
                for &other in &line {
                    if bound < self.distances[other as usize] {
                        self.distances[other as usize] = bound;
                        queue.push_back(other);
                    }
                }
            }
        }
    }
}

/// The Zobrist key of a tile on a cell, by the finaliser of `SplitMix64`. The blank needs none.
fn key(tile: u16, cell: usize) -> u64 {
    let mut bits = if tile == 0 { 0 } else { u64::from(tile) << 16 | cell as u64 };
    for factor in [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb] {
        bits = bits.wrapping_mul(factor);
        bits ^= bits >> 30;
    }
    bits
}
