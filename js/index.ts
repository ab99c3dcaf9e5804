// The package's public interface.

import * as wasm from "#bindings";
import { call } from "./engine.js";
import { PuzzleError } from "./error.js";
import { boardInput, goalInput } from "./input.js";
import { movesText } from "./moves.js";
import { checkSearchOptions, distanceOf, optionsOf, problemOf, seedOf } from "./options.js";
import { solveQuickly } from "./quick.js";
import { searchInWorker } from "./search/client.js";
import type {
  Board,
  BoardInput,
  GoalInput,
  GoalName,
  Notation,
  SearchOptions,
  Solution,
  SolveOptions,
} from "./types.js";
import { side, text } from "./values.js";

export type * from "./types.js";
export { PuzzleError };

/**
 * The moves of the blank that take a board to the standard goal, or `""` if it is there.
 *
 * On boards of up to 12 cells, 3x5, 5x3 and 4x4 it is the first shortest answer in `order`.
 * Elsewhere it is a short one, found with a fixed amount of work. It blocks until it is done; see
 * {@link search} for a way that does not.
 *
 * @example solve("1 2 3 4 5 6 x 7 8") // "rr"
 * @throws {PuzzleError} for bad input or an unsolvable board.
 */
export function solve(board: BoardInput, options?: SolveOptions): string {
  const given = optionsOf<SearchOptions>(options);
  if (given.goal !== undefined) {
    throw new PuzzleError("invalid-option", "solve takes no goal: use solve_between or search");
  }
  return (
    solveQuickly(board, undefined, given) ?? call(wasm.solve, problemOf(board, undefined, given))
  );
}

/**
 * Like {@link solve}, with any goal.
 *
 * @example solve_between("12X453786", "12345678X") // "dd"
 * @throws {PuzzleError} for bad input or a goal that cannot be reached.
 */
export function solve_between(start: BoardInput, goal: GoalInput, options?: SolveOptions): string {
  const given = optionsOf(options);
  const input = goalInput(goal);
  return solveQuickly(start, goal, given) ?? call(wasm.solve, problemOf(start, input, given));
}

export { solve_between as solveBetween };

/**
 * Solves in a worker, with progress, a time limit and a way to stop. At the time limit it resolves
 * with the best answer so far. Bad input or an unsolvable board rejects with a {@link PuzzleError}.
 *
 * @example const { moves, shortest } = await search(board, { timeLimit: 500 });
 */
export async function search(board: BoardInput, options?: SearchOptions): Promise<Solution> {
  const given = optionsOf(options);
  checkSearchOptions(given);
  return searchInWorker(problemOf(board, optionalGoal(given.goal), given), given);
}

/**
 * Reads a board, whether or not it is solvable. `width` is for a flat list that is not square.
 *
 * @example parse("1 2/3 x") // { width: 2, height: 2, tiles: [1, 2, 3, 0] }
 * @throws {PuzzleError} if it is no board.
 */
export function parse(board: BoardInput, options?: { width?: number | undefined }): Board {
  return call(wasm.parse, boardInput(board, optionsOf(options).width));
}

/**
 * A named goal, which is square unless a height is given.
 *
 * @throws {PuzzleError} for an unknown name or a side that is out of range.
 */
export function goalBoard(name: GoalName, width: number, height: number = width): Board {
  const size = [side("width", width), side("height", height)] as const;
  return call(wasm.goalBoard, text("the goal's name", name), ...size);
}

/**
 * Whether any moves lead from a board to a goal, by default the standard one. It does no search.
 *
 * @throws {PuzzleError} if either is no board, or they differ in size.
 */
export function isSolvable(board: BoardInput, goal?: GoalInput): boolean {
  return call(wasm.isSolvable, { start: boardInput(board), goal: optionalGoal(goal) });
}

/**
 * The board after `moves`, which are the blank's letters unless `notation` says otherwise.
 *
 * @throws {PuzzleError} for bad input, with the position of a move that cannot be made.
 */
export function applyMoves(board: BoardInput, moves: string, notation: Notation = "blank"): Board {
  const input = boardInput(board);
  return call(wasm.applyMoves, input, movesText(input, moves), text("notation", notation));
}

/**
 * Rewrites the blank's letters, made from `board`, in another notation.
 *
 * @example formatMoves("1 2 3 x 4 5 7 8 6", "rrd", "tile") // "L2U"
 * @throws {PuzzleError} for bad input, with the position of a move that cannot be made.
 */
export function formatMoves(board: BoardInput, moves: string, notation: Notation): string {
  const input = boardInput(board);
  return call(wasm.formatMoves, input, movesText(input, moves), text("notation", notation));
}

/**
 * A random board: uniform over those that can reach the goal, and never the goal itself.
 *
 * @throws {PuzzleError} for a bad option, with the limit if `distance` is beyond it.
 */
export function shuffle(options: {
  /** The number of columns. */
  width: number;
  /** The number of rows. Default: the width. */
  height?: number | undefined;
  /** The goal that the board can reach. Default: `standard`. */
  goal?: GoalInput | undefined;
  /** A whole number. It gives the same board on every platform and in every release. */
  seed?: number | undefined;
  /** Asks for a board whose shortest answer has exactly this many moves. */
  distance?: number | undefined;
}): Board {
  const { width, height = width, goal, seed, distance } = optionsOf(options);
  const size = [side("width", width), side("height", height)] as const;
  return call(wasm.shuffle, ...size, optionalGoal(goal), seedOf(seed), distanceOf(distance));
}

function optionalGoal(goal: GoalInput | undefined): wasm.Input | undefined {
  return goal === undefined ? undefined : goalInput(goal);
}
