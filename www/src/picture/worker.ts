// The script `reader.js`, which runs in a worker: reads a screenshot in as many ways as it takes.

import type { PuzzleError } from "slidewise";
import { type Corners, type PictureOptions, type Pixels, readPicture } from "slidewise/picture";
import { serve } from "../background.js";
import { readingScale } from "./files.js";
import { inOrder, type Pieces, piecesOf } from "./pieces.js";

/** Why the finished picture was not used: it is another's, or it shows the tiles as they lie. */
export type Misfit = "other" | "same";

interface Found {
  readonly pieces: Pieces;
  readonly corners: Corners;
  readonly misfit?: Misfit | undefined;
}

/** What was found, or else why nothing was. */
type Outcome = Found | string;

/** Tries each guess at the grid, with the finished picture and then without, until one reads. */
export function readGame(
  given: ImageBitmap,
  whole: ImageBitmap | undefined,
  guesses: PictureOptions[],
): Outcome {
  const screenshot = pixelsOf(given);
  const readWith = (finished?: Pixels) => {
    let outcome: Outcome = "";
    for (const guess of guesses) {
      outcome = read(screenshot, { ...guess, finished });
      if (typeof outcome !== "string") return withBestCorner(outcome, screenshot, finished);
    }
    return outcome;
  };
  if (!whole) return readWith();
  const matched = readWith(pixelsOf(whole));
  if (typeof matched !== "string" && !liesFinished(matched.pieces)) return matched;
  const alone = readWith();
  const misfit = typeof matched === "string" ? "other" : "same";
  return typeof alone === "string" ? alone : { ...alone, misfit };
}

serve(readGame);

function pixelsOf(bitmap: ImageBitmap): Pixels {
  const scale = readingScale(bitmap);
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser has no memory left for the picture");
  // What is transparent would read as black, and hide black numbers.
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

function read(screenshot: Pixels, options: PictureOptions, blankHome?: number): Outcome {
  try {
    const reading = readPicture(screenshot, options);
    return { pieces: piecesOf(reading, blankHome), corners: reading.corners };
  } catch (error) {
    const { code, message } = error as PuzzleError;
    if (code === "invalid-board") return message;
    throw error;
  }
}

/** Matched to itself, a screenshot has each piece in place, but for a doubtful one in the blank's. */
function liesFinished({ kind, cellAt, doubtful }: Pieces): boolean {
  const astray = cellAt.filter((cell, place) => cell !== place).length;
  return kind === "picture" && astray <= (doubtful.length > 0 ? 2 : 0);
}

/** Most games leave out the last piece. If that leaves doubts, another corner may leave none. */
function withBestCorner(found: Found, screenshot: Pixels, finished: Pixels | undefined): Found {
  const { kind, width, height, doubtful } = found.pieces;
  if (kind === "numbers" || doubtful.length === 0) return found;
  for (const home of [0, width - 1, width * (height - 1)]) {
    const goal = inOrder(width, height, home);
    const other = read(screenshot, { finished, corners: found.corners, goal }, home);
    if (typeof other === "string" || other.pieces.kind !== kind) continue;
    if (other.pieces.doubtful.length <= doubtful.length / 4) return other;
  }
  return found;
}
