//! Prunes paths that only repeat what an earlier path does (Taylor and Korf 1993).
//!
//! All short paths of the blank are listed from every cell, by length and then in the order. A
//! path that leaves the board as an earlier one did is a duplicate. The first shortest answer holds
//! no duplicate, for the earlier path in its place would give a shorter or an earlier answer. So a
//! search may refuse every path that ends in one, which an Aho-Corasick automaton recognises.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashSet;

use super::check_room;
use crate::{
    puzzle::{Order, Size},
    solver::threads::lock,
};

/// The most automata that are kept.
const KEPT: usize = 8;

/// How many paths to list, each with the nodes that have to be at stake before that is worth it.
const GRADES: [(usize, u64); 5] = [
    (0, 0),
    (10_000, 50_000),
    (100_000, 2_000_000),
    (500_000, 100_000_000),
    (3_000_000, 2_000_000_000),
];

/// The memory for each path that is listed, with the room that its lists grow into.
const PATH_BYTES: usize = 80;

/// A move and the state that follows it, above five bits that are the search's to use.
#[derive(Clone, Copy, Default)]
pub struct Transition(pub u32);

impl Transition {
    /// False for a move that is illegal or a duplicate.
    #[inline]
    pub fn exists(self) -> bool {
        self.0 != 0
    }

    /// Four times the cell that the blank leaves, plus the number of its move.
    #[inline]
    pub fn step(self) -> usize {
        (self.0 >> 5) as usize % 128
    }
}

/// The moves that are worth making after any path.
pub struct Automaton {
    /// For each state, the moves in the order.
    transitions: Vec<[Transition; 4]>,
}

impl Automaton {
    /// Finds the duplicates among at most about `most` paths. With 0, it refuses only the move that
    /// undoes the last, and so keeps every shortest path.
    pub fn new(size: Size, order: Order, most: usize) -> Self {
        let mut trie = Trie::new(size, order);
        let mut level = 1..trie.paths.len();
        for depth in 0.. {
            if depth >= 2 && level.end + level.len() * 5 / 2 > most {
                break;
            }
            for path in level.clone() {
                trie.extend(path);
            }
            level = level.end..trie.paths.len();
            if level.is_empty() {
                break;
            }
        }
        trie.automaton()
    }

    /// The state of a blank that has not moved yet.
    pub fn start(blank: usize) -> Transition {
        Transition((blank as u32 + 1) << 12)
    }

    /// What may follow.
    #[inline]
    pub fn after(&self, transition: Transition) -> [Transition; 4] {
        self.transitions[(transition.0 >> 12) as usize]
    }
}

struct KeptAutomaton {
    serves: (Size, Order),
    paths: usize,
    nodes: u64,
    automaton: Arc<Automaton>,
}

/// The automata that a solver keeps, the least recently used first.
#[derive(Default)]
pub struct Automata(Mutex<Vec<KeptAutomaton>>);

impl Automata {
    /// The largest automaton that has paid its way, with `nodes` more about to be searched, and whose
    /// making takes no more than `memory`.
    pub fn get(&self, size: Size, order: Order, nodes: u64, memory: usize) -> Arc<Automaton> {
        let (mut all, serves) = (lock(&self.0), (size, order));
        let kept = all.iter().position(|kept| kept.serves == serves).map(|index| all.remove(index));
        let nodes = nodes.saturating_add(kept.as_ref().map_or(0, |kept| kept.nodes));
        let mut paths = kept.as_ref().map_or(0, |kept| kept.paths);
        for (more, price) in GRADES {
            let bytes = more * PATH_BYTES;
            if more > paths && nodes >= price && bytes <= memory && check_room(bytes / 2).is_ok() {
                paths = more;
            }
        }
        let automaton = match kept {
            Some(kept) if kept.paths == paths => kept.automaton,
            _ => Arc::new(Automaton::new(size, order, paths)),
        };
        if all.len() == KEPT {
            all.remove(0);
        }
        all.push(KeptAutomaton { serves, paths, nodes, automaton: automaton.clone() });
        automaton
    }
}

/// A path that holds no duplicate. Paths refer to each other by index, and 0 is none.
#[derive(Clone, Copy, Default)]
struct Path {
    /// The cell that each cell's tile came from, five bits each, with all five set for the blank.
    board: u128,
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

struct Trie {
    size: Size,
    order: Order,
    paths: Vec<Path>,
    boards: FxHashSet<u128>,
}

impl Trie {
    fn new(size: Size, order: Order) -> Self {
        let mut trie =
            Self { size, order, paths: vec![Path::default()], boards: FxHashSet::default() };
        let board = (0..size.cells()).fold(0, |board, cell| board | (cell as u128) << (5 * cell));
        for blank in 0..size.cells() as u8 {
            let board = board | 31 << (5 * blank);
            trie.insert(Path { board, blank, is_state: true, ..Path::default() });
        }
        trie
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
            let change = (path.board >> (5 * blank) ^ path.board >> (5 * next)) & 31;
            let board = path.board ^ change << (5 * blank) ^ change << (5 * next);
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
        let is_new = self.boards.insert(path.board);
        if is_new {
            self.paths.push(path);
        }
        is_new
    }

    /// After any moves, the state is the longest of their suffixes that has to be remembered.
    fn automaton(self) -> Automaton {
        drop(self.boards);
        let mut state_of = vec![0; self.paths.len()];
        let mut states = vec![Path::default()];
        for (index, &path) in self.paths.iter().enumerate().skip(1) {
            state_of[index] = if path.is_state {
                states.push(path);
                states.len() as u32 - 1
            } else {
                state_of[path.suffix as usize]
            };
        }
        assert!(states.len() < 1 << 20, "a state fits its transition");
        let transition = |path: &Path, choice: usize| match path.child(choice) {
            0 => Transition::default(),
            child => {
                let step = path.blank << 2 | self.order.moves()[choice] as u8;
                Transition(state_of[child] << 12 | u32::from(step) << 5)
            }
        };
        let row = |path: &Path| [0, 1, 2, 3].map(|choice| transition(path, choice));
        Automaton { transitions: states.iter().map(row).collect() }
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
            for (transition, path) in std::mem::take(&mut level) {
                for next in automaton.after(transition).into_iter().filter(|&next| next.exists()) {
                    level.push((next, [&path[..], &[Move::ALL[next.step() % 4]]].concat()));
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
            (Size::of(5, 5), "dlru", GoalName::Standard),
            (Size::of(4, 3), "uldr", GoalName::BlankFirst),
        ] {
            let paths = |most| {
                first_paths(
                    &Automaton::new(size, order.parse().unwrap(), most),
                    &goal.board(size),
                    15,
                )
            };
            let (expected, mut allowed) = paths(0);
            for most in [20_000, 100_000] {
                let (first, count) = paths(most);
                assert!(first == expected && count < allowed, "{size} with {most} paths");
                allowed = count;
            }
        }
    }
}
