// The messages between the calling thread and its workers.

import type { Brief, Explored, Plan, Report } from "#solver";
import type { PuzzleError } from "../error.js";
import type { Question } from "../options.js";

/** The time limit on sizes whose shortest answer may be out of reach. */
export const DEFAULT_LIMIT_MS = 2000;

/** How long one call runs before messages and the others get their turn. */
export const SLICE_MS = 5;

/** Asks for a search or a review. */
export interface Start {
  kind: "start";
  id: number;
  question: Question;
  brief: Brief;
  /** `Date.now()` at the call: the one clock that threads agree on, even after the machine sleeps. */
  calledAt: number;
  wantsProgress: boolean;
}

/** Asks for a textbook search. A worker gets either these or {@link Start}s. */
export interface Explore {
  kind: "explore";
  id: number;
  question: Question;
  plan: Plan;
}

/** A message to a worker. The first one is always `load`. */
export type Request =
  { kind: "load"; module: WebAssembly.Module } | Start | Explore | { kind: "cancel"; id: number };

/** A message from a worker. A call `lingers` once it has outlasted the default time limit. */
export type Reply =
  | { kind: "progress" | "done"; id: number; report: Report }
  | { kind: "lingers"; id: number }
  | { kind: "wants-help"; id: number; timeLeft: number }
  | Refused;

/** A message from the worker that runs textbook searches. */
export type ExploreReply = { kind: "explored"; id: number; found: Explored } | Refused;

interface Refused {
  kind: "refused";
  id: number;
  refusal: Pick<PuzzleError, "code" | "message" | "swap">;
}
