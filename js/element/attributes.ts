// Reads the element's attributes. The package does the reading of boards, goals and moves.

import {
  formatMoves,
  type Metric,
  type Notation,
  type Puzzle,
  parse,
  parsePuzzle,
  readMoves,
  type SearchOptions,
} from "../index.js";

/** A larger board has more cells than a document draws smoothly. */
const LONGEST_SIDE = 50;
const USUAL_SPEED = 3;

/** Reads the puzzle. This, like the readers below, throws an error that names the attribute. */
export function readPuzzle(element: Element): Puzzle {
  const board = element.getAttribute("board") ?? "";
  if (!board) throw new Error('board: it is missing: give one such as "2 3 4/1 5 x/7 6 8"');
  // Each attribute is added in turn, so that a refusal is laid to the right one.
  const options: SearchOptions = { goal: element.getAttribute("goal") || undefined };
  const parseWith = (more: SearchOptions) => parsePuzzle(board, Object.assign(options, more));
  try {
    parseWith({});
  } catch (error) {
    read(element, "board", parse);
    throw new Error(`${options.goal ? "goal" : "board"}: ${causeOf(error)}`);
  }
  read(element, "alike", (text) => text && parseWith({ alike: text.split("/").map(tilesIn) }));
  const puzzle = read(element, "metric", (text) =>
    parseWith({ metric: (text as Metric) || undefined }),
  );
  const { width, height } = puzzle.board;
  if (Math.max(width, height) <= LONGEST_SIDE) return puzzle;
  throw new Error(`board: it is ${width}x${height}, but a side may be at most ${LONGEST_SIDE}`);
}

/** The blank's letters for `moves`, or else those that came with the board. */
export function readLine(element: Element, { board, moves }: Puzzle): string {
  const notation = (element.getAttribute("notation") || "blank") as Notation;
  // With no moves to read, a refusal can only be of the notation.
  read(element, "notation", () => readMoves(board, "", notation));
  if (!element.hasAttribute("moves")) return moves;
  // `readMoves` would take "L2U", given without its notation, for the blank's moves.
  const rewrite = notation === "blank" ? formatMoves : readMoves;
  return read(element, "moves", (text) => rewrite(board, text, notation));
}

/** The tiles in `marked` or `dimmed`, or the cells in `doubtful`. */
export function readList(element: Element, name: string): number[] {
  return read(element, name, tilesIn);
}

/** The cells in `targets`. Each is on the board, and has a tile in `marked`. */
export function readTargets(element: Element, { board }: Puzzle, marked: number[]): number[] {
  return read(element, "targets", (text) => {
    const cells = tilesIn(text);
    const last = board.tiles.length - 1;
    for (const [index, cell] of cells.entries()) {
      if (cell > last) throw new Error(`there is no cell ${cell}: they run from 0 to ${last}`);
      if (index >= marked.length) throw new Error(`cell ${cell} has no tile in "marked"`);
    }
    return cells;
  });
}

/** The steps a second in `speed`. */
export function readSpeed(element: Element): number {
  return read(element, "speed", (text) => {
    const speed = Number(text || USUAL_SPEED);
    if (speed > 0 && Number.isFinite(speed)) return speed;
    throw new Error(`it must be a number of steps a second, above 0, not "${text}"`);
  });
}

/** The message of anything that was thrown. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function read<Value>(element: Element, name: string, reader: (text: string) => Value): Value {
  try {
    return reader(element.getAttribute(name) ?? "");
  } catch (error) {
    throw new Error(`${name}: ${causeOf(error)}`);
  }
}

function tilesIn(text: string): number[] {
  return (text.match(/[^\s,]+/g) ?? []).map((word) => {
    if (/^\d+$/.test(word)) return Number(word);
    throw new Error(`"${word}" is no whole number`);
  });
}
