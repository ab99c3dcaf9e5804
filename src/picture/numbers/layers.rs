//! The shape of the digit net. `tools/digits` shares this file.
//!
//! The weights file holds each layer in turn: a little-endian `f32`, then signed bytes that count
//! in steps of it. They form a row of [`Layer::channels`] for each input under the kernel (by row,
//! column and channel), and a last row of biases.

/// The class of two digits side by side. The classes under it are the digits themselves.
pub const PAIR: usize = 10;
/// The class of whatever is neither a digit nor a pair.
pub const JUNK: usize = 11;
pub const CLASSES: usize = JUNK + 1;

/// A square convolution without padding. All but the last are rectified.
#[derive(Clone, Copy)]
pub struct Layer {
    pub kernel: usize,
    pub stride: usize,
    pub channels: usize,
}

/// They take a patch's side from 20 to 9, 4, 2 and 1.
pub const LAYERS: [Layer; 5] = [
    Layer { kernel: 4, stride: 2, channels: 32 },
    Layer { kernel: 3, stride: 2, channels: 48 },
    Layer { kernel: 3, stride: 1, channels: 64 },
    Layer { kernel: 2, stride: 1, channels: 128 },
    Layer { kernel: 1, stride: 1, channels: CLASSES },
];

impl Layer {
    /// The side of the output, for an input of this side.
    pub const fn side_after(self, side: usize) -> usize {
        (side - self.kernel) / self.stride + 1
    }
}
