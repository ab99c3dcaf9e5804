// The limit on move strings, which grows with the board: a 100x100 answer is several megabytes.

import { type Input, parse } from "#bindings";
import { call } from "./engine.js";
import { MAX_TEXT, text } from "./values.js";

/** Enough for an answer in any notation. Up to 512 cells, the usual 1 MB is more. */
const CHARACTERS_PER_CELL = 2048;

/** Checks a move string for a board, before it is copied into the wasm. */
export function movesText(board: Input, moves: unknown): string {
  if (typeof moves === "string" && moves.length > MAX_TEXT) {
    if (moves.length <= call(parse, board).tiles.length * CHARACTERS_PER_CELL) return moves;
  }
  return text("the move string", moves, "invalid-moves");
}
