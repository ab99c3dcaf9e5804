//! Breadth-first search in either metric, to a goal with open cells and alike tiles.

use std::collections::{HashMap, HashSet};

use slidewise::{Board, Error, Goal, Metric, Problem};

use super::slide;

pub struct Puzzle {
    /// One board that meets the goal.
    pub goal: Board,
    open: Vec<usize>,
    groups: Vec<Vec<u16>>,
    metric: Metric,
    /// By tile: the first of its group, or 999 if the goal shows none of those.
    looks: Vec<u16>,
}

impl Puzzle {
    pub fn new(goal: &Board, open: &[usize], groups: &[Vec<u16>], metric: Metric) -> Self {
        let look = |tile: u16| {
            let own = vec![tile];
            let group = groups.iter().find(|group| group.contains(&tile)).unwrap_or(&own);
            let is_shown = |(cell, tile)| group.contains(tile) && !open.contains(&cell);
            if tile == 0 || goal.tiles().iter().enumerate().any(is_shown) { group[0] } else { 999 }
        };
        let looks = (0..goal.size().cells() as u16).map(look).collect();
        Self { goal: goal.clone(), open: open.to_vec(), groups: groups.to_vec(), metric, looks }
    }

    pub fn problem(&self, start: &Board) -> Result<Problem, Error> {
        let shown = |(cell, &tile): (usize, &u16)| (!self.open.contains(&cell)).then_some(tile);
        let cells: Vec<_> = self.goal.tiles().iter().enumerate().map(shown).collect();
        let goal = Goal::new(self.goal.size(), &cells)?.with_alike(&self.groups)?;
        Problem::new(start.clone(), goal, self.metric)
    }

    /// A board with each tile named for its look.
    pub fn looks(&self, board: &Board) -> Vec<u16> {
        board.tiles().iter().map(|&tile| self.looks[usize::from(tile)]).collect()
    }

    /// The distances, in whole layers until there are `most` or no more.
    pub fn distances(&self, most: usize) -> HashMap<Vec<u16>, usize> {
        let exchanges = |tiles: &Vec<u16>| -> Vec<_> {
            let swapped = |&cell: &usize| {
                let mut tiles = tiles.clone();
                tiles.swap(self.open[0], cell);
                tiles
            };
            self.open.iter().map(swapped).collect()
        };
        let mut layer: HashSet<_> =
            pathfinding::prelude::bfs_reach(self.looks(&self.goal), exchanges).collect();
        let (mut found, mut distance) = (HashMap::new(), 0);
        while !layer.is_empty() && found.len() < most {
            found.extend(layer.iter().map(|tiles| (tiles.clone(), distance)));
            let next = layer.iter().flat_map(|tiles| self.turns(tiles, "udlr"));
            layer =
                next.map(|(_, tiles)| tiles).filter(|tiles| !found.contains_key(tiles)).collect();
            distance += 1;
        }
        found
    }

    /// The first `most` answers of the least cost.
    pub fn answers(
        &self,
        distances: &HashMap<Vec<u16>, usize>,
        start: &Board,
        order: &str,
        most: usize,
    ) -> Vec<String> {
        let (mut answers, mut stack) = (Vec::new(), vec![(String::new(), self.looks(start))]);
        while answers.len() < most
            && let Some((moves, tiles)) = stack.pop()
        {
            let Some(nearer) = distances[&tiles].checked_sub(1) else {
                answers.push(moves);
                continue;
            };
            let mut turns = self.turns(&tiles, order);
            turns.retain(|(_, next)| distances.get(next) == Some(&nearer));
            if nearer == 0 {
                // An answer ends the first time that it reaches the goal.
                turns.dedup_by_key(|(letters, _)| letters.chars().next());
            }
            stack.extend(
                turns.into_iter().rev().map(|(letters, next)| (moves.clone() + &letters, next)),
            );
        }
        answers
    }

    fn turns(&self, tiles: &[u16], order: &str) -> Vec<(String, Vec<u16>)> {
        let (mut turns, width) = (Vec::new(), self.goal.size().width());
        for letter in order.chars() {
            let run = std::iter::successors(slide(tiles, width, letter), |tiles| {
                slide(tiles, width, letter)
            });
            let longest = if self.metric == Metric::Moves { 1 } else { usize::MAX };
            turns.extend((1..=longest).map(|length| letter.to_string().repeat(length)).zip(run));
        }
        turns
    }
}
