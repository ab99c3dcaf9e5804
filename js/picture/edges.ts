// How sharply the colour changes across the straight lines of a picture. Line `n` of an axis runs
// between its pixels `n - 1` and `n`.

import { clamp } from "./numbers.js";
import type { Span } from "./patches.js";
import type { Pixels } from "./types.js";

/** The step for each difference of colour. The root keeps one bright spot from making a line. */
const STEPS = Uint8Array.from({ length: 766 }, (_, gap) => 8 * Math.sqrt(Math.max(0, gap - 2)));

/** Added to both steps of a contrast, so that faint noise has none. */
const NOISE = 14;

/** The lines that cross one axis. */
export class Edges {
  /** The number of pixels along the axis, and along each line. */
  readonly length: number;
  readonly breadth: number;
  /** Running sums of the steps along each line. */
  readonly #sums: Int32Array;

  constructor({ width, height, data }: Pixels, axis: "x" | "y") {
    const [length, breadth] = axis === "x" ? [width, height] : [height, width];
    const [next, beside] = axis === "x" ? [4, 4 * width] : [4 * width, 4];
    const sums = new Int32Array(length * (breadth + 1));
    for (let along = 0; along < breadth; along++) {
      for (let line = 1, at = along * beside; line < length; line++, at += next) {
        const gap =
          Math.abs((data[at] ?? 0) - (data[at + next] ?? 0)) +
          Math.abs((data[at + 1] ?? 0) - (data[at + next + 1] ?? 0)) +
          Math.abs((data[at + 2] ?? 0) - (data[at + next + 2] ?? 0));
        const before = along * length + line;
        sums[before + length] = (sums[before] ?? 0) + (STEPS[gap] ?? 0);
      }
    }
    this.length = length;
    this.breadth = breadth;
    this.#sums = sums;
  }

  /** The mean step across a stretch of a line. */
  step(line: number, span: Span): number {
    const at = clamp(Math.round(line), 1, this.length - 1);
    const from = clamp(Math.round(span[0]), 0, this.breadth - 1);
    const to = clamp(Math.round(span[1]), from + 1, this.breadth);
    const sums = this.#sums;
    return (
      ((sums[to * this.length + at] ?? 0) - (sums[from * this.length + at] ?? 0)) / (to - from)
    );
  }

  /** The step across every line, with `more` lines at each end that repeat the outermost. */
  steps(span: Span, more: number): Float64Array {
    const steps = new Float64Array(this.length + 2 * more + 1);
    for (let at = 0; at < steps.length; at++) steps[at] = this.step(at - more, span);
    return steps;
  }

  /** The step across the sharpest of a line and its two neighbours. */
  peak(line: number, span: Span): number {
    return Math.max(this.step(line - 1, span), this.step(line, span), this.step(line + 1, span));
  }
}

/** How far a step stands out from a calm one: 0 if not at all, and less than 1. */
export function contrast(step: number, calm: number): number {
  return 1 - (calm + NOISE) / (step + NOISE);
}

/** The lines that cross each axis. */
export interface EdgeMap {
  x: Edges;
  y: Edges;
}

export function edgeMap(pixels: Pixels): EdgeMap {
  return { x: new Edges(pixels, "x"), y: new Edges(pixels, "y") };
}
