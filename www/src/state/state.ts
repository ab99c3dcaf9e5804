// Everything that the page holds: the history of the work, what searches found, and the view.

import type { Board, Metric, Notation, Review } from "slidewise";
import type { Answers } from "./answers.js";
import type { History } from "./history.js";

/** What a tap on a tile does: slide it, or change the start, the goal or the look-alikes. */
export type Mode = "play" | "arrange-start" | "arrange-goal" | "open-cells" | "mark-alike";

/** A running search. Replacing it in the state is what cancels it. */
export interface Search {
  readonly purpose: "answer" | "hint" | "review";
  /** The moves from the start to the board that is searched. */
  readonly from: string;
}

/** What outlasts a reload. */
export interface Lasting {
  readonly history: History;
  readonly answers: Answers;
  /** The last review, with the game that it is of. */
  readonly reviewed?: { key: string; metric: Metric; game: string; review: Review } | undefined;
  readonly mode: Mode;
  readonly hinting: boolean;
  readonly notation: Notation;
  /** Steps a second. */
  readonly speed: number;
  /** The text of the "Moves from the goal" field. */
  readonly distance: string;
  /** Whether a picture's tiles show their numbers. */
  readonly numbers: boolean;
}

/** The whole state of the page. It is plain data, and is replaced rather than changed. */
export interface State extends Lasting {
  /** The address of each picture that is at hand, by its name. */
  readonly pictureUrls: Readonly<Record<string, string>>;
  readonly playing: boolean;
  readonly search?: Search | undefined;
  /** Until the search's time limit, if it has one. */
  readonly secondsLeft?: number | undefined;
  /** The tile that was picked first, for an exchange or a group. */
  readonly picked?: number | undefined;
  /** The goal as it was before its cells were opened, so that each can be closed again. */
  readonly beneath?: Board | undefined;
  /** A message above the board. */
  readonly notice?: string | undefined;
}

/** Ends a replay, a hint or half an exchange. A search goes on. */
export const AT_REST = {
  playing: false,
  hinting: false,
  picked: undefined,
} as const satisfies Partial<State>;

/** The state of a first visit. */
export function initialState(history: History): State {
  return {
    ...AT_REST,
    history,
    answers: {},
    mode: "play",
    notation: "blank",
    speed: 3,
    distance: "10",
    numbers: true,
    pictureUrls: {},
  };
}
