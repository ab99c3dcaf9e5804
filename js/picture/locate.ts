// Where a puzzle may lie in a screenshot.

import { type Comb, extentOf, type Grid, spread } from "./combs.js";
import { type EdgeMap, edgeMap } from "./edges.js";
import { gridScore } from "./evidence.js";
import { type Counts, findGrids, gridsFilling } from "./grids.js";
import type { Box, Span } from "./patches.js";
import type { Corners, Pixels } from "./types.js";
import { type Straightened, shrunk, straightened, type View } from "./view.js";

/** A view of a picture with the grids that it may hold, the likeliest first. */
export interface Located {
  view: View;
  edges: EdgeMap;
  grids: Grid[];
  /** The part of the view that was searched. */
  box: Box;
}

/** A larger picture is shrunk first. A screen of 1920x1200 is not. */
export const MOST_PIXELS = 2_400_000;

export function locate(picture: Pixels, counts: Counts): Located {
  const view = shrunk(picture, MOST_PIXELS);
  const edges = edgeMap(view.pixels);
  const box: Box = { x: [0, view.pixels.width], y: [0, view.pixels.height] };
  return { view, edges, box, grids: findGrids(edges, counts) };
}

/** Starts from corners that may be a little off, and moves them while the grid gets clearer. */
export function locateWithin(picture: Pixels, corners: Corners, counts: Counts): Located {
  const look = (tried: Corners) => {
    const view = straightened(picture, tried);
    const edges = edgeMap(view.pixels);
    const box = boardIn(view);
    const grids = gridsFilling(edges, box, counts);
    return { view, edges, box, grids, score: grids[0] ? gridScore(edges, grids[0]) : -Infinity };
  };
  let best = look(corners.map(([x, y]) => [Math.round(x), Math.round(y)]));
  for (let round = 0; round < 2 && best.grids[0]; round++) {
    const next = look(squared(best, best.grids[0]));
    if (next.score <= best.score + 0.03 * Math.abs(best.score)) break;
    best = next;
  }
  return best;
}

function boardIn({ pixels, margin }: Straightened): Box {
  return { x: [margin, pixels.width - margin], y: [margin, pixels.height - margin] };
}

/** The corners at which the sides meet, if each half of the board is measured by itself. */
function squared({ view, edges }: Located, grid: Grid): Corners {
  const ends = (axis: "x" | "y", other: "x" | "y") => {
    const [from, to] = extentOf(grid[other]);
    const halves: Span[] = [
      [from, (from + to) / 2],
      [(from + to) / 2, to],
    ];
    const [first, second] = halves.map((half) => slid(edges[axis], grid[axis], half)) as [
      Span,
      Span,
    ];
    const beyond = (near: Span, far: Span): Span => [
      1.5 * near[0] - far[0] / 2,
      1.5 * near[1] - far[1] / 2,
    ];
    return [beyond(first, second), beyond(second, first)] as const;
  };
  const [[top, bottom], [left, right]] = [ends("x", "y"), ends("y", "x")];
  return [
    view.toOriginal(top[0], left[0]),
    view.toOriginal(top[1], right[0]),
    view.toOriginal(bottom[1], right[1]),
    view.toOriginal(bottom[0], left[1]),
  ];
}

/** The extent near a comb's own that puts its lines on the sharpest steps along `span`. */
function slid(edges: EdgeMap["x"], comb: Comb, span: Span): Span {
  const [from, to] = extentOf(comb);
  const reach = Math.ceil(0.015 * (to - from));
  let [best, most]: [Span, number] = [[from, to], 0];
  for (let start = from - reach; start <= from + reach; start++) {
    for (let end = to - reach; end <= to + reach; end++) {
      const { pitch, tile } = spread([start, end], comb.count, comb.tile / comb.pitch);
      let total = 0;
      for (let index = 0; index < comb.count; index++) {
        total +=
          edges.step(start + index * pitch, span) + edges.step(start + index * pitch + tile, span);
      }
      if (total > most) [best, most] = [[start, end], total];
    }
  }
  return best;
}

/** The corners of a box of a view, in the original's pixels. */
export function cornersOf({ toOriginal }: View, { x, y }: Box): Corners {
  return [
    toOriginal(x[0], y[0]),
    toOriginal(x[1], y[0]),
    toOriginal(x[1], y[1]),
    toOriginal(x[0], y[1]),
  ];
}
