// `slidewise/picture`: from a screenshot to a board. The reader is a wasm of its own.

import { __wbg_reset_state, initSync, readPicture as read } from "#picture";
import base64 from "#wasm/picture.wasm";
import { Engine } from "../engine.js";
import { compiler } from "../module.js";
import { checked } from "./options.js";
import type { PictureOptions, Pixels, Reading } from "./types.js";

export type * from "./types.js";

/** A wasm's memory never shrinks, so after pictures of more bytes than a screen has it is replaced. */
const MOST_BYTES_KEPT = 16_000_000;

const engine = new Engine({ initSync, __wbg_reset_state }, compiler(base64));

/**
 * Reads the board in a screenshot or a photo. Tiles with numbers are read by them. Others are matched
 * to the finished picture, or put together by their edges. Have `doubtful` cells checked by eye.
 *
 * @example const { board, alike, doubtful } = readPicture(screenshot);
 * @throws {PuzzleError} `invalid-board` if it shows no puzzle, or none of the finished picture.
 */
export function readPicture(screenshot: Pixels, options?: PictureOptions): Reading {
  const { image, finished, goal, grid } = checked(screenshot, options);
  try {
    return engine.call(() => read(image, finished, goal, grid));
  } finally {
    if (image.data.length + (finished?.data.length ?? 0) > MOST_BYTES_KEPT) engine.renew();
  }
}
