// What follows from a setup. Every question about the rules is put to the package.

import {
  applyMoves,
  type Board,
  isSolvable,
  isSolved,
  type Metric,
  PuzzleError,
  parseGoal,
  solve_between,
} from "slidewise";
import { errorInWords } from "../words.js";
import { readText, sameSize, writeAlike, writeBoard } from "./board-text.js";
import type { Setup } from "./work.js";

/** A finished puzzle, with the cells in it that may hold anything. */
export type Finished = ReturnType<typeof parseGoal>;

/** Why no moves lead to the goal. */
export type Obstacle =
  | { readonly kind: "unreadable"; readonly mistake: string }
  | { readonly kind: "size"; readonly goal: Board }
  | { readonly kind: "unsolvable"; readonly swap: readonly [number, number] };

/** A setup, read and checked. */
export interface Puzzle {
  /** The same for two setups if the same moves solve them. */
  readonly key: string;
  readonly start: Board;
  /** As the package's functions take them. While the own goal is unusable, the standard stands in. */
  readonly rules: { readonly goal: string; readonly alike: number[][]; readonly metric: Metric };
  readonly finished: Finished;
  /** One board that meets the goal: the finished puzzle with its open cells filled. */
  readonly target: Board;
  readonly obstacle: Obstacle | undefined;
}

/** Reads and checks a setup. The own goal is read anew for each start, whose size it may take. */
export function puzzleOf({ start, goal, ownGoal, alike, metric }: Setup): Puzzle {
  let finished: Finished;
  let obstacle: Obstacle | undefined;
  try {
    finished = parseGoal(start, goal === "own" ? ownGoal : goal);
  } catch (error) {
    finished = parseGoal(start, "standard");
    const board = readText(ownGoal).parsed?.board;
    obstacle =
      board && !sameSize(board, start)
        ? { kind: "size", goal: board }
        : { kind: "unreadable", mistake: errorInWords(error) };
  }
  const rules = { goal: writeBoard(finished), alike, metric };
  const key = [writeBoard(start), obstacle ? "" : rules.goal, writeAlike(alike)].join(" ");
  const target = { ...start, tiles: finished.tiles };
  return {
    key,
    start,
    rules,
    finished,
    target,
    obstacle: obstacle ?? parityObstacle(start, rules),
  };
}

/** Whether these moves lead from the start to the goal. */
export function isSolvedBy({ start, rules, obstacle }: Puzzle, moves: string): boolean {
  return !obstacle && isSolved(applyMoves(start, moves), undefined, rules);
}

function parityObstacle(start: Board, { goal, alike }: Puzzle["rules"]): Obstacle | undefined {
  if (isSolvable(start, goal, { alike })) return undefined;
  try {
    // This refuses at once, and its error names the tiles to exchange.
    solve_between(start, goal, { alike });
  } catch (error) {
    if (!(error instanceof PuzzleError && error.swap)) throw error;
    return { kind: "unsolvable", swap: error.swap };
  }
  return undefined;
}
