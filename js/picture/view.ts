// A picture shrunk or straightened for reading, with the way back to the original's pixels.

import { clamp } from "./numbers.js";
import type { Corners, Pixels } from "./types.js";

export type Point = Corners[number];

export interface View {
  pixels: Pixels;
  /** Where a point of the view lies in the original. */
  toOriginal(x: number, y: number): Point;
}

/** A straightened board, with this much around it on every side. */
export interface Straightened extends View {
  margin: number;
}

/** A board that is longer than this is shrunk before it is straightened. */
const LONGEST_BOARD = 900;

/** Shrinks by the least whole factor that leaves at most `most` pixels. */
export function shrunk(original: Pixels, most: number): View {
  const factor = Math.ceil(Math.sqrt((original.width * original.height) / most));
  return { pixels: shrink(original, factor), toOriginal: (x, y) => [x * factor, y * factor] };
}

function shrink(original: Pixels, factor: number): Pixels {
  if (factor <= 1) return original;
  const [width, height] = [Math.ceil(original.width / factor), Math.ceil(original.height / factor)];
  const data = new Uint8ClampedArray(4 * width * height);
  const source = original.data;
  for (let y = 0, to = 0; y < height; y++) {
    const bottom = Math.min(original.height, (y + 1) * factor);
    for (let x = 0; x < width; x++, to += 4) {
      const across = Math.min(factor, original.width - x * factor);
      let [red, green, blue, count] = [0, 0, 0, 0];
      for (let row = y * factor; row < bottom; row++) {
        const first = 4 * (row * original.width + x * factor);
        for (let at = first; at < first + 4 * across; at += 4, count++) {
          red += source[at] ?? 0;
          green += source[at + 1] ?? 0;
          blue += source[at + 2] ?? 0;
        }
      }
      data[to] = red / count;
      data[to + 1] = green / count;
      data[to + 2] = blue / count;
    }
  }
  return { width, height, data };
}

/** Undoes perspective. Upright corners on whole pixels give those very pixels. */
export function straightened(original: Pixels, corners: Corners): Straightened {
  const sides = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % 4] as Point;
    return Math.hypot(nextX - x, nextY - y);
  });
  const [top = 0, right = 0, bottom = 0, left = 0] = sides;
  const factor = Math.ceil(Math.max(...sides) / LONGEST_BOARD);
  const across = Math.ceil((top + bottom) / 2 / factor);
  const down = Math.ceil((left + right) / 2 / factor);
  const margin = Math.ceil(0.05 * Math.min(across, down));
  const project = homography(corners);
  const toOriginal = (x: number, y: number) => project((x - margin) / across, (y - margin) / down);

  const source = shrink(original, factor);
  const [width, height] = [across + 2 * margin, down + 2 * margin];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const point = toOriginal(x + 0.5, y + 0.5);
      const fromX = clamp(point[0] / factor - 0.5, 0, source.width - 1);
      const fromY = clamp(point[1] / factor - 0.5, 0, source.height - 1);
      const [partX, partY] = [fromX % 1, fromY % 1];
      const first = 4 * (Math.floor(fromY) * source.width + Math.floor(fromX));
      for (let channel = 0; channel < 3; channel++) {
        const upper = between(source.data, first + channel, partX);
        const lower = between(source.data, first + channel + 4 * source.width, partX);
        data[to + channel] = upper + (lower - upper) * partY;
      }
    }
  }
  return { pixels: { width, height, data }, toOriginal, margin };
}

function between(data: Uint8ClampedArray, at: number, part: number): number {
  return (data[at] ?? 0) * (1 - part) + (data[at + 4] ?? 0) * part;
}

/** The perspective map from the unit square to four corners (Heckbert, 1989). */
function homography(corners: Corners): (u: number, v: number) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners as [Point, Point, Point, Point];
  const [bendX, bendY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (bendX * (y3 - y2) - (x3 - x2) * bendY) / area;
  const h = ((x1 - x2) * bendY - bendX * (y1 - y2)) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return [
      (x0 + (x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v) / depth,
      (y0 + (y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v) / depth,
    ];
  };
}
