//! Finds blobs: connected areas, darker or lighter than their surroundings, that keep their extent
//! over several thresholds. They are much like Matas's maximally stable extremal regions (2002).
//!
//! Each threshold's areas are joined from runs of pixels, so the work goes with the length of the
//! edges and not with the number of pixels.

use std::f32::consts::FRAC_1_SQRT_2;

use image::GrayImage;
use wide::{CmpGt, i8x16};

use super::geometry::Turn;
use super::patch::{Ink, Rect};

/// Nothing shorter can be read, in pixels.
const SHORTEST: i32 = 5;
/// An area that lasts for fewer thresholds is a step of a gradient, or noise.
const LEAST_LIFE: usize = 2;
/// A digit covers at least this share of its rectangle, unlike a thin frame.
const LEAST_COVER: f32 = 0.09;
/// An area is the same at the next level if its sides move by at most this share of its length.
const DRIFT: f32 = 0.1;

/// How far an area's pixels reach in each of eight directions, clockwise from the right.
type Reach = [i32; 8];

pub struct Blob {
    reach: Reach,
    pub ink: Ink,
    /// The number of thresholds that it lasts for.
    pub life: usize,
}

impl Blob {
    /// Its bounds, as seen at this turn.
    pub fn rect(&self, turn: Turn) -> Rect {
        let scale = if turn.0.is_multiple_of(2) { 1.0 } else { FRAC_1_SQRT_2 };
        let [x, y] = turn.undo([0.5, 0.5]);
        let side = |direction: usize| self.reach[(turn.0 + direction) % 8] as f32 * scale + 0.5;
        Rect { left: x - side(4), top: y - side(6), right: x + side(0), bottom: y + side(2) }
    }
}

/// The blobs at thresholds that are `step` grey levels apart. None touches the plane's edge.
pub fn find(plane: &GrayImage, step: usize) -> Vec<Blob> {
    let mut blobs = Vec::new();
    let mut tracks = [Vec::new(), Vec::new()];
    // The last threshold has no areas, and so ends every track.
    for threshold in (step / 2..usize::from(u8::MAX)).step_by(step).chain([u8::MAX.into()]) {
        let areas = areas(plane, threshold as u8);
        for (tracks, ink) in tracks.iter_mut().zip([Ink::Dark, Ink::Light]) {
            let alike = areas.iter().filter(|area| area.ink == ink).map(|area| area.reach);
            let ended = follow(tracks, alike).into_iter().filter(|track| track.len() >= LEAST_LIFE);
            blobs.extend(ended.map(|all| Blob { reach: all[all.len() / 2], ink, life: all.len() }));
        }
    }
    blobs
}

/// Gives each area the track that it carries on, or a new one. Returns what is left of the old
/// tracks. Areas, and so tracks, are in the order of their tops.
fn follow(tracks: &mut Vec<Vec<Reach>>, areas: impl Iterator<Item = Reach>) -> Vec<Vec<Reach>> {
    let mut old = std::mem::take(tracks);
    let ends: Vec<Reach> = old.iter().map(|track| track[track.len() - 1]).collect();
    for reach in areas {
        let drift = ((DRIFT * length(reach) as f32) as i32).max(1);
        let is_near = |other: &Reach, side: usize| (other[side] - reach[side]).abs() <= drift;
        let first = ends.partition_point(|end| end[6] > reach[6] + drift);
        let mut level = (first..ends.len()).take_while(|&at| is_near(&ends[at], 6));
        let same = level.find(|&at| [0, 2, 4].iter().all(|&side| is_near(&ends[at], side)));
        let mut track = same.map(|at| std::mem::take(&mut old[at])).unwrap_or_default();
        track.push(reach);
        tracks.push(track);
    }
    old
}

fn length(reach: Reach) -> i32 {
    (reach[0] + reach[4]).max(reach[2] + reach[6]) + 1
}

/// A connected area, or a part of the earlier one that is its `parent`.
#[derive(Clone, Copy)]
struct Area {
    parent: usize,
    reach: Reach,
    pixels: i32,
    ink: Ink,
}

