// The changes to the work that take more than a line.

import { type Board, goalBoard, type Puzzle } from "slidewise";
import { readText, sameBoard, sameSize, writeForField } from "./board-text.js";
import { type Finished, puzzleOf } from "./puzzle.js";
import type { Scene } from "./scene.js";
import {
  type Edit,
  GOAL_NAMES,
  NO_REPLAY,
  pictureOrigin,
  type Setup,
  type Work,
  withReplay,
  withStart,
} from "./work.js";

/** Takes back all that a screenshot brought with it. */
export function withoutOrigin(work: Work): Edit {
  const brought = work.origin?.kind === "picture" && { ...work.origin.displaced, alike: [] };
  return { ...brought, ...(pictureOrigin(work) && { picture: undefined }), origin: undefined };
}

/**
 * Takes another board. Look-alike tiles that a person marked stay if it is the same size. A board
 * that differs only in cells that are in doubt is a correction, and so keeps its origin.
 */
export function withBoard(work: Work, board: Board): Edit {
  const { start, origin } = work;
  if (!sameSize(start, board)) return { ...withStart(board), ...withoutOrigin(work), alike: [] };
  const corrects =
    origin?.kind === "numbers" &&
    2 * origin.doubtful.length < start.tiles.length &&
    board.tiles.every((tile, cell) => tile === start.tiles[cell] || origin.doubtful.includes(cell));
  return { ...withStart(board), ...(!corrects && withoutOrigin(work)) };
}

/** Takes a shuffled board. A screenshot's pieces are shuffled along, if it is their size. */
export function withShuffled(work: Work, board: Board): Edit {
  const origin = sameSize(work.start, board) && pictureOrigin(work);
  if (!origin) return { ...withBoard(work, board), origin: undefined };
  return { ...withStart(board), origin: { ...origin, doubtful: [] } };
}

/** Takes all that a text or a link says. The goal goes by its name, if it has one. */
export function withPuzzle({ board, options: { goal, metric, alike }, moves }: Puzzle): Edit {
  const name = GOAL_NAMES.find(
    (known) => goal.open.length === 0 && sameBoard(goal, goalBoard(known, goal.width, goal.height)),
  );
  return {
    ...withStart(board),
    ...(name ? { goal: name } : { goal: "own", ownGoal: writeForField(goal) }),
    ...(moves && withReplay("link", "", moves)),
    metric,
    alike,
  };
}

/** Takes a board and a goal that can be read only together, as when they repeat tiles. */
export function withPair(work: Work, boardDraft = "", goalDraft = ""): Edit | undefined {
  const { start } = work;
  const { parsed } = readText(boardDraft, start, goalDraft);
  if (!parsed || readText(boardDraft, start).parsed) return undefined;
  const { goal, alike } = parsed.options;
  const setup = { ...withStart(parsed.board), ownGoal: writeForField(goal), alike };
  return { ...withoutOrigin(work), ...setup, goal: "own", boardDraft, goalDraft };
}

/**
 * Aims at another goal. The game stays, since its moves can still be made. A picture is cut by
 * the goal, so its tiles are numbered anew, to leave each piece where it was put.
 */
export function withGoal(scene: Scene, goal: Setup["goal"], ownGoal = scene.ownGoal): Edit {
  const { key, finished } = puzzleOf({ ...scene, goal, ownGoal });
  // A board that repeats tiles means nothing without the goal that it was typed with.
  const drafts = scene.goalDraft !== undefined && { boardDraft: undefined, goalDraft: undefined };
  if (key === scene.puzzle.key) return { goal, ownGoal, ...drafts };
  const edit = { ...NO_REPLAY, goal, ownGoal, ...drafts };
  const old = scene.puzzle.finished;
  if (!scene.picture || sameBoard(old, finished)) return edit;
  // The piece that a goal leaves out gives way to the last piece, which the standard goal leaves
  // out. Going by way of that goal makes the outcome the same whatever goals were tried between.
  const last = old.tiles.length - 1;
  const renumber = (tile: number) => {
    const piece = old.tiles.indexOf(tile);
    const standard = piece === last ? old.tiles.indexOf(0) : piece;
    return tile && (finished.tiles[standard] || (finished.tiles[last] ?? 0));
  };
  const start = { ...scene.start, tiles: scene.start.tiles.map(renumber) };
  const alike = scene.alike.map((group) => group.map(renumber));
  return { ...edit, start, alike, boardDraft: undefined };
}

/** Makes this the person's own goal. */
export function withOwnGoal(scene: Scene, finished: Finished): Edit {
  return withGoal(scene, "own", writeForField(finished));
}

/** Exchanges two tiles of the goal. An open cell goes with its tile. */
export function withGoalExchange(scene: Scene, first: number, second: number): Edit {
  const { finished } = scene.puzzle;
  const { tiles } = exchanged(finished, first, second);
  const open = finished.open.map((cell) => tiles.indexOf(finished.tiles[cell] ?? 0));
  return withOwnGoal(scene, { ...finished, tiles, open });
}

/** Makes these tiles a group of look-alikes, in place of any groups that hold `replaced`. */
export function withGroup({ alike }: Setup, tiles: number[], replaced: number[]): Edit {
  const others = alike.filter((group) => !group.some((tile) => replaced.includes(tile)));
  if (tiles.length < 2) return { ...NO_REPLAY, alike: others };
  const group = [...tiles].sort((first, second) => first - second);
  const place = alike.findIndex((old) => !others.includes(old));
  others.splice(place < 0 ? others.length : place, 0, group);
  return { ...NO_REPLAY, alike: others };
}

/** The look-alikes of a tile, with itself. */
export function groupOf({ alike }: Setup, tile: number): number[] {
  return alike.find((group) => group.includes(tile)) ?? [tile];
}

/** Shows the board after `made`, which a hand has just reached. */
export function withHandMoves({ followed, replay }: Scene, made: string): Edit {
  if (followed?.moves.startsWith(made)) {
    return { replay: { ...followed, position: made.length }, following: true };
  }
  const left = followed ?? replay;
  const worthReturning = left?.kind === "answer" || left?.kind === "link";
  return { game: made, following: false, replay: worthReturning ? left : undefined };
}

/** A board with two of its tiles exchanged. */
export function exchanged({ width, height, tiles }: Board, first: number, second: number): Board {
  const other = (tile: number) => (tile === first ? second : tile === second ? first : tile);
  return { width, height, tiles: tiles.map(other) };
}
