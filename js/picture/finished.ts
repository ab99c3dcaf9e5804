// Guesses at where the tiles lie in the finished picture.

import { type Comb, type Grid, spread } from "./combs.js";
import { measured } from "./gaps.js";
import { type Located, locate, MOST_PIXELS } from "./locate.js";
import type { Cut } from "./match.js";
import { type Box, Patches, type Span } from "./patches.js";
import type { Pixels } from "./types.js";
import { shrunk } from "./view.js";

const BORDERS = [0.04, 0.08];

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

  /** As a picture with a border round it. Aligning does the rest. */
  framedCuts({ x, y }: Grid): Cut[] {
    const { width, height } = this.#pixels;
    return BORDERS.map((share) => {
      const border = share * Math.min(width, height);
      return this.#cut(
        spread([border, width - border], x.count),
        spread([border, height - border], y.count),
      );
    });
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
