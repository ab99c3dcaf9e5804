// `slidewise/picture`: from a screenshot to a board.

import { type Board, goalBoard, isSolvable, PuzzleError, parseGoal } from "../index.js";
import { type Arrangement, type Cells, exchanged } from "./arrangement.js";
import { assemble } from "./assemble.js";
import { extentOf } from "./combs.js";
import { measured } from "./gaps.js";
import { clarity, type Grid, gridScore } from "./grids.js";
import { cornersOf, Finished, type Located, locate, locateWithin } from "./locate.js";
import { type Cut, Match, NO_FIT } from "./match.js";
import { cheapest, clamp } from "./numbers.js";
import { checked } from "./options.js";
import { Patches } from "./patches.js";
import type { PictureOptions, Pixels, Reading } from "./types.js";

export type * from "./types.js";

/** A grid that may be the puzzle. */
interface Candidate extends Cells {
  grid: Grid;
  goal: Board;
  /** Whether its lines alone show it to be one. */
  isClear: boolean;
  score: number;
}

/** With less, a grid's lines could be chance, and only a match can show it to be a puzzle. */
const LEAST_CLARITY = 0.05;
const LEAST_SCORE = 20;

/** A match with less misfit needs no rival. */
const GOOD_FIT = 0.03;

/**
 * Reads the board in a screenshot or a photo. With the finished picture it matches the tiles to it,
 * and without it puts them together by their edges. Have `doubtful` cells checked by eye.
 *
 * @example const { board, alike } = readPicture(screenshot, { finished });
 * @throws {PuzzleError} `invalid-board` if it shows no puzzle, or none of the finished picture.
 */
export function readPicture(screenshot: Pixels, options?: PictureOptions): Reading {
  const given = checked(screenshot, options);
  const { corners, finished } = given;
  const located = corners ? locateWithin(screenshot, corners, given) : locate(screenshot, given);
  const { view } = located;
  const candidates = candidatesIn(located, given);
  const match =
    finished && candidates[0] && bestMatch(candidates, new Finished(finished), view.pixels);
  const chosen = candidates.find((each) => (match ? each === match.cells : each.isClear));
  if (!chosen || (match && match.misfit > NO_FIT)) {
    const cause = candidates[0]?.isClear
      ? "the tiles are not those of the finished picture"
      : "no puzzle was found in the picture";
    throw new PuzzleError("invalid-board", cause);
  }
  return {
    ...numbered(match ? match.arrangement() : assemble(chosen), chosen.goal),
    corners: cornersOf(view, { x: extentOf(chosen.grid.x), y: extentOf(chosen.grid.y) }),
    cells: chosen.faces.map((face) => cornersOf(view, face)),
  };
}

/** The grids that the goal fits. If it fits none, that is the goal's fault. */
function candidatesIn({ view, edges, grids }: Located, given: PictureOptions): Candidate[] {
  const patches = new Patches(view.pixels);
  const isCertain = Boolean(given.corners && given.width && given.height);
  const refusals: unknown[] = [];
  const candidates = grids.flatMap((grid): Candidate[] => {
    let goal: Board;
    try {
      goal = parseGoal(goalBoard("standard", grid.x.count, grid.y.count), given.goal ?? "standard");
    } catch (error) {
      refusals.push(error);
      return [];
    }
    const { width, height, tiles } = goal;
    const score = gridScore(edges, grid);
    const isClear = isCertain || (clarity(edges, grid) > LEAST_CLARITY && score > LEAST_SCORE);
    const cells = { ...measured(edges, grid), patches, width, height, blankHome: tiles.indexOf(0) };
    return [{ ...cells, goal: { width, height, tiles }, isClear, score }];
  });
  if (refusals.length > 0 && candidates.length === 0) throw refusals[0];
  return candidates;
}

function bestMatch(candidates: Candidate[], finished: Finished, screen: Pixels): Match {
  // Two screenshots of one game also agree on its surroundings, and on a hint that shows it solved.
  const rank = ({ cells, misfit, cellAt }: Match) => {
    const share = (cells as Candidate).score / Math.max(1, candidates[0]?.score ?? 0);
    const isSolved = cellAt.filter((cell, place) => cell === place).length >= cellAt.length - 2;
    return misfit + 0.15 * (1 - clamp(share, 0, 1)) + (isSolved ? 0.15 : 0);
  };
  const best = (cutsFor: (grid: Grid) => Cut[]) =>
    candidates
      .flatMap((cells) => cutsFor(cells.grid).map((cut) => new Match(cells, cut)))
      .sort((a, b) => rank(a) - rank(b))
      .filter((match, index, [first = match]) => index < 2 && rank(match) < 1.5 * rank(first))
      .map((match) => match.refined());
  const matches = best((grid) => finished.bareCuts(grid));
  if (matches.every((match) => rank(match) > GOOD_FIT)) {
    matches.push(
      ...best((grid) =>
        finished.screenCuts(grid, grid === candidates[0]?.grid ? screen : undefined),
      ),
    );
  }
  return cheapest(matches, rank);
}

/** Numbers the cells by the goal. A game's board can be solved, so one that cannot is in doubt. */
function numbered(
  arrangement: Arrangement,
  goal: Board,
): Pick<Reading, "board" | "alike" | "doubtful"> {
  const { cellAt, alike, doubtful, closest, isClose } = arrangement;
  let tiles = cellAt.map((_, cell) => goal.tiles[cellAt.indexOf(cell)] ?? 0);
  if (!isSolvable({ ...goal, tiles }, goal)) {
    const pair = (alike[0] ?? closest.map((place) => cellAt[place])) as [number, number];
    if (!alike[0]) for (const cell of pair) doubtful.add(cell);
    if (alike[0] || isClose) tiles = exchanged(tiles, pair);
  }
  const ascending = (values: Iterable<number>) => [...values].sort((a, b) => a - b);
  return {
    board: { width: goal.width, height: goal.height, tiles },
    alike: alike.map((cells) => ascending(cells.map((cell) => tiles[cell] ?? 0))),
    doubtful: ascending(doubtful),
  };
}
