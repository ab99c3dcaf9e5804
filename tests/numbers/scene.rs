//! Draws grids of numbers, in a dot-matrix font that the net was not trained on.

use image::imageops::{FilterType, resize};
use image::{Rgba, RgbaImage};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;
use slidewise::picture::{Corners, Options, Pixels, Reading, read_picture};
use slidewise::{Board, Error, GoalName, Size};

pub type Colour = [u8; 3];

/// The digits side by side, each of 5 by 7 dots and a gap.
const FONT: [&str; 7] = [
    ".###. ..#.. .###. .###. ...#. ##### ..##. ##### .###. .###.",
    "#...# .##.. #...# #...# ..##. #.... .#... ....# #...# #...#",
    "#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#",
    "#...# ..#.. ...#. ..##. #..#. ....# ####. ..#.. .###. .####",
    "#...# ..#.. ..#.. ....# ##### ....# #...# .#... #...# ....#",
    "#...# ..#.. .#... #...# ...#. #...# #...# .#... #...# ...#.",
    ".###. .###. ##### .###. ...#. .###. .###. .#... .###. .##..",
];
const ADVANCE: usize = 6;

/// How a grid is drawn. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub page: Colour,
    pub tile: Colour,
    pub ink: Colour,
    pub cell: [u32; 2],
    /// The side of a dot of the font.
    pub dot: u32,
}

pub const PLAIN: Style =
    Style { page: [60, 60, 70], tile: [235, 225, 200], ink: [30, 20, 20], cell: [64, 64], dot: 3 };

/// The page that is left around a grid.
pub const MARGIN: u32 = 80;

impl Style {
    /// A page with a tile for each label that is not empty.
    pub fn grid(self, width: usize, labels: &[String]) -> RgbaImage {
        let [across, down] = self.cell;
        let (columns, rows) = (width as u32, labels.len().div_ceil(width) as u32);
        let (wide, high) = (columns * across + 2 * MARGIN, rows * down + 2 * MARGIN);
        let mut picture = RgbaImage::from_pixel(wide, high, opaque(self.page));
        for (cell, label) in (0..).zip(labels).filter(|(_, label)| !label.is_empty()) {
            let [x, y] = [MARGIN + cell % columns * across, MARGIN + cell / columns * down];
            fill(&mut picture, [x + 2, y + 2], [across - 4, down - 4], self.tile);
            self.write(&mut picture, label, [x + across / 2, y + down / 2]);
        }
        picture
    }

    pub fn board(self, board: &Board) -> RgbaImage {
        self.grid(board.size().width(), &labels(board))
    }

    /// Writes around a centre. Whatever is no digit is a space.
    pub fn write(self, picture: &mut RgbaImage, text: &str, [x, y]: [u32; 2]) {
        let left = x - self.dot * (ADVANCE * text.len() - 1) as u32 / 2;
        for (row, dots) in (0..).zip(FONT) {
            let glyph = |sign: char| {
                sign.to_digit(10)
                    .map_or(".....", |digit| &dots[ADVANCE * digit as usize..][..ADVANCE - 1])
            };
            let line = text.chars().map(glyph).collect::<Vec<_>>().join(" ");
            for (column, _) in line.match_indices('#') {
                let corner =
                    [left + column as u32 * self.dot, y - 7 * self.dot / 2 + row * self.dot];
                fill(picture, corner, [self.dot; 2], self.ink);
            }
        }
    }

    /// The outer corners of a board's tiles.
    pub fn corners(self, size: Size) -> Corners {
        let right = MARGIN + size.width() as u32 * self.cell[0];
        let bottom = MARGIN + size.height() as u32 * self.cell[1];
        [[MARGIN, MARGIN], [right, MARGIN], [right, bottom], [MARGIN, bottom]]
            .map(|corner| corner.map(|at| at as f32))
    }
}

pub fn opaque([red, green, blue]: Colour) -> Rgba<u8> {
    Rgba([red, green, blue, u8::MAX])
}

pub fn fill(picture: &mut RgbaImage, [x, y]: [u32; 2], [width, height]: [u32; 2], colour: Colour) {
    draw_filled_rect_mut(
        picture,
        Rect::at(x as i32, y as i32).of_size(width, height),
        opaque(colour),
    );
}

pub fn scaled(picture: &RgbaImage, factor: f32) -> RgbaImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (side as f32 * factor) as u32);
    resize(picture, width, height, FilterType::Triangle)
}

/// What each cell shows. The blank shows nothing.
pub fn labels(board: &Board) -> Vec<String> {
    board
        .tiles()
        .iter()
        .map(|&tile| if tile == 0 { String::new() } else { tile.to_string() })
        .collect()
}

/// Labels that are written with spaces between them, and `_` for an empty one.
pub fn words(text: &str) -> Vec<String> {
    text.split(' ').map(|word| word.replace('_', "")).collect()
}

/// A board that can be solved.
pub fn shuffled(width: usize, height: usize, seed: u64) -> Board {
    let goal = GoalName::Standard.board(Size::new(width, height).unwrap());
    let (mut random, mut tiles) = (fastrand::Rng::with_seed(seed), goal.tiles().to_vec());
    loop {
        random.shuffle(&mut tiles);
        let board = Board::new(goal.size(), tiles.clone()).unwrap();
        if board.can_reach(&goal).unwrap() {
            return board;
        }
    }
}

pub fn read_with(picture: &RgbaImage, options: &Options) -> Result<Reading, Error> {
    read_picture(&Pixels::from_raw(picture.width(), picture.height(), picture).unwrap(), options)
}

pub fn read(picture: &RgbaImage) -> Result<Reading, Error> {
    read_with(picture, &Options::default())
}
