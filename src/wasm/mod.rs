//! The boundary with JavaScript. The package in `js/` checks the types of values and calls this.
//!
//! The solver and the picture reader are each a feature, and each a wasm of its own. What they
//! share is here: boards, and how a refusal and a panic reach JavaScript.

#![allow(clippy::missing_errors_doc, reason = "the package documents what is refused")]
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over optional values")]

#[cfg(feature = "picture-bindings")]
pub mod picture;
#[cfg(feature = "bindings")]
pub mod solver;
mod values;

pub use values::Input;

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::Error;

/// Quicker than the standard allocator for the few small lists of an 8-puzzle.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Makes a panic throw its message. A bare trap is then an allocation that failed.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&format!("slidewise has a bug: it {panic}"));
    }));
}

/// An `Error` named `PuzzleError`, with its `code` and, if unsolvable, the tiles to `swap`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("PuzzleError");
        _ = Reflect::set(&thrown, &"code".into(), &error.code().into());
        if let Error::Unsolvable(why) = error {
            let [first, second] = why.swap.map(Self::from);
            _ = Reflect::set(&thrown, &"swap".into(), &Array::of2(&first, &second));
        }
        thrown.into()
    }
}
