//! `bindgen generate WASM FOLDER` writes the JavaScript bindings of a wasm file, and
//! `bindgen compress WASM FILE` writes it as Brotli.
//!
//! It stands in for the `wasm-bindgen` command, so that `Cargo.lock` keeps the tool and the library
//! at one version and nothing has to be installed.

mod panics;

use std::{env, error::Error, fs, path::Path};

use brotli::enc::{BrotliEncoderParams, backward_references::BrotliEncoderMode};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [step, wasm, folder] if step == "generate" => generate(wasm.as_ref(), folder.as_ref()),
        [step, wasm, file] if step == "compress" => compress(wasm.as_ref(), file.as_ref()),
        _ => Err("usage: bindgen generate WASM FOLDER, or bindgen compress WASM FILE".into()),
    }
}

fn generate(wasm: &Path, folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut output = Bindgen::new()
        .input_bytes("slidewise", fs::read(wasm)?)
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    panics::strip(output.wasm_mut())?;
    Ok(output.emit(folder)?)
}

/// It keeps to the part of Brotli that `js/brotli.ts` reads.
fn compress(wasm: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    let parameters = BrotliEncoderParams {
        quality: 11,
        lgwin: 22,
        mode: BrotliEncoderMode::BROTLI_FORCE_LSB_PRIOR,
        use_dictionary: false,
        ..Default::default()
    };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &fs::read(wasm)?[..], &mut packed, &parameters)?;
    Ok(fs::write(file, packed)?)
}
