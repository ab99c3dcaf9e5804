// `slidewise/picture`: from a screenshot to a board.

import { type Board, isSolvable } from "../index.js";
import { type Arrangement, exchanged } from "./arrangement.js";
import { readByEdges, readByMatch } from "./choice.js";
import { extentOf } from "./combs.js";
import { cornersOf, locate, locateWithin } from "./locate.js";
import { checked } from "./options.js";
import type { PictureOptions, Pixels, Reading } from "./types.js";

export type * from "./types.js";

/**
 * Reads the board in a screenshot or a photo. With the finished picture it matches the tiles to it,
 * and without it puts them together by their edges. Have `doubtful` cells checked by eye.
 *
 * @example const { board, alike } = readPicture(screenshot, { finished });
 * @throws {PuzzleError} `invalid-board` if it shows no puzzle, or none of the finished picture.
 */
export function readPicture(screenshot: Pixels, options?: PictureOptions): Reading {
  const given = checked(screenshot, options);
  const { corners, finished } = given;
  const located = corners ? locateWithin(screenshot, corners, given) : locate(screenshot, given);
  const [{ goal, grid, faces }, arrangement] = finished
    ? readByMatch(located, given, finished)
    : readByEdges(located, given);
  return {
    ...numbered(arrangement, goal),
    corners: cornersOf(located.view, { x: extentOf(grid.x), y: extentOf(grid.y) }),
    cells: faces.map((face) => cornersOf(located.view, face)),
  };
}

/** Numbers the cells by the goal. A game's board can be solved, so one that cannot is in doubt. */
function numbered(
  arrangement: Arrangement,
  goal: Board,
): Pick<Reading, "board" | "alike" | "doubtful"> {
  const { cellAt, alike, doubtful, closest, isClose } = arrangement;
  let tiles = cellAt.map((_, cell) => goal.tiles[cellAt.indexOf(cell)] ?? 0);
  if (!isSolvable({ ...goal, tiles }, goal)) {
    const pair = (alike[0] ?? closest.map((place) => cellAt[place])) as [number, number];
    if (!alike[0]) for (const cell of pair) doubtful.add(cell);
    if (alike[0] || isClose) tiles = exchanged(tiles, pair);
  }
  const ascending = (values: Iterable<number>) => [...values].sort((a, b) => a - b);
  return {
    board: { width: goal.width, height: goal.height, tiles },
    alike: alike.map((cells) => ascending(cells.map((cell) => tiles[cell] ?? 0))),
    doubtful: ascending(doubtful),
  };
}
