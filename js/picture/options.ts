// Checks what a caller gives, before any of it is read.

import { type Board, type BoardInput, type GoalInput, PuzzleError, parse } from "../index.js";
import { LEAST_PITCH } from "./combs.js";
import type { Corners, PictureOptions, Pixels } from "./types.js";
import type { Point } from "./view.js";

const MOST_PIXELS = 64_000_000;
const LONGEST_SIDE = 16_384;
const MOST_TILES_A_SIDE = 16;

/** The options, with the size that a goal's rows give. */
export function checked(screenshot: Pixels, options: PictureOptions | undefined): PictureOptions {
  checkPixels("the screenshot", screenshot, "invalid-board");
  if (options !== undefined && (typeof options !== "object" || options === null)) {
    throw new PuzzleError("invalid-option", "the options must be an object");
  }
  const { finished, corners, goal, width, height } = options ?? {};
  if (finished !== undefined) checkPixels("finished", finished, "invalid-option");
  checkSide("width", width);
  checkSide("height", height);
  if (corners !== undefined) checkCorners(corners, screenshot);
  const shape = shapeOf(goal, width);
  checkSide("the goal's width", shape?.width);
  checkSide("the goal's height", shape?.height);
  return { finished, corners, goal, width: width ?? shape?.width, height: height ?? shape?.height };
}

/** A name has no shape, and neither has a flat list that is not square. */
function shapeOf(goal: GoalInput | undefined, width: number | undefined): Board | undefined {
  try {
    return parse(goal as BoardInput, { width });
  } catch {
    return undefined;
  }
}

function checkPixels(name: string, pixels: Pixels, code: PuzzleError["code"]): void {
  const { width = 0, height = 0, data }: Partial<Pixels> = pixels ?? {};
  const hasSides = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (hasSides && (width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE)) {
    const limit = `${MOST_PIXELS / 1e6} million pixels, and ${LONGEST_SIDE} on a side`;
    throw new PuzzleError("too-large", `${name} is ${width}x${height}: it may have ${limit}`);
  }
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  if (!hasSides || !isBytes || data.length !== 4 * width * height) {
    throw new PuzzleError(
      code,
      `${name} must have a width, a height and data of four bytes a pixel`,
    );
  }
}

function checkSide(name: string, side: number | undefined): void {
  if (side === undefined || (Number.isInteger(side) && side >= 2 && side <= MOST_TILES_A_SIDE))
    return;
  const isNumber = typeof side === "number";
  throw new PuzzleError(
    isNumber && side > MOST_TILES_A_SIDE ? "too-large" : "invalid-option",
    `${name} must be a whole number from 2 to ${MOST_TILES_A_SIDE}, not ${isNumber ? side : `a value of type ${typeof side}`}`,
  );
}

function checkCorners(corners: Corners, { width, height }: Pixels): void {
  const refuse = (must: string) => new PuzzleError("invalid-option", `corners must ${must}`);
  const isPoint = (point: Point) =>
    Array.isArray(point) && point.length === 2 && [...point].every(Number.isFinite);
  if (!Array.isArray(corners) || corners.length !== 4 || ![...corners].every(isPoint)) {
    throw refuse("be four points, each [x, y]");
  }
  for (const [index, [x, y]] of corners.entries()) {
    if (Math.abs(x / width - 0.5) > 0.6 || Math.abs(y / height - 0.5) > 0.6) {
      throw refuse(`lie on the screenshot, which is ${width}x${height}, unlike [${x}, ${y}]`);
    }
    const [[nextX, nextY], [lastX, lastY]] = [corners[(index + 1) % 4], corners.at(index - 1)] as [
      Point,
      Point,
    ];
    if ((nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) < (2 * LEAST_PITCH) ** 2) {
      throw refuse(
        `go clockwise round a board that is at least ${2 * LEAST_PITCH} pixels on a side`,
      );
    }
  }
}
