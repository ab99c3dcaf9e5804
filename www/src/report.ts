// Puts the state of the puzzle into words: an obstacle, a search, a hint or an answer.

import type { Hint, Obstacle, Scene } from "./scene.js";
import { isShortest, type Line } from "./timeline.js";
import { movesInWords, numberInWords, sizeInWords, stepInWords } from "./words.js";

/** A headline, and a line that explains it. */
export interface Report {
  readonly title: string;
  readonly detail: string;
  /** Whether a longer search may do better. */
  readonly improvable?: boolean;
}

/** The most pressing thing to say, if there is anything. */
export function reportOn(scene: Scene): Report | undefined {
  const { obstacle, search, hinting, hint, timeline, solved } = scene;
  if (obstacle) return obstacleReport(obstacle, scene);
  if (scene.mode !== "play") return SOLVABLE;
  if (search?.purpose === "hint") return { title: "Finding a hint", detail: "" };
  if (search) return answerReport(timeline, true) ?? { title: "Searching", detail: "" };
  if (hinting && hint) return hintReport(hint);
  if (timeline.answer) return answerReport(timeline, false);
  if (!solved || scene.boardReading?.mistake) return undefined;
  const { position } = timeline;
  return position === 0
    ? ALREADY_SOLVED
    : { title: `Solved in ${movesInWords(position)}`, detail: "" };
}

const SOLVABLE: Report = { title: "This board is solvable", detail: "It can reach the goal." };
const ALREADY_SOLVED: Report = { title: "Already solved", detail: "The tiles match the goal." };

function obstacleReport(obstacle: Obstacle, { start, target, goal }: Scene): Report {
  if (obstacle.kind === "size") {
    const detail = `The board is ${sizeInWords(start)} and your goal is ${sizeInWords(target)}.`;
    return { title: "The goal does not fit", detail };
  }
  const aim = typeof goal === "string" ? `the ${goal} goal` : "your goal";
  const pair = obstacle.swap.join(" and ");
  return {
    title: "This board is unsolvable",
    detail: `No moves lead to ${aim}. Exchanging ${pair} puts that right.`,
  };
}

function hintReport({ step, movesLeft, shortest }: Hint): Report {
  const detail = `${movesInWords(movesLeft)} left${shortest ? "" : ", or perhaps fewer"}.`;
  return { title: `Hint: ${stepInWords(step)}`, detail };
}

function answerReport(line: Line, searching: boolean): Report | undefined {
  if (!line.answer) return undefined;
  const { from, lowerBound } = line.answer;
  const length = line.moves.length - from;
  const moves = movesInWords(length) + (from === 0 ? "" : " more");
  const bound = `At least ${numberInWords(lowerBound)} ${lowerBound === 1 ? "is" : "are"} needed.`;
  if (length === 0) return ALREADY_SOLVED;
  if (searching) return { title: `Best so far: ${moves}`, detail: bound };
  if (!isShortest(line)) return { title: moves, detail: bound, improvable: true };
  const origin = from === 0 ? "" : ` after the first ${movesInWords(from)}`;
  return { title: moves, detail: `The shortest answer${origin}.` };
}
