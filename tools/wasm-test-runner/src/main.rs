//! Cargo's runner for wasm tests: wasm-bindgen's own, at the version in `Cargo.lock`.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    Ok(wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(env::args_os())?)
}
