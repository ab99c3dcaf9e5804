// Compiled, never run. The test also compiles a copy as CommonJS.

import {
  allShortest,
  type Board,
  type Exploration,
  explore,
  lesson,
  PuzzleError,
  review,
  type Solution,
  type Stage,
  search,
  shuffle,
  solve,
} from "slidewise";
import type { SlidePuzzle } from "slidewise/element";
import { readPicture } from "slidewise/picture";

const board: Board = shuffle({ width: 4, seed: 1 });
export const moves: string = solve(board, { order: "udlr", tables: "small" });

export const result: Promise<Solution> = search(new Uint8Array(board.tiles), {
  goal: "spiral",
  signal: new AbortController().signal,
  onProgress: (best) => best.lowerBound.toFixed(),
});

export const answers: Iterable<string> = allShortest(board, { goal: [1, "?"], metric: "slides" });

export const lost = review(board, "r").then(({ mistakes, best }) => mistakes[0]?.lost ?? best.cost);

export const stages: Stage[] = lesson(board).filter(({ kind }) => kind === "turn-in");

export const counts: Promise<Exploration> = explore(board, { algorithm: "astar", trace: 5 });

export function solvePicture(screenshot: ImageData, element: SlidePuzzle): string {
  const { board, alike } = readPicture(screenshot);
  element.pause();
  return solve(board, { alike });
}

export function swapOf(error: unknown): [number, number] | undefined {
  return error instanceof PuzzleError && error.code === "unsolvable" ? error.swap : undefined;
}

// @ts-expect-error: a number is no board.
solve(123456780);
// @ts-expect-error: there are no such tables.
solve(board, { tables: "huge" });
// @ts-expect-error: a board cannot be changed.
board.tiles[0] = 1;
// @ts-expect-error: a textbook search needs its algorithm.
explore(board, {});
