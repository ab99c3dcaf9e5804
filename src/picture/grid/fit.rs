//! Fits combs to the lines that cross one axis. Two strong lines and a count between them give a
//! pitch, and a third line gives the gap. A comb scores by the lines that it explains.

use super::comb::{Comb, LEAST_PITCH, MOST_FOUND};
use super::edges::{Edges, OFF_THE_PICTURE, OVERHANG, contrast};
use crate::picture::geometry::Span;
use crate::picture::stats::{cheapest, cheapest_first};

/// A line of less contrast speaks against a comb, and one of more for it.
const EVEN_CONTRAST: f64 = 0.2;

/// Combs are tried on the strongest lines only: enough for both sides of ten tiles, and as many
/// others. A line may be a little too faint to speak for a comb, and still place it.
const MOST_PEAKS: usize = 40;
const PEAK_CONTRAST: f64 = 0.7 * EVEN_CONTRAST;

/// The weight of a line's step in its score: just enough to choose among neighbouring lines, which
/// share a contrast.
const SHARPNESS: f64 = 0.001;

/// What repeats more often than this along a picture is print or texture.
const MOST_PITCHES: f64 = 80.0;

/// The greatest pitch as a share of the picture: that of two tiles with a wide gap.
const WIDEST_PITCH: f64 = 0.6;

/// The widest gap as a share of the pitch, and the most lines in it, those of bevels included.
const WIDEST_GAP: f64 = 0.25;
const MOST_LINES_IN_A_GAP: usize = 5;

/// A line with a lower score does not show. One in four may not, as beside the blank.
const SHOWN: f64 = 0.05;
const LINES_PER_MISSING: usize = 4;

/// Without a gap every line is counted twice, and so explains less.
const GAPLESS_WEIGHT: f64 = 0.8;

/// How far a comb's ends may be from those that are known, as shares of its pitch and its length.
const MOST_OFF_A_PITCH: f64 = 0.3;
const MOST_OFF_THE_LENGTH: f64 = 0.06;

/// Print has many more lines than a puzzle, and closer, so a score grows with the pitch up to this.
const ROOMY_PITCH: f64 = 48.0;

/// A comb with less than this share of the best score is dropped.
const HOPELESS_SHARE: f64 = 0.3;

/// One busy place must not take every turn: once a comb is taken, others there count for this share.
const CROWDED_WEIGHT: f64 = 0.6;

/// What is known of a comb.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub count: Option<usize>,
    /// Roughly where it starts and ends.
    pub extent: Option<Span>,
}

/// The best `most` combs whose lines run along `span`, no two of them near each other.
pub(super) fn find_combs(edges: &Edges, span: Span, wanted: Wanted, most: usize) -> Vec<Comb> {
    let profile = Profile::new(edges, span);
    let mut highest: f64 = 0.0;
    let mut found = Vec::new();
    profile.each_comb(edges, wanted.count, |comb| {
        let Some(score) = profile.comb_score(comb, wanted) else { return };
        highest = highest.max(score);
        if score > HOPELESS_SHARE * highest {
            found.push((comb, score));
        }
    });
    found.retain(|&(_, score)| score > HOPELESS_SHARE * highest);

    let mut best = Vec::new();
    while best.len() < most {
        let Some(&(next, _)) = cheapest(&found, |(_, score)| -score) else { break };
        best.push(next);
        found.retain(|(comb, _)| !comb.is_near(next));
        let reach = |comb: &Comb| comb.count as f64 * comb.pitch;
        for (comb, score) in &mut found {
            let middle = comb.start + reach(comb) / 2.0 - next.start;
            if middle > 0.0 && middle < reach(&next) && comb.pitch < 2.0 * next.pitch {
                *score *= CROWDED_WEIGHT;
            }
        }
    }
    best
}

/// The lines of one band of a picture.
struct Profile {
    /// How well each line does as a tile's side, from [`OVERHANG`] before the picture.
    scores: Vec<f64>,
    /// The picture's borders and its strongest lines, in order.
    peaks: Vec<f64>,
}

