// The types of the public interface.

import type { Board, GoalInput } from "../types.js";

/** A picture, four bytes to a pixel in the order red, green, blue and alpha, as in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Four corners in pixels, clockwise from the top left. */
export type Corners = [x: number, y: number][];

/** What is known about a screenshot. */
export interface PictureOptions {
  /** For tiles with no numbers: the whole picture, or a screenshot of the solved puzzle. */
  finished?: Pixels | undefined;
  /** The number of columns. It is found if left out. */
  width?: number | undefined;
  /** The number of rows. It is found if left out. */
  height?: number | undefined;
  /** The outer corners of the tiles. They are found if left out, but for a slanted picture puzzle. */
  corners?: Corners | undefined;
  /** How the finished picture is numbered. Default: `standard`. */
  goal?: GoalInput | undefined;
}

/** What a screenshot shows. */
export interface Reading {
  /** Whether the tiles were told apart by their numbers, or as pieces of a picture. */
  kind: "numbers" | "picture";
  board: Board;
  /** The outer corners of the tiles. */
  corners: Corners;
  /** The corners of what each cell shows, without gaps and borders, for cutting out the tiles. */
  cells: Corners[];
  /** Groups of tiles that look the same, as the solver's `alike` takes them. */
  alike: number[][];
  /** The cells to check by eye, counted row by row from 0. */
  doubtful: number[];
}
