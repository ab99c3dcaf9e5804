//! Depth-first search a batch of nodes at a time, on any number of threads.
//!
//! A plain depth-first search waits on a cache miss at each node. This one takes a whole *batch* off
//! its stack, so that the processor can overlap their table lookups. The stack stays sorted by path,
//! the earliest on top, and an answer waits there until all above it is done. So the answers come in
//! order.
//!
//! Threads take batches off the top in turn, and search each on a stack of their own. After a slice,
//! what they have left goes back in the order in which it was taken, and the stack is sorted again.

use std::sync::{
    Mutex,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::iteration::{Effort, Iteration, Outcome};
use crate::{
    puzzle::Moves,
    solver::threads::{Threads, lock},
};

/// The nodes that are expanded together. More would overshoot the answer, and fewer overlap less.
pub const BATCH: usize = 32;

/// The nodes that a thread searches between two looks at the others' progress.
const STRETCH: u64 = 4000;

/// The paths that may be answers of some cost.
pub trait Tree: Send + Sync + 'static {
    type Node: Copy + Default + Send + Sync;
    /// Working space for `expand`.
    type Scratch: Default + Send + Sync;
    /// The most children of a batch.
    const CHILDREN: usize;

    fn is_answer(node: &Self::Node) -> bool;

    /// Writes the children of the first `count` parents that are within the bound, the latest in the
    /// order first. Returns how many they are, and how many were generated.
    fn expand(
        &self,
        parents: &[Self::Node; BATCH],
        count: usize,
        children: &mut [Self::Node],
        scratch: &mut Self::Scratch,
    ) -> (usize, usize);

    /// The moves that lead to an answer.
    fn path(&self, answer: &Self::Node) -> Moves;
}

/// The moves or slides that lead to a node, each in four bits or two.
#[derive(Clone, Copy)]
pub struct Trail<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Default for Trail<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> Trail<WORDS> {
    pub const BITS: usize = 64 * WORDS;

    /// Becomes the parent's trail, with one more choice.
    #[inline]
    pub fn extend(&mut self, parent: &Self, bit: usize, choice: usize) {
        // In parts, since in wasm a copy of over 32 bytes is a call.
        let half = WORDS.min(4);
        self.0[..half].copy_from_slice(&parent.0[..half]);
        self.0[half..].copy_from_slice(&parent.0[half..]);
        self.0[bit / 64] |= (choice as u64) << (bit % 64);
    }

    /// The bits from `bit` on.
    pub fn read(&self, bit: usize) -> usize {
        (self.0[bit / 64] >> (bit % 64)) as usize
    }
}

struct Stack<T: Tree> {
    /// Only the first `height` nodes count.
    nodes: Vec<T::Node>,
    height: usize,
    parents: [T::Node; BATCH],
    scratch: T::Scratch,
}

impl<T: Tree> Stack<T> {
    fn new() -> Self {
        let (parents, scratch) = ([T::Node::default(); BATCH], T::Scratch::default());
        Self { nodes: Vec::new(), height: 0, parents, scratch }
    }

    fn push(&mut self, nodes: &[T::Node]) {
        self.nodes.truncate(self.height);
        self.nodes.extend_from_slice(nodes);
        self.height = self.nodes.len();
    }

    /// How many nodes on top can be expanded together: none if it is empty or has an answer there.
    #[inline]
    fn batch(&self) -> usize {
        let top = &self.nodes[self.height.saturating_sub(BATCH)..self.height];
        top.iter().rev().take_while(|node| !T::is_answer(node)).count()
    }

    /// Searches on until about `most` nodes are generated or no batch is left. Returns their number.
    // Not inlined: V8 optimises a function between calls, never while it runs.
    #[inline(never)]
    fn run(&mut self, tree: &T, most: u64) -> u64 {
        let mut nodes = 0;
        while nodes < most
            && let count @ 1.. = self.batch()
        {
            let height = self.height - count;
            self.parents[..count].copy_from_slice(&self.nodes[height..self.height]);
            if self.nodes.len() < height + T::CHILDREN {
                self.nodes.resize(height + T::CHILDREN, T::Node::default());
            }
            let (kept, generated) =
                tree.expand(&self.parents, count, &mut self.nodes[height..], &mut self.scratch);
            self.height = height + kept;
            nodes += generated as u64;
        }
        nodes
    }

    /// The same, on all threads.
    fn share(&mut self, tree: &T, most: u64, threads: &Threads) -> u64 {
        let (nodes, limit) = (AtomicU64::new(0), AtomicU64::new(most));
        let has_time = || nodes.load(Relaxed) < limit.load(Relaxed);
        // What a thread has not searched goes back afterwards. It is kept with the height of the
        // stack from which it came, since putting it back by height keeps the stack in order.
        let (shared, leftovers) = (Mutex::new(&mut *self), Mutex::new(Vec::new()));
        threads.broadcast(&|| {
            let (mut own, mut height) = (Self::new(), 0);
            while own.height == 0 && has_time() {
                let mut shared = lock(&shared);
                // A thread leaves half to the others, for the lowest nodes have the largest subtrees.
                let count = shared.batch().min(shared.height.div_ceil(2 * threads.count()));
                if count == 0 {
                    return;
                }
                height = shared.height - count;
                own.push(&shared.nodes[height..height + count]);
                shared.height = height;
                drop(shared);
                while own.batch() > 0 && has_time() {
                    nodes.fetch_add(own.run(tree, STRETCH), Relaxed);
                }
            }
            // Either the time is up or an answer is found, and then what follows it can wait.
            limit.store(0, Relaxed);
            own.nodes.truncate(own.height);
            lock(&leftovers).push((height, own.nodes));
        });
        let mut leftovers = lock(&leftovers);
        leftovers.sort_by_key(|&(height, _)| height);
        for (_, nodes) in &*leftovers {
            self.push(nodes);
        }
        nodes.into_inner()
    }
}

/// An iteration over a tree.
pub struct BatchedSearch<T: Tree> {
    tree: T,
    stack: Stack<T>,
}

impl<T: Tree> BatchedSearch<T> {
    pub fn boxed(tree: T, root: T::Node) -> Box<dyn Iteration> {
        let mut search = Box::new(Self { tree, stack: Stack::new() });
        search.stack.push(&[root]);
        search
    }
}

impl<T: Tree> Iteration for BatchedSearch<T> {
    fn run(&mut self, work: u64, threads: &Threads) -> (Outcome, Effort) {
        let Self { tree, stack } = self;
        let mut nodes = 0;
        while nodes < work && stack.batch() > 0 {
            nodes += if threads.count() > 1 && nodes > 0 {
                stack.share(tree, work - nodes, threads)
            } else {
                stack.run(tree, STRETCH)
            };
        }
        let outcome = if stack.height == 0 {
            Outcome::Exhausted
        } else if stack.batch() == 0 {
            stack.height -= 1;
            Outcome::Found(tree.path(&stack.nodes[stack.height]))
        } else {
            Outcome::Unfinished
        };
        (outcome, Effort { nodes, work: nodes })
    }
}
