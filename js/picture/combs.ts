// Evenly spaced tiles along one axis. Two strong lines and a count between them give a spacing,
// and a third line gives the gap. A comb scores by the lines that it explains.

import { contrast, type Edges } from "./edges.js";
import { clamp, range } from "./numbers.js";
import type { Span } from "./patches.js";

/** `count` tiles, `tile` pixels long and one every `pitch`. */
export interface Comb {
  start: number;
  pitch: number;
  tile: number;
  count: number;
}

/** The columns and the rows of a board. */
export interface Grid {
  x: Comb;
  y: Comb;
}

/** What is known of a comb. */
export interface Known {
  count?: number | undefined;
  /** Roughly where it starts and ends. */
  extent?: Span | undefined;
}

/** The most tiles on a side that are looked for, and the fewest pixels from one to the next. */
export const MOST_FOUND = 10;
export const LEAST_PITCH = 16;

const ROOMY_PITCH = 48;
const WIDEST_GAP = 0.25;
const MOST_LINES_IN_A_GAP = 5;
const MOST_PEAKS = 40;
const HOPELESS_SHARE = 0.3;

/** A line of less contrast speaks against a comb, and one of more for it, up to a limit. */
const EVEN_CONTRAST = 0.2;
const FULL_CONTRAST = 0.6;
const OFF_THE_PICTURE = -9;

/** A crop may miss the tiles' sides by this many pixels. */
export const OVERHANG = 4;

/** The stretch of each tile. */
export function teeth({ start, pitch, tile, count }: Comb): Span[] {
  return range(count).map((index) => [start + index * pitch, start + index * pitch + tile]);
}

export function extentOf({ start, pitch, tile, count }: Comb): Span {
  return [start, start + (count - 1) * pitch + tile];
}

/** `count` tiles that fill an extent, each of them `share` of the pitch. */
export function spread([from, to]: Span, count: number, share = 1): Comb {
  const pitch = (to - from) / (count - 1 + share);
  return { start: from, pitch, tile: share * pitch, count };
}

/** Whether two combs have the same tiles, roughly. */
export function isNear(a: Comb, b: Comb): boolean {
  const shift = a.start + a.tile / 2 - b.start - b.tile / 2;
  const drift = (a.count - 1) * (a.pitch - b.pitch);
  return a.count === b.count && Math.max(Math.abs(shift), Math.abs(shift + drift)) < 0.15 * a.pitch;
}

export function isBorder({ length }: Edges, line: number): boolean {
  return Math.abs(line) < OVERHANG || Math.abs(line - length) < OVERHANG;
}

/** How well a line of some contrast does as a tile's side. The picture's border says nothing. */
export function evidence(edges: Edges, line: number, standsOut: number, even: number): number {
  if (line < -OVERHANG || line > edges.length + OVERHANG) return OFF_THE_PICTURE;
  if (isBorder(edges, line)) return 0;
  return clamp(standsOut, 0, FULL_CONTRAST) - even;
}

