// Changes of the puzzle: its board, its goal and its look-alike tiles.

import { type Board, goalBoard, type Puzzle } from "slidewise";
import { readText, sameBoard, sameSize, writeForField } from "./board-text.js";
import { patched } from "./patch.js";
import { withoutReplay, withReplay } from "./play.js";
import { type Finished, puzzleOf } from "./puzzle.js";
import {
  type Choices,
  GOAL_NAMES,
  pictureOrigin,
  type Setup,
  UNPLAYED,
  type Work,
  workOn,
} from "./work.js";

const NO_DRAFTS = { boardDraft: undefined, goalDraft: undefined };

/** Begins the same puzzle, with its picture and its rules, from another board. */
export function withStart(work: Work, start: Board): Work {
  return patched(work, {
    setup: { start },
    source: { ...NO_DRAFTS, dealt: false },
    play: UNPLAYED,
  });
}

/** Takes a typed board as a new puzzle, unless it only corrects the cells that a reading doubts. */
export function withBoard(work: Work, board: Board): Work {
  const [{ start }, { origin }] = [work.setup, work.source];
  const corrects =
    origin?.kind === "numbers" &&
    sameSize(start, board) &&
    2 * origin.doubtful.length < start.tiles.length &&
    board.tiles.every((tile, cell) => tile === start.tiles[cell] || origin.doubtful.includes(cell));
  return corrects ? withStart(work, board) : workOn(board, work.choices);
}

/** Shuffles the same puzzle. At another size, only a picture that was chosen to play on stays. */
export function withDealt(work: Work, board: Board): Work {
  const cut = pictureOrigin(work);
  if (!sameSize(work.setup.start, board)) {
    const look = cut ? {} : work.look;
    return patched(workOn(board, work.choices), { source: { dealt: true }, look });
  }
  const origin = cut && { ...cut, doubtful: [] };
  return patched(withStart(work, board), { source: { dealt: true, origin } });
}

/** Takes all that a text or a link says. The goal goes by its name, if it has one. */
export function workOf({ board, options, moves }: Puzzle, choices: Choices): Work {
  const { goal, metric, alike } = options;
  const name = GOAL_NAMES.find(
    (known) => goal.open.length === 0 && sameBoard(goal, goalBoard(known, goal.width, goal.height)),
  );
  const aim: Partial<Choices> = name
    ? { goal: name }
    : { goal: "own", ownGoal: writeForField(goal) };
  const work = patched(workOn(board, { ...choices, ...aim }), { setup: { metric, alike } });
  return moves ? withReplay(work, "link", "", moves) : work;
}

/** Takes a board and a goal that can be read only together, as when they repeat tiles. */
export function withPair(work: Work, boardDraft = "", goalDraft = ""): Work | undefined {
  const { start } = work.setup;
  const { parsed } = readText(boardDraft, start, goalDraft);
  if (!parsed || readText(boardDraft, start).parsed) return undefined;
  const { goal, alike } = parsed.options;
  const choices = { ...work.choices, goal: "own", ownGoal: writeForField(goal) } as const;
  const source = { boardDraft, goalDraft };
  return patched(workOn(parsed.board, choices), { setup: { alike }, source });
}

/** Makes a choice, for this puzzle and those to come. */
export function withChoice(work: Work, choice: Partial<Choices>): Work {
  return patched(work, { choices: choice, setup: choice });
}

/**
 * Aims at another goal. The game stays, since its moves can still be made. A picture is cut by
 * the goal, so its tiles are numbered anew, to leave each piece where it was put.
 */
export function withGoal(work: Work, goal: Setup["goal"], ownGoal = work.setup.ownGoal): Work {
  // A board that repeats tiles means nothing without the goal that it was typed with.
  const source = work.source.goalDraft === undefined ? {} : NO_DRAFTS;
  const aimed = patched(withChoice(work, { goal, ownGoal }), { source });
  const [{ key: oldKey, finished: old }, { key, finished }] = [
    puzzleOf(work.setup),
    puzzleOf(aimed.setup),
  ];
  if (key === oldKey) return aimed;
  if (!work.look.picture || sameBoard(old, finished)) return withoutReplay(aimed);
  // The piece that a goal leaves out gives way to the last piece, which the standard goal leaves
  // out. Going by way of that goal makes the outcome the same whatever goals were tried between.
  const last = old.tiles.length - 1;
  const renumber = (tile: number) => {
    const piece = old.tiles.indexOf(tile);
    const standard = piece === last ? old.tiles.indexOf(0) : piece;
    return tile && (finished.tiles[standard] || (finished.tiles[last] ?? 0));
  };
  const start = { ...work.setup.start, tiles: work.setup.start.tiles.map(renumber) };
  const alike = work.setup.alike.map((group) => group.map(renumber));
  return patched(withoutReplay(aimed), { setup: { start, alike }, source: NO_DRAFTS });
}

/** Makes this the person's own goal. */
export function withOwnGoal(work: Work, finished: Finished): Work {
  return withGoal(work, "own", writeForField(finished));
}

/** Exchanges two tiles of the goal. An open cell goes with its tile. */
export function withGoalExchange(work: Work, first: number, second: number): Work {
  const { finished } = puzzleOf(work.setup);
  const { tiles } = exchanged(finished, first, second);
  const open = finished.open.map((cell) => tiles.indexOf(finished.tiles[cell] ?? 0));
  return withOwnGoal(work, { ...finished, tiles, open });
}

/** Makes these the groups of look-alike tiles. */
export function withAlike(work: Work, alike: number[][]): Work {
  return patched(withoutReplay(work), { setup: { alike } });
}

/** Makes these tiles a group of look-alikes, in place of any groups that hold `replaced`. */
export function withGroup(work: Work, tiles: number[], replaced: number[]): Work {
  const { alike } = work.setup;
  const others = alike.filter((group) => !group.some((tile) => replaced.includes(tile)));
  if (tiles.length < 2) return withAlike(work, others);
  const group = [...tiles].sort((first, second) => first - second);
  const place = alike.findIndex((old) => !others.includes(old));
  others.splice(place < 0 ? others.length : place, 0, group);
  return withAlike(work, others);
}

/** The look-alikes of a tile, with itself. */
export function groupOf({ alike }: Setup, tile: number): number[] {
  return alike.find((group) => group.includes(tile)) ?? [tile];
}

/** A board with two of its tiles exchanged. */
export function exchanged({ width, height, tiles }: Board, first: number, second: number): Board {
  const other = (tile: number) => (tile === first ? second : tile === second ? first : tile);
  return { width, height, tiles: tiles.map(other) };
}
