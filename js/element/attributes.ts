// Reads the element's attributes. The package does the reading of boards, goals and moves.

import { type Board, formatMoves, isSolved, type Metric, parse, parseGoal } from "../index.js";

/** A larger board has more cells than a document draws smoothly. */
const LONGEST_SIDE = 50;
const USUAL_SPEED = 3;

/** What the attributes `board`, `goal`, `alike` and `metric` say together. */
export interface Puzzle {
  readonly start: Board;
  /** The finished puzzle, with its open cells filled. */
  readonly finished: ReturnType<typeof parseGoal>;
  /** As the package's functions take them. */
  readonly rules: { readonly goal: string; readonly alike: number[][]; readonly metric: Metric };
}

/** Reads the puzzle. This, like the readers below, throws an error that names the attribute. */
export function readPuzzle(element: Element): Puzzle {
  const start = read(element, "board", (text) => {
    if (!text) throw new Error('it is missing: give one such as "2 3 4/1 5 x/7 6 8"');
    const board = parse(text);
    if (Math.max(board.width, board.height) <= LONGEST_SIDE) return board;
    throw new Error(
      `it is ${board.width}x${board.height}, but a side may be at most ${LONGEST_SIDE}`,
    );
  });
  const goal = element.getAttribute("goal") || "standard";
  const finished = read(element, "goal", () => parseGoal(start, goal));
  const alike = read(element, "alike", (text) => {
    const groups = text.split("/").map(tilesIn);
    const filled = groups.filter((group) => group.length > 0);
    isSolved(start, goal, { alike: filled });
    return filled;
  });
  const metric = read(element, "metric", (text) => {
    if (text === "" || text === "moves" || text === "slides") return text || "moves";
    throw new Error(`it must be moves or slides, not "${text}"`);
  });
  return { start, finished, rules: { goal, alike, metric } };
}

/** The blank's letters in `moves`, if the attribute is there. */
export function readLine(element: Element, start: Board): string | undefined {
  if (!element.hasAttribute("moves")) return undefined;
  return read(element, "moves", (text) => formatMoves(start, text, "blank"));
}

/** The tiles in `marked`. */
export function readMarked(element: Element): number[] {
  return read(element, "marked", tilesIn);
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
    throw new Error(`"${word}" is no tile`);
  });
}
