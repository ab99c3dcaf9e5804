//! Draws examples: a subject, its surroundings, and the damage of a screen or a camera.
//!
//! Lengths are in digit heights. The figures are the odds and the ranges of each variation.

use tiny_skia::{Path, PathBuilder, Transform};

use crate::canvas::Canvas;
use crate::chance::Chance;
use crate::fonts::{Font, Fonts};
use crate::layers::{JUNK, PAIR};
use crate::patch::{Ink, Patch, Rect, patch};
use crate::pen::{self, Pen};

/// Where a scene's digits come from.
enum Writer<'a> {
    Font(&'a Font),
    Pen(Pen),
    /// One of seven segments.
    Display(Pen),
}

/// What is drawn, and the rectangle that the net is asked about.
struct Scene {
    shapes: Vec<Path>,
    rect: Rect,
    ink: Ink,
    class: usize,
}

/// A patch and its class, or `None` if the choices gave an empty shape.
pub fn draw(fonts: &Fonts, chance: &mut Chance) -> Option<(Patch, usize)> {
    let writer = match chance.under(100) {
        0..25 => Writer::Pen(Pen::new(chance)),
        25..27 => Writer::Display(Pen::new(chance)),
        _ => Writer::Font(fonts.pick(chance)),
    };
    let scene = match chance.under(100) {
        0..58 => digit(&writer, chance),
        58..66 => pair(&writer, chance),
        66..74 => letters(&writer, chance),
        74..79 => turned_digit(&writer, chance),
        79..84 => piece(&writer, chance),
        84..88 => astray(&writer, chance),
        88..92 => gap(&writer, chance),
        92..96 => solid(&writer, chance),
        _ => Some(bare_ground(chance)),
    }?;
    Some((photograph(&scene, chance)?, scene.class))
}

impl Writer<'_> {
    fn digit(&self, digit: usize, chance: &mut Chance) -> Option<Path> {
        match self {
            Self::Font(font) => Some(font.digits[digit].clone()),
            Self::Pen(pen) => pen.digit(digit, chance),
            Self::Display(pen) => pen.segments(digit, chance),
        }
    }

    fn number(&self, digits: &[usize], most_gap: f32, chance: &mut Chance) -> Option<Vec<Path>> {
        let glyphs = digits.iter().map(|&digit| self.digit(digit, chance));
        in_a_row(glyphs.collect::<Option<_>>()?, most_gap, chance)
    }
}

/// Glyphs in a row, stretched, sheared and turned together.
fn in_a_row(glyphs: Vec<Path>, most_gap: f32, chance: &mut Chance) -> Option<Vec<Path>> {
    let (pose, mut x) = (pose(chance), 0.0);
    let place = |glyph: Path| {
        let rect = bounds(std::slice::from_ref(&glyph))?;
        let placed = glyph.transform(pose.pre_translate(x - rect.left, 0.0));
        x += rect.width() + chance.between(-0.04, most_gap);
        placed
    };
    glyphs.into_iter().map(place).collect()
}

fn pose(chance: &mut Chance) -> Transform {
    let (shear, degrees) = if chance.of(0.4) { (0.0, 0.0) } else { (0.35, 28.0) };
    Transform::from_scale(chance.about(0.45).exp(), 1.0)
        .post_concat(Transform::from_skew(chance.about(shear), 0.0))
        .post_rotate(chance.about(degrees))
}

fn bounds(shapes: &[Path]) -> Option<Rect> {
    let mut all = PathBuilder::new();
    shapes.iter().for_each(|shape| all.push_path(shape));
    let rect = all.finish()?.compute_tight_bounds()?;
    Some(Rect { left: rect.left(), top: rect.top(), right: rect.right(), bottom: rect.bottom() })
}

fn whole(shapes: Vec<Path>, class: usize) -> Option<Scene> {
    Some(Scene { rect: bounds(&shapes)?, shapes, ink: Ink::Light, class })
}

/// Most numbers of two digits begin with 1.
fn tens(chance: &mut Chance) -> usize {
    if chance.of(0.5) { 1 } else { chance.under(10) }
}

/// A digit, alone or beside another. A 6 or a 9 may be underlined.
fn digit(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    let class = chance.under(10);
    let (digits, index) = match chance.under(4) {
        0 => (vec![tens(chance), class], 1),
        1 => (vec![class, chance.under(10)], 0),
        _ => (vec![class], 0),
    };
    let mut shapes = writer.number(&digits, 0.3, chance)?;
    let mut rect = bounds(&shapes[index..=index])?;
    if matches!(class, 6 | 9) && chance.of(0.08) {
        let top = rect.bottom + chance.between(0.02, 0.15);
        let line = Rect { top, bottom: top + chance.between(0.06, 0.14), ..rect };
        shapes.push(PathBuilder::from_rect(to_skia(line)?));
        rect.bottom = if chance.of(0.4) { line.bottom } else { rect.bottom };
    }
    Some(Scene { shapes, rect, ink: Ink::Light, class })
}

fn pair(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    whole(writer.number(&[tens(chance), chance.under(10)], 0.18, chance)?, PAIR)
}

