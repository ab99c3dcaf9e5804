// Where a puzzle may lie in a screenshot, and where its tiles may lie in the finished picture.

import { type Comb, extentOf, spread } from "./combs.js";
import { type EdgeMap, edgeMap } from "./edges.js";
import { measured } from "./gaps.js";
import { type Counts, findGrids, type Grid, gridScore, gridsFilling } from "./grids.js";
import type { Cut } from "./match.js";
import { type Box, Patches, type Span } from "./patches.js";
import type { Corners, Pixels } from "./types.js";
import { type Straightened, shrunk, straightened, type View } from "./view.js";

/** A view of a picture with the grids that it may hold, the likeliest first. */
export interface Located {
  view: View;
  edges: EdgeMap;
  grids: Grid[];
}

/** A larger picture is shrunk first. A screen of 1920x1200 is not. */
const MOST_PIXELS = 2_400_000;

export function locate(picture: Pixels, counts: Counts): Located {
  const view = shrunk(picture, MOST_PIXELS);
  const edges = edgeMap(view.pixels);
  return { view, edges, grids: findGrids(edges, counts) };
}

/** Starts from corners that may be a little off, and moves them while the grid gets clearer. */
export function locateWithin(picture: Pixels, corners: Corners, counts: Counts): Located {
  const look = (tried: Corners) => {
    const view = straightened(picture, tried);
    const edges = edgeMap(view.pixels);
    const grids = gridsFilling(edges, boardIn(view), counts);
    return { view, edges, grids, score: grids[0] ? gridScore(edges, grids[0]) : -Infinity };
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

/** The finished picture, which may be bare or a screenshot itself. */
export class Finished {
  readonly #pixels: Pixels;
  readonly #patches: Patches;
  #located: Located | undefined;

  constructor(picture: Pixels) {
    this.#pixels = shrunk(picture, MOST_PIXELS).pixels;
    this.#patches = new Patches(this.#pixels);
  }

  /** As a bare picture: whole, or cropped to the board's shape; cut apart, or behind the gaps. */
  bareCuts({ x, y }: Grid): Cut[] {
    const { width, height } = this.#pixels;
    const shape = (x.count * x.tile) / (y.count * y.tile);
    const middle = (length: number, kept: number): Span =>
      kept < length ? [(length - kept) / 2, (length + kept) / 2] : [0, length];
    const frames: Box[] = [{ x: [0, width], y: [0, height] }];
    if (Math.abs(Math.log(width / height / shape)) > 0.04) {
      const [across, down] = [Math.min(width, height * shape), Math.min(height, width / shape)];
      frames.push(
        { x: middle(width, across), y: middle(height, down) },
        { x: [0, across], y: [0, down] },
      );
    }
    return frames.map((frame) => this.#cut(spread(frame.x, x.count), spread(frame.y, y.count)));
  }

  /** As a screenshot: its own grids of the same size, or the same place on the same `screen`. */
  screenCuts(grid: Grid, screen?: Pixels): Cut[] {
    this.#located ??= locate(this.#pixels, {});
    const { edges, grids } = this.#located;
    const sameSize = grids.filter(
      ({ x, y }) => x.count === grid.x.count && y.count === grid.y.count,
    );
    const cuts = sameSize
      .slice(0, 2)
      .map((found) => measured(edges, found).grid)
      .map(({ x, y }) => this.#cut(x, y));
    const sameScreen =
      screen?.width === this.#pixels.width && screen.height === this.#pixels.height;
    return sameScreen ? [...cuts, this.#cut(grid.x, grid.y)] : cuts;
  }

  #cut(x: Comb, y: Comb): Cut {
    return { patches: this.#patches, grid: { x, y } };
  }
}
