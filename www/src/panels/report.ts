// Puts the state of the puzzle into words, with the ways on from it.

import { applyMoves, isSolved, type Metric, type Review } from "slidewise";
import { longerLimit, type Solver } from "../solver.js";
import { bestWay, type Way } from "../state/answers.js";
import { exchanged, withGoal } from "../state/edits.js";
import { costOf, firstStep } from "../state/moves.js";
import { type Obstacle, puzzleOf } from "../state/puzzle.js";
import type { Store } from "../state/store.js";
import {
  type Edit,
  GOAL_NAMES,
  NO_REPLAY,
  type Replay,
  withReplay,
  withStart,
} from "../state/work.js";
import { countInWords, numberInWords, runInWords, sizeInWords } from "../words.js";
import type { Offer } from "./dom.js";
import { enterMode } from "./tools.js";

/** A headline, a line that explains it, and buttons. */
export interface Report {
  readonly title: string;
  readonly detail?: string;
  readonly offers?: readonly (Offer | false | undefined)[];
  readonly tone?: "blocked" | "busy";
}

/** The most pressing thing to say, if there is anything. */
export function reportOn(store: Store, solver: Solver): Report | undefined {
  const { scene } = store;
  const { puzzle, search, hinting, hint, followed, best, solved, replay, following } = scene;
  if (scene.mode !== "play" || scene.boardReading?.mistake) return undefined;
  if (puzzle.obstacle) return obstacleReport(store, puzzle.obstacle);
  if (hint) return hintReport(store, solver, hint);
  if (search?.purpose === "answer") return searchReport(store, solver, search.from);
  if (search && hinting) return { title: "Finding a hint", tone: "busy" };
  if (followed?.kind === "answer" && best) return answerReport(store, solver, followed, best);
  if (followed?.kind === "mistake") return mistakeReport(store, followed);
  if (followed?.kind === "game") return gameReport(store, solver);
  if (solved && scene.made === "")
    return { title: "Already solved", detail: "The tiles match the goal." };
  if (!replay || following) return undefined;
  const title = `You left the ${replay.kind === "link" ? "link's moves" : "answer"}`;
  return { title, offers: [wayBack(store)] };
}

function offer(store: Store, label: string, edit: Edit): Offer {
  return { label, accept: () => store.change(edit) };
}

/** Leads between the game and the replay, where the two have parted. */
function wayBack(store: Store): Offer | undefined {
  const { replay, following, game, followed } = store.scene;
  if (!replay) return undefined;
  if (!following) return offer(store, "Go back to it", { following: true });
  const parted = game !== "" && followed && followed.moves.slice(0, followed.from) !== game;
  return parted ? offer(store, "Your game", { following: false }) : undefined;
}

function obstacleReport(store: Store, obstacle: Obstacle): Report | undefined {
  const { scene } = store;
  const { start, goal, numbered } = scene;
  if (obstacle.kind === "unreadable") return undefined;
  if (obstacle.kind === "size") {
    return {
      title: "The goal does not fit",
      detail: `The board is ${sizeInWords(start)} and your goal is ${sizeInWords(obstacle.goal)}.`,
      offers: [offer(store, "Use the standard goal", withGoal(scene, "standard"))],
      tone: "blocked",
    };
  }
  const goals = GOAL_NAMES.map((name) => {
    const edit = withGoal(scene, name);
    return !puzzleOf({ ...scene, ...edit }).obstacle && offer(store, `Use the ${name} goal`, edit);
  });
  const pair = numbered ? obstacle.swap.join(" and ") : "two tiles";
  const practice = withStart(exchanged(start, ...obstacle.swap));
  return {
    title: "This board is unsolvable",
    detail:
      `No moves lead to ${goal === "own" ? "your" : `the ${goal}`} goal. If you copied it, check ` +
      "the copy: any two tiles may be in each other's places, or two that look alike.",
    offers: [
      { label: "Check the copy", accept: () => enterMode(store, "arrange-start") },
      { label: "Mark look-alike tiles", accept: () => enterMode(store, "mark-alike") },
      ...goals,
      offer(store, `Make a practice board: exchange ${pair}`, practice),
    ],
    tone: "blocked",
  };
}

function hintReport(store: Store, solver: Solver, { moves, cost, shortest }: Way): Report {
  const { current, metric, numbered, search } = store.scene;
  const left = `${countInWords(cost, metric)} left${shortest ? "" : ", or perhaps fewer"}.`;
  return {
    title: `Hint: Slide ${runInWords(current, firstStep(moves, metric), numbered)}`,
    detail: search ? `${left} Looking for better.` : left,
    offers: [search?.purpose === "answer" && stop(solver), wayBack(store)],
  };
}

function searchReport(store: Store, solver: Solver, from: string): Report {
  const { known, metric } = store.scene;
  const way = bestWay(known, from, metric);
  return {
    title: way ? `Best so far: ${countInWords(way.cost, metric)}` : "Searching",
    detail: `${way ? boundInWords(way) : ""} ${timeInWords(store)}`.trim(),
    offers: [stop(solver), shorter(store), wayBack(store)],
    tone: "busy",
  };
}

