// How the page words counts, sizes, steps and errors.

import type { Board } from "slidewise";

/** The way a tile slides. */
export type Direction = "up" | "down" | "left" | "right";

/** One move, as someone holding the puzzle sees it. */
export interface Step {
  readonly tile: number;
  readonly direction: Direction;
}

const LONGEST_MESSAGE = 300;
const numbers = new Intl.NumberFormat("en");

/** "1,234". */
export function numberInWords(count: number): string {
  return numbers.format(count);
}

/** "1 move", "1,234 moves". */
export function movesInWords(count: number): string {
  return `${numberInWords(count)} ${count === 1 ? "move" : "moves"}`;
}

/** "4 × 3", which never breaks across lines. */
export function sizeInWords({ width, height }: Board): string {
  return `${width}\u00a0×\u00a0${height}`;
}

/** "Slide 7 left". */
export function stepInWords({ tile, direction }: Step): string {
  return `Slide ${tile} ${direction}`;
}

/** "Tile 7", or "Blank". */
export function tileInWords(tile: number): string {
  return tile === 0 ? "Blank" : `Tile ${tile}`;
}

/** An error's message as a sentence, cut short if it quotes a long input. */
export function errorInWords(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const ending = message.length > LONGEST_MESSAGE ? "…" : /[.?!]$/.test(message) ? "" : ".";
  return message.charAt(0).toUpperCase() + message.slice(1, LONGEST_MESSAGE) + ending;
}
