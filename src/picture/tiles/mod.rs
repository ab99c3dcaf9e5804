//! Reads a board whose tiles are pieces of a picture: by matching them to the finished picture if
//! there is one, and otherwise by putting them together.

mod arrangement;
mod assemble;
mod beam;
mod by_edges;
mod by_match;
mod candidates;
mod controls;
mod distance;
mod finished;
mod lighting;
mod matching;
mod patches;
mod seams;

use itertools::Itertools;

use super::geometry::Rect;
use super::grid::{Counts, Located};
use super::view::View;
use super::{Kind, Options, Pixels, Reading, no_puzzle};
use crate::Error;
use candidates::Screenshot;

pub(super) fn read(picture: &Pixels, options: &Options) -> Result<Reading, Error> {
    let counts = Counts { x: options.width, y: options.height };
    let located = match options.corners {
        Some(corners) => Located::at(picture, corners, counts).ok_or_else(no_puzzle)?,
        None => Located::anywhere(View::whole(picture), counts),
    };
    let shot = Screenshot::new(located, options);
    let (chosen, mut arrangement) = match &options.finished {
        Some(finished) => by_match::read(&shot, finished)?,
        None => by_edges::read(&shot)?,
    };
    let board = arrangement.number(&chosen.cells.goal);
    let tiles =
        |cells: &Vec<usize>| cells.iter().map(|&cell| board.tiles()[cell]).sorted().collect();
    let corners = |area: Rect| shot.located.view.in_original(area.corners());
    Ok(Reading {
        kind: Kind::Picture,
        corners: corners(chosen.grid.extent()),
        cells: chosen.cells.faces.into_iter().map(corners).collect(),
        alike: arrangement.alike.0.iter().map(tiles).collect(),
        doubtful: arrangement.doubtful.into_iter().collect(),
        board,
    })
}