function answerReport(store: Store, solver: Solver, { moves, from }: Replay, best: Way): Report {
  const { metric } = store.scene;
  const title = countInWords(costOf(moves.slice(from), metric), metric) + (from ? " more" : "");
  const better = shorter(store);
  if (better) return { title, detail: "A shorter answer is known.", offers: [better] };
  if (best.shortest) {
    const lead = countInWords(costOf(moves.slice(0, from), metric), metric);
    const detail = `The shortest answer${from ? ` after the first ${lead}` : ""}.`;
    return { title, detail, offers: [wayBack(store)] };
  }
  const limit = longerLimit(best);
  return {
    title,
    detail: `${best.inVain ? "Nothing shorter was found. " : ""}${boundInWords(best)}`,
    offers: [
      { label: `Look longer: ${limit / 1000} s`, accept: () => solver.lookFor(limit) },
      { label: "Until proven", accept: () => solver.lookFor(Infinity) },
      wayBack(store),
    ],
  };
}

/** Offers the best answer to someone who is part of the way along a longer one. */
function shorter(store: Store): Offer | undefined {
  const { followed, best, metric } = store.scene;
  if (followed?.kind !== "answer" || !best) return undefined;
  if (best.cost >= costOf(followed.moves.slice(followed.from), metric)) return undefined;
  const edit = withReplay("answer", followed.moves.slice(0, followed.from), best.moves);
  return offer(store, `Follow the ${countInWords(best.cost, metric)}`, edit);
}

function gameReport(store: Store, solver: Solver): Report {
  const { start, game, metric, review, search, known, puzzle } = store.scene;
  const cost = costOf(game, metric);
  if (!isSolved(applyMoves(start, game), undefined, puzzle.rules)) {
    return { title: `Your ${countInWords(cost, metric)}`, detail: "The goal is not reached." };
  }
  const title = `Solved in ${countInWords(cost, metric)}`;
  if (search?.purpose === "review") {
    const detail = `Comparing with the best. ${timeInWords(store)}`;
    return { title, detail, offers: [stop(solver)], tone: "busy" };
  }
  const best = review && bestWay(known, "", metric);
  const shorten = !best?.shortest && { label: "Shorten", accept: () => solver.shorten() };
  if (!best) {
    const compare = { label: "Compare with the best", accept: () => solver.review() };
    return { title, offers: [compare, shorten] };
  }
  const { length } = review.mistakes;
  const least = `The best ${best.shortest ? "is" : "found is"} ${countInWords(best.cost, metric)}.`;
  const unbeaten = best.shortest ? "No answer is shorter." : "No shorter answer was found.";
  const mistakes = `${review.proven ? "" : "At least "}${countInWords(length, "mistakes")}.`;
  return {
    title,
    detail: `${best.cost < cost ? least : unbeaten} ${length > 0 ? mistakes : ""}`.trim(),
    offers: [
      mistakeOffer(store, review, 0, `See the ${length === 1 ? "mistake" : "mistakes"}`),
      shorten,
    ],
  };
}

function mistakeReport(store: Store, { from }: Replay): Report {
  const { start, game, metric, review, numbered } = store.scene;
  const leave = offer(store, "Your game", NO_REPLAY);
  const place = review?.mistakes.findIndex(({ index }) => index === from) ?? -1;
  const mistake = review?.mistakes[place];
  if (!review || !mistake) return { title: "A better way", offers: [leave] };
  const board = applyMoves(start, game.slice(0, from));
  const [played, better] = [game.slice(from), mistake.better].map((moves) =>
    runInWords(board, firstStep(moves, metric), numbered),
  );
  const lost = countInWords(mistake.lost, metric);
  return {
    title: `Mistake ${place + 1} of ${review.mistakes.length}`,
    detail: mistake.shortcut
      ? stretchInWords(game, from, mistake.shortcut, metric)
      : `You slid ${played}, which lost ${lost}. Better: slide ${better}.`,
    offers: [
      mistakeOffer(store, review, place + 1, "Next mistake"),
      mistakeOffer(store, review, place - 1, "Previous mistake"),
      leave,
    ],
  };
}

/** "Your moves 12 to 30 can be done in 5 moves." */
function stretchInWords(
  game: string,
  index: number,
  { end, moves }: { end: number; moves: string },
  metric: Metric,
): string {
  const [first, last] = [index + 1, end].map((count) =>
    numberInWords(costOf(game.slice(0, count), metric)),
  );
  const outcome = moves
    ? `can be done in ${countInWords(costOf(moves, metric), metric)}`
    : "lead back to the same board";
  return `Your ${metric} ${first} to ${last} ${outcome}.`;
}

function mistakeOffer(
  store: Store,
  review: Review,
  place: number,
  label: string,
): Offer | undefined {
  const mistake = review.mistakes[place];
  const made = store.scene.game.slice(0, mistake?.index);
  return mistake && offer(store, label, withReplay("mistake", made, mistake.better));
}

function stop(solver: Solver): Offer {
  return { label: "Stop", accept: () => solver.stop() };
}

function boundInWords({ lowerBound }: Way): string {
  return `At least ${numberInWords(lowerBound)} ${lowerBound === 1 ? "is" : "are"} needed.`;
}

function timeInWords({ scene: { secondsLeft } }: Store): string {
  return secondsLeft === undefined ? "It goes on until proven." : `${secondsLeft}\u00a0s left.`;
}
