//! The tables that a solver keeps between searches, within its memory budget.
//!
//! A build outlives the search that began it, so many short searches can finish one. When a new
//! table does not fit, every table that no search holds is dropped. Dropping only a few would leave
//! holes too small for the new one, and a wasm memory that has grown never shrinks.

use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use super::{
    NoRoom,
    colour::{ColourBuilder, ColourTable, Colouring},
    pattern::{Group, Index, PatternBuilder, PatternTable},
};
use crate::solver::threads::{Threads, lock};

/// The most tables that are kept, however small.
const SLOTS: usize = 256;

/// What a table is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Pattern(Group),
    Colour(Colouring),
}

impl Key {
    /// About how much work its build takes, counted in nodes of a search.
    pub fn price(self) -> u64 {
        match self {
            // No cache holds a table of gigabytes, which slows its build and eats into its gain.
            Self::Pattern(group) if group.placements() > 1 << 30 => 2 * group.placements(),
            Self::Pattern(group) => group.placements() / 5,
            Self::Colour(colouring) => colouring.entries() * 2 / 3,
        }
    }

    /// Whether it is one of the large tables, which take tens of megabytes.
    pub fn is_large(self) -> bool {
        match self {
            Self::Pattern(group) => group.placements() > 30_000_000,
            Self::Colour(colouring) => colouring.entries() > 20_000_000,
        }
    }

    /// Its table takes at least this much memory.
    pub fn least_bytes(self) -> u64 {
        match self {
            Self::Pattern(group) => group.placements() / 6,
            Self::Colour(colouring) => colouring.entries(),
        }
    }
}

enum Builder {
    Pattern(Box<PatternBuilder>),
    Colour(Box<ColourBuilder>),
}

/// The place of one table. It stays in the store for as long as anyone holds it.
pub struct Slot {
    pub key: Key,
    builder: Mutex<Option<Builder>>,
    pub pattern: OnceLock<Arc<PatternTable>>,
    pub colour: OnceLock<Arc<ColourTable>>,
    bytes: AtomicUsize,
    /// The work that has gone into its build.
    paid: AtomicU64,
}

impl Slot {
    #[inline]
    pub fn is_built(&self) -> bool {
        self.colour.get().is_some() || self.pattern.get().is_some()
    }
}

/// A set of tables, which threads can share.
pub struct Store {
    pub budget: usize,
    slots: Mutex<Vec<Arc<Slot>>>,
    /// The work that searches have spent for want of a table.
    wants: Mutex<Vec<(Key, u64)>>,
}

impl Store {
    pub fn new(budget: usize) -> Self {
        Self { budget, slots: Mutex::default(), wants: Mutex::default() }
    }

    /// The slot of a table, which may have yet to be built.
    #[inline]
    pub fn slot(&self, key: Key) -> Arc<Slot> {
        let mut slots = lock(&self.slots);
        if let Some(slot) = slots.iter().find(|slot| slot.key == key) {
            return slot.clone();
        } else if slots.len() >= SLOTS {
            slots.retain(|slot| Arc::strong_count(slot) > 1 || slot.bytes.load(Relaxed) > 1 << 22);
        }
        let slot = Arc::new(Slot {
            key,
            builder: Mutex::default(),
            pattern: OnceLock::new(),
            colour: OnceLock::new(),
            bytes: AtomicUsize::new(0),
            paid: AtomicU64::new(0),
        });
        slots.push(slot.clone());
        slot
    }

    /// About how much work is left before a table is built: none exactly when it is.
    pub fn cost(&self, key: Key) -> u64 {
        match lock(&self.slots).iter().find(|slot| slot.key == key) {
            Some(slot) if slot.is_built() => 0,
            Some(slot) => key.price().saturating_sub(slot.paid.load(Relaxed)).max(1),
            None => key.price().max(1),
        }
    }

