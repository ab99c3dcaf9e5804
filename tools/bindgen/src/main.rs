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
    let mut bytes = fs::read(wasm)?;
    disown_multivalue(&mut bytes);
    Bindgen::new()
        .input_bytes("slidewise", bytes)
        .web(true)?
        .typescript(true)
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

/// Marks multi-value returns as unused in the list of features that ends the file.
///
/// wasm-bindgen would use them for every `Result`, and Node then compiles a wrapper for each such
/// export while it loads the module, which takes a tenth of the time to the first answer.
fn disown_multivalue(wasm: &mut [u8]) {
    const ENTRY: &[u8] = b"+\x0amultivalue";
    if let Some(start) = wasm.windows(ENTRY.len()).rposition(|bytes| bytes == ENTRY) {
        wasm[start] = b'-';
    }
}
