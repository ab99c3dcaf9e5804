// Small copies of any part of a picture, read from a summed-area table (Crow, 1984).

import { clamp } from "./numbers.js";
import type { Pixels } from "./types.js";

/** A stretch of one axis, in pixels. */
export type Span = [from: number, to: number];

export interface Box {
  x: Span;
  y: Span;
}

/** Mean colours row by row, three numbers each. */
export type Patch = Float32Array;

/** Where the columns and the rows cross, row by row. */
export function boxes(columns: Span[], rows: Span[]): Box[] {
  return rows.flatMap((y) => columns.map((x) => ({ x, y })));
}

export class Patches {
  readonly width: number;
  readonly height: number;
  /** For each corner of a pixel, the sums of all the colours above it and to its left. */
  readonly #sums: Int32Array;

  constructor({ width, height, data }: Pixels) {
    const stride = 3 * (width + 1);
    const sums = new Int32Array(stride * (height + 1));
    for (let y = 0; y < height; y++) {
      for (let channel = 0; channel < 3; channel++) {
        let row = 0;
        for (let x = 0, to = (y + 1) * stride + 3 + channel; x < width; x++, to += 3) {
          row += data[4 * (y * width + x) + channel] ?? 0;
          sums[to] = row + (sums[to - stride] ?? 0);
        }
      }
    }
    this.width = width;
    this.height = height;
    this.#sums = sums;
  }

  /** A box at `across` by `down` samples. What lies off the picture repeats its border. */
  patch(box: Box, across: number, down = across): Patch {
    const [stepX, stepY] = [(box.x[1] - box.x[0]) / across, (box.y[1] - box.y[0]) / down];
    const patch = new Float32Array(3 * across * down);
    for (let row = 0, to = 0; row < down; row++) {
      const top = clamp(box.y[0] + row * stepY, 0, this.height - 0.1);
      const bottom = clamp(box.y[0] + (row + 1) * stepY, top + 0.1, this.height);
      for (let column = 0; column < across; column++) {
        const left = clamp(box.x[0] + column * stepX, 0, this.width - 0.1);
        const right = clamp(box.x[0] + (column + 1) * stepX, left + 0.1, this.width);
        const area = (right - left) * (bottom - top);
        for (let channel = 0; channel < 3; channel++) {
          const lower = this.#sum(right, bottom, channel) - this.#sum(left, bottom, channel);
          const upper = this.#sum(right, top, channel) - this.#sum(left, top, channel);
          patch[to++] = (lower - upper) / area;
        }
      }
    }
    return patch;
  }

  #sum(x: number, y: number, channel: number): number {
    const sums = this.#sums;
    const stride = 3 * (this.width + 1);
    const column = Math.min(x | 0, this.width - 1);
    const row = Math.min(y | 0, this.height - 1);
    const at = row * stride + 3 * column + channel;
    const part = x - column;
    const upper = (sums[at] ?? 0) * (1 - part) + (sums[at + 3] ?? 0) * part;
    const lower = (sums[at + stride] ?? 0) * (1 - part) + (sums[at + stride + 3] ?? 0) * part;
    return upper + (lower - upper) * (y - row);
  }
}

/** The mean difference between a patch's colours and their mean. A blank has little. */
export function texture(patch: Patch): number {
  const means = [0, 1, 2].map((channel) => {
    const total = patch.reduce((all, value, at) => (at % 3 === channel ? all + value : all), 0);
    return (3 * total) / patch.length;
  });
  return (
    patch.reduce((all, value, at) => all + Math.abs(value - (means[at % 3] ?? 0)), 0) / patch.length
  );
}
