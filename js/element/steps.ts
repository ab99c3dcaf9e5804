// Steps through a line of moves. A step is one move, or counting slides a run of the same move.

import { type Board, formatMoves, type Metric } from "../index.js";

/** A move names where the blank goes; the tile goes the other way. */
const TILE_DIRECTIONS: Record<string, string> = { u: "down", d: "up", l: "right", r: "left" };

/** A run of one move, as someone holding the puzzle sees it. */
export interface Slide {
  /** From the blank outwards. */
  readonly tiles: readonly number[];
  readonly direction: string;
}

/** The position `count` steps on, or back if it is negative, stopping at either end. */
export function stepped(line: string, position: number, count: number, metric: Metric): number {
  const way = Math.sign(count);
  const moveAt = (place: number) => line[way < 0 ? place - 1 : place];
  let place = position;
  for (let left = Math.abs(count); left > 0 && moveAt(place); left--) {
    const move = moveAt(place);
    do place += way;
    while (metric === "slides" && moveAt(place) === move);
  }
  return place;
}

/** How many steps some moves are. */
export function countSteps(moves: string, metric: Metric): number {
  return metric === "slides" ? (moves.match(/(.)\1*/g)?.length ?? 0) : moves.length;
}

/** What a run of one move does on a board. */
export function slideOf(board: Board, run: string): Slide | undefined {
  const direction = TILE_DIRECTIONS[run.charAt(0)];
  if (!direction) return undefined;
  return { tiles: formatMoves(board, run, "numbers").split(" ").map(Number), direction };
}

/** "7 left", "3 tiles left", or where no numbers show, "the tile left". */
export function slideInWords({ tiles, direction }: Slide, numbered: boolean): string {
  const one = numbered ? tiles[0] : "the tile";
  return `${tiles.length === 1 ? one : `${tiles.length} tiles`} ${direction}`;
}
