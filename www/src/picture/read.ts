// What the worker does with a screenshot: reads it in as many ways as it takes.

import { PuzzleError } from "slidewise";
import { type Corners, type PictureOptions, type Pixels, readPicture } from "slidewise/picture";
import { inOrder, type Pieces, piecesOf } from "./pieces.js";

export interface Found {
  readonly pieces: Pieces;
  readonly corners: Corners;
  /** Whether the tiles were matched to the finished picture. */
  readonly matched: boolean;
}

/** Tries each guess at the grid, with the finished picture and then without, until one reads. */
export function readGame(
  screenshot: Pixels,
  finished: Pixels | undefined,
  guesses: PictureOptions[],
): Found | undefined {
  for (const picture of new Set([finished, undefined])) {
    for (const guess of guesses) {
      const found = read(screenshot, { ...guess, finished: picture });
      if (found) return withBestCorner(found, screenshot, picture);
    }
  }
  return undefined;
}

function read(screenshot: Pixels, options: PictureOptions, blankHome?: number): Found | undefined {
  try {
    const reading = readPicture(screenshot, options);
    const pieces = piecesOf(reading, blankHome ?? reading.cells.length - 1);
    return { pieces, corners: reading.corners, matched: options.finished !== undefined };
  } catch (error) {
    if (error instanceof PuzzleError && error.code === "invalid-board") return undefined;
    throw error;
  }
}

/** Most games leave out the last piece. If that leaves doubts, another corner may leave none. */
function withBestCorner(found: Found, screenshot: Pixels, finished: Pixels | undefined): Found {
  const { width, height, doubtful } = found.pieces;
  if (doubtful.length === 0) return found;
  for (const home of [0, width - 1, width * (height - 1)]) {
    const goal = inOrder(width, height, home);
    const other = read(screenshot, { finished, corners: found.corners, goal }, home);
    if (other && other.pieces.doubtful.length <= doubtful.length / 4) return other;
  }
  return found;
}
