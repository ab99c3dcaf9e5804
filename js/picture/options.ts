// Checks the types of what a caller gives, before it is narrowed or copied into the wasm.

import { PuzzleError } from "../error.js";
import { goalInput } from "../input.js";
import type { Corners, PictureOptions, Pixels } from "./types.js";

/** The wasm has the same limits. */
const MOST_PIXELS = 64_000_000;
const LONGEST_SIDE = 16_384;
const MOST_TILES_A_SIDE = 16;

/** The arguments of the wasm's reader. */
export function checked(screenshot: Pixels, options: PictureOptions | undefined) {
  const image = pixels("the screenshot", screenshot, "invalid-board");
  if (options !== undefined && (typeof options !== "object" || options === null)) {
    throw new PuzzleError("invalid-option", "the options must be an object");
  }
  const { finished, corners, goal, width, height } = options ?? {};
  return {
    image,
    finished: finished === undefined ? undefined : pixels("finished", finished, "invalid-option"),
    grid: { width: side("width", width), height: side("height", height), corners: points(corners) },
    goal: goal === undefined || goal === null ? undefined : goalInput(goal),
  };
}

/** The wasm reads only these three fields of an `ImageData`, a class that Node lacks. */
function pixels(name: string, given: Pixels, code: PuzzleError["code"]): ImageData {
  const { width = 0, height = 0, data }: Partial<Pixels> = given ?? {};
  const hasSides = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (hasSides && (width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE)) {
    const limit = `${MOST_PIXELS / 1e6} million pixels, and ${LONGEST_SIDE} on a side`;
    throw new PuzzleError("too-large", `${name} is ${width}x${height}: it may have ${limit}`);
  }
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  if (hasSides && isBytes && data.length === 4 * width * height) {
    return { width, height, data } as ImageData;
  }
  throw new PuzzleError(code, `${name} must have a width, a height and data of four bytes a pixel`);
}

function side(name: string, count: number | undefined): number | undefined {
  if (count === undefined) return count;
  if (Number.isInteger(count) && count >= 2 && count <= MOST_TILES_A_SIDE) return count;
  const isNumber = typeof count === "number";
  const given = isNumber ? count : `a value of type ${typeof count}`;
  throw new PuzzleError(
    isNumber && count > MOST_TILES_A_SIDE ? "too-large" : "invalid-option",
    `${name} must be a whole number from 2 to ${MOST_TILES_A_SIDE}, not ${given}`,
  );
}

function points(corners: Corners | undefined): Corners | undefined {
  if (corners === undefined) return corners;
  const isPoint = (point: unknown) =>
    Array.isArray(point) && point.length === 2 && [...point].every(Number.isFinite);
  if (Array.isArray(corners) && corners.length === 4 && [...corners].every(isPoint)) {
    return corners.map(([x, y]) => [x, y]);
  }
  throw new PuzzleError("invalid-option", "corners must be four points, each [x, y]");
}
