// Every state that the work has been in, with a place among them.

import type { Work } from "./work.js";

/** Beyond this many, the oldest step is forgotten. */
const MOST_STEPS = 5000;

/** What kind of change a step is. */
export interface Kind {
  /** It replaces the puzzle, so the browser's Back leads to the one before. */
  readonly opens?: boolean | undefined;
  /** Changes in a row with the same name are one step, such as the letters of a typed board. */
  readonly merge?: string | undefined;
}

/** The work after one change. */
export interface Step extends Kind {
  /** It is never reused, and a later step has a higher one. */
  readonly id: number;
  readonly work: Work;
}

/** Undo leads through `past` from its end, and Redo through `future` from its start. */
export interface History {
  readonly past: readonly Step[];
  readonly present: Step;
  readonly future: readonly Step[];
  readonly lastId: number;
}

/** A history of one step. */
export function historyOf(work: Work): History {
  return { past: [], present: { id: 0, work }, future: [], lastId: 0 };
}

/** All the steps, in order. */
export function stepsOf({ past, present, future }: History): Step[] {
  return [...past, present, ...future];
}

/** The steps of the present puzzle alone. */
export function ofThisPuzzle(history: History): History {
  const { past, present, future } = history;
  const opening = [...past, present].findLastIndex((step) => step.opens);
  const next = future.findIndex((step) => step.opens);
  const ahead = next < 0 ? future : future.slice(0, next);
  return { ...history, past: past.slice(Math.max(0, opening)), future: ahead };
}

/** Adds a step. It ends what could be redone in this puzzle, but the puzzles ahead stay whole. */
export function record(history: History, work: Work, { opens, merge }: Kind = {}): History {
  const { past, present, lastId } = history;
  const nextPuzzle = history.future.findIndex((step) => step.opens);
  const future = nextPuzzle < 0 ? [] : history.future.slice(nextPuzzle);
  if (merge !== undefined && merge === present.merge) {
    return { past, present: { ...present, work, opens: opens || present.opens }, future, lastId };
  }
  const id = lastId + 1;
  return {
    past: [...past.slice(1 - MOST_STEPS), present],
    present: { id, work, opens, merge },
    future,
    lastId: id,
  };
}

/** Goes to the step with this id, if it is still there. */
export function travel(history: History, id: number | undefined): History | undefined {
  const steps = stepsOf(history);
  const index = steps.findIndex((step) => step.id === id);
  const present = steps[index];
  if (!present) return undefined;
  return { ...history, past: steps.slice(0, index), present, future: steps.slice(index + 1) };
}
