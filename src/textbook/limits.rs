//! How many nodes fit in memory. The sums are the same on every platform, and so are the counts.

use super::Options;
use crate::{Error, Size};

const USUAL_NODES: u64 = 2_000_000;

/// Beside two bytes a cell: 16 for the node, and 32 for its share of the hash table and the frontier.
const NODE_BYTES: usize = 48;

/// A graph numbers its nodes in 32 bits.
const MOST_NODES: u64 = u32::MAX as u64 - 1;

/// A trace may take so much as JavaScript's objects, at eight bytes a cell and `ENTRY_BYTES` more.
/// That is enough for every board of the 8-puzzle.
const TRACE_BYTES: usize = 64 << 20;
const ENTRY_BYTES: usize = 256;

/// The most nodes that a search may generate.
pub fn max_nodes(size: Size, options: Options) -> Result<u64, Error> {
    let wanted = options.max_nodes.unwrap_or(USUAL_NODES);
    let room = ((options.memory / (2 * size.cells() + NODE_BYTES)) as u64).min(MOST_NODES);
    if !options.algorithm.keeps_boards() || most_kept(size, wanted) <= room {
        Ok(wanted)
    } else if options.max_nodes.is_none() {
        Ok(room)
    } else {
        Err(Error::TooLarge(format!(
            "{} keeps its nodes, and only {room} of a {size} board fit in {} MiB: \
             lower the limit on nodes, or choose ids or idastar",
            options.algorithm.name(),
            options.memory >> 20
        )))
    }
}

/// The most nodes that a graph can come to hold, beside the start. Half of all arrangements can be
/// reached, and each is expanded at most once, into at most four children.
pub fn most_kept(size: Size, max_nodes: u64) -> u64 {
    (1..=size.cells() as u64).try_fold(2, u64::checked_mul).unwrap_or(u64::MAX).min(max_nodes)
}

pub fn check_trace(size: Size, trace: usize) -> Result<(), Error> {
    let room = TRACE_BYTES / (8 * size.cells() + ENTRY_BYTES);
    if trace <= room {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "the trace is too long: only {room} nodes of a {size} board fit in its {} MiB",
        TRACE_BYTES >> 20
    )))
}