/** The best `most` combs whose lines run along `span`, no two of them near each other. */
export function findCombs(edges: Edges, span: Span, known: Known, most: number): Comb[] {
  const { count, extent } = known;
  const { scores, peaks } = profileOf(edges, span);
  const score = (line: number) => {
    const at = Math.round(line) + OVERHANG;
    return at >= 0 && at < scores.length ? (scores[at] ?? 0) : OFF_THE_PICTURE;
  };
  const leastPitch = Math.max(LEAST_PITCH, Math.max(edges.length, edges.breadth) / 80);
  const found: (Comb & { score: number })[] = [];

  let highest = 0;
  const offer = (start: number, pitch: number, tile: number, tiles: number) => {
    if (tiles < 2 || (count ? tiles !== count : tiles > MOST_FOUND)) return;
    let total = 0;
    for (let index = 0; index < tiles; index++) {
      const left = score(start + index * pitch);
      const right = score(start + index * pitch + tile);
      // A tile needs both its sides: one alone may be its neighbour's.
      total += left + right + Math.min(left, right, 0);
    }
    // Without a gap every line is counted twice, and so explains less.
    if (tile === pitch) total *= 0.8;
    if (extent) {
      const end = start + (tiles - 1) * pitch + tile;
      const off = Math.max(Math.abs(start - extent[0]), Math.abs(end - extent[1]));
      if (off > 0.3 * pitch || off > 0.06 * (extent[1] - extent[0])) return;
      total -= off / pitch;
    }
    // Print has many more lines than a puzzle, and closer.
    total *= Math.min(pitch, ROOMY_PITCH);
    highest = Math.max(highest, total);
    if (total > HOPELESS_SHARE * highest)
      found.push({ start, pitch, tile, count: tiles, score: total });
  };

  for (const [index, first] of peaks.entries()) {
    for (let other = index + 1; other < peaks.length; other++) {
      const last = peaks[other] ?? 0;
      for (let apart = 1; apart <= (count ?? MOST_FOUND); apart++) {
        const pitch = (last - first) / apart;
        if (pitch < leastPitch) break;
        if (2 * pitch > 1.2 * edges.length) continue;
        let spare = apart >> 2;
        for (let line = 1; line < apart && spare >= 0; line++) {
          if (score(first + line * pitch) < 0.05) spare--;
        }
        if (spare < 0) continue;
        for (let end = other; end > Math.max(index, other - MOST_LINES_IN_A_GAP); end--) {
          const gap = last - (peaks[end] ?? 0);
          if (gap > WIDEST_GAP * pitch) break;
          // The outer sides may be too faint to be peaks.
          offer(first, pitch, pitch - gap, apart);
          offer(first, pitch, pitch - gap, apart + 1);
          if (first < pitch - OVERHANG) continue;
          offer(first - pitch, pitch, pitch - gap, apart + 1);
          offer(first - pitch, pitch, pitch - gap, apart + 2);
        }
      }
    }
  }
  const best: Comb[] = [];
  for (
    let left = found.filter((comb) => comb.score > HOPELESS_SHARE * highest);
    left.length && best.length < most;
  ) {
    const next = left.reduce((a, b) => (b.score > a.score ? b : a));
    best.push(next);
    left = left.filter((comb) => !isNear(comb, next));
    // One busy place must not take every turn.
    const end = next.start + next.count * next.pitch;
    for (const comb of left) {
      const middle = comb.start + (comb.count * comb.pitch) / 2;
      if (middle > next.start && middle < end && comb.pitch < 2 * next.pitch) comb.score *= 0.6;
    }
  }
  return best;
}

/** Each line's score, from `OVERHANG` before the picture; and the borders and best lines, in order. */
function profileOf(edges: Edges, span: Span): { scores: Float64Array; peaks: number[] } {
  const steps = edges.steps(span, 2 * OVERHANG);
  const scores = new Float64Array(edges.length + 2 * OVERHANG + 1);
  const peaks = [];
  for (let line = -OVERHANG; line <= edges.length + OVERHANG; line++) {
    const at = line + 2 * OVERHANG;
    const before = steps[at - 1] ?? 0;
    const step = steps[at] ?? 0;
    const after = steps[at + 1] ?? 0;
    const calm = Math.min(
      (steps[at - 3] ?? 0) + (steps[at - 4] ?? 0),
      (steps[at + 3] ?? 0) + (steps[at + 4] ?? 0),
    );
    const height = contrast(Math.max(before, step, after), calm / 2);
    // Sharpness chooses among the neighbouring lines that share a contrast.
    scores[line + OVERHANG] = evidence(edges, line, height, EVEN_CONTRAST) + step / 1000;
    if (step > before && step >= after && height > 0.7 * EVEN_CONTRAST)
      peaks.push({ line, height });
  }
  const best = peaks.sort((a, b) => b.height - a.height).slice(0, MOST_PEAKS);
  return {
    scores,
    peaks: [0, ...best.map(({ line }) => line).sort((a, b) => a - b), edges.length],
  };
}
