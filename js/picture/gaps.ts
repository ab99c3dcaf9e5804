// Measures, to the pixel, where the picture on each tile begins and ends. Gaps, bevels and lines of
// shade repeat at every tile and along its whole side, and the picture does not.

import { type Comb, extentOf, findCombs, type Grid, spread, teeth } from "./combs.js";
import type { EdgeMap, Edges } from "./edges.js";
import { cheapest, clamp, mean, median, range } from "./numbers.js";
import { type Box, boxes, type Span } from "./patches.js";

/**
 * A line is part of a tile's border if it lies within `depth` pitches of the side, and its step
 * rises at least `rise` of the way from the usual to the sharpest.
 */
const THIN_BORDER = { depth: 0.1, rise: 0.22 };
const WIDE_BORDER = { depth: 0.2, rise: 0.5 };

/** What each cell shows of the picture, row by row, and the even grid that comes nearest to that. */
export function measured(edges: EdgeMap, rough: Grid): { faces: Box[]; grid: Grid } {
  const refitted = (axis: "x" | "y", other: Comb) => {
    const known = { count: rough[axis].count, extent: extentOf(rough[axis]) };
    return findCombs(edges[axis], extentOf(other), known, 1)[0] ?? rough[axis];
  };
  const [x, y] = [refitted("x", rough.y), refitted("y", rough.x)];
  const [columns, rows] = [faceSpans(edges.x, x, y), faceSpans(edges.y, y, x)];
  const evened = (spans: Span[], { pitch, count }: Comb) => {
    const share = mean(spans.map(([from, to]) => to - from)) / pitch;
    return spread([spans[0]?.[0] ?? 0, spans.at(-1)?.[1] ?? 0], count, share);
  };
  return { faces: boxes(columns, rows), grid: { x: evened(columns, x), y: evened(rows, y) } };
}

function faceSpans(edges: Edges, comb: Comb, other: Comb): Span[] {
  const tiles = teeth(comb);
  // The comb may have taken some of the picture for the gap, so the search starts beyond it.
  const gap = Math.ceil(comb.pitch - comb.tile + THIN_BORDER.depth * comb.pitch);
  // A number in a tile's corner has straight sides too, but not in every third of the tile.
  const thirds = range(3).map((third) =>
    teeth(other).map(([from]): Span => {
      const length = other.tile / 4;
      return [from + (third + 0.5) * length, from + (third + 1.5) * length];
    }),
  );
  const stepsAt = (line: number) =>
    thirds.map((spans) => mean(spans.map((span) => edges.step(line, span))));
  const stepAt = (line: number) => mean(stepsAt(line));

  /** The faces' first lines, seen from the tiles' sides and looking `inwards`. */
  const bounds = (sides: number[], inwards: 1 | -1): number[] => {
    const lines = sides.map((side) => {
      const near = [0, -1, 1].map((shift) => Math.round(side) + shift);
      const shown = side >= 2 && side <= edges.length - 2;
      return shown
        ? cheapest(near, (line) => -stepAt(line) * (Math.abs(line - side) < 0.75 ? 1.3 : 1))
        : Math.round(side);
    });
    const inner = inwards === 1 ? lines.slice(1) : lines.slice(0, -1);
    const folded = range(gap + Math.ceil(comb.tile / 2)).map((index) => {
      const steps = inner.map((line) => stepsAt(line + inwards * (index - gap)));
      // The lower median, so that one of two lines is not enough.
      return Math.min(
        ...range(3).map((third) => -median(steps.map((each) => -(each[third] ?? 0)))),
      );
    });
    const calm = median(folded);
    const rise = Math.max(...folded) - calm;
    const innermost = folded.findLastIndex((step, index) => {
      const share = (index - gap) / comb.pitch;
      const least = share < THIN_BORDER.depth ? THIN_BORDER.rise : WIDE_BORDER.rise;
      return share < WIDE_BORDER.depth && step - calm > Math.max(least * rise, 0.3 * calm + 5);
    });
    const depth = innermost < 0 ? 0 : innermost - gap;
    return lines.map((line) => {
      // Where the pitch is no whole number, some sides have one more pixel of mixed colour.
      const first = line + inwards * depth;
      const [next, after] = [stepAt(first + inwards), stepAt(first + 2 * inwards)];
      return clamp(next > 1.35 * after + 5 ? first + inwards : first, 0, edges.length);
    });
  };
  const [starts, ends] = [
    bounds(
      tiles.map(([from]) => from),
      1,
    ),
    bounds(
      tiles.map(([, to]) => to),
      -1,
    ),
  ];
  const spans = starts.map((from, index): Span => [from, ends[index] ?? from]);
  // An outer side may have been taken from the frame, and the inner tiles know better.
  const length = median(spans.slice(1, -1).map(([from, to]) => to - from));
  return spans.map(([from, to], index) => {
    if (!length || Math.abs(to - from - length) <= 2) return [from, to];
    if (index === 0) return [Math.max(0, to - length), to];
    return [from, index === comb.count - 1 ? Math.min(edges.length, from + length) : to];
  });
}
