// Matches the cells to the finished picture. Both are shrunk to patches, and the assignment with
// the least total distance is taken; the cell that is left over is the blank. Each assignment
// then improves the light and the alignment for the next.

import {
  type Arrangement,
  areAlike,
  type Cells,
  FINE,
  isBusy,
  lookAlikes,
  pairsOf,
} from "./arrangement.js";
import { assign } from "./assignment.js";
import { type Comb, type Grid, teeth } from "./combs.js";
import { distance, trust } from "./distance.js";
import { type Pair, relit } from "./lighting.js";
import { cheapest, Matrix, mean, median, range, sum } from "./numbers.js";
import { boxes, type Patch, type Patches, texture } from "./patches.js";

/** A guess at where the tiles lie in the finished picture. */
export interface Cut {
  patches: Patches;
  grid: Grid;
}

/** The side of a patch for choosing among guesses and for aligning. */
const COARSE = 6;

/** Squared distances below this are lost in rounding. */
const ROUNDING = 1.5;

/** Above these misfits every cell is in doubt, and the pictures have nothing to do with each other. */
export const POOR_FIT = 0.2;
export const NO_FIT = 0.4;

/** The cells against one cut, at one size of patch. */
export class Match {
  readonly cells: Cells;
  readonly cut: Cut;
  readonly cellAt: number[];
  /** The mean distance of the matched pairs, over that of all pairs: 0 for a perfect fit. */
  readonly misfit: number;
  readonly #side: number;
  readonly #seen: Patch[];
  readonly #wanted: Patch[];
  readonly #weights: Float32Array;
  /** From each cell to each place. */
  readonly #costs: Matrix;

  /** An `earlier` assignment tells the light, and which parts of a tile are to be trusted. */
  constructor(cells: Cells, cut: Cut, side = COARSE, earlier?: number[]) {
    this.cells = cells;
    this.cut = cut;
    this.#side = side;
    this.#wanted = cutUp(cut, side);
    const raw = cells.faces.map((face) => cells.patches.patch(face, side));
    const pairs = earlier && this.#pairs(earlier, this.#wanted);
    this.#seen = pairs ? relit(raw, cells.width, pairs) : raw;
    this.#weights = pairs ? trust(this.#seen, pairs, side) : new Float32Array(side * side).fill(1);
    this.#costs = new Matrix(raw.length, (cell, place) =>
      place === cells.blankHome
        ? 0
        : distance(
            this.#seen[cell] as Patch,
            this.#wanted[place] as Patch,
            this.#weights,
            pairs ? 0 : 0.7,
          ),
    );
    this.cellAt = assign(this.#costs);
    const matched = sum(this.cellAt.map((cell, place) => this.#costs.get(cell, place)));
    const blank = this.cellAt[cells.blankHome];
    const typical = sum(
      this.cellAt.map((cell) => (cell === blank ? 0 : mean(this.#costs.row(cell)))),
    );
    // A few tiles fit something in any picture.
    this.misfit = ((matched + ROUNDING) / (typical + ROUNDING)) * Math.max(1, 9 / raw.length) ** 2;
  }

  /** A better match from this one. */
  refined(): Match {
    let match = new Match(this.cells, this.cut, COARSE, this.cellAt);
    for (const steps of [
      [0.08, 0.04],
      [0.03, 0.015, 0.007],
    ]) {
      match = new Match(this.cells, match.#aligned(steps), COARSE, match.cellAt);
    }
    return new Match(this.cells, match.cut, FINE, match.cellAt);
  }

  arrangement(): Arrangement {
    const { cellAt, misfit } = this;
    const { blankHome } = this.cells;
    const cellOf = (place: number) => cellAt[place] ?? 0;
    const cost = (from: number, to: number) => this.#costs.get(cellOf(from), to);
    const alike = lookAlikes(this.#wanted, blankHome).map((places) => places.map(cellOf));
    const usual = median(cellAt.map((_, place) => cost(place, place)));
    /** What an exchange loses, as a share of what the match leaves unexplained. */
    const margin = ([a, b]: [number, number]) => {
      const kept = cost(a, a) + cost(b, b);
      return (cost(a, b) + cost(b, a) - kept) / (kept + ROUNDING);
    };
    const pairs = pairsOf(cellAt.length);
    const close = pairs.filter(
      ([a, b]) => margin([a, b]) < 0.6 && !areAlike(alike, cellOf(a), cellOf(b)),
    );
    const strangers = range(cellAt.length).filter((place) => {
      const own = cost(place, place);
      return (
        misfit > POOR_FIT || (own > 5 * usual + 30 && own > 0.2 * median(this.#costs.column(place)))
      );
    });
    // If the game leaves out another piece than the goal does, a tile is taken for the blank.
    const busy = isBusy(this.#seen.map(texture), cellOf(blankHome));
    const places = [
      ...close.flat(),
      ...strangers,
      ...(busy || strangers.length ? [blankHome] : []),
    ];
    const closest = cheapest(
      pairs.filter((pair) => !pair.includes(blankHome)),
      margin,
    );
    return {
      cellAt,
      alike,
      doubtful: new Set(places.map(cellOf)),
      closest,
      isClose: margin(closest) < 0.6,
    };
  }

  #pairs(cellAt: number[], wanted: Patch[]): Pair[] {
    return cellAt.flatMap((cell, place): Pair[] =>
      place === this.cells.blankHome ? [] : [[cell, wanted[place] as Patch]],
    );
  }

  /** Moves the cut's sides and narrows its tiles, by shares of the pitch, while the fit improves. */
  #aligned(steps: number[]): Cut {
    const { patches } = this.cut;
    const loss = (grid: Grid) => {
      const pairs = this.#pairs(this.cellAt, cutUp({ patches, grid }, this.#side));
      return sum(
        pairs.map(([cell, wanted]) =>
          distance(this.#seen[cell] as Patch, wanted, this.#weights, 0),
        ),
      );
    };
    let { grid } = this.cut;
    let least = loss(grid);
    for (const step of steps.flatMap((each) => [each, each])) {
      for (const axis of ["x", "y"] as const) {
        for (const nudge of NUDGES) {
          for (const sign of [1, -1]) {
            const tried = { ...grid, [axis]: nudge(grid[axis], sign * step * grid[axis].pitch) };
            const tries = loss(tried);
            if (tries >= least) continue;
            [grid, least] = [tried, tries];
            break;
          }
        }
      }
    }
    return { patches, grid };
  }
}

const NUDGES: ((comb: Comb, by: number) => Comb)[] = [
  (comb, by) => ({ ...comb, start: comb.start + by }),
  (comb, by) => ({ ...comb, start: comb.start + by, tile: comb.tile - 2 * by }),
  (comb, by) => {
    const less = (2 * by) / comb.count;
    return { ...comb, start: comb.start + by, pitch: comb.pitch - less, tile: comb.tile - less };
  },
];

function cutUp({ patches, grid }: Cut, side: number): Patch[] {
  return boxes(teeth(grid.x), teeth(grid.y)).map((box) => patches.patch(box, side));
}
