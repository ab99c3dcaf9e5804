//! Writes the JavaScript bindings of a wasm file, and the wasm compressed: `bindgen WASM FOLDER`.
//!
//! It stands in for the `wasm-bindgen` command, so that `Cargo.lock` keeps the tool and the library
//! at one version and nothing has to be installed.

mod panics;

use std::{env, error::Error, fs, path::Path};

use brotli::enc::{BrotliEncoderParams, backward_references::BrotliEncoderMode};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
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
    output.emit(folder)?;
    compress(&Path::new(folder).join("slidewise_bg.wasm"))
}

/// Writes a copy of a file with the extension `br`, in the part of Brotli that `js/brotli.ts` reads.
fn compress(path: &Path) -> Result<(), Box<dyn Error>> {
    let parameters = BrotliEncoderParams {
        quality: 11,
        lgwin: 22,
        mode: BrotliEncoderMode::BROTLI_FORCE_SIGNED_PRIOR,
        use_dictionary: false,
        ..Default::default()
    };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &fs::read(path)?[..], &mut packed, &parameters)?;
    Ok(fs::write(path.with_extension("br"), packed)?)
}
