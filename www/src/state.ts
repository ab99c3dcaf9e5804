// Everything that the page remembers, and the changes that several controls share.

import type { Board, GoalName, Notation } from "slidewise";
import { type Line, seek, type Timeline, timelineOf } from "./timeline.js";

/** The goals that have a name. */
export const GOAL_NAMES: readonly GoalName[] = ["standard", "blank-first", "spiral"];

/** A named goal, or the user's own. */
export type Goal = GoalName | Board;

/** What a tap on a tile does: slide it, or pick it for an exchange in the start or the goal. */
export type Mode = "play" | "arrange-start" | "arrange-goal";

/** A running search. Replacing it in the state is what cancels it. */
export interface Search {
  readonly purpose: "answer" | "hint";
}

/** The whole state of the page. It is plain data, and is replaced rather than changed. */
export interface State {
  readonly start: Board;
  readonly goal: Goal;
  readonly timeline: Timeline;
  /** The way to the goal that hints follow. It is not shown. */
  readonly plan?: Line | undefined;
  /** What the user typed as the board, right or wrong. Without it, the page writes the text. */
  readonly boardDraft?: string | undefined;
  /** The same for the goal. */
  readonly goalDraft?: string | undefined;
  readonly mode: Mode;
  /** The cell that was picked first for an exchange. */
  readonly picked?: number | undefined;
  readonly notation: Notation;
  /** Moves a second. */
  readonly speed: number;
  /** The text of the "Moves from the goal" field. */
  readonly distance: string;
  readonly playing: boolean;
  readonly search?: Search | undefined;
  readonly hinting: boolean;
  /** A message above the board. */
  readonly notice?: string | undefined;
}

/** The parts of the state that an action replaces. */
export type Change = Partial<State>;

/** Ends whatever is under way: a replay, a search, a hint or half an exchange. */
export const AT_REST = {
  playing: false,
  search: undefined,
  hinting: false,
  picked: undefined,
} as const satisfies Change;

/** The state of a first visit. */
export function initialState(start: Board): State {
  return {
    ...AT_REST,
    start,
    goal: "standard",
    timeline: timelineOf(),
    mode: "play",
    notation: "blank",
    speed: 3,
    distance: "10",
  };
}

/** Begins afresh from another board. */
export function withStart(start: Board): Change {
  const cleared = { plan: undefined, boardDraft: undefined, notice: undefined };
  return { ...AT_REST, ...cleared, start, timeline: timelineOf() };
}

/** Aims at another goal. The moves go, since they were made for the old one. */
export function withGoal(goal: Goal): Change {
  const cleared = { plan: undefined, goalDraft: undefined, notice: undefined };
  return { ...AT_REST, ...cleared, goal, timeline: timelineOf() };
}

/** Pauses at a position among the moves. */
export function atPosition({ timeline }: State, position: number): Change {
  return { ...AT_REST, timeline: seek(timeline, position) };
}

/** Exchanges two tiles of `board`, which becomes the goal if that is being arranged, or the start. */
export function withExchange({ mode }: State, board: Board, first: number, second: number): Change {
  const tiles = board.tiles.map((tile) => {
    if (tile === first) return second;
    return tile === second ? first : tile;
  });
  const exchanged = { width: board.width, height: board.height, tiles };
  return mode === "arrange-goal" ? withGoal(exchanged) : withStart(exchanged);
}
