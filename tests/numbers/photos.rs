//! What a camera does to a board.

use image::RgbaImage;
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Interpolation, Projection, warp_into};
use slidewise::Board;
use slidewise::picture::Corners;

use crate::scene::{PLAIN, Style, opaque, shuffled};
use crate::{assert_near, assert_reads};

const SIDE: u32 = 600;
const WOOD: Style = Style { page: [90, 60, 30], tile: [200, 160, 100], dot: 4, ..PLAIN };

/// A board at these corners, with grain, glare, noise and blur.
fn photo(board: &Board, corners: Corners) -> RgbaImage {
    let [from, to] = [WOOD.corners(board.size()), corners].map(|all| all.map(|[x, y]| (x, y)));
    let view = Projection::from_control_points(from, to).unwrap();
    let mut photo = RgbaImage::new(SIDE, SIDE);
    warp_into(&WOOD.board(board), &view, Interpolation::Bilinear, opaque(WOOD.page), &mut photo);
    let mut random = fastrand::Rng::with_seed(1);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let (x, y) = (x as f32, y as f32);
        let grain = 1.0 + 0.08 * (y / 2.0 + 3.0 * (x / 50.0).sin()).sin();
        let glare = 0.7 * (-((x - 250.0).hypot(y - 260.0) / 110.0).powi(2)).exp();
        let noise = 20.0 * (random.f32() - 0.5);
        for level in &mut pixel.0[..3] {
            *level = (f32::from(*level) * grain * (1.0 - glare) + 255.0 * glare + noise) as u8;
        }
    }
    gaussian_blur_f32(&photo, 1.0)
}

#[test]
fn reads_a_board_at_any_turn() {
    for degrees in [10, 30, 65, 90, 140, 180, 220, 270, 335] {
        let corners = [225, 315, 45, 135].map(|corner| {
            let (sin, cos) = ((corner + degrees) as f32).to_radians().sin_cos();
            [300.0 + 240.0 * cos, 300.0 + 240.0 * sin]
        });
        let board = shuffled(4, 4, degrees);
        let reading = assert_reads(&photo(&board, corners), &board, &format!("{degrees} degrees"));
        assert_near(reading.corners, corners, 10.0);
    }
}

#[test]
fn reads_a_board_in_perspective() {
    let views = [
        [[170.0, 150.0], [430.0, 150.0], [530.0, 450.0], [70.0, 450.0]],
        [[90.0, 80.0], [470.0, 170.0], [480.0, 440.0], [110.0, 540.0]],
        [[230.0, 120.0], [520.0, 170.0], [450.0, 500.0], [60.0, 400.0]],
    ];
    for (side, corners) in (3..).zip(views) {
        let board = shuffled(side, side, 7);
        let reading = assert_reads(&photo(&board, corners), &board, &format!("{corners:?}"));
        assert_near(reading.corners, corners, 15.0);
    }
}
