//! The picture reader's one function.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::values::{Input, PlainBoard, plain};
use crate::picture::{self, Kind, Options, Pixels, Reading};
use crate::{Board, Error, GoalName, Reader, Size, text::Written};

/// What is known about the board's grid.
#[derive(Deserialize, Tsify)]
pub struct KnownGrid {
    width: Option<usize>,
    height: Option<usize>,
    #[tsify(type = "[number, number][] | undefined")]
    corners: Option<picture::Corners>,
}

/// What a picture shows.
#[derive(Serialize, Tsify)]
pub struct PlainReading {
    #[tsify(type = r#""numbers" | "picture""#)]
    kind: &'static str,
    board: PlainBoard,
    corners: [[f32; 2]; 4],
    cells: Vec<[[f32; 2]; 4]>,
    alike: Vec<Vec<u16>>,
    doubtful: Vec<usize>,
}

impl From<Reading> for PlainReading {
    fn from(Reading { kind, board, corners, cells, alike, doubtful }: Reading) -> Self {
        let kind = match kind {
            Kind::Numbers => "numbers",
            Kind::Picture => "picture",
        };
        Self { kind, board: (&board).into(), corners, cells, alike, doubtful }
    }
}

/// Reads the board in a picture. Any object with the fields of an `ImageData` will do.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(
    screenshot: &ImageData,
    finished: Option<ImageData>,
    goal: Option<Input>,
    grid: Ts<KnownGrid>,
) -> Result<Ts<PlainReading>, Error> {
    let KnownGrid { width, height, corners } = grid.to_rust().expect("the grid is checked");
    // A name has no size, and neither has a flat list that is not square.
    let reader = Reader { width, ..Reader::default() };
    let shape = goal.as_ref().and_then(|goal| goal.read(|goal| reader.written_board(goal)).ok());
    let shape = shape.map(|goal| goal.size());
    let (bytes, finished) = (screenshot.data(), finished.map(|image| (image.data(), image)));
    let options = Options {
        finished: finished.as_ref().map(|(bytes, image)| pixels(image, bytes)),
        width: width.or(shape.map(Size::width)),
        height: height.or(shape.map(Size::height)),
        corners,
        goal: &|size| goal_at(goal.as_ref(), size),
    };
    picture::read_picture(&pixels(screenshot, &bytes), &options).map(plain)
}

fn pixels<'a>(image: &ImageData, bytes: &'a [u8]) -> Pixels<'a> {
    Pixels::from_raw(image.width(), image.height(), bytes).expect("the length is checked")
}

/// Some board that meets the goal, at the given size.
fn goal_at(goal: Option<&Input>, size: Size) -> Result<Board, Error> {
    let standard = GoalName::Standard.board(size);
    let Some(goal) = goal else { return Ok(standard) };
    let start = standard.to_string();
    let puzzle =
        goal.read(|goal| Reader::default().written_puzzle(Written::Text(&start), Some(goal)))?;
    Ok(puzzle.goal.any_board().clone())
}
