//! The tables and automata that a thread keeps between searches, within a memory bound.

use std::{cell::RefCell, collections::TryReserveError, rc::Rc};

use super::automaton::Automaton;
use crate::{
    puzzle::{Order, Size},
    solver::patterns::{Builder, Group, Index, Table},
};

/// The most memory in kept tables, with the working space of those being built.
const TABLE_BYTES: usize = 128 << 20;

/// The tiles in the group of a large table.
const LARGE: usize = 7;

/// The most automata that are kept.
const AUTOMATA: usize = 16;

/// The depths of automata, each with the nodes that have to be at stake before it is built.
const AUTOMATON_DEPTHS: [(usize, u64); 4] =
    [(2, 0), (6, 20_000), (10, 1_500_000), (12, 100_000_000)];

thread_local! {
    static STORE: RefCell<Store> = RefCell::default();
}

/// Runs `work` on this thread's store.
pub fn with<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    STORE.with_borrow_mut(work)
}

struct KeptAutomaton {
    serves: (Size, Order),
    depth: usize,
    nodes: u64,
    automaton: Rc<Automaton>,
}

/// Its lists have the least recently used entry first.
#[derive(Default)]
pub struct Store {
    tables: Vec<Rc<Table>>,
    /// A build outlives the search that began it, so that many short searches can finish one. A
    /// large table has the second place, so that it never holds up a small one.
    building: [Option<Builder>; 2],
    automata: Vec<KeptAutomaton>,
    /// The nodes that searches have spent for want of a table.
    wants: Vec<(Group, u64)>,
}

impl Store {
    /// A table, if it is kept.
    pub fn table(&mut self, group: Group) -> Option<Rc<Table>> {
        let index = self.tables.iter().position(|table| table.group == group)?;
        let table = self.tables.remove(index);
        self.tables.push(table.clone());
        Some(table)
    }

    /// Takes one step towards a table that is not kept. A like build under way is finished first.
    pub fn build(&mut self, group: Group) -> Result<(), TryReserveError> {
        let place = usize::from(group.tiles() >= LARGE);
        let mut builder = match self.building[place].take() {
            Some(builder) => builder,
            None => self.begin(group)?,
        };
        if builder.deepen() {
            self.building[place] = Some(builder);
        } else {
            self.tables.push(Rc::new(builder.finish()));
        }
        Ok(())
    }

    fn begin(&mut self, group: Group) -> Result<Builder, TryReserveError> {
        let shape = |group: Group| (group.size, group.tiles());
        let kin = self.tables.iter().find(|table| shape(table.group) == shape(group));
        let index = kin.map_or_else(|| Rc::new(Index::new(group)), |kin| kin.index.clone());
        while self.bytes() + Builder::bytes_for(&index) > TABLE_BYTES {
            self.tables.remove(0);
        }
        Builder::new(group, index)
    }

    fn bytes(&self) -> usize {
        let kept = self.tables.iter().map(|table| table.index.table_bytes());
        kept.chain(self.building.iter().flatten().map(Builder::bytes)).sum()
    }

    /// The tally of nodes that were spent for want of this table.
    pub fn want(&mut self, group: Group) -> &mut u64 {
        let index = self.wants.iter().position(|want| want.0 == group).unwrap_or_else(|| {
            self.wants.push((group, 0));
            self.wants.len() - 1
        });
        &mut self.wants[index].1
    }

    /// The deepest automaton that has paid its way, with `nodes` more about to be searched.
    pub fn automaton(&mut self, size: Size, order: Order, nodes: u64) -> Rc<Automaton> {
        let serves = (size, order);
        let index = self.automata.iter().position(|kept| kept.serves == serves);
        let kept = index.map(|index| self.automata.remove(index));
        let nodes = nodes.saturating_add(kept.as_ref().map_or(0, |kept| kept.nodes));
        let earned = AUTOMATON_DEPTHS.iter().filter(|&&(_, price)| nodes >= price);
        let depth = earned.fold(0, |_, &(depth, _)| depth);
        let automaton = match kept {
            Some(kept) if kept.depth == depth => kept.automaton,
            _ => Rc::new(Automaton::new(size, order, depth)),
        };
        if self.automata.len() == AUTOMATA {
            self.automata.remove(0);
        }
        self.automata.push(KeptAutomaton { serves, depth, nodes, automaton: automaton.clone() });
        automaton
    }
}
