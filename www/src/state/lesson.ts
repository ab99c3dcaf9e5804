// The stage of the lesson that a board is at. A lesson has no memory, so a slip needs no handling.

import { applyMoves, type Board, formatMoves, isSolvable, lesson, type Stage } from "slidewise";
import { exchanged } from "./edits.js";
import type { Puzzle } from "./puzzle.js";

/** A stage, with what the board shows of it. */
export interface Lesson extends Stage {
  /** The tiles that were finished before it. */
  readonly done: readonly number[];
  /** The cells that its tiles are going to, for those of them that it steers. */
  readonly targets: readonly number[];
}

/** How many of a stage's tiles have somewhere to go. The others only make way or wait. */
const STEERED: Record<Stage["kind"], number> = {
  fetch: 1,
  clear: 0,
  park: 1,
  join: 1,
  "turn-in": 2,
  rotate: 3,
};

/** The first stage for a board that can be solved, and is not yet. */
export function lessonAt(board: Board, puzzle: Puzzle): Lesson | undefined {
  const [stage] = lesson(board, { goal: wholeGoal(board, puzzle) });
  if (!stage) return undefined;
  const moved = formatMoves(board, stage.moves, "numbers").split(" ").map(Number);
  const unfinished = new Set([...stage.tiles, ...moved]);
  const { tiles } = applyMoves(board, stage.moves);
  return {
    ...stage,
    done: stage.finished.filter((tile) => !unfinished.has(tile)),
    targets: stage.tiles.slice(0, STEERED[stage.kind]).map((tile) => tiles.indexOf(tile)),
  };
}

/** A lesson leads to one board. Where many meet the goal, this is one that can be reached. */
function wholeGoal(board: Board, { target, finished, rules }: Puzzle): Board {
  const free = finished.open.map((cell) => target.tiles[cell] ?? 0);
  const pairs = [...rules.alike, free, free.slice(1), [free[0], free[2]]];
  const others = pairs.map(([first = 0, second = first]) => exchanged(target, first, second));
  return [target, ...others].find((goal) => isSolvable(board, goal)) ?? target;
}