impl Area {
    #[inline]
    fn absorb(&mut self, reach: Reach, pixels: i32) {
        for (own, other) in self.reach.iter_mut().zip(reach) {
            *own = other.max(*own);
        }
        self.pixels += pixels;
    }

    fn may_be_glyph(&self, (width, height): (u32, u32)) -> bool {
        let [right, _, bottom, _, left, _, top, _] = self.reach;
        let is_inside =
            left < 0 && top < 0 && right < width as i32 - 1 && bottom < height as i32 - 1;
        let cover = self.pixels as f32 / ((right + left + 1) * (bottom + top + 1)) as f32;
        is_inside && length(self.reach) >= SHORTEST && cover >= LEAST_COVER
    }
}

/// The areas on both sides of a threshold that may be glyphs. Pixels join at their corners too.
fn areas(plane: &GrayImage, threshold: u8) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    let (mut edges, mut edges_above) = (Vec::new(), Vec::new());
    let (mut owners, mut owners_above) = (Vec::new(), Vec::<usize>::new());
    for (y, row) in (0..).zip(plane.as_raw().chunks(plane.width() as usize)) {
        find_edges(row, threshold, &mut edges);
        owners.clear();
        // For each ink, the first run above that may yet touch one of this row.
        let mut firsts = [0, 1];
        for (run, ends) in edges.windows(2).enumerate() {
            let (start, end, first) = (ends[0], ends[1], &mut firsts[run % 2]);
            if start == end {
                owners.push(usize::MAX);
                continue;
            }
            while *first < owners_above.len() && edges_above[*first + 1] < start.max(1) {
                *first += 2;
            }
            let (mut owner, mut above) = (areas.len(), *first);
            while above < owners_above.len() && edges_above[above] <= end {
                owner = join(&mut areas, owner, owners_above[above]);
                above += 2;
            }
            let last = end - 1;
            let reach = [last, last + y, y, y - start, -start, -start - y, -y, last - y];
            if let Some(area) = areas.get_mut(owner) {
                area.absorb(reach, end - start);
            } else {
                let ink = [Ink::Dark, Ink::Light][run % 2];
                areas.push(Area { parent: owner, reach, pixels: end - start, ink });
            }
            owners.push(owner);
        }
        std::mem::swap(&mut edges, &mut edges_above);
        std::mem::swap(&mut owners, &mut owners_above);
    }
    let whole = areas.into_iter().enumerate().filter(|(index, area)| area.parent == *index);
    whole.map(|(_, area)| area).filter(|area| area.may_be_glyph(plane.dimensions())).collect()
}

/// Joins the whole area `own`, which may not be made yet, with the one that `other` is part of.
/// Returns the earlier of the two.
#[inline]
fn join(areas: &mut [Area], own: usize, mut other: usize) -> usize {
    while areas[other].parent != other {
        areas[other].parent = areas[areas[other].parent].parent;
        other = areas[other].parent;
    }
    let (earlier, later) = (own.min(other), own.max(other));
    if earlier != later && later < areas.len() {
        let Area { reach, pixels, .. } = areas[later];
        areas[earlier].absorb(reach, pixels);
        areas[later].parent = earlier;
    }
    earlier
}

/// Where a row's runs start, and then its length. They alternate from a dark one, perhaps empty.
fn find_edges(row: &[u8], threshold: u8, edges: &mut Vec<i32>) {
    // Vectors compare signed bytes, and flipping the top bit keeps their order.
    let signed = |greys: [u8; 16]| bytemuck::cast::<_, i8x16>(greys) ^ i8x16::splat(i8::MIN);
    let (chunks, rest) = row.as_chunks();
    let last = std::array::from_fn(|at| *rest.get(at).unwrap_or(&row[row.len() - 1]));
    let (limit, mut before) = (signed([threshold; 16]), 0);
    edges.clear();
    edges.push(0);
    for (index, &chunk) in chunks.iter().chain([&last]).enumerate() {
        let light = signed(chunk).cmp_gt(limit).move_mask() as u16;
        let mut changes = light ^ (light << 1 | before);
        while changes != 0 {
            edges.push(16 * index as i32 + changes.trailing_zeros() as i32);
            changes &= changes - 1;
        }
        before = light >> 15;
    }
    edges.push(row.len() as i32);
}
