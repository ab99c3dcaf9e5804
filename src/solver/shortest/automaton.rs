//! Prunes paths that only repeat what an earlier path does (Taylor and Korf 1993).
//!
//! All short paths of the blank are listed from every cell, by length and then in the order. A
//! path that leaves the board as an earlier one did is a duplicate. The first shortest answer holds
//! no duplicate, for the earlier path in its place would give a shorter or an earlier answer. So a
//! search may refuse every path that ends in one, which an Aho-Corasick automaton recognises.

use crate::puzzle::{Order, Size};

/// A move: the automaton's state in the high half, then six bits for [`Automaton::step`]. The low
/// ten bits are zero, for the search to use.
pub type Link = u32;

/// The moves that are worth making after any path.
pub struct Automaton {
    /// For each state, the moves in the order: 0 where one is illegal or a duplicate.
    links: Vec<[Link; 4]>,
}

impl Automaton {
    /// Finds the duplicates of up to `depth` moves, on a board of up to 16 cells.
    pub fn new(size: Size, order: Order, depth: usize) -> Self {
        let mut tree = Tree::new(size, order);
        let mut level = 1..tree.paths.len();
        for _ in 0..depth {
            for path in level.clone() {
                tree.extend(path);
            }
            level = level.end..tree.paths.len();
        }
        tree.automaton()
    }

    /// The state of a blank that has not moved yet.
    pub fn start(blank: usize) -> Link {
        ((blank + 1) << 16) as Link
    }

    /// Four times the cell that the blank leaves, plus the number of its move.
    #[inline]
    pub fn step(link: Link) -> usize {
        (link >> 10) as usize % 64
    }

    /// What may follow.
    #[inline]
    pub fn after(&self, link: Link) -> [Link; 4] {
        self.links[(link >> 16) as usize]
    }
}

/// A path that holds no duplicate. Paths refer to each other by index, and 0 is none.
#[derive(Clone, Copy, Default)]
struct Path {
    /// The cell that each cell's tile came from, four bits each.
    board: u64,
    parent: u32,
    /// The same path without its first move.
    suffix: u32,
    /// Its extensions stand together from here on, one for each bit of `choices`.
    first_child: u32,
    choices: u8,
    blank: u8,
    /// Whether a duplicate begins with it, so that the automaton has to remember it.
    is_state: bool,
}

impl Path {
    fn child(self, choice: usize) -> usize {
        let before = (self.choices & ((1 << choice) - 1)).count_ones();
        if self.choices >> choice & 1 == 0 { 0 } else { (self.first_child + before) as usize }
    }
}

struct Tree {
    size: Size,
    order: Order,
    paths: Vec<Path>,
    /// An open-addressed set of paths, by board and blank.
    slots: Vec<u32>,
}

impl Tree {
    fn new(size: Size, order: Order) -> Self {
        let mut tree = Self { size, order, paths: vec![Path::default()], slots: vec![0; 64] };
        for blank in 0..size.cells() as u8 {
            let board = 0xfedc_ba98_7654_3210;
            tree.insert(Path { board, blank, is_state: true, ..Path::default() });
        }
        tree
    }

    #[inline(never)]
    fn extend(&mut self, index: usize) {
        let path = self.paths[index];
        let blank = usize::from(path.blank);
        self.paths[index].first_child = self.paths.len() as u32;
        for (choice, step) in self.order.moves().into_iter().enumerate() {
            let suffix = match path.suffix {
                0 => self.size.neighbour(blank, step).map_or(0, |cell| cell + 1),
                suffix => self.paths[suffix as usize].child(choice),
            };
            if suffix == 0 {
                continue;
            }
            let next = self.paths[suffix].blank;
            let change = (path.board >> (4 * blank) ^ path.board >> (4 * next)) & 15;
            let board = path.board ^ change << (4 * blank) ^ change << (4 * next);
            let (parent, suffix) = (index as u32, suffix as u32);
            if self.insert(Path { board, parent, suffix, blank: next, ..Path::default() }) {
                self.paths[index].choices |= 1 << choice;
                continue;
            }
            let mut prefix = index;
            while !self.paths[prefix].is_state {
                self.paths[prefix].is_state = true;
                prefix = self.paths[prefix].parent as usize;
            }
        }
    }

