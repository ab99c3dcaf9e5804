// What is known about the answer on show, and about a search for one.

import { bestWay } from "../state/answers.js";
import { costOf } from "../state/moves.js";
import { withAnswerFrom } from "../state/play.js";
import { longerLimit, lookFor, shorterWay, standpoint } from "../state/requests.js";
import type { Offer } from "../state/state.js";
import type { Store } from "../state/store.js";
import type { Replay } from "../state/work.js";
import { countInWords, numberInWords } from "../words.js";
import { offer, type Report, stopOffer, timeInWords, wayBack } from "./offers.js";

/** A search whose answer is not on show. */
export function searchReport(store: Store): Report {
  const { scene } = store;
  const { metric } = scene.puzzle.rules;
  const way = bestWay(scene.known, scene.searching.task?.from ?? "", metric);
  return {
    title: way ? `Best so far: ${countInWords(way.cost, metric)}` : "Searching",
    detail: `${boundInWords(way?.lowerBound)} ${timeInWords(scene)}`.trim(),
    offers: [stopOffer(store)],
    tone: "busy",
  };
}

/** The headline is the answer on show, whatever has been found since. */
export function answerReport(store: Store, { moves, from, awaited }: Replay): Report {
  if (awaited) return searchReport(store);
  const { scene } = store;
  const { known, place, searching } = scene;
  const { metric } = scene.puzzle.rules;
  const inWords = (part: string) => countInWords(costOf(part, metric), metric);
  const [lead, answer] = [moves.slice(0, from), moves.slice(from)];
  const title =
    from === 0
      ? inWords(moves)
      : place.solved
        ? `${inWords(moves)} in all`
        : `${inWords(answer)} more`;
  const lowerBound = bestWay(known, lead, metric)?.lowerBound ?? 0;
  const shorter = shorterOffer(store);
  if (costOf(answer, metric) <= lowerBound) {
    const detail = `The shortest answer${from ? ` after the first ${inWords(lead)}` : ""}.`;
    return { title, detail, offers: [shorter, wayBack(store)] };
  }
  if (searching.task) {
    const detail = `Looking for a shorter way. ${timeInWords(scene)}`;
    return { title, detail, offers: [stopOffer(store), shorter, wayBack(store)], tone: "busy" };
  }
  if (shorter)
    return { title, detail: "A shorter way is known.", offers: [shorter, wayBack(store)] };
  const here = bestWay(known, standpoint(scene).from, metric);
  if (here?.shortest)
    return { title, detail: "No way from here is shorter.", offers: [wayBack(store)] };
  const limit = longerLimit(here);
  return {
    title,
    detail: `${here?.inVain ? "Nothing shorter was found. " : ""}${boundInWords(lowerBound)}`,
    offers: [
      { label: `Look longer: ${limit / 1000} s`, accept: () => lookFor(store, limit) },
      { label: "Until proven", accept: () => lookFor(store, Infinity) },
      wayBack(store),
    ],
  };
}

/** Offers the best known way from where the person stands, if it is shorter than the one on show. */
export function shorterOffer(store: Store): Offer | undefined {
  const { scene } = store;
  const way = shorterWay(scene);
  if (!way) return undefined;
  const label = `Take a way ${countInWords(way.saved, scene.puzzle.rules.metric)} shorter`;
  return offer(store, label, withAnswerFrom(scene, standpoint(scene).from, way.moves));
}

function boundInWords(lowerBound = 0): string {
  if (lowerBound === 0) return "";
  return `At least ${numberInWords(lowerBound)} ${lowerBound === 1 ? "is" : "are"} needed.`;
}
