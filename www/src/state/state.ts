// Everything that the page holds, grouped by what it belongs to.

import type { Board, Metric, Notation, Review } from "slidewise";
import type { Answers } from "./answers.js";
import type { History } from "./history.js";

/** The whole state of the page. It is plain data, and is replaced rather than changed. */
export interface State {
  readonly history: History;
  readonly found: Found;
  readonly searching: Searching;
  readonly settings: Settings;
  readonly view: View;
  /** The address of each picture that is at hand, by its name. */
  readonly pictureUrls: Readonly<Record<string, string>>;
}

/** What searches have found. It lies outside the history, so that no Undo takes it away. */
export interface Found {
  readonly answers: Answers;
  /** The last review, with the game that it is of. */
  readonly reviewed?: { key: string; metric: Metric; game: string; review: Review } | undefined;
}

/** The search that runs, if one does. */
export interface Searching {
  /** Setting it starts the search, and replacing it cancels it. */
  readonly task?: Task | undefined;
  /** How long it has run. */
  readonly seconds: number;
  /** Whether the person has asked it to end with the best that it has. */
  readonly stopped: boolean;
}

/** What to search for. */
export interface Task {
  readonly purpose: "answer" | "hint" | "review";
  /** The moves from the start to the board that is searched. */
  readonly from: string;
  /** An answer from there, to improve on. */
  readonly given?: string | undefined;
  readonly timeLimit: number;
}

/** How the person likes the page, whatever the puzzle. */
export interface Settings {
  readonly notation: Notation;
  /** One of `SPEEDS`. */
  readonly speed: number;
  /** The text of the "Moves from the goal" field. */
  readonly distance: string;
}

/** Steps a second. */
export const SPEEDS = { slow: 1, normal: 3, fast: 10 };

/** The whole page, or the board alone with an answer to follow or with a lesson. */
export type Screen = "page" | "follow" | "lesson";

/** What a tap on a tile does: slide it, or change the start, the goal or the look-alikes. */
export type Mode = "play" | "arrange-start" | "arrange-goal" | "open-cells" | "mark-alike";

/** What the person is in the middle of. Undo does not cover it. */
export interface View {
  readonly screen: Screen;
  readonly mode: Mode;
  readonly playing: boolean;
  /** The way that a hint shows the first step of, or "" while it is being found. */
  readonly hint?: string | undefined;
  /** The tile that was picked first, for an exchange or a group. */
  readonly picked?: number | undefined;
  /** The goal as it was before its cells were opened, so that each can be closed again. */
  readonly beneath?: Board | undefined;
  /** Whether the tiles are being arranged in order to check an unsolvable copy. */
  readonly checking?: boolean | undefined;
  /** Whether the address and the link hold moves. */
  readonly sharesMoves: boolean;
  /** A message above the board. */
  readonly notice?: Notice | undefined;
}

/** Something that has gone wrong, or with offers, something that the person may want. */
export interface Notice {
  readonly text: string;
  readonly offers?: readonly Offer[];
  /** Whether it goes once the person carries on, on the screens that have little room. */
  readonly passing?: boolean;
}

/** A way on, shown as a button. */
export interface Offer {
  readonly label: string;
  /** Without it, the button only keeps its place. */
  readonly accept?: (() => void) | undefined;
}

/** Ends a replay, a hint or half an exchange. A search goes on. */
export const AT_REST = {
  playing: false,
  hint: undefined,
  picked: undefined,
} as const satisfies Partial<View>;

/** Starts a search, or with none ends it. */
export function searching(task?: Task): Searching {
  return { task, seconds: 0, stopped: false };
}

/** The state of a first visit. */
export function initialState(history: History): State {
  return {
    history,
    found: { answers: {} },
    searching: searching(),
    settings: { notation: "numbers", speed: SPEEDS.normal, distance: "10" },
    view: { ...AT_REST, screen: "page", mode: "play", sharesMoves: false },
    pictureUrls: {},
  };
}
