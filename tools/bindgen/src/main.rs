//! Writes the JavaScript bindings of a wasm file, and the wasm deflated: `bindgen WASM FOLDER`.
//!
//! It stands in for the `wasm-bindgen` command, so that `Cargo.lock` keeps the tool and the library
//! at one version and nothing has to be installed.

use std::{env, error::Error, fs, num::NonZero, path::Path};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
    Bindgen::new()
        .input_bytes("slidewise", fs::read(wasm)?)
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    deflate(&Path::new(folder).join("slidewise_bg.wasm"))
}

/// Writes a copy of a file with the extension `deflate`. Zopfli's is smaller than zlib's.
fn deflate(path: &Path) -> Result<(), Box<dyn Error>> {
    let options = zopfli::Options { iteration_count: NonZero::try_from(3)?, ..Default::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Deflate, &fs::read(path)?[..], &mut deflated)?;
    Ok(fs::write(path.with_extension("deflate"), deflated)?)
}
