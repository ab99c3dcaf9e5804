// Finds upright grids of tiles. Columns are sought in bands of the picture, rows within those
// columns, and columns again within those rows.

import {
  type Comb,
  extentOf,
  findCombs,
  type Grid,
  isNear,
  type Known,
  LEAST_PITCH,
  MOST_FOUND,
  OVERHANG,
  spread,
} from "./combs.js";
import type { EdgeMap, Edges } from "./edges.js";
import { cellScores, gridScore } from "./evidence.js";
import type { Box, Span } from "./patches.js";

/** The numbers of columns and rows, as far as they are known. */
export interface Counts {
  width?: number | undefined;
  height?: number | undefined;
}

const MOST_KEPT = 6;
const COMMON_SIDES = [3, 4, 5, 6];
const THINNEST_BAND = 64;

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
  const grown = ranked(edges, [...first, ...again]).map(({ x, y }) =>
    trimmed(edges, { x: widened(x, 1, 1), y: widened(y, 1, 1) }, counts),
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

/** The grids that a board with faint lines may be: more of a grid that was found, or all of `box`. */
export function fainterGrids(edges: EdgeMap, found: Grid[], box: Box, counts: Counts): Grid[] {
  const wider = (comb: Comb) =>
    [0, 1].flatMap((first) => [0, 1].map((last) => widened(comb, first, last)));
  const more = found
    .slice(0, 2)
    .flatMap((grid) => wider(grid.x).flatMap((x) => wider(grid.y).map((y) => ({ x, y }))));
  const even = COMMON_SIDES.flatMap((width) =>
    COMMON_SIDES.filter((height) => Math.abs(width - height) < 2).map((height) => ({
      x: spread(box.x, width),
      y: spread(box.y, height),
    })),
  );
  const fits = (comb: Comb, { length }: Edges, known: number | undefined) => {
    const [from, to] = extentOf(comb);
    return (
      from > -OVERHANG &&
      to < length + OVERHANG &&
      comb.pitch >= LEAST_PITCH &&
      comb.count === (known ?? comb.count)
    );
  };
  return [...more, ...even].filter(
    ({ x, y }) => fits(x, edges.x, counts.width) && fits(y, edges.y, counts.height),
  );
}

/** A comb with more tiles before its first and after its last, or fewer. */
function widened({ start, pitch, tile, count }: Comb, before: number, after: number): Comb {
  return { start: start - before * pitch, pitch, tile, count: count + before + after };
}

/** The block of a grid's cells that has the most evidence, at the counts that are known. */
function trimmed(edges: EdgeMap, grid: Grid, { width, height }: Counts): Grid {
  const rows = cellScores(edges, grid);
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
          [best, most] = [
            {
              x: widened(grid.x, -left, right - grid.x.count),
              y: widened(grid.y, -top, bottom - grid.y.count),
            },
            total,
          ];
        }
      }
    }
  }
  return best;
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