/// A letter or a scribble, or two side by side.
fn letters(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    let count = 1 + usize::from(chance.of(0.25));
    let letter = |_| match writer {
        Writer::Font(font) => Some(chance.pick(&font.letters).clone()),
        Writer::Pen(pen) | Writer::Display(pen) => pen.scribble(chance),
    };
    whole(in_a_row((0..count).map(letter).collect::<Option<_>>()?, 0.1, chance)?, JUNK)
}

/// A rectangle that misses a number's digits: too high, too low, or across two of them.
fn astray(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    let shapes = writer.number(&[2 + chance.under(8), 2 + chance.under(8)], 0.6, chance)?;
    let (first, second) = (bounds(&shapes[..1])?, bounds(&shapes[1..])?);
    let rect = if chance.of(0.4) {
        Rect { left: first.centre()[0], right: second.centre()[0], ..first }
    } else {
        let drop = chance.sign() * chance.between(0.35, 0.8);
        let right = if chance.of(0.5) { first.right } else { second.right };
        Rect { top: first.top + drop, bottom: first.bottom + drop, right, ..first }
    };
    Some(Scene { shapes, rect, ink: Ink::Light, class: JUNK })
}

/// A digit that is too far from upright. These let the reader tell which way is up.
fn turned_digit(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    let digit = chance.under(10);
    let most = if matches!(digit, 3 | 4 | 7) { 180.0 } else { 125.0 };
    let turn = Transform::from_rotate(chance.sign() * chance.between(55.0, most));
    whole(vec![writer.digit(digit, chance)?.transform(turn)?], JUNK)
}

/// The top, the bottom or a side of a digit.
fn piece(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    let digit = *chance.pick(&[0, 2, 3, 4, 5, 6, 7, 8, 9]);
    let mut scene = whole(writer.number(&[digit], 0.0, chance)?, JUNK)?;
    let (rect, cut) = (&mut scene.rect, chance.between(0.42, 0.7));
    match chance.under(4) {
        0 => rect.top += cut * rect.height(),
        1 => rect.bottom -= cut * rect.height(),
        2 => rect.left += (cut + 0.15) * rect.width(),
        _ => rect.right -= (cut + 0.15) * rect.width(),
    }
    Some(scene)
}

/// The ground inside or around a digit, taken for ink.
fn gap(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    let (digit, top, bottom, side) = *chance.pick(&[
        (0, 0.12, 0.12, 0.25),
        (0, 0.15, 0.15, 0.33),
        (4, 0.25, 0.35, 0.3),
        (6, 0.48, 0.12, 0.25),
        (8, 0.12, 0.58, 0.25),
        (8, 0.55, 0.12, 0.25),
        (9, 0.12, 0.48, 0.25),
    ]);
    let (digit, top, bottom, side) =
        if chance.of(0.25) { (chance.under(10), 0.0, 0.0, 0.0) } else { (digit, top, bottom, side) };
    let scene = whole(writer.number(&[digit], 0.0, chance)?, JUNK)?;
    let (all, width, height) = (scene.rect, scene.rect.width(), scene.rect.height());
    let rect = Rect {
        left: all.left + side * width,
        top: all.top + top * height,
        right: all.right - side * width,
        bottom: all.bottom - bottom * height,
    };
    Some(Scene { rect, ink: Ink::Dark, ..scene })
}

/// A whole tile, round or square: plain, or only its border, or with its number.
fn solid(writer: &Writer, chance: &mut Chance) -> Option<Scene> {
    let mut shapes = writer.number(&[chance.under(10)], 0.0, chance)?;
    let [x, y] = bounds(&shapes)?.centre();
    let height = chance.between(0.7, 1.5);
    let width = height * chance.between(0.7, 1.4);
    let rect = Rect { left: x - width, top: y - height, right: x + width, bottom: y + height };
    let is_round = chance.of(0.3);
    let outer = to_skia(rect)?;
    let tile = if is_round { PathBuilder::from_oval(outer)? } else { PathBuilder::from_rect(outer) };
    match chance.under(3) {
        0 => whole(vec![tile.transform(pose(chance))?], JUNK),
        1 => {
            shapes.truncate(usize::from(is_round || chance.of(0.7)));
            shapes.push(pen::outline(&tile, chance.between(0.05, 0.2))?);
            whole(shapes, JUNK)
        }
        _ => {
            shapes.push(pen::outline(&tile, chance.between(0.1, 0.3))?);
            Some(Scene { shapes, rect, ink: Ink::Dark, class: JUNK })
        }
    }
}

fn bare_ground(chance: &mut Chance) -> Scene {
    let rect = Rect { left: 0.0, top: 0.0, right: chance.between(0.3, 1.5), bottom: 1.0 };
    Scene { shapes: Vec::new(), rect, ink: Ink::Light, class: JUNK }
}

fn to_skia(rect: Rect) -> Option<tiny_skia::Rect> {
    tiny_skia::Rect::from_ltrb(rect.left, rect.top, rect.right, rect.bottom)
}

/// The scene's patch, from a picture in which the subject is 6 to 26 pixels high.
fn photograph(scene: &Scene, chance: &mut Chance) -> Option<Patch> {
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
            let far = near + if is_bare || chance.of(0.5) { 9.0 } else { chance.between(0.04, 0.2) };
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
