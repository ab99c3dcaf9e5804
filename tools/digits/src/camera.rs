//! Pictures a scene as a screen or a camera would: its ground, its ink, and the damage to them.
//!
//! Lengths are in digit heights. The figures are the odds and the ranges of each variation.

use tiny_skia::{Path, Transform};

use crate::canvas::Canvas;
use crate::chance::Chance;
use crate::patch::{Ink, Patch, Rect, patch};
use crate::pen;

/// What is drawn, and the rectangle that the net is asked about.
pub struct Scene {
    pub shapes: Vec<Path>,
    pub rect: Rect,
    pub ink: Ink,
    pub class: usize,
}

/// The scene's patch, from a picture in which the subject is 6 to 26 pixels high.
pub fn photograph(scene: &Scene, chance: &mut Chance) -> Option<Patch> {
    let (rect, height) = (scene.rect, scene.rect.height());
    if rect.width() > 3.0 * height {
        return None;
    }
    let pixels = 6.0 + 20.0 * chance.between(0.0, 1.0).powf(1.3);
    let reach = 0.8 * rect.width().max(0.8 * height) + chance.between(0.0, 0.1);
    let rise = height * chance.between(0.8, 0.9);
    let [x, y] = rect.centre();
    let area = Rect { left: x - reach, top: y - rise, right: x + reach, bottom: y + rise };
    let mut canvas = Canvas::new(area, pixels / height);

    ground(&mut canvas, scene, chance);
    let growth = ink(&mut canvas, &scene.shapes, pixels, chance)?;
    damage(&mut canvas, pixels, chance);

    // The reader's rectangles are off by a threshold's whim, or more where it had to guess them.
    let error = if chance.of(0.25) { 0.14 } else { 0.04 } * pixels + 0.6;
    let mut out = || growth * pixels / height + chance.about(error);
    let Rect { left, top, right, bottom } = canvas.in_pixels(rect);
    let rect =
        Rect { left: left - out(), top: top - out(), right: right + out(), bottom: bottom + out() };
    let plane = canvas.to_plane(chance.between(20.0, 150.0));
    Some(patch(&plane, scene.ink, rect, |point| point))
}

/// Texture, and the edges of the tile.
fn ground(canvas: &mut Canvas, scene: &Scene, chance: &mut Chance) {
    let is_bare = scene.shapes.is_empty();
    if is_bare || chance.of(0.3) {
        canvas.texture(chance.between(0.05, if is_bare { 1.5 } else { 0.9 }), chance);
    }
    let [x, y] = scene.rect.centre();
    for _ in 0..2 {
        if chance.of(0.15) {
            let (axis, sign, tilt) = (chance.under(2), chance.sign(), chance.about(0.15));
            let half = [scene.rect.width(), scene.rect.height()][axis] / 2.0;
            let near = half + chance.between(if is_bare { -half } else { 0.03 }, 0.25);
            let far =
                near + if is_bare || chance.of(0.5) { 9.0 } else { chance.between(0.04, 0.2) };
            let step = chance.about(1.6);
            canvas.shade(|shade, at| {
                let offset = [at[0] - x, at[1] - y];
                let out = sign * offset[axis] + tilt * offset[1 - axis];
                if (near..far).contains(&out) { shade + step } else { shade }
            });
        }
    }
}

/// Draws the shapes, perhaps bolder, or with a shadow or an outline. Gives how much they grew.
fn ink(canvas: &mut Canvas, shapes: &[Path], pixels: f32, chance: &mut Chance) -> Option<f32> {
    let is_smooth = pixels < 10.0 || chance.of(0.93);
    let (shadow, border) = (chance.of(0.12), chance.of(0.07));
    let offset = Transform::from_translate(chance.about(0.12), chance.between(-0.03, 0.1));
    let (back, border_width) = (chance.between(-1.0, 0.5), chance.between(0.05, 0.2));
    let growth = if chance.of(0.15) { chance.between(0.01, 0.045) } else { 0.0 };
    for shape in shapes {
        if shadow {
            canvas.fill(shape, offset, back, true);
        } else if border {
            canvas.fill(&pen::outline(shape, border_width)?, Transform::identity(), back, true);
        }
    }
    // An engraved or a hollow digit is plainer at its edges than within.
    let face = if growth > 0.0 && chance.of(0.25) { chance.between(0.0, 0.8) } else { 1.0 };
    for shape in shapes {
        canvas.fill(shape, Transform::identity(), face, is_smooth);
        if growth > 0.0 {
            canvas.fill(&pen::outline(shape, 2.0 * growth)?, Transform::identity(), 1.0, true);
        }
    }
    Some(growth)
}

/// A display's dots, uneven light, glare, blur or sharpening, and noise.
fn damage(canvas: &mut Canvas, pixels: f32, chance: &mut Chance) {
    if pixels > 14.0 && chance.of(0.04) {
        let (dots, dim) = (chance.between(5.0, 9.0), chance.between(0.0, 0.6));
        let is_gap = |at: f32| (at * dots).rem_euclid(1.0) < 0.25;
        canvas.shade(|shade, at| if at.into_iter().any(is_gap) { shade * dim } else { shade });
    }
    if chance.of(0.3) {
        let [across, down, fading] = [0.5, 0.5, 1.0].map(|most| chance.about(most));
        canvas.shade(|shade, [x, y]| shade * (1.0 + fading * y).max(0.3) + across * x + down * y);
    }
    if chance.of(0.1) {
        canvas.texture(chance.between(0.1, 0.4), chance);
    }
    for _ in 0..chance.under(2 + (pixels / 9.0) as usize) {
        canvas.blur(chance.between(-0.05, 0.28));
    }
    if chance.of(0.5) {
        let noise = chance.between(0.0, 0.18);
        canvas.shade(|shade, _| shade + chance.about(noise));
    }
}