impl Profile {
    fn new(edges: &Edges, span: Span) -> Self {
        /// A line is set against the calmer of its sides, at the last two of so many pixels from it.
        const REACH: usize = 4;
        let band = edges.along(span);
        let lines = (edges.length() + 2.0 * OVERHANG) as usize + 1;
        let steps: Vec<f64> = (0..lines + 2 * REACH)
            .map(|at| band.step(at as f64 - OVERHANG - REACH as f64))
            .collect();
        let (mut scores, mut peaks) = (Vec::with_capacity(lines), Vec::new());
        for (at, near) in steps.windows(2 * REACH + 1).enumerate() {
            let line = at as f64 - OVERHANG;
            let [before, step, after] = [near[REACH - 1], near[REACH], near[REACH + 1]];
            let calm = (near[0] + near[1]).min(near[2 * REACH - 1] + near[2 * REACH]) / 2.0;
            let height = contrast(before.max(step).max(after), calm);
            scores.push(edges.evidence(line, height, EVEN_CONTRAST) + SHARPNESS * step);
            if step > before && step >= after && height > PEAK_CONTRAST {
                peaks.push((line, height));
            }
        }
        let strongest = cheapest_first(peaks, |(_, height)| -height).into_iter().take(MOST_PEAKS);
        let peaks = strongest.map(|(line, _)| line).chain([0.0, edges.length()]);
        Self { scores, peaks: cheapest_first(peaks, |&line| line) }
    }

    #[inline]
    fn score(&self, line: f64) -> f64 {
        let at = line + OVERHANG + 0.5;
        if at < 0.0 { None } else { self.scores.get(at as usize).copied() }
            .unwrap_or(OFF_THE_PICTURE)
    }

    /// Offers every comb that the peaks suggest.
    fn each_comb(&self, edges: &Edges, count: Option<usize>, mut offer: impl FnMut(Comb)) {
        let least_pitch = LEAST_PITCH.max(edges.longer_side() / MOST_PITCHES);
        for (index, &first) in self.peaks.iter().enumerate() {
            for (other, &last) in self.peaks.iter().enumerate().skip(index + 1) {
                for apart in 1..=count.unwrap_or(MOST_FOUND) {
                    let pitch = (last - first) / apart as f64;
                    if pitch < least_pitch {
                        break;
                    }
                    if pitch > WIDEST_PITCH * edges.length() || !self.shows(first, pitch, apart) {
                        continue;
                    }
                    let ends = self.peaks[index + 1..=other].iter().rev().take(MOST_LINES_IN_A_GAP);
                    for gap in ends.map(|end| last - end).filter(|&gap| gap <= WIDEST_GAP * pitch) {
                        let comb = Comb { start: first, pitch, tile: pitch - gap, count: apart };
                        // The outer sides may be too faint to be peaks.
                        for before in 0..=usize::from(first >= pitch - OVERHANG) {
                            offer(comb.widened(before, 0));
                            offer(comb.widened(before, 1));
                        }
                    }
                }
            }
        }
    }

    /// Whether enough of the lines show between `first` and the one that is `apart` pitches on.
    fn shows(&self, first: f64, pitch: f64, apart: usize) -> bool {
        let mut missing =
            (1..apart).filter(|&line| self.score(first + line as f64 * pitch) < SHOWN);
        missing.nth(apart / LINES_PER_MISSING).is_none()
    }

    /// The score of a comb, unless it is not what is wanted.
    fn comb_score(&self, comb: Comb, wanted: Wanted) -> Option<f64> {
        if comb.count < 2 || wanted.count.map_or(comb.count > MOST_FOUND, |n| n != comb.count) {
            return None;
        }
        let mut off = 0.0;
        if let Some(extent) = wanted.extent {
            off = (comb.start - extent.from).abs().max((comb.extent().to - extent.to).abs());
            if off > MOST_OFF_A_PITCH * comb.pitch || off > MOST_OFF_THE_LENGTH * extent.length() {
                return None;
            }
        }
        let mut total = 0.0;
        for tile in comb.tiles() {
            let (left, right) = (self.score(tile.from), self.score(tile.to));
            // A tile needs both its sides: one alone may be its neighbour's.
            total += left + right + left.min(right).min(0.0);
        }
        let weight = if comb.tile < comb.pitch { 1.0 } else { GAPLESS_WEIGHT };
        Some((weight * total - off / comb.pitch) * comb.pitch.min(ROOMY_PITCH))
    }
}
