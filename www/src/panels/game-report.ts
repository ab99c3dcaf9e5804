// What is said of a person's own game: how it compares with the best, and each of its mistakes.

import { applyMoves, type Metric } from "slidewise";
import { bestWay } from "../state/answers.js";
import { costOf, firstStep } from "../state/moves.js";
import { withoutReplay, withReplay } from "../state/play.js";
import { isSolvedBy } from "../state/puzzle.js";
import { compare, shorten } from "../state/requests.js";
import { isNumbered } from "../state/scene.js";
import type { Offer } from "../state/state.js";
import type { Store } from "../state/store.js";
import type { Replay } from "../state/work.js";
import { countInWords, numberInWords, runInWords } from "../words.js";
import { offer, type Report, stopOffer, timeInWords } from "./offers.js";

/** A game that is finished, or that was pasted. */
export function gameReport(store: Store): Report {
  const { scene } = store;
  const { review, known, puzzle } = scene;
  const [{ game }, { metric }] = [scene.work.play, puzzle.rules];
  const cost = costOf(game, metric);
  if (!isSolvedBy(puzzle, game)) {
    return { title: `Your ${countInWords(cost, metric)}`, detail: "The goal is not reached." };
  }
  const title = `Solved in ${countInWords(cost, metric)}`;
  if (scene.searching.task?.purpose === "review") {
    const detail = `Comparing with the best. ${timeInWords(scene)}`;
    return { title, detail, offers: [stopOffer(store)], tone: "busy" };
  }
  const best = review && bestWay(known, "", metric);
  const shortening = !best?.shortest && { label: "Shorten", accept: () => shorten(store) };
  if (!best) {
    return {
      title,
      offers: [{ label: "Compare with the best", accept: () => compare(store) }, shortening],
    };
  }
  const { length } = review.mistakes;
  const least = `The best ${best.shortest ? "is" : "found is"} ${countInWords(best.cost, metric)}.`;
  const unbeaten = best.shortest ? "No answer is shorter." : "No shorter answer was found.";
  const mistakes = `${review.proven ? "" : "At least "}${countInWords(length, "mistakes")}.`;
  return {
    title,
    detail: `${best.cost < cost ? least : unbeaten} ${length > 0 ? mistakes : ""}`.trim(),
    offers: [
      length > 0 && mistakeOffer(store, 0, `See the ${length === 1 ? "mistake" : "mistakes"}`),
      shortening,
    ],
  };
}

/** Moves that are tried beside such a game. */
export function trialReport(store: Store): Report {
  return { title: "Trying another way", detail: "Your game is kept.", offers: [backToGame(store)] };
}

/** One mistake, whose better way is on show. */
export function mistakeReport(store: Store, { from }: Replay): Report {
  const { scene } = store;
  const { review, puzzle } = scene;
  const [{ game }, { metric }] = [scene.work.play, puzzle.rules];
  const place = review?.mistakes.findIndex(({ index }) => index === from) ?? -1;
  const mistake = review?.mistakes[place];
  if (!review || !mistake) return { title: "A better way", offers: [backToGame(store)] };
  const board = applyMoves(puzzle.start, game.slice(0, from));
  const inWords = (moves: string) => runInWords(board, firstStep(moves, metric), isNumbered(scene));
  const played = inWords(game.slice(from));
  const better = mistake.better ? `slide ${inWords(mistake.better)}` : "stop, as it was solved";
  const { length } = review.mistakes;
  const steps = [
    mistakeOffer(store, place + 1, "Next mistake"),
    mistakeOffer(store, place - 1, "Previous"),
  ];
  return {
    title: `Mistake ${place + 1} of ${length}`,
    detail: mistake.shortcut
      ? stretchInWords(game, from, mistake.shortcut, metric)
      : `You slid ${played}, which lost ${countInWords(mistake.lost, metric)}. Better: ${better}.`,
    offers: [...(length > 1 ? steps : []), backToGame(store)],
    tone: "steady",
  };
}

function backToGame(store: Store): Offer {
  const { work, puzzle } = store.scene;
  const { game } = work.play;
  // A finished game is replayed by itself.
  return offer(
    store,
    "Your game",
    isSolvedBy(puzzle, game) ? withoutReplay(work) : withReplay(work, "game", "", game),
  );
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

/** Past either end of the list, the button stays and does nothing. */
function mistakeOffer(store: Store, place: number, label: string): Offer {
  const { work, review } = store.scene;
  const mistake = review?.mistakes[place];
  if (!mistake) return { label };
  return offer(
    store,
    label,
    withReplay(work, "mistake", work.play.game.slice(0, mistake.index), mistake.better),
  );
}
