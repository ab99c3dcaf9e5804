// Chooses the puzzle among the grids that were found, and reads it.

import { type Board, goalBoard, PuzzleError, parseGoal } from "../index.js";
import { type Arrangement, areAlike, type Cells } from "./arrangement.js";
import { assemble } from "./assemble.js";
import { extentOf, type Grid } from "./combs.js";
import { clarity, gridScore } from "./evidence.js";
import { Finished } from "./finished.js";
import { measured } from "./gaps.js";
import { fainterGrids } from "./grids.js";
import type { Located } from "./locate.js";
import { type Cut, Match, NO_FIT, POOR_FIT } from "./match.js";
import { clamp } from "./numbers.js";
import { Patches } from "./patches.js";
import type { PictureOptions, Pixels } from "./types.js";

/** A grid that may be the puzzle. */
interface Candidate extends Cells {
  grid: Grid;
  goal: Board;
  score: number;
  /** Whether it is known to be a grid of tiles, from its lines or from the caller. */
  isClear: boolean;
}

/** With less, a grid's lines could be chance. A grid that fills the picture needs no score. */
const LEAST_CLARITY = 0.05;
const LEAST_SCORE = 50;

/** A match with less misfit needs no other cuts of the finished picture, or no other grids. */
const GOOD_FIT = 0.03;
const FAIR_FIT = 0.12;

const NO_PUZZLE = "no puzzle was found in the picture";

/** Puts together the likeliest grid. */
export function readByEdges(located: Located, given: PictureOptions): [Candidate, Arrangement] {
  const patches = new Patches(located.view.pixels);
  const found = candidatesOf(located.grids, located, patches, given);
  const isCropped = ({ grid }: Candidate) => given.width && given.height && fills(grid, located);
  const chosen = found.find((each) => each.isClear) ?? found.find(isCropped);
  if (!chosen) throw new PuzzleError("invalid-board", NO_PUZZLE);
  const arrangement = assemble(chosen);
  const { cellAt, doubtful } = arrangement;
  // Lines across a whole picture, with no blank among them, are part of the picture.
  const isMere = looksSolved(arrangement) && doubtful.has(chosen.blankHome) && !given.corners;
  const isShown =
    chosen.isClear || (!looksSolved(arrangement) && doubtful.size < cellAt.length / 2);
  if (isMere || !isShown) throw new PuzzleError("invalid-board", NO_PUZZLE);
  return [chosen, arrangement];
}

/** Takes the grid that matches the finished picture best, looking further while none does well. */
export function readByMatch(
  located: Located,
  given: PictureOptions,
  picture: Pixels,
): [Candidate, Arrangement] {
  const { view, edges, grids, box } = located;
  const [patches, finished] = [new Patches(view.pixels), new Finished(picture)];
  const found = candidatesOf(grids, located, patches, given);
  const cellsOf = (match: Match) => match.cells as Candidate;
  const weakness = (match: Match) =>
    1 - clamp(cellsOf(match).score / Math.max(1, found[0]?.score ?? 0), 0, 1);
  // Two screenshots of one game also agree on its surroundings, and on a hint that shows it solved.
  const fit = ({ misfit, cellAt }: Match) =>
    misfit + (cellAt.filter((cell, place) => cell !== place).length <= 2 ? 0.15 : 0);
  const rank = (match: Match) => fit(match) + 0.1 * weakness(match);
  const byRank = (a: Match, b: Match) => rank(a) - rank(b);

  let best: Match | undefined;
  const consider = (
    unless: number,
    candidates: () => Candidate[],
    cutsFor: (grid: Grid) => Cut[],
  ) => {
    if (best && fit(best) < unless) return;
    const matches = candidates()
      .flatMap((cells) => cutsFor(cells.grid).map((cut) => new Match(cells, cut)))
      .sort(byRank)
      .filter((match, index, [first = match]) => index < 2 && rank(match) < 1.5 * rank(first))
      .map((match) => match.refined())
      .filter((match) => match.misfit < (cellsOf(match).isClear ? NO_FIT : POOR_FIT));
    [best] = [...matches, ...(best ? [best] : [])].sort(byRank);
  };
  // Without clear lines, a few small cells would match some part of any picture.
  const plausible = (each: Candidate) =>
    each.isClear || (each.faces.length >= 9 && (each.score > 0 || fills(each.grid, located)));
  const bare = (grid: Grid) => finished.bareCuts(grid);
  const asScreen = (grid: Grid) =>
    finished.screenCuts(grid, grid === found[0]?.grid ? view.pixels : undefined);
  consider(0, () => found.filter(plausible), bare);
  consider(
    GOOD_FIT,
    () => found.filter(plausible),
    (grid) => [...asScreen(grid), ...finished.framedCuts(grid)],
  );
  consider(
    FAIR_FIT,
    () =>
      candidatesOf(fainterGrids(edges, grids, box, given), located, patches, given).filter(
        plausible,
      ),
    (grid) => [...bare(grid), ...asScreen(grid)],
  );
  if (best) {
    const [chosen, arrangement] = [cellsOf(best), best.arrangement()];
    // Nobody asks about a solved puzzle, so the real one has probably been missed.
    const isSuspect = looksSolved(arrangement) && !given.corners && !fills(chosen.grid, located);
    return [
      chosen,
      isSuspect ? { ...arrangement, doubtful: new Set(arrangement.cellAt) } : arrangement,
    ];
  }
  const isOther = found.some((each) => each.isClear);
  throw new PuzzleError(
    "invalid-board",
    isOther ? "the tiles are not those of the finished picture" : NO_PUZZLE,
  );
}

/** The grids that the goal fits. If it fits none that was found, that is the goal's fault. */
function candidatesOf(
  grids: Grid[],
  located: Located,
  patches: Patches,
  given: PictureOptions,
): Candidate[] {
  const { edges } = located;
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
    const hasLines =
      clarity(edges, grid) > LEAST_CLARITY && (score > LEAST_SCORE || fills(grid, located));
    const cells = { ...measured(edges, grid), patches, width, height, blankHome: tiles.indexOf(0) };
    return [{ ...cells, goal: { width, height, tiles }, score, isClear: isCertain || hasLines }];
  });
  if (grids === located.grids && refusals.length > 0 && candidates.length === 0) throw refusals[0];
  return candidates;
}

function looksSolved({ cellAt, alike }: Arrangement): boolean {
  return cellAt.every((cell, place) => areAlike(alike, cell, place));
}

function fills(grid: Grid, { box }: Located): boolean {
  return (["x", "y"] as const).every((axis) => {
    const [from, to] = extentOf(grid[axis]);
    return to - from > 0.85 * (box[axis][1] - box[axis][0]);
  });
}
