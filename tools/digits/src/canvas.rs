//! A small grey picture, and what screens and cameras do to one. Plain ground is 0 and ink is 1.

use image::GrayImage;
use tiny_skia::{FillRule, Mask, Path, Transform};

use crate::chance::Chance;
use crate::patch::Rect;

pub struct Canvas {
    width: usize,
    height: usize,
    shades: Vec<f32>,
    /// From the scene's units to pixels.
    view: Transform,
    scale: f32,
}

impl Canvas {
    /// Plain ground that shows `area` at `scale` pixels to the unit.
    pub fn new(area: Rect, scale: f32) -> Self {
        let [width, height] = [area.width(), area.height()].map(|side| (side * scale) as usize + 2);
        let view = Transform::from_translate(-area.left, -area.top).post_scale(scale, scale);
        Self { width, height, shades: vec![0.0; width * height], view, scale }
    }

    /// A rectangle of the scene, in pixels.
    pub fn in_pixels(&self, rect: Rect) -> Rect {
        let (x, y) = (|x| x * self.scale + self.view.tx, |y| y * self.scale + self.view.ty);
        Rect { left: x(rect.left), top: y(rect.top), right: x(rect.right), bottom: y(rect.bottom) }
    }

    pub fn fill(&mut self, path: &Path, transform: Transform, shade: f32, is_smooth: bool) {
        let mut mask = Mask::new(self.width as u32, self.height as u32).expect("it has pixels");
        mask.fill_path(path, FillRule::Winding, is_smooth, transform.post_concat(self.view));
        for (old, &cover) in self.shades.iter_mut().zip(mask.data()) {
            *old += (shade - *old) * f32::from(cover) / 255.0;
        }
    }

    /// Changes each shade, given its place in the scene.
    pub fn shade(&mut self, mut change: impl FnMut(f32, [f32; 2]) -> f32) {
        for (row, shades) in self.shades.chunks_mut(self.width).enumerate() {
            let y = (row as f32 - self.view.ty) / self.scale;
            for (column, shade) in shades.iter_mut().enumerate() {
                *shade = change(*shade, [(column as f32 - self.view.tx) / self.scale, y]);
            }
        }
    }

    /// Adds wood grain or blotches: smooth noise, stretched in some direction.
    pub fn texture(&mut self, strength: f32, chance: &mut Chance) {
        const KNOTS: usize = 16;
        let knots: Vec<f32> = (0..KNOTS * KNOTS).map(|_| chance.about(strength)).collect();
        let (sin, cos) = chance.between(0.0, std::f32::consts::PI).sin_cos();
        let (along, across) = (chance.between(0.3, 3.0), chance.between(1.0, 8.0));
        let split = |at: f32| {
            let at = at + 10.0 * KNOTS as f32;
            (at as usize, at - at as usize as f32)
        };
        self.shade(|shade, [x, y]| {
            let (column, u) = split(along * (x * cos + y * sin));
            let (row, v) = split(across * (y * cos - x * sin));
            let knot = |column: usize, row: usize| knots[row % KNOTS * KNOTS + column % KNOTS];
            let line = |row| knot(column, row) * (1.0 - u) + knot(column + 1, row) * u;
            shade + line(row) * (1.0 - v) + line(row + 1) * v
        });
    }

    /// Gives each of a pixel's neighbours this share of it, each way. A negative share sharpens.
    pub fn blur(&mut self, share: f32) {
        for step in [1, self.width] {
            let old = self.shades.clone();
            for at in step..old.len() - step {
                self.shades[at] += share * (old[at - step] + old[at + step] - 2.0 * old[at]);
            }
        }
    }

    /// The picture, with ink this many grey levels above the ground.
    pub fn to_plane(&self, contrast: f32) -> GrayImage {
        let greys = self.shades.iter().map(|shade| (128.0 + (shade - 0.5) * contrast) as u8);
        GrayImage::from_vec(self.width as u32, self.height as u32, greys.collect())
            .expect("there is a shade for each pixel")
    }
}
