//! Makes up examples: digits, pairs of them, and the things that might be taken for one.
//!
//! Lengths are in digit heights. The figures are the odds and the ranges of each variation.

use tiny_skia::{Path, PathBuilder, Transform};

use crate::camera::{Scene, photograph};
use crate::chance::Chance;
use crate::fonts::{Font, Fonts};
use crate::layers::{JUNK, PAIR};
use crate::patch::{Ink, Patch, Rect};
use crate::pen::{self, Pen};

/// Where a scene's digits come from.
enum Writer<'a> {
    Font(&'a Font),
    Pen(Pen),
    /// One of seven segments.
    Display(Pen),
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
    for shape in shapes {
        all.push_path(shape);
    }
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
    let (digit, top, bottom, side) = if chance.of(0.25) {
        (chance.under(10), 0.0, 0.0, 0.0)
    } else {
        (digit, top, bottom, side)
    };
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
    let tile =
        if is_round { PathBuilder::from_oval(outer)? } else { PathBuilder::from_rect(outer) };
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
