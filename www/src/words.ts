// How the page words counts, sizes, steps and errors.

import { type Board, formatMoves, type Metric } from "slidewise";

/** A move names where the blank goes; the tile goes the other way. */
const TILE_DIRECTIONS: Record<string, string> = { u: "down", d: "up", l: "right", r: "left" };

const LONGEST_MESSAGE = 300;
const numbers = new Intl.NumberFormat("en");

/** "1,234". */
export function numberInWords(count: number): string {
  return numbers.format(count);
}

/** "1 move", "1,234 slides", "2 mistakes". */
export function countInWords(count: number, things: Metric | "mistakes"): string {
  return `${numberInWords(count)} ${count === 1 ? things.slice(0, -1) : things}`;
}

/** "4 × 3", which never breaks across lines. */
export function sizeInWords({ width, height }: Board): string {
  return `${width}\u00a0×\u00a0${height}`;
}

/** A run of one move: "7 left", "7 left (3 tiles)", or with no numbers "the tile left", "3 tiles left". */
export function runInWords(board: Board, run: string, numbered: boolean): string {
  const way = TILE_DIRECTIONS[run.charAt(0)];
  if (!numbered) return `${run.length === 1 ? "the tile" : `${run.length} tiles`} ${way}`;
  // The tile to push is the farthest from the blank.
  const pushed = formatMoves(board, run, "numbers").split(" ").at(-1);
  return `${pushed} ${way}${run.length === 1 ? "" : ` (${run.length}\u00a0tiles)`}`;
}

/** An error's message as a sentence, cut short if it quotes a long input. */
export function errorInWords(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const ending = message.length > LONGEST_MESSAGE ? "…" : /[.?!]$/.test(message) ? "" : ".";
  return message.charAt(0).toUpperCase() + message.slice(1, LONGEST_MESSAGE) + ending;
}
