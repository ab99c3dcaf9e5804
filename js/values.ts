// Checks on single values, made before they are narrowed or copied into the wasm.

import { PuzzleError } from "./error.js";

/** The longest side that a board may have. */
export const MAX_SIDE = 100;

/** The wasm has the same limit in bytes, and no character takes less than one. */
const MAX_TEXT = 2 ** 20;

/** 2,048 characters for each cell of the largest board: enough for its answer in any notation. */
const MAX_MOVES_TEXT = 20_480_000;

/** An open cell of a goal. The wasm has the same number. */
export const OPEN = -(2 ** 31);

/** A short description of any value, for a message. It runs none of the value's own code. */
export function describe(value: unknown): string {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
    case "object":
      return value === null ? "null" : Array.isArray(value) ? "a list" : "an object";
    case "function":
    case "symbol":
    case "bigint":
      return `a ${typeof value}`;
    default:
      return String(value);
  }
}

/** Whether a value is a number with no fraction, which arithmetic keeps exact. */
export function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

/** Whether a value reaches the wasm unchanged as a tile's number. The wasm checks its range. */
export function isTile(value: unknown): value is number {
  return typeof value === "number" && value === (value | 0) && value !== OPEN;
}

/** The error for a value that is not what `name` must be. */
export function mustBe(
  name: string,
  expected: string,
  value: unknown,
  code: PuzzleError["code"] = "invalid-option",
): PuzzleError {
  return new PuzzleError(code, `${name} must be ${expected}, not ${describe(value)}`);
}

/** Checks a string and its length. */
export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw mustBe(name, "a string", value);
  if (value.length > MAX_TEXT) {
    throw new PuzzleError("too-large", `${name} is too large: a text may be at most 1 MB`);
  }
  return value;
}

/** Checks a string of moves and its length. */
export function movesText(value: unknown): string {
  const name = "the move string";
  if (typeof value !== "string") throw mustBe(name, "a string", value, "invalid-moves");
  if (value.length <= MAX_MOVES_TEXT) return value;
  throw new PuzzleError("too-large", `${name} is too large: it may have 20.48 million characters`);
}

/** Checks a width or a height. */
export function side(name: string, value: unknown, code?: PuzzleError["code"]): number {
  if (typeof value === "number" && value > MAX_SIDE) {
    throw mustBe(name, `at most ${MAX_SIDE}`, value, "too-large");
  }
  if (isWhole(value) && value >= 2) return value;
  throw mustBe(name, `a whole number from 2 to ${MAX_SIDE}`, value, code);
}
