// What a person has made: a puzzle, their game, and their place in a replay. Undo restores it whole.

import type { Board, GoalName, Metric } from "slidewise";

/** The goals that have a name. */
export const GOAL_NAMES: readonly GoalName[] = ["standard", "blank-first", "spiral"];

/** What decides which moves are an answer, and how good a one. */
export interface Setup {
  readonly start: Board;
  readonly goal: GoalName | "own";
  /** The text of the person's own goal. It is kept while another goal is in use. */
  readonly ownGoal: string;
  /** Groups of two or more tiles that look the same. */
  readonly alike: number[][];
  readonly metric: Metric;
}

/** Moves to step through: the solver's, a link's, a finished game, or the way round a mistake. */
export interface Replay {
  readonly kind: "answer" | "link" | "game" | "mistake";
  /** From the start. */
  readonly moves: string;
  /** How many of them are the player's, before the solver's begin. */
  readonly from: number;
  /** How many of them have been made. */
  readonly position: number;
}

/** The screenshot or photo that a board was read from. */
export interface Origin {
  readonly kind: "numbers" | "picture";
  /** The name on the shelf of the reading, so that it can be adjusted. */
  readonly draft: string;
  /** The name of its cells, cut out: put together as the tiles' picture, or as they lie to compare. */
  readonly image: string | undefined;
  /** The cells of the start that a person has yet to check. */
  readonly doubtful: readonly number[];
  /** Whether numbers are shown over that picture. */
  readonly numbers: boolean;
  /** The person's own settings, which come back with the next board. */
  readonly displaced: Partial<Setup>;
}

/** One step of the history. It is plain data, and is replaced rather than changed. */
export interface Work extends Setup {
  /** What was typed as the board, right or wrong. Without it, the page writes the text. */
  readonly boardDraft?: string | undefined;
  /** The goal as typed, while it and the board repeat tiles. `ownGoal` has them told apart. */
  readonly goalDraft?: string | undefined;
  /** The name, in `State.pictureUrls`, of a picture of the finished puzzle. */
  readonly picture?: string | undefined;
  readonly origin?: Origin | undefined;
  /** The player's moves from the start. No replay changes them. */
  readonly game: string;
  readonly replay?: Replay | undefined;
  /** Whether the board shows the replay rather than the game. */
  readonly following: boolean;
  /** Whether the address and the link hold the moves on show. */
  readonly sharesMoves: boolean;
}

/** The parts of the work that an action replaces. */
export type Edit = Partial<Work>;

/** Drops the replay. */
export const NO_REPLAY = { replay: undefined, following: false } as const satisfies Edit;

/** An untouched puzzle with the standard goal. */
export function workOn(start: Board): Work {
  const plain = { picture: undefined, origin: undefined, alike: [] };
  return { ...withStart(start), ...plain, goal: "standard", ownGoal: "", metric: "moves" };
}

/** Begins afresh from another board. */
export function withStart(start: Board) {
  return {
    ...NO_REPLAY,
    start,
    boardDraft: undefined,
    goalDraft: undefined,
    game: "",
    sharesMoves: false,
  } satisfies Edit;
}

/** Follows a replay, from the place where the solver's moves begin. */
export function withReplay(kind: Replay["kind"], made: string, ahead: string): Edit {
  const replay = { kind, moves: made + ahead, from: made.length, position: made.length };
  return { replay, following: true };
}

/** The origin, if the tiles show its picture. */
export function pictureOrigin({ origin, picture }: Work): Origin | undefined {
  return picture !== undefined && picture === origin?.image ? origin : undefined;
}
