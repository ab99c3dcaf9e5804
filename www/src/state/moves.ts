// Arithmetic on strings of the blank's letters. None of it looks at a board.

import type { Metric } from "slidewise";

const OPPOSITES: Record<string, string> = { u: "d", d: "u", l: "r", r: "l" };

/** A step is one move, or counting slides a run of the same move. */
const STEP: Record<Metric, RegExp> = { moves: /./g, slides: /(.)\1*/g };

/** How many steps some moves are. */
export function costOf(moves: string, metric: Metric): number {
  return metric === "moves" ? moves.length : stepsIn(moves, metric).length;
}

/** The steps of some moves. */
export function stepsIn(moves: string, metric: Metric): string[] {
  return moves.match(STEP[metric]) ?? [];
}

/** The first step of some moves, or "". */
export function firstStep(moves: string, metric: Metric): string {
  return moves.matchAll(STEP[metric]).next().value?.[0] ?? "";
}

/** The last step of some moves, or "". */
export function lastStep(moves: string, metric: Metric): string {
  return stepsIn(moves, metric).at(-1) ?? "";
}

/** The way from where `from` ends to where `to` ends, if both begin at the same board. */
export function between(from: string, to: string): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const back = [...from.slice(shared)].reverse().map((move) => OPPOSITES[move] ?? "");
  const way: string[] = [];
  for (const move of [...back, ...to.slice(shared)]) {
    if (way.at(-1) === OPPOSITES[move]) way.pop();
    else way.push(move);
  }
  return way.join("");
}
