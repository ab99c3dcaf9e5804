// Puts the state of the puzzle into words, with the ways on from it.

import { bestWay } from "../state/answers.js";
import { costOf, firstStep } from "../state/moves.js";
import { hint } from "../state/requests.js";
import { isBackAtOpening, isNumbered } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { countInWords, runInWords } from "../words.js";
import { answerReport, searchReport } from "./answer-report.js";
import { gameReport, mistakeReport, trialReport } from "./game-report.js";
import { COPY_ADVICE, obstacleReport } from "./obstacle-report.js";
import { type Report, stopOffer, wayBack } from "./offers.js";

/** The most pressing thing to say, if there is anything. */
export function reportOn(store: Store): Report | undefined {
  const { scene } = store;
  const { puzzle, view, place, history, work } = scene;
  const { followed } = place;
  if (view.mode === "arrange-start" && view.checking) return COPY_ADVICE;
  if (view.mode !== "play" || scene.boardReading?.mistake) return undefined;
  if (puzzle.obstacle) return obstacleReport(store, puzzle.obstacle);
  if (view.hint) return hintReport(store, view.hint);
  if (followed?.kind === "answer") return answerReport(store, followed);
  if (view.hint === "") return { title: "Finding a hint", tone: "busy" };
  if (followed?.kind === "mistake") return mistakeReport(store, followed);
  if (followed?.kind === "trial") return trialReport(store);
  if (followed?.kind === "game") return gameReport(store);
  if (work.play.replay && !work.play.following) {
    const title = `You left the ${work.play.replay.kind === "link" ? "link's moves" : "answer"}`;
    return { title, offers: [wayBack(store), stopOffer(store)] };
  }
  if (scene.searching.task?.purpose === "answer") return searchReport(store);
  if (isBackAtOpening(scene)) {
    const accept = () => store.goTo(history.past.at(-1)?.id);
    return { title: "Back at the start", offers: [{ label: "The puzzle before", accept }] };
  }
  if (!place.solved || place.made !== "") return undefined;
  return { title: "Already solved", detail: "The tiles match the goal." };
}

function hintReport(store: Store, way: string): Report {
  const { scene } = store;
  const { place, known, searching, puzzle } = scene;
  const { metric } = puzzle.rules;
  const [cost, best] = [costOf(way, metric), bestWay(known, place.made, metric)];
  const isShortest = best !== undefined && cost <= best.lowerBound;
  const left = `${countInWords(cost, metric)} left${isShortest ? "" : ", or perhaps fewer"}.`;
  const isAnswer = place.followed?.kind === "answer";
  const dismiss = { label: "Back to the moves", accept: () => store.show({ hint: undefined }) };
  return {
    title: `Hint: Slide ${runInWords(place.board, firstStep(way, metric), isNumbered(scene))}`,
    detail: searching.task ? `${left} Looking for better.` : left,
    offers: [
      !isAnswer &&
        best &&
        best.cost < cost && { label: "A better hint", accept: () => hint(store) },
      searching.task?.purpose === "answer" && stopOffer(store),
      place.followed && !isAnswer && place.followed.kind !== "trial" ? dismiss : wayBack(store),
    ],
  };
}