    /// Adds a path unless an earlier one has the same effect.
    fn insert(&mut self, path: Path) -> bool {
        if 2 * self.paths.len() > self.slots.len() {
            self.slots = vec![0; 4 * self.slots.len()];
            for index in 1..self.paths.len() {
                let slot = self.slot(self.paths[index]);
                self.slots[slot] = index as u32;
            }
        }
        let slot = self.slot(path);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.slots[slot] = self.paths.len() as u32;
            self.paths.push(path);
        }
        is_new
    }

    fn slot(&self, path: Path) -> usize {
        let hash = (path.board ^ path.board >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (hash >> 40) as usize;
        loop {
            slot &= self.slots.len() - 1;
            let other = self.paths[self.slots[slot] as usize];
            if self.slots[slot] == 0 || (other.board, other.blank) == (path.board, path.blank) {
                return slot;
            }
            slot += 1;
        }
    }

    /// After any moves, the state is the longest of their suffixes that has to be remembered.
    fn automaton(&self) -> Automaton {
        let mut state_of = vec![0; self.paths.len()];
        let mut states = vec![Path::default()];
        for (index, &path) in self.paths.iter().enumerate().skip(1) {
            state_of[index] = if path.is_state {
                states.push(path);
                u16::try_from(states.len() - 1).expect("the depth is small enough")
            } else {
                state_of[path.suffix as usize]
            };
        }
        let link = |path: &Path, choice: usize| match path.child(choice) {
            0 => 0,
            child => {
                let step = path.blank << 2 | self.order.moves()[choice] as u8;
                Link::from(state_of[child]) << 16 | Link::from(step) << 10
            }
        };
        let row = |path: &Path| [0, 1, 2, 3].map(|choice| link(path, choice));
        Automaton { links: states.iter().map(row).collect() }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::puzzle::{Board, GoalName, Move};

    /// The first path to each board within `length` moves, and how many paths the automaton allows.
    fn first_paths(
        automaton: &Automaton,
        start: &Board,
        length: usize,
    ) -> (HashMap<Board, Vec<Move>>, usize) {
        let mut level = vec![(Automaton::start(start.blank()), Vec::new())];
        let (mut first, mut count) = (HashMap::new(), 0);
        for _ in 0..=length {
            count += level.len();
            for (link, path) in std::mem::take(&mut level) {
                for next in automaton.after(link).into_iter().filter(|&next| next != 0) {
                    level.push((
                        next,
                        [&path[..], &[Move::ALL[Automaton::step(next) % 4]]].concat(),
                    ));
                }
                first.entry(start.apply(&path).unwrap()).or_insert(path);
            }
        }
        (first, count)
    }

    #[test]
    fn pruning_keeps_the_first_shortest_path_to_every_board() {
        for (size, order, goal) in [
            (Size::of(4, 4), "dlru", GoalName::Spiral),
            (Size::of(4, 4), "udlr", GoalName::Spiral),
            (Size::of(4, 4), "uldr", GoalName::Standard),
            (Size::of(3, 5), "rudl", GoalName::Standard),
            (Size::of(4, 3), "uldr", GoalName::BlankFirst),
        ] {
            let paths = |depth| {
                first_paths(
                    &Automaton::new(size, order.parse().unwrap(), depth),
                    &goal.board(size),
                    15,
                )
            };
            let (expected, mut allowed) = paths(2);
            for depth in [6, 10, 12] {
                let (first, count) = paths(depth);
                assert!(first == expected && count < allowed, "{size} at depth {depth}");
                allowed = count;
            }
        }
    }
}
