// The changes to the work that take more than a line.

import { type Board, goalBoard, type Puzzle } from "slidewise";
import { readText, sameBoard, sameSize, writeForField } from "./board-text.js";
import { type Finished, puzzleOf } from "./puzzle.js";
import type { Scene } from "./scene.js";
import { type Edit, GOAL_NAMES, NO_REPLAY, type Setup, withReplay, withStart } from "./work.js";

/** Takes another board. Look-alike tiles stay marked if it is the same size. */
export function withBoard({ start, alike }: Setup, board: Board): Edit {
  return { ...withStart(board), alike: sameSize(start, board) ? alike : [] };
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
export function withPair({ start }: Setup, boardDraft = "", goalDraft = ""): Edit | undefined {
  const { parsed } = readText(boardDraft, start, goalDraft);
  if (!parsed || readText(boardDraft, start).parsed) return undefined;
  const { goal, alike } = parsed.options;
  const setup = { ...withStart(parsed.board), ownGoal: writeForField(goal), alike };
  return { ...setup, goal: "own", boardDraft, goalDraft };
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
  const heirOf = (tile: number) => finished.tiles[old.tiles.indexOf(tile)] ?? 0;
  // The piece that the blank now stands for gives way to the one that it stood for.
  const renumber = (tile: number) => tile && (heirOf(tile) || heirOf(0));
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
