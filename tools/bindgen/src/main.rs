//! `bindgen WASM FOLDER NAME` writes the JavaScript bindings of a wasm file.
//!
//! It stands in for the `wasm-bindgen` command, so that `Cargo.lock` keeps the tool and the library
//! at one version and nothing has to be installed.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [wasm, folder, name] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM FOLDER NAME".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?)
}
