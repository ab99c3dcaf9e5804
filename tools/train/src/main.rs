//! Trains one set of the beam's weights, and writes it into the source. See `docs/beam.md`.
//!
//! ```sh
//! cargo run --release --package train -- smaller 4000
//! ```

mod course;
mod gradient;
mod study;

// The beam is private to the library, so its files are compiled again here.
#[allow(dead_code, unused_imports)]
#[path = "../../../src/puzzle/mod.rs"]
mod puzzle;
#[allow(dead_code)]
#[path = "../../../src/solver"]
mod solver {
    pub mod arrangement;
    pub mod random;
    pub mod region;
    pub mod beam {
        pub mod assignment;
        pub mod estimate;
        pub mod frontier;
        pub mod hash;
        pub mod search;
        pub mod tour;
    }
}

use std::{env, fs, process::ExitCode, sync::Arc};

use course::{COURSES, Course};
use solver::{
    beam::estimate::{
        features::{LENGTHS, Pairs},
        model::Model,
    },
    random::SplitMix,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/solver/beam/estimate/weights");

/// The boards on which the weights are scored before and after.
const EXAM: u8 = 80;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let is_named = |course: &&Course| arguments.first().is_some_and(|name| name == course.name);
    let batches = arguments.get(1).and_then(|count| count.parse().ok());
    let (Some(course), Some(batches), 2) =
        (COURSES.iter().find(is_named), batches, arguments.len())
    else {
        eprintln!("usage: train {} BATCHES", COURSES.map(|course| course.name).join("|"));
        return ExitCode::from(2);
    };
    let path = format!("{FOLDER}/{}", course.name);
    let weights = train(course, &fs::read(&path).unwrap_or_default(), batches);
    if let Err(error) = fs::write(&path, weights) {
        eprintln!("cannot write {path}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Goes on from the `stored` weights, or from plain distances if those are for other features.
fn train(course: &Course, stored: &[u8], batches: usize) -> Vec<u8> {
    let pairs = Pairs::new();
    let mut weights: Vec<f32> = stored.iter().map(|&byte| f32::from(byte as i8)).collect();
    let is_fresh = weights.len() != pairs.weights;
    if is_fresh {
        weights = vec![0.0; pairs.weights];
        weights[LENGTHS..LENGTHS + 3].copy_from_slice(&[40.0, 20.0, 40.0]);
    }
    // Other weights give other boards, so that a second run does not repeat the first.
    let mut random = SplitMix(stored.iter().map(|&byte| u64::from(byte)).sum());
    println!("before: {:.4}", examine(course, &weights, &pairs));
    study::run(course, &mut weights, batches, is_fresh, &mut random);

    let weights: Vec<f32> =
        weights.iter().map(|weight| weight.round().clamp(-127.0, 127.0)).collect();
    println!("after: {:.4}", examine(course, &weights, &pairs));
    weights.into_iter().map(|weight| weight as i8 as u8).collect()
}

/// The mean score on boards that are the same in every run.
fn examine(course: &Course, weights: &[f32], pairs: &Pairs) -> f32 {
    let (model, mut random) = (Arc::new(Model::new(weights.to_vec(), pairs)), SplitMix(u64::MAX));
    let score = |_| study::score(course, &course.problem(usize::MAX, &mut random), &model);
    (0..EXAM).map(score).sum::<f32>() / f32::from(EXAM)
}
