// The messages between the pool and its workers.

import type { PuzzleError } from "../error.js";
import type { Question } from "../options.js";
import type { Review } from "../types.js";

/** The time limit on sizes whose shortest answer may be out of reach. */
export const DEFAULT_LIMIT_MS = 2000;

/** All of a review but its best answer. */
export type Findings = Omit<Review, "best">;

/** Asks for a search, or for a review if there is a `game`. */
export interface Start {
  kind: "start";
  id: number;
  question: Question;
  game: string | undefined;
  timeLimit: number | undefined;
  /** `Date.now()` at the call: the one clock that threads agree on, even after the machine sleeps. */
  calledAt: number;
  wantsProgress: boolean;
}

/** A message to a worker. The first one is always `load`. */
export type Request =
  { kind: "load"; module: WebAssembly.Module } | Start | { kind: "cancel"; id: number };

/** The best answer that a call has so far. */
export interface Report {
  kind: "progress" | "done";
  id: number;
  /** Left out when the last ones sent cost the same: they can run to megabytes. */
  moves: string | undefined;
  cost: number;
  lowerBound: number;
  nodes: number;
  /** The rest of a review that is done. */
  findings?: Findings | undefined;
}

/** A message from a worker. A call `lingers` once it has outlasted the default time limit. */
export type Reply =
  | Report
  | { kind: "lingers"; id: number }
  | { kind: "refused"; id: number; refusal: Pick<PuzzleError, "code" | "message" | "swap"> };
