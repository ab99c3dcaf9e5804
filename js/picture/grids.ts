// Finds upright grids of tiles. Columns are sought in bands of the picture, rows within those
// columns, and columns again within those rows. A grid scores by each side of each of its tiles.

import {
  type Comb,
  evidence,
  extentOf,
  findCombs,
  isNear,
  type Known,
  MOST_FOUND,
  spread,
  teeth,
} from "./combs.js";
import { contrast, type EdgeMap, type Edges } from "./edges.js";
import { mean, median, range, sum } from "./numbers.js";
import type { Box, Span } from "./patches.js";

export interface Grid {
  x: Comb;
  y: Comb;
}

/** The numbers of columns and rows, as far as they are known. */
export interface Counts {
  width?: number | undefined;
  height?: number | undefined;
}

const MOST_KEPT = 6;
const THINNEST_BAND = 64;
const MOST_OBLONG = 3;

/** A cell with less than this share of the best one's evidence is likelier to be surroundings. */
const FAINT_SHARE = 0.3;

/** Any picture has straight edges of this many pixels. */
const CHANCE_LENGTH = 14;

/** One side is shorter than a whole line, so it needs more contrast to count. */
const EVEN_CONTRAST = 0.26;

/** The grids anywhere in a picture, the likeliest first. */
export function findGrids(edges: EdgeMap, counts: Counts): Grid[] {
  const columnsAlong = remembered(edges.x, { count: counts.width });
  const rowsAlong = remembered(edges.y, { count: counts.height });
  const tall = edges.y.length;
  const seeds: Comb[] = [];
  const isFresh = (comb: Comb) => !seeds.some((seed) => isNear(seed, comb));
  for (let band = tall; band === tall || band >= Math.max(THINNEST_BAND, tall / 16); band /= 2) {
    for (let top = 0; top + band <= tall; top += band / 2) {
      seeds.push(...columnsAlong([top, top + band]).filter(isFresh));
    }
  }
  const withRows = (columns: Comb[]) =>
    columns.flatMap((x) => rowsAlong(extentOf(x)).map((y) => trimmed(edges, { x, y }, counts)));
  const first = ranked(edges, withRows(seeds));
  const again = withRows(first.flatMap(({ y }) => columnsAlong(extentOf(y))));
  const widened = (comb: Comb) => ({
    ...comb,
    start: comb.start - comb.pitch,
    count: comb.count + 2,
  });
  const grown = ranked(edges, [...first, ...again]).map(({ x, y }) =>
    trimmed(edges, { x: widened(x), y: widened(y) }, counts),
  );
  const whole = gridsFilling(edges, { x: [0, edges.x.length], y: [0, tall] }, counts);
  // A cropped board may have few lines to show, so it is always among them.
  return ranked(edges, [
    ...ranked(edges, [...first, ...again, ...grown]).slice(0, MOST_KEPT - 1),
    ...whole.slice(0, 1),
  ]);
}

/** The grids that roughly fill a box, the likeliest first. With both counts there is just one. */
export function gridsFilling(edges: EdgeMap, box: Box, { width, height }: Counts): Grid[] {
  const combs = (along: Edges, extent: Span, span: Span, count: number | undefined) => {
    const found = findCombs(along, span, { count, extent }, count ? 1 : 3);
    return count && !found.length ? [spread(extent, count)] : found;
  };
  const rows = combs(edges.y, box.y, box.x, height);
  const grids = combs(edges.x, box.x, box.y, width).flatMap((x) => rows.map((y) => ({ x, y })));
  return width && height ? grids : ranked(edges, grids);
}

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
function cellScores(edges: EdgeMap, { x, y }: Grid): number[][] {
  const [upright, level] = [sides(edges.x, x, y), sides(edges.y, y, x)];
  const rows = range(y.count).map((row) =>
    range(x.count).map((column) => {
      const [left = 0, right = 0] = [upright[2 * column]?.[row], upright[2 * column + 1]?.[row]];
      const [top = 0, bottom = 0] = [level[2 * row]?.[column], level[2 * row + 1]?.[column]];
      return left + right + top + bottom - Math.max(left, right, top, bottom);
    }),
  );
  const faint = FAINT_SHARE * Math.max(0, ...rows.map((row) => Math.max(...row)));
  return rows.map((row) => row.map((score) => score - faint));
}

/** The block of a grid's cells that has the most evidence, at the counts that are known. */
function trimmed(edges: EdgeMap, grid: Grid, { width, height }: Counts): Grid {
  const rows = cellScores(edges, grid);
  const part = (comb: Comb, first: number, end: number) => ({
    ...comb,
    start: comb.start + first * comb.pitch,
    count: end - first,
  });
  const fits = (count: number, known: number | undefined) =>
    known ? count === known : count >= 2 && count <= MOST_FOUND;
  let [best, most] = [grid, -Infinity];
  for (let top = 0; top < rows.length; top++) {
    let columns: number[] = [];
    for (let bottom = top + 1; bottom <= rows.length; bottom++) {
      columns = (rows[bottom - 1] ?? []).map((score, column) => score + (columns[column] ?? 0));
      for (let left = 0; left < columns.length && fits(bottom - top, height); left++) {
        for (let right = left + 1, total = 0; right <= columns.length; right++) {
          total += columns[right - 1] ?? 0;
          if (total <= most || !fits(right - left, width)) continue;
          [best, most] = [{ x: part(grid.x, left, right), y: part(grid.y, top, bottom) }, total];
        }
      }
    }
  }
  return best;
}

/** The mean evidence for the sides between tiles, on the weaker axis.  */
export function clarity(edges: EdgeMap, { x, y }: Grid): number {
  const inner = (lines: number[][]) => mean(lines.slice(1, -1).flat());
  return Math.min(inner(sides(edges.x, x, y)), inner(sides(edges.y, y, x)));
}

/** For each line of a comb, how it stands out from the inside of each tile along it. */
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
      spans.map((span, index) =>
        evidence(edges, line, contrast(edges.peak(line, span), calms[index] ?? 0), EVEN_CONTRAST),
      ),
    );
  });
}

function remembered(edges: Edges, known: Known): (span: Span) => Comb[] {
  const found = new Map<string, Comb[]>();
  return (span) => {
    const key = `${span.map((end) => Math.round(end / 16))}`;
    const combs = found.get(key) ?? findCombs(edges, span, known, 4);
    found.set(key, combs);
    return combs;
  };
}

function ranked(edges: EdgeMap, grids: Grid[]): Grid[] {
  const scored = grids.map((grid) => ({ grid, score: gridScore(edges, grid) }));
  const best: Grid[] = [];
  for (const { grid, score } of scored.sort((a, b) => b.score - a.score || 0)) {
    const isNew = !best.some(({ x, y }) => isNear(x, grid.x) && isNear(y, grid.y));
    if (isNew && score > -Infinity && best.push(grid) === MOST_KEPT) break;
  }
  return best;
}
