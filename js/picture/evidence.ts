// How much a picture's lines speak for a grid: each side of each tile is set against the tile's inside.

import { type Comb, evidence, extentOf, type Grid, isBorder, teeth } from "./combs.js";
import { contrast, type EdgeMap, type Edges } from "./edges.js";
import { mean, median, range, sum } from "./numbers.js";
import type { Span } from "./patches.js";

const MOST_OBLONG = 3;

/** A cell with less than this share of the best one's evidence is likelier to be surroundings. */
const FAINT_SHARE = 0.2;

/** Any picture has straight edges of this many pixels. */
const CHANCE_LENGTH = 14;

/** One side is shorter than a whole line, so it needs more contrast to count. */
const EVEN_CONTRAST = 0.26;

/** How much speaks for a grid. */
export function gridScore(edges: EdgeMap, grid: Grid): number {
  const { x, y } = grid;
  const oblong = Math.max(x.tile / y.tile, y.tile / x.tile);
  if (oblong > MOST_OBLONG) return -Infinity;
  const length = Math.max(1, Math.sqrt(x.tile * y.tile) - CHANCE_LENGTH);
  const whole = (1 - crossed(edges.x, x, y) / 3) * (1 - crossed(edges.y, y, x) / 3);
  return (sum(cellScores(edges, grid).map(sum)) * length * whole) / Math.sqrt(oblong);
}

/** The share of a comb's tiles that a line runs through, from end to end and as sharp as a side. */
function crossed(edges: Edges, comb: Comb, other: Comb): number {
  const span = extentOf(other);
  const side = median(
    teeth(comb)
      .flat()
      .map((line) => edges.peak(line, span)),
  );
  const border = 3 + 0.05 * comb.tile;
  const isCrossed = ([from, to]: Span) => {
    for (let line = from + border; line < to - border; line++) {
      if (edges.step(line, span) > 0.8 * side) return true;
    }
    return false;
  };
  return teeth(comb).filter(isCrossed).length / comb.count;
}

/** For each row, the evidence for its cells. A cell's best side may be its neighbour's alone. */
export function cellScores(edges: EdgeMap, { x, y }: Grid): number[][] {
  const [upright, level] = [sides(edges.x, x, y), sides(edges.y, y, x)];
  const rows = range(y.count).map((row) =>
    range(x.count).map((column) => {
      const shown = [
        upright[2 * column]?.[row],
        upright[2 * column + 1]?.[row],
        level[2 * row]?.[column],
        level[2 * row + 1]?.[column],
      ].filter((side) => side !== undefined);
      return (3 * (sum(shown) - Math.max(...shown))) / Math.max(1, shown.length - 1);
    }),
  );
  const faint = FAINT_SHARE * Math.max(0, ...rows.map((row) => Math.max(...row)));
  return rows.map((row) => row.map((score) => score - faint));
}

/** The mean evidence for the sides between tiles, on the weaker axis. */
export function clarity(edges: EdgeMap, { x, y }: Grid): number {
  const inner = (lines: number[][]) => mean(lines.slice(1, -1).flat());
  return Math.min(inner(sides(edges.x, x, y)), inner(sides(edges.y, y, x)));
}

/** For each line of a comb, how it stands out from the inside of each tile along it, if it shows. */
function sides(edges: Edges, comb: Comb, other: Comb): number[][] {
  const spans = teeth(other);
  return teeth(comb).flatMap((tooth) => {
    const calms = spans.map((span) => {
      let total = 0;
      for (let part = 1; part < 8; part++)
        total += edges.step(tooth[0] + (part / 8) * comb.tile, span);
      return total / 7;
    });
    return tooth.map((line) =>
      (isBorder(edges, line) ? [] : spans).map((span, index) =>
        evidence(edges, line, contrast(edges.peak(line, span), calms[index] ?? 0), EVEN_CONTRAST),
      ),
    );
  });
}
