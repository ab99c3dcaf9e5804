//! The textbook searches as the manual defines them, with lists where the crate has tables and heaps.

use slidewise::Board;

use super::{manhattan, slide};

/// A node as a trace lists it: its tiles, g, h and parent.
pub type Listed = (Vec<u16>, usize, usize, Option<usize>);

#[derive(Debug, Default, PartialEq)]
pub struct Counts {
    pub moves: String,
    pub expanded: u64,
    pub generated: u64,
    pub frontier: usize,
    pub trace: Vec<Listed>,
}

pub struct Textbook<'a> {
    pub algorithm: &'a str,
    pub heuristic: Option<&'a str>,
    pub goal: &'a Board,
    pub order: &'a str,
}

#[derive(Clone)]
struct Node {
    tiles: Vec<u16>,
    moves: String,
    h: usize,
    parent: Option<usize>,
}

impl Textbook<'_> {
    pub fn run(&self, start: &Board) -> Counts {
        let tiles = start.tiles().to_vec();
        let start = Node { h: self.h(&tiles), tiles, moves: String::new(), parent: None };
        let mut counts = Counts::default();
        if self.algorithm.starts_with("id") {
            let mut bound = start.h;
            while let Some(next) = self.descend(&start, bound, &mut counts) {
                bound = next;
            }
        } else {
            self.search_graph(start, &mut counts);
        }
        counts
    }

    /// The frontier is in the order of generation, and a node that is outdone leaves it at once.
    fn search_graph(&self, start: Node, counts: &mut Counts) {
        let mut frontier = vec![start];
        loop {
            let priority = |&index: &usize| match self.algorithm {
                "astar" => frontier[index].moves.len() + frontier[index].h,
                _ => frontier[index].h,
            };
            let waiting = frontier.len();
            let node = frontier.remove((0..waiting).min_by_key(priority).unwrap());
            if self.is_goal(&node, waiting, counts) {
                return;
            }
            let mut children = self.children(&node, counts);
            counts.generated += children.len() as u64;
            children.retain(|child| {
                let is_outdone = |g: usize| self.algorithm == "astar" && child.moves.len() < g;
                frontier.retain(|old| old.tiles != child.tiles || !is_outdone(old.moves.len()));
                frontier.iter().all(|old| old.tiles != child.tiles)
                    && counts.trace.iter().all(|old| old.0 != child.tiles || is_outdone(old.1))
            });
            let place = if self.algorithm == "dfs" { 0 } else { frontier.len() };
            frontier.splice(place..place, children);
        }
    }

    /// The bound for the next round, or `None` at the goal.
    fn descend(&self, node: &Node, bound: usize, counts: &mut Counts) -> Option<usize> {
        let g = node.moves.len();
        if g + node.h > bound {
            return Some(g + node.h);
        } else if self.is_goal(node, g + 1, counts) {
            return None;
        } else if self.algorithm == "ids" && g == bound {
            return Some(bound + 1);
        }
        let mut next = usize::MAX;
        for child in self.children(node, counts) {
            if !["ud", "du", "lr", "rl"].iter().any(|undone| child.moves.ends_with(undone)) {
                counts.generated += 1;
                next = next.min(self.descend(&child, bound, counts)?);
            }
        }
        Some(next)
    }

    fn is_goal(&self, node: &Node, waiting: usize, counts: &mut Counts) -> bool {
        counts.trace.push((node.tiles.clone(), node.moves.len(), node.h, node.parent));
        counts.frontier = counts.frontier.max(waiting);
        counts.moves.clone_from(&node.moves);
        node.tiles == self.goal.tiles()
    }

    /// Of the node that was taken last.
    fn children(&self, node: &Node, counts: &mut Counts) -> Vec<Node> {
        counts.expanded += 1;
        let child = |letter| {
            let tiles = slide(&node.tiles, self.goal.size().width(), letter)?;
            let (moves, parent) = (format!("{}{letter}", node.moves), Some(counts.trace.len() - 1));
            Some(Node { h: self.h(&tiles), tiles, moves, parent })
        };
        self.order.chars().filter_map(child).collect()
    }

    fn h(&self, tiles: &[u16]) -> usize {
        let is_misplaced = |&(&tile, &wanted): &(&u16, &u16)| tile != 0 && tile != wanted;
        match self.heuristic {
            None => 0,
            Some("misplaced") => tiles.iter().zip(self.goal.tiles()).filter(is_misplaced).count(),
            Some("manhattan") => manhattan(tiles, self.goal),
            Some(_) => manhattan(tiles, self.goal) + 2 * self.conflicts(tiles),
        }
    }

    /// Tries every choice of the tiles that stay in each line.
    fn conflicts(&self, tiles: &[u16]) -> usize {
        let (width, cells) = (self.goal.size().width(), tiles.len());
        let rows = (0..cells).step_by(width).map(|first| (first..first + width).collect());
        let columns = (0..width).map(|first| (first..cells).step_by(width).collect());
        let leaving = |line: Vec<usize>| {
            let home =
                |tile| line.iter().find(|&&cell| tile != 0 && self.goal.tiles()[cell] == tile);
            let homes: Vec<_> = line.iter().filter_map(|&cell| home(tiles[cell])).collect();
            let is_in_order = |&gone: &usize| {
                (0..homes.len()).filter(|i| gone >> i & 1 == 0).is_sorted_by_key(|i| homes[i])
            };
            (0..1 << homes.len()).filter(is_in_order).map(usize::count_ones).min().unwrap() as usize
        };
        rows.chain(columns).map(leaving).sum()
    }
}
