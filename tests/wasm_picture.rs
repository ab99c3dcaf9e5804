//! The picture reader's JavaScript boundary, as wasm. In a browser it is given a real `ImageData`.

#![cfg(target_arch = "wasm32")]

use js_sys::{Function, JSON, Reflect};
use slidewise::{Error, wasm::picture::read_picture};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::ImageData;

/// Draws a 3x3 of tiles that are 40 pixels apart, with `gap` of those left black.
const DRAW: &str = "
    const side = 120 - gap;
    const data = new Uint8ClampedArray(4 * side * side);
    for (let at = 0; at < side * side; at++) {
        const [x, y] = [at % side, Math.floor(at / side)];
        const home = tiles[3 * Math.floor(y / 40) + Math.floor(x / 40)] - 1;
        if (home < 0 || Math.max(x % 40, y % 40) >= 40 - gap) continue;
        const u = (home % 3) + (x % 40) / (40 - gap);
        const v = Math.floor(home / 3) + (y % 40) / (40 - gap);
        data.set([70 + 60 * u, 70 + 60 * v, 150 + 90 * Math.sin(2 * u * v), 255], 4 * at);
    }
    return globalThis.ImageData ? new ImageData(data, side) : { data, width: side, height: side };";

fn drawn(tiles: &[u8], gap: u8) -> ImageData {
    let draw = Function::new_with_args("tiles, gap", DRAW);
    let tiles = js_sys::Uint8Array::from(tiles);
    draw.call2(&JsValue::NULL, &tiles, &gap.into()).unwrap().unchecked_into()
}

/// The kind and the board of a reading, as JSON.
fn read(screenshot: &ImageData, finished: ImageData, grid: &str) -> Result<[String; 2], Error> {
    let grid = Ts::new_unchecked(JSON::parse(grid).unwrap());
    let reading = JsValue::from(read_picture(screenshot, Some(finished), None, grid)?);
    let field = |name: &str| Reflect::get(&reading, &name.into()).unwrap();
    Ok(["kind", "board"].map(|name| JSON::stringify(&field(name)).unwrap().into()))
}

#[wasm_bindgen_test]
fn image_data_is_read_or_refused() {
    let screenshot = drawn(&[2, 3, 4, 1, 5, 0, 7, 6, 8], 4);
    let finished = || drawn(&[1, 2, 3, 4, 5, 6, 7, 8, 9], 0);
    let board = r#"{"width":3,"height":3,"tiles":[2,3,4,1,5,0,7,6,8]}"#;
    assert_eq!(read(&screenshot, finished(), "{}").unwrap(), [r#""picture""#, board]);

    let thrown = JsValue::from(read(&screenshot, finished(), r#"{"width":17}"#).unwrap_err());
    assert!(thrown.is_instance_of::<js_sys::Error>());
    assert_eq!(Reflect::get(&thrown, &"code".into()).unwrap(), "too-large");
}
