//! The weights, added up into tables that are quick to look in.

use std::sync::{Arc, OnceLock};

use super::features::{NEIGHBOURS, Pairs, Setting, TOUCHING, Term, WALL};
use crate::puzzle::{Metric, Size};

/// A signed byte for each feature, written by `tools/train`.
const TRAINED: [&[u8]; 4] = [
    include_bytes!("weights/smaller"),
    include_bytes!("weights/slides"),
    include_bytes!("weights/larger"),
    include_bytes!("weights/sparse"),
];

/// The most cells on a smaller board.
const SMALLER: usize = 72;

/// The bytes in a row of a table, which has one for each code, and in a table.
const ROW: usize = 28;
const TABLE: usize = ROW * ROW;

/// As far as any arguments of [`PairCosts::get`] could ask, so that it needs no bounds check.
const REACH: usize = (1 << 16) + 256 * ROW + 256;

/// The cost of each pair of codes in each setting.
pub struct PairCosts(Box<[i8; REACH]>);

impl PairCosts {
    #[inline]
    pub fn get(&self, table: u16, first: u8, second: u8) -> i32 {
        self.0[usize::from(table) + usize::from(first) * ROW + usize::from(second)].into()
    }
}

/// A set of weights, and what follows from them for every board.
pub struct Model {
    weights: Vec<f32>,
    /// For tiles that stand near each other, and for those that belong near each other.
    pub pairs: [PairCosts; 2],
}

impl Model {
    /// The model that was trained for such a board, with its Manhattan distance.
    pub fn trained(size: Size, metric: Metric, manhattan: usize) -> Arc<Self> {
        static MODELS: [OnceLock<Arc<Model>>; 4] = [const { OnceLock::new() }; 4];
        let index = if size.cells() <= SMALLER {
            usize::from(metric == Metric::Slides)
        } else {
            2 + usize::from(is_sparse(size, manhattan))
        };
        let load = || {
            let weights = TRAINED[index].iter().map(|&byte| f32::from(byte as i8)).collect();
            Arc::new(Self::new(weights, &Pairs::new()))
        };
        MODELS[index].get_or_init(load).clone()
    }

    pub fn new(weights: Vec<f32>, numbers: &Pairs) -> Self {
        assert!(weights.len() == numbers.weights, "the weights are for other features");
        let empty = || vec![0; REACH].try_into();
        let mut pairs = [(); 2].map(|()| PairCosts(empty().unwrap_or_else(|_| unreachable!())));
        for setting in settings() {
            let costs = &mut pairs[usize::from(setting.by_home)].0;
            let costs = &mut costs[table(setting.neighbour, setting.walls).into()..];
            for first in 0..WALL {
                for second in 0..=WALL {
                    let terms = numbers.terms(setting, [first, second]);
                    let cost: f32 = terms.map(|number| weights[number]).sum();
                    costs[usize::from(first) * ROW + usize::from(second)] = cost.round() as i8;
                }
            }
        }
        Self { weights, pairs }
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
    size.cells() > 128 && 5 * manhattan < 8 * size.cells()
}

/// Where the table for a neighbour and a set of walls starts.
pub const fn table(neighbour: usize, walls: u8) -> u16 {
    let index = if neighbour < TOUCHING {
        16 * neighbour + walls as usize
    } else {
        15 * TOUCHING + neighbour
    };
    (index * TABLE) as u16
}

/// Every setting that has a table. Walls are told apart only for tiles that touch.
pub fn settings() -> impl Iterator<Item = Setting> {
    let all = (0..2 * 16 * NEIGHBOURS.len()).map(|index| Setting {
        by_home: index % 2 == 1,
        neighbour: index / 32,
        walls: (index / 2 % 16) as u8,
    });
    all.filter(|setting| setting.neighbour < TOUCHING || setting.walls == 0)
}
