// Turns any value given as a board into a text or a flat list, for the reader in the wasm.

import type { Input } from "#bindings";
import { PuzzleError } from "./error.js";
import { describe, isWhole, MAX_SIDE, mustBe, side, text } from "./values.js";

/** Which board a value is, in messages. */
type Role = "the board" | "the goal";

/** Checks the type and the extent of a board, and of the `width` option that goes with it. */
export function boardInput(value: unknown, widthOption?: unknown): Input {
  const width = widthOption === undefined ? undefined : side("width", widthOption);
  const input = toInput(value, "the board");
  if (width !== undefined && width !== (input.width ?? width)) {
    throw invalid(`the board is ${input.width} wide, but the width was given as ${width}`);
  }
  input.width ??= width;
  return input;
}

/** Checks the type and the extent of a goal. */
export function goalInput(value: unknown): Input {
  return toInput(value, "the goal");
}

function toInput(value: unknown, role: Role): Input {
  if (typeof value === "string") return { text: text(role, value) };
  if (isList(value)) {
    return isList(value[0]) ? fromRows(value, value[0].length, role) : fromFlat(value, role);
  }
  if (typeof value === "object" && value !== null && "tiles" in value)
    return fromBoard(value, role);
  const forms = "a string, a list of numbers, a list of rows or { width, height, tiles }";
  throw mustBe(role, forms, value, "invalid-board");
}

function fromFlat(list: ArrayLike<unknown>, role: Role): Input {
  if (list.length > MAX_SIDE ** 2) {
    throw mustBe(
      `the number of cells in ${role}`,
      `at most ${MAX_SIDE ** 2}`,
      list.length,
      "too-large",
    );
  }
  const numbers = new Int32Array(list.length);
  copyTiles(list, numbers, role);
  return { numbers };
}

function fromRows(rows: ArrayLike<unknown>, width: number, role: Role): Input {
  const height = rows.length;
  if (Math.max(width, height) > MAX_SIDE) {
    throw mustBe(
      `each side of ${role}`,
      `at most ${MAX_SIDE}`,
      Math.max(width, height),
      "too-large",
    );
  }
  const numbers = new Int32Array(width * height);
  for (let index = 0; index < height; index++) {
    const row = rows[index];
    const name = `row ${index + 1} of ${role}`;
    if (!isList(row)) throw mustBe(name, "a list of numbers", row, "invalid-board");
    if (row.length !== width) {
      throw invalid(`${name} has a length of ${row.length}, but row 1 has ${width}`);
    }
    copyTiles(row, numbers.subarray(index * width, (index + 1) * width), name);
  }
  if (Math.min(width, height) < 2) {
    throw invalid(`${role} is ${width}x${height}, but each side must be at least 2`);
  }
  return { numbers, width };
}

function fromBoard(
  board: { width?: unknown; height?: unknown; tiles: unknown },
  role: Role,
): Input {
  const width = side(`the width of ${role}`, board.width, "invalid-board");
  const height = side(`the height of ${role}`, board.height, "invalid-board");
  const { tiles } = board;
  if (!isList(tiles)) throw mustBe(`the tiles of ${role}`, "a list", tiles, "invalid-board");
  const { numbers } = fromFlat(tiles, role);
  if (tiles.length !== width * height) {
    throw invalid(`${role} is ${width}x${height}, but has ${tiles.length} cells`);
  }
  return { numbers, width };
}

function copyTiles(list: ArrayLike<unknown>, numbers: Int32Array, name: string): void {
  for (let cell = 0; cell < numbers.length; cell++) {
    const tile = list[cell];
    if (typeof tile !== "number" || tile !== (tile | 0)) {
      const fault = Number.isInteger(tile)
        ? "which is out of range"
        : "but tiles are whole numbers, with 0 for the blank";
      throw invalid(`cell ${cell + 1} of ${name} is ${describe(tile)}, ${fault}`);
    }
    numbers[cell] = tile;
  }
}

function isList(value: unknown): value is ArrayLike<unknown> {
  if (typeof value !== "object" || value === null || !("length" in value)) return false;
  return isWhole(value.length) && value.length >= 0;
}

function invalid(message: string): PuzzleError {
  return new PuzzleError("invalid-board", message);
}
