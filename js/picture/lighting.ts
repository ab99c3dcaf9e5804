// Takes dimming, tint and uneven light out of a screenshot or a photo, once it is roughly known
// which tile is which. Each colour gets an offset, and a gain that varies smoothly over the board.

import { range } from "./numbers.js";
import type { Patch } from "./patches.js";

/** A cell's patch, and the patch of the finished picture that it is taken to show. */
export type Pair = [cell: number, wanted: Patch];

/** The cells' patches as the finished picture would show them. The board is `width` cells wide. */
export function relit(cells: Patch[], width: number, pairs: Pair[]): Patch[] {
  const terms = (cell: number, value: number) => {
    const u = ((cell % width) + 0.5) / width - 0.5;
    const v = ((Math.floor(cell / width) + 0.5) * width) / cells.length - 0.5;
    return [100, value, value * u, value * v, value * (u * u + v * v)];
  };
  const lit = cells.map((patch) => patch.slice());
  for (let channel = 0; channel < 3; channel++) {
    const fit = new LeastSquares(5);
    for (const [cell, wanted] of pairs) {
      const patch = cells[cell] as Patch;
      for (let at = channel; at < patch.length; at += 3) {
        const miss = (wanted[at] ?? 0) - (patch[at] ?? 0);
        fit.add(terms(cell, patch[at] ?? 0), miss, 1 / (1 + (miss / 60) ** 2));
      }
    }
    const factors = fit.solve();
    for (const [cell, patch] of lit.entries()) {
      for (let at = channel; at < patch.length; at += 3) {
        const value = patch[at] ?? 0;
        patch[at] = terms(cell, value).reduce(
          (all, term, index) => all + term * (factors[index] ?? 0),
          value,
        );
      }
    }
  }
  return lit;
}

/** The weights of terms whose sum comes nearest to some targets, from the normal equations. */
class LeastSquares {
  readonly #rows: Float64Array[];

  constructor(terms: number) {
    // The diagonal holds a weight at zero unless the samples say otherwise.
    this.#rows = range(terms).map((row) => new Float64Array(terms + 1).fill(2000, row, row + 1));
  }

  add(terms: number[], target: number, weight: number): void {
    for (let index = 0; index < terms.length; index++) {
      const row = this.#rows[index] as Float64Array;
      const scale = weight * (terms[index] ?? 0);
      for (let at = 0; at < terms.length; at++) row[at] = (row[at] ?? 0) + scale * (terms[at] ?? 0);
      row[terms.length] = (row[terms.length] ?? 0) + scale * target;
    }
  }

  solve(): number[] {
    for (const [index, pivot] of this.#rows.entries()) {
      for (const row of this.#rows.filter((other) => other !== pivot)) {
        const scale = (row[index] ?? 0) / (pivot[index] ?? 1);
        row.set(row.map((value, at) => value - scale * (pivot[at] ?? 0)));
      }
    }
    return this.#rows.map((row, index) => (row.at(-1) ?? 0) / (row[index] ?? 1));
  }
}
