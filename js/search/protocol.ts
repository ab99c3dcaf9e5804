// The messages between `search` and its worker.

import type { Problem } from "#bindings";
import type { Refusal } from "../refusal.js";

/** Asks for a search. */
export interface Start {
  kind: "start";
  id: number;
  problem: Problem;
  timeLimit: number | undefined;
  /** `Date.now()` at the call: the one clock that threads agree on, even after the machine sleeps. */
  calledAt: number;
  wantsProgress: boolean;
}

/** A message to the worker. The first one is always `load`. */
export type Request =
  { kind: "load"; module: WebAssembly.Module } | Start | { kind: "cancel"; id: number };

/** The state of a search. */
export interface Report {
  kind: "progress" | "done";
  id: number;
  /** Left out when the last ones sent are as short: they can run to megabytes. */
  moves: string | undefined;
  lowerBound: number;
  nodes: number;
}

/** A message from the worker. */
export type Reply = Report | { kind: "refused"; id: number; refusal: Refusal };