    /// The work that has been spent for want of a table.
    pub fn wanted(&self, key: Key) -> u64 {
        lock(&self.wants).iter().find(|want| want.0 == key).map_or(0, |want| want.1)
    }

    /// Changes that figure.
    pub fn want(&self, key: Key, change: impl FnOnce(u64) -> u64) {
        let mut wants = lock(&self.wants);
        let known = wants.iter().position(|want| want.0 == key);
        let work = change(known.map_or(0, |index| wants.remove(index).1));
        if wants.len() == SLOTS {
            wants.remove(0);
        }
        wants.push((key, work));
    }

    /// Does about `work` towards the first of some tables that is not built. They must fit together.
    pub fn build(&self, slots: &[Arc<Slot>], work: u64, threads: &Threads) -> Result<(), NoRoom> {
        let Some(slot) = slots.iter().find(|slot| !slot.is_built()) else { return Ok(()) };
        let mut place = lock(&slot.builder);
        if slot.is_built() {
            return Ok(());
        }
        let mut builder = match place.take() {
            Some(builder) => builder,
            None => self.begin(slot, slots).inspect_err(|_| slot.bytes.store(0, Relaxed))?,
        };
        slot.paid.fetch_add(work, Relaxed);
        let has_more = match &mut builder {
            Builder::Pattern(builder) => builder.advance(work, threads),
            Builder::Colour(builder) => builder.advance(work),
        };
        match builder {
            _ if has_more => *place = Some(builder),
            Builder::Pattern(builder) => {
                slot.bytes.store(builder.index().table_bytes(), Relaxed);
                slot.pattern.get_or_init(|| Arc::new(builder.finish()));
            }
            Builder::Colour(builder) => _ = slot.colour.get_or_init(|| Arc::new(builder.finish())),
        }
        Ok(())
    }

    fn begin(&self, slot: &Slot, together: &[Arc<Slot>]) -> Result<Builder, NoRoom> {
        let mut is_last_try = false;
        loop {
            let builder = match slot.key {
                Key::Pattern(group) => {
                    let index = self.index(group)?;
                    // No time goes into a table whose fellows will not fit beside it.
                    let is_kin = |slot: &&Arc<Slot>| matches!(slot.key, Key::Pattern(other) if other.is_shaped_like(group));
                    let bytes =
                        PatternBuilder::bytes(&index, together.iter().filter(is_kin).count());
                    if bytes > self.budget {
                        return Err(NoRoom);
                    }
                    let claim = self.claim(slot, PatternBuilder::bytes(&index, 1));
                    claim
                        .and_then(|()| PatternBuilder::new(group, index))
                        .map(Box::new)
                        .map(Builder::Pattern)
                }
                Key::Colour(colouring) => {
                    let claim = self.claim(slot, colouring.bytes());
                    claim
                        .and_then(|()| ColourBuilder::new(colouring))
                        .map(Box::new)
                        .map(Builder::Colour)
                }
            };
            if builder.is_ok() || is_last_try {
                return builder;
            }
            lock(&self.slots).retain(|slot| Arc::strong_count(slot) > 1);
            is_last_try = true;
        }
    }

    /// The index of a group, shared with a table of the same shape if there is one.
    fn index(&self, group: Group) -> Result<Arc<Index>, NoRoom> {
        let kin = lock(&self.slots).iter().find_map(|slot| {
            let table = slot.pattern.get().filter(|table| table.group.is_shaped_like(group))?;
            Some(table.index.clone())
        });
        kin.map_or_else(|| Index::new(group).map(Arc::new), Ok)
    }

    fn claim(&self, slot: &Slot, bytes: usize) -> Result<(), NoRoom> {
        let slots = lock(&self.slots);
        slot.bytes.store(0, Relaxed);
        let used: usize = slots.iter().map(|slot| slot.bytes.load(Relaxed)).sum();
        if bytes > self.budget - used {
            return Err(NoRoom);
        }
        slot.bytes.store(bytes, Relaxed);
        Ok(())
    }
}
