// The boards of the journeys, and an oracle that does not use the package.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { board, play as playBoard, randomBelow, scramble, standard } from "../support/puzzles.mjs";

/** A board, its first shortest answer, and a link to it. */
export const EXAMPLE = {
  text: "2 3 4 1 5 x 7 6 8",
  tiles: [2, 3, 4, 1, 5, 0, 7, 6, 8],
  moves: "dlurullddrurdllurdr",
  link: "#board=2,3,4/1,5,0/7,6,8",
};

/** A 15-puzzle whose shortest answer has 53 moves. */
export const FIFTEEN = {
  tiles: [14, 4, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 13, 8, 10, 3],
  link: "#board=14,4,15,7/11,12,9,5/6,0,2,1/13,8,10,3",
};

/** A link to a well-mixed square board, which is the same every time. */
export function mixedLink(side) {
  return `#board=${scramble(standard(side), 40 * side ** 3, randomBelow(side)).tiles}`;
}

/** The path of a picture to cut into tiles. */
export const PICTURE = fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url));

/** A link whose replay outlasts any test. */
export const ENDLESS_LINK = `${EXAMPLE.link}&moves=${"lr".repeat(5000)}`;

/** The tiles of the standard goal. */
export function inOrder(cells) {
  return standard(cells, 1).tiles;
}

/** The tiles after some moves of the blank. */
export function play(tiles, width, moves) {
  const after = playBoard(board(width, tiles), moves);
  assert.ok(after, "a move leaves the board");
  return after.tiles;
}
