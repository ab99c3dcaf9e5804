//! Runs the net that names a glyph. `tools/digits` trains it.

use std::sync::LazyLock;

use wide::f32x4;

use super::layers::{CLASSES, LAYERS, Layer};
use super::patch::{Patch, SIDE};

/// The channels that are summed at once: eight vectors, which stay in registers.
const BLOCK: usize = 32;

/// Part of a row of weights.
type Block = [f32x4; BLOCK / 4];

/// Each layer's rows of weights, padded to whole blocks.
static WEIGHTS: LazyLock<Vec<Vec<Block>>> = LazyLock::new(|| {
    let (mut bytes, mut inputs) = (&include_bytes!("weights.bin")[..], 1);
    let unpack = |layer: &Layer| {
        let (step, rest) = bytes.split_first_chunk().expect("each layer has a step");
        let (rows, rest) = rest.split_at((layer.kernel.pow(2) * inputs + 1) * layer.channels);
        (bytes, inputs) = (rest, layer.channels);
        let weight = |byte: &u8| f32::from(*byte as i8) * f32::from_le_bytes(*step);
        let block = |bytes: &[u8]| -> [f32; BLOCK] {
            std::array::from_fn(|channel| bytes.get(channel).map_or(0.0, weight))
        };
        let blocks = rows.chunks(layer.channels).flat_map(|row| row.chunks(BLOCK));
        blocks.map(block).map(bytemuck::cast).collect()
    };
    LAYERS.iter().map(unpack).collect()
});

/// The probability of each class.
pub fn classify(patch: &Patch) -> [f32; CLASSES] {
    let (mut values, mut side) = (patch.to_vec(), SIDE);
    for (index, (&layer, weights)) in LAYERS.iter().zip(WEIGHTS.iter()).enumerate() {
        let floor = if index == 0 { f32::NEG_INFINITY } else { 0.0 };
        values = convolve(&values, side, floor, layer, weights);
        side = layer.side_after(side);
    }
    let most = values.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let odds: [f32; CLASSES] = std::array::from_fn(|class| (values[class] - most).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// One layer. Inputs that are not over `floor` are passed over: that rectifies them, and saves most
/// of the work.
fn convolve(input: &[f32], side: usize, floor: f32, layer: Layer, weights: &[Block]) -> Vec<f32> {
    let (depth, blocks) = (input.len() / (side * side), layer.channels.div_ceil(BLOCK));
    let (span, places) = (layer.kernel * depth, layer.side_after(side));
    let biases = &weights[weights.len() - blocks..];
    let mut live = vec![(0, 0.0); layer.kernel * span];
    let mut output = Vec::with_capacity(places * places * layer.channels);
    for place in 0..places * places {
        let corner = (place / places * side + place % places) * layer.stride;
        let mut count = 0;
        for line in 0..layer.kernel {
            for (at, &value) in input[(corner + line * side) * depth..][..span].iter().enumerate() {
                live[count] = ((line * span + at) * blocks, value);
                count += usize::from(value > floor);
            }
        }
        for (block, mut sums) in biases.iter().copied().enumerate() {
            for &(row, value) in &live[..count] {
                sums = add_scaled(sums, &weights[row + block], f32x4::splat(value));
            }
            let used = BLOCK.min(layer.channels - block * BLOCK);
            output.extend_from_slice(&bytemuck::cast::<_, [f32; BLOCK]>(sums)[..used]);
        }
    }
    output
}

/// Written out, since a build for size does not unroll loops.
#[inline]
fn add_scaled(sums: Block, weights: &Block, value: f32x4) -> Block {
    let sum = |at: usize| sums[at] + weights[at] * value;
    [sum(0), sum(1), sum(2), sum(3), sum(4), sum(5), sum(6), sum(7)]
}
