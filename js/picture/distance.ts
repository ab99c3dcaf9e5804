// How far a cell's patch is from a piece of the finished picture.

import type { Pair } from "./lighting.js";
import { median, range, sum } from "./numbers.js";
import type { Patch } from "./patches.js";

/** A squared distance between two colours counts for no more than this, as under a pointer. */
const OUTLIER = 80 ** 2;

/** The mean squared distance of two patches, less a `pardon` share of their mean difference. */
export function distance(a: Patch, b: Patch, weights: Float32Array, pardon: number): number {
  let shift = 0;
  if (pardon) for (let at = 0; at < a.length; at++) shift += (a[at] ?? 0) - (b[at] ?? 0);
  shift *= pardon / a.length;
  let total = 0;
  for (let sample = 0, at = 0; at < a.length; sample++, at += 3) {
    const red = (a[at] ?? 0) - (b[at] ?? 0) - shift;
    const green = (a[at + 1] ?? 0) - (b[at + 1] ?? 0) - shift;
    const blue = (a[at + 2] ?? 0) - (b[at + 2] ?? 0) - shift;
    const square = red * red + green * green + blue * blue;
    total += ((weights[sample] ?? 0) * square * OUTLIER) / (square + OUTLIER);
  }
  return total / weights.length;
}

/** A weight for each part of a tile: low where most tiles miss, as under a number or a bevel. */
export function trust(seen: Patch[], pairs: Pair[], side: number): Float32Array {
  const misses = range(side * side).map((sample) =>
    median(
      pairs.map(([cell, wanted]) =>
        sum(
          [0, 1, 2].map((channel) => {
            const at = 3 * sample + channel;
            return ((seen[cell]?.[at] ?? 0) - (wanted[at] ?? 0)) ** 2;
          }),
        ),
      ),
    ),
  );
  const usual = 3 * median(misses) + 30;
  return Float32Array.from(misses, (miss) => Math.min(1, usual / miss) ** 2);
}
