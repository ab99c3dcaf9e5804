//! Fills the places of a picture one by one, keeping only the cheapest fillings of each length.

use super::seams::Joint;
use crate::picture::stats::cheapest_first;

/// About how many cells are tried in all, which takes a few milliseconds.
const WORK: usize = 200_000;

/// More fillings of one length find nothing better on a small board.
const WIDEST: usize = 400;

/// A cell for each place. Those in the places that are not yet filled are the ones left over.
struct Filling {
    cell_at: Vec<usize>,
    cost: f64,
}

/// The best arrangements that a beam finds when it fills the places in `order`, the best first.
/// Besides its seams, a cell costs `own_cost(cell, place)`.
pub(super) fn fill(
    order: &[usize],
    joints: &[Joint],
    own_cost: impl Fn(usize, usize) -> f64,
) -> Vec<Vec<usize>> {
    let breadth = WORK.div_ceil(order.len().pow(2)).min(WIDEST);
    let mut fillings = vec![Filling { cell_at: (0..order.len()).collect(), cost: 0.0 }];
    for (depth, &place) in order.iter().enumerate() {
        let (done, open) = order.split_at(depth);
        let is_complete = |joint: &&Joint| {
            (joint.after == place && done.contains(&joint.before))
                || (joint.before == place && done.contains(&joint.after))
        };
        let closed: Vec<&Joint> = joints.iter().filter(is_complete).collect();

        // Each child is its cost, its parent, and the open place whose cell it takes.
        let mut children = Vec::with_capacity(fillings.len() * open.len());
        for parent in &fillings {
            for &source in open {
                let cell = |at: usize| parent.cell_at[if at == place { source } else { at }];
                let mut cost = parent.cost + own_cost(cell(place), place);
                for joint in &closed {
                    cost += joint.seams.cost(cell(joint.before), cell(joint.after));
                }
                children.push((cost, parent, source));
            }
        }
        if children.len() > breadth {
            children.select_nth_unstable_by(breadth, |a, b| a.0.total_cmp(&b.0));
            children.truncate(breadth);
        }
        let grown = children.into_iter().map(|(cost, parent, source)| {
            let mut cell_at = parent.cell_at.clone();
            cell_at.swap(place, source);
            Filling { cell_at, cost }
        });
        fillings = grown.collect();
    }
    cheapest_first(fillings, |filling| filling.cost).into_iter().map(|best| best.cell_at).collect()
}
