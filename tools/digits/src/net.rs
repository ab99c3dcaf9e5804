//! The net, in a form that can learn. A convolution is a gather and a matrix product, which candle
//! runs much faster on a processor than its own convolution.

use candle_core::{Device, Result, Tensor, Var};

use crate::chance::Chance;
use crate::layers::{LAYERS, Layer};
use crate::patch::SIDE;

/// Weights are scaled to fill a byte, and then divided by this. Finer ones read no better, and
/// compress worse.
const COARSENESS: f32 = 3.0;

pub struct Net(Vec<Convolution>);

struct Convolution {
    /// For each place of the output, the places of the input that are under the kernel.
    windows: Tensor,
    weights: Var,
    biases: Var,
}

impl Net {
    /// A net with He's uniform starting weights.
    pub fn new(chance: &mut Chance) -> Result<Self> {
        let (mut side, mut channels) = (SIDE, 1);
        let mut convolutions = Vec::new();
        for layer in LAYERS {
            let inputs = layer.kernel * layer.kernel * channels;
            let most = (6.0 / inputs as f32).sqrt();
            let weights = (0..inputs * layer.channels).map(|_| chance.between(-most, most));
            convolutions.push(Convolution {
                windows: Tensor::new(windows(layer, side), &Device::Cpu)?,
                weights: Var::from_vec(weights.collect(), (inputs, layer.channels), &Device::Cpu)?,
                biases: Var::new(vec![vec![0f32; layer.channels]], &Device::Cpu)?,
            });
            (side, channels) = (layer.side_after(side), layer.channels);
        }
        Ok(Self(convolutions))
    }

    pub fn variables(&self) -> Vec<Var> {
        self.0.iter().flat_map(|layer| [layer.weights.clone(), layer.biases.clone()]).collect()
    }

    /// Each patch's score for each class.
    pub fn scores(&self, patches: &Tensor) -> Result<Tensor> {
        let batch = patches.dim(0)?;
        let mut values = patches.clone();
        for (index, layer) in self.0.iter().enumerate() {
            let (inputs, channels) = layer.weights.dims2()?;
            let rectified = if index == 0 { values } else { values.relu()? };
            let gathered = rectified.index_select(&layer.windows, 1)?.reshape(((), inputs))?;
            // As a product, the biases' gradient is much quicker than as a broadcast.
            let ones = Tensor::ones((gathered.dim(0)?, 1), gathered.dtype(), &Device::Cpu)?;
            let sums = (gathered.matmul(&layer.weights)? + ones.matmul(&layer.biases)?)?;
            values = sums.reshape((batch, (), channels))?;
        }
        values.squeeze(1)
    }

    /// The weights file, as `layers.rs` describes it.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for layer in &self.0 {
            let rows = Tensor::cat(&[layer.weights.as_tensor(), layer.biases.as_tensor()], 0)?;
            let step = rows.abs()?.max_all()?.to_scalar::<f32>()? / f32::from(i8::MAX);
            let weights = rows.flatten_all()?.to_vec1::<f32>()?;
            bytes.extend((step * COARSENESS).to_le_bytes());
            let levels = weights.iter().map(|weight| (weight / step).round());
            bytes.extend(levels.map(|level| (level / COARSENESS).round() as i8 as u8));
        }
        Ok(bytes)
    }
}

fn windows(layer: Layer, side: usize) -> Vec<u32> {
    let square = |side: usize| (0..side * side).map(move |place| (place % side, place / side));
    let window = |(x, y)| {
        let corner = (y * side + x) * layer.stride;
        square(layer.kernel).map(move |(x, y)| (corner + y * side + x) as u32)
    };
    square(layer.side_after(side)).flat_map(window).collect()
}
