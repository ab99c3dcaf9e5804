//! Trains the net that reads the digits on tiles: `digits FONTS WEIGHTS`. `train` runs it.
//!
//! Every example is drawn afresh from one seeded stream, so the net never sees one twice, and the
//! figures that are printed as it learns are figures on unseen examples.

mod camera;
mod canvas;
mod chance;
mod examples;
mod fonts;
#[path = "../../../src/picture/numbers/layers.rs"]
mod layers;
mod net;
#[path = "../../../src/picture/numbers/patch.rs"]
mod patch;
mod pen;

use anyhow::{Result, bail};
use candle_core::{D, DType, Device, Tensor};
use candle_nn::{AdamW, Optimizer, ParamsAdamW, loss::cross_entropy};

use crate::{chance::Chance, fonts::Fonts, net::Net, patch::SIDE};

const SEED: u64 = 15;
const STEPS: usize = 50_000;
/// Few enough examples for a step's tensors to stay in the processor's cache.
const BATCH: usize = 64;
/// The rate rises to this over the first steps, then falls to nothing.
const PEAK_RATE: f64 = 0.003;
const RISING_STEPS: usize = 300;
/// Keeps the largest weight small, and so the steps of the rounded weights fine.
const WEIGHT_DECAY: f64 = 0.03;
const STEPS_PER_REPORT: usize = 2500;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [fonts, weights] = &arguments[..] else { bail!("usage: digits FONTS WEIGHTS") };
    let fonts = Fonts::load(fonts)?;
    let mut chance = Chance::new(SEED);
    let net = Net::new(&mut chance)?;
    let settings = ParamsAdamW { weight_decay: WEIGHT_DECAY, ..ParamsAdamW::default() };
    let mut optimiser = AdamW::new(net.variables(), settings)?;

    let mut right = 0.0;
    for step in 1..=STEPS {
        let (patches, classes) = batch(&fonts, &mut chance)?;
        let scores = net.scores(&patches)?;
        optimiser.set_learning_rate(rate(step));
        optimiser.backward_step(&cross_entropy(&scores, &classes)?)?;

        let hits = scores.argmax(D::Minus1)?.eq(&classes)?.to_dtype(DType::F32)?;
        right += hits.mean_all()?.to_scalar::<f32>()?;
        if step % STEPS_PER_REPORT == 0 {
            let percent = 100.0 * std::mem::take(&mut right) / STEPS_PER_REPORT as f32;
            println!("step {step} of {STEPS}: {percent:.2}% right");
        }
    }
    Ok(std::fs::write(weights, net.to_bytes()?)?)
}

fn rate(step: usize) -> f64 {
    let (rising, falling) = (step as f64 / RISING_STEPS as f64, 1.0 - step as f64 / STEPS as f64);
    PEAK_RATE * rising.min(falling)
}

/// New patches, and their classes.
fn batch(fonts: &Fonts, chance: &mut Chance) -> Result<(Tensor, Tensor)> {
    let (mut patches, mut classes) = (Vec::new(), Vec::new());
    while classes.len() < BATCH {
        if let Some((patch, class)) = examples::draw(fonts, chance) {
            patches.extend(patch);
            classes.push(class as u32);
        }
    }
    let patches = Tensor::from_vec(patches, (BATCH, SIDE * SIDE, 1), &Device::Cpu)?;
    Ok((patches, Tensor::new(classes, &Device::Cpu)?))
}
