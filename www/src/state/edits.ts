// The changes to the work that take more than a line.

import type { Board } from "slidewise";
import { sameBoard, sameSize, writeForField } from "./board-text.js";
import { type Finished, puzzleOf } from "./puzzle.js";
import type { Scene } from "./scene.js";
import { type Edit, NO_REPLAY, type Setup, withStart } from "./work.js";

/** Takes another board. Look-alike tiles stay marked if it is the same size. */
export function withBoard({ start, alike }: Setup, board: Board): Edit {
  return { ...withStart(board), alike: sameSize(start, board) ? alike : [] };
}

/**
 * Aims at another goal. The game stays, since its moves can still be made. A picture is cut by
 * the goal, so its tiles are numbered anew, to leave each piece where it was put.
 */
export function withGoal(scene: Scene, goal: Setup["goal"], ownGoal = scene.ownGoal): Edit {
  const { key, finished } = puzzleOf({ ...scene, goal, ownGoal });
  if (key === scene.puzzle.key) return { goal, ownGoal };
  const edit = { ...NO_REPLAY, goal, ownGoal };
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
