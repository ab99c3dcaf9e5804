//! A set of weights while it is learned.
//!
//! A weight of a net is the sum of a *part* of its own and of parts that it shares with like codes,
//! so a rare code learns from the common ones. Each part follows its slope by Adam (Kingma and Ba 2015).

use std::collections::HashMap;

use crate::solver::{
    beam::estimate::{
        features::{self, LENGTHS},
        model,
        net::{self, FILTERS, PLACES},
    },
    random::SplitMix,
};

/// How much of the running means of a slope and of its square is new in each batch.
const FRESHNESS: [f32; 2] = [0.1, 0.005];

/// The largest weight of a net, which leaves a byte room for the others of a window.
const LARGEST: f32 = 63.0;

/// How many times each kind of part counts, and so how fast it moves a weight: a plain term's only
/// part, a net weight's own, one that like codes share, and one that grows with the way.
const PLAIN: f32 = 2.0;
const OWN: f32 = 0.3;
const SHARED: f32 = 0.5;
const PER_CELL: f32 = 0.1;

/// The largest weight of an untrained net.
const NOISE: usize = 2;

/// How hard a net's parts are pulled to nothing, which keeps its sums within a byte.
const DECAY: f32 = 0.001;

#[derive(Clone, Copy, Default)]
struct Part {
    value: f32,
    slope: f32,
    square: f32,
}

pub struct Weights {
    /// The weights' own parts come first.
    parts: Vec<Part>,
    /// A weight, a part of it, and how many times that part counts.
    shares: Vec<(usize, usize, f32)>,
}

impl Weights {
    pub fn new(bytes: &[u8]) -> Self {
        let mut shares: Vec<_> =
            (0..model::WEIGHTS).map(|number| (number, number, PLAIN)).collect();
        let mut groups = HashMap::new();
        for number in 0..2 * net::WEIGHTS {
            let (row, filter) = (number % net::WEIGHTS / FILTERS, number % FILTERS);
            shares[features::WEIGHTS + number].2 = OWN;
            let mut share = |kind: u8, key: i32, times: f32| {
                let group = (number / net::WEIGHTS, row % PLACES, filter, kind, key);
                let next = model::WEIGHTS + groups.len();
                shares.push((
                    features::WEIGHTS + number,
                    *groups.entry(group).or_insert(next),
                    times,
                ));
            };
            if let Some([right, down]) = net::way(row / PLACES) {
                share(0, right, SHARED);
                share(1, down, SHARED);
                share(2, 3 * right.signum() + down.signum(), SHARED);
                share(3, 0, PER_CELL * right as f32);
                share(4, 0, PER_CELL * down as f32);
            }
        }
        let mut parts = vec![Part::default(); model::WEIGHTS + groups.len()];
        for ((part, &byte), share) in parts.iter_mut().zip(bytes).zip(&shares) {
            part.value = f32::from(byte as i8) / share.2;
        }
        Self { parts, shares }
    }

    /// Plain distances, and random nets in which each filter is cancelled by a twin.
    pub fn untrained(random: &mut SplitMix) -> Self {
        let mut bytes = vec![0; features::WEIGHTS];
        bytes[LENGTHS..LENGTHS + 3].copy_from_slice(&[40, 20, 40]);
        while bytes.len() < model::WEIGHTS {
            let half = [(); FILTERS / 2]
                .map(|()| (random.below(2 * NOISE + 1) as u8).wrapping_sub(NOISE as u8));
            bytes.extend([half, half].as_flattened());
        }
        Self::new(&bytes)
    }

    /// The weights as they are stored.
    pub fn bytes(&self) -> Vec<u8> {
        let mut sums = vec![0.0; model::WEIGHTS];
        for &(weight, part, times) in &self.shares {
            sums[weight] += times * self.parts[part].value;
        }
        for sum in &mut sums[features::WEIGHTS..] {
            *sum = sum.clamp(-LARGEST, LARGEST);
        }
        sums.into_iter().map(|sum| sum.round() as i8 as u8).collect()
    }

    /// Moves each part up its slope, by about `rate` if that slope is steady.
    pub fn climb(&mut self, slopes: &[f32], rate: f32) {
        let mut totals = vec![0.0; self.parts.len()];
        for &(weight, part, times) in &self.shares {
            totals[part] += times * slopes[weight];
        }
        for (part, slope) in self.parts.iter_mut().zip(totals) {
            part.slope += FRESHNESS[0] * (slope - part.slope);
            part.square += FRESHNESS[1] * (slope * slope - part.square);
            // Means that only shrink would become subnormal numbers, which are slow.
            if part.slope.abs() < 1e-9 {
                part.slope = 0.0;
            }
            part.value += rate * part.slope / (part.square + 1.0).sqrt();
        }
        for part in &mut self.parts[features::WEIGHTS..] {
            part.value -= rate * DECAY * part.value;
        }
    }
}
