// The answers that searches have found, and the ways that they give from other boards.

import type { Metric } from "slidewise";
import { between, costOf } from "./moves.js";

/** Beyond this many for one puzzle, the oldest that is not from its start gives way. */
const MOST_ANSWERS = 24;

/** The best way found from one board of a game to the goal. */
export interface Answer {
  /** The moves from the start to that board. */
  readonly from: string;
  readonly moves: string;
  readonly metric: Metric;
  /** No way from that board costs less. */
  readonly lowerBound: number;
  /** The longest time limit that a search has used up on it, or 0. */
  readonly searchedMs: number;
  /** Whether a longer search has just found nothing shorter. */
  readonly inVain?: boolean;
}

/** The answers of each puzzle, by its key. */
export type Answers = Readonly<Record<string, readonly Answer[]>>;

/** The best way that the answers give from some board. */
export interface Way extends Pick<Answer, "moves" | "lowerBound" | "searchedMs" | "inVain"> {
  readonly cost: number;
  readonly shortest: boolean;
  /** Whether it has to get back to an answer first, so that a search is likely to beat it. */
  readonly roundabout: boolean;
}

/**
 * The best known way on from the board that `made` leads to. Moves can be taken back, so every
 * answer gives a way, and its bound holds here less the cost of getting here.
 */
export function bestWay(answers: readonly Answer[], made: string, metric: Metric): Way | undefined {
  const own = answers.find((answer) => answer.from === made && answer.metric === metric);
  let best: Pick<Way, "moves" | "cost" | "roundabout"> | undefined;
  let lowerBound = 0;
  for (const answer of answers) {
    const strayed = between(answer.from, made);
    const moves = between(strayed, answer.moves);
    const cost = costOf(moves, metric);
    const comparable = answer.metric === metric;
    if (comparable) lowerBound = Math.max(lowerBound, answer.lowerBound - costOf(strayed, metric));
    if (!best || cost < best.cost || (cost === best.cost && answer === own)) {
      best = { moves, cost, roundabout: !comparable || !answer.moves.startsWith(strayed) };
    }
  }
  if (!best) return undefined;
  const effort = { searchedMs: own?.searchedMs ?? 0, inVain: own?.inVain ?? false };
  return { ...best, ...effort, lowerBound, shortest: lowerBound >= best.cost };
}

/** Adds an answer, in place of the one from the same board. */
export function withAnswer(answers: Answers, key: string, answer: Answer): Answers {
  const { from, metric } = answer;
  const others = (answers[key] ?? []).filter((old) => old.from !== from || old.metric !== metric);
  if (others.length >= MOST_ANSWERS) {
    others.splice(
      others.findIndex((old) => old.from !== ""),
      1,
    );
  }
  return { ...answers, [key]: [...others, answer] };
}
