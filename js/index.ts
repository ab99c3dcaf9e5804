// The package's public interface.

import * as wasm from "#solver";
import { listAnswers } from "./answers.js";
import { PuzzleError } from "./error.js";
import { exploreInWorker } from "./explore/caller.js";
import { boardInput, goalInput } from "./input.js";
import {
  checkSearchOptions,
  distanceOf,
  optionalGoal,
  optionalText,
  optionsOf,
  planOf,
  type Question,
  questionOf,
  seedOf,
} from "./options.js";
import { runInWorker } from "./search/pool.js";
import { engine } from "./solver.js";
import type {
  Board,
  BoardInput,
  Exploration,
  ExploreOptions,
  GoalInput,
  GoalName,
  Notation,
  Puzzle,
  Review,
  SearchOptions,
  Solution,
  SolveOptions,
  Stage,
} from "./types.js";
import { movesText, side, text } from "./values.js";

export type * from "./types.js";
export { PuzzleError };

/**
 * The moves of the blank that take a board to the standard goal, or `""` if it is there.
 *
 * On the shortest sizes, which go up to 4x4, it is the first of {@link allShortest}. Elsewhere it is
 * a short one, found with a fixed amount of work. It blocks until it is done; see {@link search} for
 * a way that does not.
 *
 * @example solve("1 2 3 4 5 6 x 7 8") // "rr"
 * @throws {PuzzleError} for bad input or an unsolvable board.
 */
export function solve(board: BoardInput, options?: SolveOptions): string {
  const given = optionsOf<SearchOptions>(options);
  if (given.goal !== undefined) {
    throw new PuzzleError("invalid-option", "solve takes no goal: use solve_between or search");
  }
  const [start, , settings] = questionOf(board, undefined, given);
  if (typeof start === "string") return engine.call(() => wasm.solve(start, settings));
  return engine.call(() => wasm.solve_between(start, "standard", settings));
}

/**
 * Like {@link solve}, with any goal.
 *
 * @example solve_between("12X453786", "12345678X") // "dd"
 * @throws {PuzzleError} for bad input or a goal that cannot be reached.
 */
export function solve_between(start: BoardInput, goal: GoalInput, options?: SolveOptions): string {
  const [from, to = goalInput(goal), settings] = questionWith(start, goal, options);
  return engine.call(() => wasm.solve_between(from, to, settings));
}

export { solve_between as solveBetween };

/**
 * Solves in a worker, with progress, a time limit and a way to stop. At the time limit it resolves
 * with the best answer so far. Bad input or an unsolvable board rejects with a {@link PuzzleError}.
 *
 * @example const { moves, shortest } = await search(board, { timeLimit: 500 });
 */
export async function search(board: BoardInput, options?: SearchOptions): Promise<Solution> {
  return (await inWorker(board, undefined, options)).best;
}

/**
 * Every answer of the least cost, each once and in `order`, found as it is asked for. An answer ends
 * the first time that it reaches the goal. Each step blocks, the first for as long as a proof takes.
 *
 * @example [...allShortest("0 3/2 1")] // ["druldr", "rdlurd"]
 * @throws {PuzzleError} at once, for bad input or an unsolvable board.
 */
export function allShortest(
  board: BoardInput,
  options?: SolveOptions & { goal?: GoalInput | undefined },
): IterableIterator<string> {
  return listAnswers(questionWith(board, undefined, options));
}

/**
 * Where a game or a submitted answer lost ground. `moves` are the blank's letters. It runs in a
 * worker like {@link search}, and `timeLimit` is for the whole review.
 *
 * @example (await review("1234567x8", "lrr")).mistakes // [{ index: 0, lost: 2, better: "r" }]
 */
export async function review(
  board: BoardInput,
  moves: string,
  options?: SearchOptions,
): Promise<Review> {
  const { best, findings } = await inWorker(board, movesText(moves), options);
  return { ...(findings as wasm.Findings), best };
}

/**
 * The way that a person solves a board, in stages: one outer line after another. After any of its
 * moves, the lesson for the new board is the rest of this one. A solved board has no stages.
 *
 * @example lesson("0 1 3/4 2 5/7 8 6")[0].text // "Bring 1 to its place in the top row."
 * @throws {PuzzleError} for bad input, an unsolvable board, a goal with open cells or alike tiles,
 * or over 2,500 cells.
 */
export function lesson(
  board: BoardInput,
  options?: Pick<SearchOptions, "goal" | "width" | "blank">,
): Stage[] {
  const question = questionWith(board, undefined, options);
  return engine.call(() => wasm.lesson(...question));
}

/**
 * Runs a textbook search in a worker, and counts its nodes. The counts depend on nothing but the
 * arguments. Bad input, an unsolvable board or a limit that cannot fit in memory rejects with a
 * {@link PuzzleError}.
 *
 * @example (await explore("123045786", { algorithm: "astar" })).generated // 10
 */
export async function explore(board: BoardInput, options: ExploreOptions): Promise<Exploration> {
  const given = optionsOf(options);
  return exploreInWorker(questionOf(board, given.goal, given), planOf(given), given.signal);
}

/**
 * Reads a board, whether or not it is solvable.
 *
 * @example parse("1 2/3 x") // { width: 2, height: 2, tiles: [1, 2, 3, 0] }
 * @throws {PuzzleError} if it is no board.
 */
