//! The weights, added up into tables that are quick to look in.

use std::sync::{Arc, OnceLock};

use super::features::{NEIGHBOURS, Pairs, Setting, TOUCHING, Term, WALL};
use crate::puzzle::Size;

/// The weights for smaller boards and for larger ones: a signed byte a feature, written by `train`.
const TRAINED: [&[u8]; 2] = [include_bytes!("smaller.weights"), include_bytes!("larger.weights")];

/// The most cells on a smaller board.
const SMALLER: usize = 72;

/// The tables by cell: one for each touching neighbour and set of walls, and one for each other
/// neighbour. As many by home follow.
const TABLES: usize = 16 * TOUCHING + NEIGHBOURS.len() - TOUCHING;

/// The cost of each pair of codes in one setting.
pub type PairCosts = [[i8; 32]; 32];

/// A set of weights, and what follows from them for every board.
pub struct Model {
    weights: Vec<f32>,
    /// As many as a byte can name, so that a lookup needs no bounds check.
    pub tables: Box<[PairCosts; 256]>,
}

impl Model {
    /// The model that was trained for boards of this size.
    pub fn trained(size: Size) -> Arc<Self> {
        static MODELS: [OnceLock<Arc<Model>>; 2] = [const { OnceLock::new() }; 2];
        let index = usize::from(size.cells() > SMALLER);
        let load = || {
            let weights = TRAINED[index].iter().map(|&byte| f32::from(byte as i8)).collect();
            Arc::new(Self::new(weights, &Pairs::new()))
        };
        MODELS[index].get_or_init(load).clone()
    }

    pub fn new(weights: Vec<f32>, pairs: &Pairs) -> Self {
        assert!(weights.len() == pairs.weights, "the weights are for other features");
        let mut tables = filled([[0; 32]; 32]);
        for (index, table) in tables.iter_mut().enumerate().take(2 * TABLES) {
            for first in 0..WALL {
                for second in 0..=WALL {
                    let terms = pairs.terms(setting(index), [first, second]);
                    let cost: f32 = terms.map(|number| weights[number]).sum();
                    table[usize::from(first)][usize::from(second)] = cost.round() as i8;
                }
            }
        }
        Self { weights, tables }
    }

    /// The weighted sum of some terms. Sums, products and roots are correctly rounded, so it is the
    /// same on every platform.
    pub fn cost(&self, terms: &[Term]) -> i32 {
        terms.iter().map(|&(number, times)| self.weights[number] * times).sum::<f32>().round()
            as i32
    }
}

/// An array that is never on the stack.
#[allow(clippy::unnecessary_box_returns, reason = "the arrays are large")]
pub fn filled<T: Clone, const LENGTH: usize>(value: T) -> Box<[T; LENGTH]> {
    vec![value; LENGTH].try_into().unwrap_or_else(|_| unreachable!())
}

/// The table for a setting. Walls are told apart only for tiles that touch.
pub fn table(Setting { by_home, neighbour, walls }: Setting) -> u8 {
    let index = if neighbour < TOUCHING {
        16 * neighbour + usize::from(walls)
    } else {
        15 * TOUCHING + neighbour
    };
    (index + TABLES * usize::from(by_home)) as u8
}

/// The setting of a table.
pub fn setting(table: usize) -> Setting {
    let (by_home, index) = (table >= TABLES, table % TABLES);
    if index < 16 * TOUCHING {
        Setting { by_home, neighbour: index / 16, walls: index as u8 % 16 }
    } else {
        Setting { by_home, neighbour: index - 15 * TOUCHING, walls: 0 }
    }
}
