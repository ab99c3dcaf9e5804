// Where cells lie on the screen, and so which moves a tap or a key asks for.

import type { Board } from "../index.js";

/** A distance in cells, rightwards and downwards. */
export interface Offset {
  readonly across: number;
  readonly down: number;
}

/** How far cell `to` lies from cell `from`. */
export function offset({ width }: Board, from: number, to: number): Offset {
  return {
    across: (to % width) - (from % width),
    down: Math.floor(to / width) - Math.floor(from / width),
  };
}

/** The cell that lies `times` steps from another, stopping at the edge. */
export function cellToward(board: Board, from: number, step: Offset, times: number): number {
  const within = (value: number, side: number) => Math.max(0, Math.min(value, side - 1));
  const { across, down } = offset(board, 0, from);
  const row = within(down + step.down * times, board.height);
  return row * board.width + within(across + step.across * times, board.width);
}

/** The moves that take the blank straight to a cell, or "" if the two are not in line. */
export function runTo(board: Board, cell: number): string {
  const { across, down } = offset(board, board.tiles.indexOf(0), cell);
  if (down === 0) return (across < 0 ? "l" : "r").repeat(Math.abs(across));
  return across === 0 ? (down < 0 ? "u" : "d").repeat(Math.abs(down)) : "";
}
