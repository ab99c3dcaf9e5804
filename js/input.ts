// Turns any value given as a board into a text or a flat list, for the reader in the wasm.

import { PuzzleError } from "./error.js";
import type { Board } from "./types.js";
import { describe, isTile, isWhole, MAX_SIDE, mustBe, OPEN, side, text } from "./values.js";

/** Whole numbers, with their width if they came in rows, and the `open` cells of a parsed goal. */
interface List {
  numbers: Int32Array;
  width?: number;
  open?: Uint32Array;
}

/** A board that has yet to be read. */
export type Input = string | List;

/** Which board a value is, in messages. */
type Role = "the board" | "the goal";

/** Checks the type and the extent of a board, and that it agrees with the `width` option. */
export function boardInput(value: unknown, width?: number): Input {
  const input = toInput(value, "the board");
  if (width !== undefined && typeof input !== "string" && width !== (input.width ?? width)) {
    throw invalid(`the board is ${input.width} wide, but the width was given as ${width}`);
  }
  return input;
}

/** Checks the type and the extent of a goal. */
export function goalInput(value: unknown): Input {
  return toInput(value, "the goal");
}

/** Checks groups of alike tiles, and copies those that are not empty. */
export function groupsInput(groups: unknown): number[][] {
  const form = "a list of lists of tiles, such as [[1, 2], [7, 8]]";
  if (!isList(groups)) throw mustBe("alike", form, groups);
  const copies: number[][] = [];
  for (let index = 0, count = 0; index < groups.length; index++) {
    const group = groups[index];
    if (!isList(group)) throw mustBe("each group of alike", "a list of tiles", group);
    count += group.length;
    if (count > 2 * MAX_SIDE ** 2) {
      throw new PuzzleError("too-large", "alike names more tiles than any board has");
    }
    const tiles = Array.from(group, (tile) => {
      if (isTile(tile)) return tile;
      throw mustBe("each alike tile", "a number on the board", tile);
    });
    if (tiles.length > 0) copies.push(tiles);
  }
  return copies;
}

function toInput(value: unknown, role: Role): Input {
  if (typeof value === "string") return text(role, value);
  if (isList(value)) {
    return isList(value[0]) ? fromRows(value, value[0].length, role) : fromFlat(value, role);
  }
  if (typeof value === "object" && value !== null && "tiles" in value)
    return fromBoard(value, role);
  const forms = "a string, a list of numbers, a list of rows or { width, height, tiles }";
  throw mustBe(role, forms, value, "invalid-board");
}

function fromFlat(list: ArrayLike<unknown>, role: Role): List {
  if (list.length > MAX_SIDE ** 2) {
    throw mustBe(
      `the number of cells in ${role}`,
      `at most ${MAX_SIDE ** 2}`,
      list.length,
      "too-large",
    );
  }
  const numbers = new Int32Array(list.length);
  copyTiles(list, numbers, role, role);
  return { numbers };
}

function fromRows(rows: ArrayLike<unknown>, width: number, role: Role): List {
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
    copyTiles(row, numbers.subarray(index * width, (index + 1) * width), name, role);
  }
  if (Math.min(width, height) < 2) {
    throw invalid(`${role} is ${width}x${height}, but each side must be at least 2`);
  }
  return { numbers, width };
}

function fromBoard(board: { [key in keyof Board | "open"]?: unknown }, role: Role): List {
  const width = side(`the width of ${role}`, board.width, "invalid-board");
  const height = side(`the height of ${role}`, board.height, "invalid-board");
  const { tiles, open } = board;
  if (!isList(tiles)) throw mustBe(`the tiles of ${role}`, "a list", tiles, "invalid-board");
  const { numbers } = fromFlat(tiles, role);
  if (tiles.length !== width * height) {
    throw invalid(`${role} is ${width}x${height}, but has ${tiles.length} cells`);
  }
  if (role === "the board" || !Array.isArray(open)) return { numbers, width };
  for (const cell of open) {
    if (isWhole(cell) && cell >= 0 && cell < numbers.length) continue;
    throw mustBe("each open cell", `from 0 to ${numbers.length - 1}`, cell, "invalid-board");
  }
  return { numbers, width, open: Uint32Array.from(open) };
}

function copyTiles(list: ArrayLike<unknown>, numbers: Int32Array, name: string, role: Role): void {
  for (let cell = 0; cell < numbers.length; cell++) {
    const tile = list[cell];
    if (isTile(tile)) numbers[cell] = tile;
    else if (tile === "?" && role === "the goal") numbers[cell] = OPEN;
    else throw invalid(`cell ${cell + 1} of ${name} is ${describe(tile)}, ${faultOf(tile)}`);
  }
}

function faultOf(tile: unknown): string {
  if (tile === "?") return "but only a goal may have open cells";
  if (Number.isInteger(tile)) return "which is out of range";
  return "but tiles are whole numbers, with 0 for the blank";
}

function isList(value: unknown): value is ArrayLike<unknown> {
  if (typeof value !== "object" || value === null || !("length" in value)) return false;
  return isWhole(value.length) && value.length >= 0;
}

function invalid(message: string): PuzzleError {
  return new PuzzleError("invalid-board", message);
}
