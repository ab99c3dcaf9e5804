//! Trains the beam's weights from nothing, and writes them into the source. See `docs/beam.md`.
//!
//! ```sh
//! cargo run --release --package train             # every set
//! cargo run --release --package train -- slides   # one set
//! ```

mod course;
mod example;
mod gradient;
mod study;
mod weights;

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

use std::{env, fs, io, mem, process::ExitCode};

use course::{COURSES, Course};
use solver::random::SplitMix;
use study::{Study, Tally};
use weights::Weights;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/solver/beam/estimate/weights");

/// How often in a course its progress is shown, and the weights so far are written.
const REPORTS: usize = 10;

fn main() -> ExitCode {
    let names: Vec<String> = env::args().skip(1).collect();
    let known = COURSES.map(|course| course.name);
    if names.iter().any(|name| !known.contains(&name.as_str())) {
        eprintln!("usage: train [{}]...", known.join("|"));
        return ExitCode::from(2);
    }
    for course in COURSES {
        let is_asked = names.is_empty() || names.iter().any(|name| name == course.name);
        if is_asked && let Err(error) = train(&course) {
            eprintln!("cannot train {} in {FOLDER}: {error}", course.name);
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn train(course: &Course) -> io::Result<()> {
    let weights = match course.after {
        Some(name) => Weights::new(&fs::read(format!("{FOLDER}/{name}"))?),
        None => Weights::untrained(&mut SplitMix(0)),
    };
    let mut study = Study::new(course, weights);
    for batch in 0..course.batches {
        study.learn(batch);
        if (batch + 1) % (course.batches / REPORTS) == 0 {
            let Tally { searches, stuck, cost, manhattan } = mem::take(&mut study.tally);
            let (name, ratio) = (course.name, cost as f32 / manhattan as f32);
            println!("{name}: {stuck} of {searches} stuck, the rest cost {ratio:.4} x Manhattan");
            fs::write(format!("{FOLDER}/{name}"), study.weights.bytes())?;
        }
    }
    Ok(())
}