export function parse(board: BoardInput, options?: Pick<SolveOptions, "width" | "blank">): Board {
  const { width, blank } = optionsOf(options);
  const [start, , settings] = questionOf(board, undefined, { width, blank });
  return engine.call(() => wasm.parse(start, settings));
}

/**
 * Reads all that a text or a share link says, so that `search(board, options)` solves that very
 * puzzle. The `options` that are given take the place of a link's.
 *
 * @example parsePuzzle("#board=1,2/0,3&metric=slides&moves=r").options.metric // "slides"
 * @throws {PuzzleError} for bad input, but not for an unsolvable board.
 */
export function parsePuzzle(input: BoardInput, options?: SearchOptions): Puzzle {
  const question = questionWith(input, undefined, options);
  return engine.call(() => wasm.parsePuzzle(...question));
}

/**
 * Reads a goal for a board. `open` lists its `?` cells, which in `tiles` hold the tiles that are
 * left over, in rising order with the blank last.
 *
 * @example parseGoal("0 1/3 2", "1 ?/? ?") // { width: 2, height: 2, tiles: [1, 2, 3, 0], open: [1, 2, 3] }
 * @throws {PuzzleError} if either is no board, or they differ in size.
 */
export function parseGoal(
  board: BoardInput,
  goal: GoalInput,
): Board & { readonly open: readonly number[] } {
  const [start, end] = [boardInput(board), goalInput(goal)];
  return engine.call(() => wasm.parseGoal(start, end));
}

/**
 * A named goal, which is square unless a height is given.
 *
 * @throws {PuzzleError} for an unknown name or a side that is out of range.
 */
export function goalBoard(name: GoalName, width: number, height: number = width): Board {
  const size = [side("width", width), side("height", height)] as const;
  text("the goal's name", name);
  return engine.call(() => wasm.goalBoard(name, ...size));
}

/**
 * Whether any moves lead from a board to a goal, by default the standard one. It does no search.
 *
 * @throws {PuzzleError} if either is no board, or they differ in size.
 */
export function isSolvable(board: BoardInput, goal?: GoalInput, options?: SolveOptions): boolean {
  const question = questionWith(board, goal, options);
  return engine.call(() => wasm.isSolvable(...question));
}

/**
 * Whether a board meets a goal, by default the standard one.
 *
 * @throws {PuzzleError} if either is no board, or they differ in size.
 */
export function isSolved(board: BoardInput, goal?: GoalInput, options?: SolveOptions): boolean {
  const question = questionWith(board, goal, options);
  return engine.call(() => wasm.isSolved(...question));
}

/**
 * The board after `moves`, which are the blank's letters unless `notation` says otherwise.
 *
 * @throws {PuzzleError} for bad input, with the position of a move that cannot be made.
 */
export function applyMoves(board: BoardInput, moves: string, notation: Notation = "blank"): Board {
  const game = [boardInput(board), movesText(moves), text("notation", notation)] as const;
  return engine.call(() => wasm.applyMoves(...game));
}

/**
 * Rewrites the blank's letters, made from `board`, in another notation.
 *
 * @example formatMoves("1 2 3 x 4 5 7 8 6", "rrd", "tile") // "L2U"
 * @throws {PuzzleError} for bad input, with the position of a move that cannot be made.
 */
export function formatMoves(board: BoardInput, moves: string, notation: Notation): string {
  const game = [boardInput(board), movesText(moves), text("notation", notation)] as const;
  return engine.call(() => wasm.formatMoves(...game));
}

/**
 * The blank's letters, for moves as people write them: letters, words, arrows, tiles or lists.
 *
 * Without a `notation` it takes the one that can be played; if several can, the one that reaches
 * the standard goal, and failing that `blank`.
 *
 * @example readMoves("1 2 3/0 4 5/7 8 6", "4 L, 5 L, 6 U") // "rrd"
 * @throws {PuzzleError} for bad input, with the position of a move that cannot be read or made.
 */
export function readMoves(board: BoardInput, text: string, notation?: Notation): string {
  const game = [boardInput(board), movesText(text), optionalText("notation", notation)] as const;
  return engine.call(() => wasm.readMoves(...game));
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
  const rest = [optionalGoal(goal), seedOf(seed), distanceOf(distance)] as const;
  return engine.call(() => wasm.shuffle(...size, ...rest));
}

function inWorker(board: BoardInput, game: string | undefined, options?: SearchOptions) {
  const given = optionsOf(options);
  checkSearchOptions(given);
  const from = game === undefined && given.from !== undefined ? movesText(given.from) : undefined;
  const brief = { game, from, timeLimit: given.timeLimit, view: undefined };
  return runInWorker(questionOf(board, given.goal, given), brief, given);
}

/** The question with the goal of the argument or of the options. Where both have one, they agree. */
function questionWith(board: BoardInput, goal?: GoalInput, options?: SearchOptions): Question {
  const given = optionsOf(options);
  if (goal !== undefined && given.goal !== undefined && goal !== given.goal) {
    const read = (goal: GoalInput) => JSON.stringify(parsePuzzle(board, { ...given, goal }));
    if (read(goal) !== read(given.goal)) {
      throw new PuzzleError("invalid-option", "the options have another goal: give only one");
    }
  }
  return questionOf(board, goal === undefined ? given.goal : goal, given);
}
