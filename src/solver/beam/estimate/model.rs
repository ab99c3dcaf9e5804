//! The trained sets of weights, and which one serves a board.

use std::sync::{Arc, OnceLock};

use super::{
    features::{self, Term},
    net::{self, Net},
};
use crate::puzzle::{Metric, Size};

/// The signed bytes in a set: for the plain terms, the net by cell, and the net by home.
pub const WEIGHTS: usize = features::WEIGHTS + 2 * net::WEIGHTS;

/// The sets that `tools/train` wrote.
const TRAINED: [&[u8]; 4] = [
    include_bytes!("weights/smaller"),
    include_bytes!("weights/slides"),
    include_bytes!("weights/larger"),
    include_bytes!("weights/sparse"),
];

/// The most cells on a smaller board, and along one of its sides.
const SMALLER: usize = 128;
const SIDE: usize = 32;

/// A set of weights, ready for use.
pub struct Model {
    weights: [f32; features::WEIGHTS],
    /// The net for tiles that stand near each other, and for those that belong near each other.
    pub by_cell: Net,
    pub by_home: Net,
}

impl Model {
    /// The model that was trained for such a board, with its Manhattan distance.
    pub fn trained(size: Size, metric: Metric, manhattan: usize) -> Arc<Self> {
        static MODELS: [OnceLock<Arc<Model>>; 4] = [const { OnceLock::new() }; 4];
        let index = match metric {
            _ if is_sparse(size, manhattan) => 3,
            Metric::Slides => 1,
            Metric::Moves if size.cells() <= SMALLER && size.width().max(size.height()) <= SIDE => {
                0
            }
            Metric::Moves => 2,
        };
        MODELS[index].get_or_init(|| Arc::new(Self::new(TRAINED[index]))).clone()
    }

    pub fn new(bytes: &[u8]) -> Self {
        assert!(bytes.len() == WEIGHTS, "the weights are for another estimate");
        let (plain, nets) = bytemuck::cast_slice::<u8, i8>(bytes).split_at(features::WEIGHTS);
        let (by_cell, by_home) = nets.split_at(net::WEIGHTS);
        Self {
            weights: std::array::from_fn(|number| plain[number].into()),
            by_cell: Net::new(by_cell),
            by_home: Net::new(by_home),
        }
    }

    /// The weighted sum of some terms. Sums, products and roots are correctly rounded, so it is the
    /// same on every platform.
    pub fn cost(&self, terms: &[Term]) -> i32 {
        terms.iter().map(|&(number, times)| self.weights[number] * times).sum::<f32>().round()
            as i32
    }
}

/// Whether a board is large and its tiles near home, as after a game's scramble.
pub fn is_sparse(size: Size, manhattan: usize) -> bool {
    size.cells() > SMALLER && 5 * manhattan < 8 * size.cells()
}
