// Boards to and from text, within the sizes that the page draws. The package does the reading.

import { type Board, type Puzzle, parsePuzzle, type SearchOptions } from "slidewise";
import { errorInWords, sizeInWords } from "../words.js";

const LONGEST_SIDE = 20;
const MOST_CELLS_ON_A_LINE = 10;

/** Longer texts are not worth trying at every width, at every key press. */
const LONGEST_LIST = 10_000;

/** The widths and heights that the page draws. */
export const SIDES = Array.from({ length: LONGEST_SIDE - 1 }, (_, index) => index + 2);

/** A width and a height. */
export type Size = Pick<Board, "width" | "height">;

/** All that a text says; or why it is no puzzle, with the boards it would be at a known width. */
export interface Reading {
  readonly parsed?: Puzzle;
  readonly mistake?: string;
  readonly candidates?: readonly Board[];
}

/** Whether two boards have the same width and height. */
export function sameSize(first: Size, second: Size): boolean {
  return first.width === second.width && first.height === second.height;
}

/** Whether two boards are the same in every way. */
export function sameBoard(first: Board, second: Board): boolean {
  return sameSize(first, second) && first.tiles.every((tile, cell) => tile === second.tiles[cell]);
}

/** Reads a puzzle. A flat list that is not square takes the `expected` size, if it fits. */
export function readText(text: string, expected?: Size, goal?: string): Reading {
  const reading = readWith(text, { goal });
  if (reading.parsed || text.length > LONGEST_LIST) return reading;
  const readings = SIDES.flatMap((width) => readWith(text, { goal, width }).parsed ?? []);
  const parsed = expected && readings.find(({ board }) => sameSize(board, expected));
  return parsed ? { parsed } : { ...reading, candidates: readings.map(({ board }) => board) };
}

function readWith(text: string, options: SearchOptions): Reading {
  try {
    const parsed = parsePuzzle(text, options);
    if (Math.max(parsed.board.width, parsed.board.height) <= LONGEST_SIDE) return { parsed };
    const limit = `the page draws sides of up to ${LONGEST_SIDE}`;
    return { mistake: `This is ${sizeInWords(parsed.board)}, and ${limit}.` };
  } catch (error) {
    return { mistake: errorInWords(error) };
  }
}

/** A board or a goal, with the cells that are to be written as `?`. */
type Writable = Board & { readonly open?: readonly number[] };

/** Writes a board for a text field: on one line if it is small, or else as an aligned grid. */
export function writeForField(board: Writable): string {
  if (board.tiles.length <= MOST_CELLS_ON_A_LINE) return writeBoard(board, " ", " / ");
  const digits = String(board.tiles.length - 1).length;
  return writeBoard(board, " ", "\n").replace(/\S+/g, (tile) => tile.padStart(digits));
}

/** Writes a board row by row, by default as a link or an attribute holds it. */
export function writeBoard(board: Writable, betweenTiles = ",", betweenRows = "/"): string {
  const { width, height, open } = board;
  const cells = board.tiles.map((tile, cell) => (open?.includes(cell) ? "?" : tile));
  const row = (index: number) => cells.slice(index * width, (index + 1) * width).join(betweenTiles);
  return Array.from({ length: height }, (_, index) => row(index)).join(betweenRows);
}

/** Writes groups of look-alike tiles, as a link or an attribute holds them. */
export function writeAlike(groups: readonly (readonly number[])[]): string {
  return groups.join("/");
}
