// Runs the search that the state asks for, in the package's worker. What it finds goes to the known
// answers, and never to the answer on show.

import { applyMoves, review, type SearchOptions, type Solution, search } from "slidewise";
import { bestWay, withAnswer } from "./state/answers.js";
import type { Patch } from "./state/patch.js";
import { LONGER_LIMIT_MS } from "./state/requests.js";
import type { Scene } from "./state/scene.js";
import { type Found, type State, searching, type Task } from "./state/state.js";
import type { Store } from "./state/store.js";
import { errorInWords } from "./words.js";

/** Progress is drawn this often, so a quick search shows only its result. */
const PROGRESS_INTERVAL_MS = 250;

/** Starts each task, and ends it when it is stopped or replaced. */
export function connectSearches(store: Store): void {
  let running: AbortController | undefined;
  store.watch(({ searching: { task, stopped } }, before) => {
    const isNew = task !== before?.searching.task;
    if (isNew || stopped) running?.abort();
    if (!isNew || !task) return;
    running = new AbortController();
    void run(store, task, running.signal);
  });
}

async function run(store: Store, task: Task, signal: AbortSignal): Promise<void> {
  const { scene } = store;
  const began = performance.now();
  let latest: Solution | undefined;
  const learned = (finished = false): Patch<State> =>
    latest ? { found: withSolution(store.scene.found, scene, task, latest, finished) } : {};

  // A hint takes the first way that is known, so its search tells only its last.
  const timer = setInterval(() => {
    const seconds = Math.floor((performance.now() - began) / 1000);
    if (!signal.aborted)
      store.set(task.purpose === "answer" ? learned() : {}, { searching: { seconds } });
  }, PROGRESS_INTERVAL_MS);
  const onProgress = (solution: Solution) => {
    latest = solution;
  };

  let outcome: Patch<State>[];
  try {
    const options = { ...scene.puzzle.rules, timeLimit: task.timeLimit, signal, onProgress };
    const [best, found] = await perform(scene, task, options);
    latest = best;
    outcome = [learned(true), { found }];
  } catch (error) {
    const notice = { text: `The search failed. ${errorInWords(error)}` };
    outcome = [learned(), signal.aborted ? {} : { view: { notice } }];
  }
  clearInterval(timer);
  store.set(...outcome, store.scene.searching.task === task ? { searching: searching() } : {});
}

/** Calls the package. It gives the best answer, and whatever else it has found. */
async function perform(
  { work, puzzle: { key, start, rules } }: Scene,
  { purpose, from, given }: Task,
  options: SearchOptions,
): Promise<[Solution, Partial<Found>?]> {
  if (purpose !== "review")
    return [await search(applyMoves(start, from), { ...options, from: given })];
  const { game } = work.play;
  const result = await review(start, game, options);
  return [result.best, { reviewed: { key, metric: rules.metric, game, review: result } }];
}

/** The answers with a search's in them, for the scene that it began in. Only a shorter one displaces the old. */
function withSolution(
  { answers }: Found,
  { known, puzzle: { key, rules } }: Scene,
  { purpose, from, timeLimit }: Task,
  solution: Solution,
  finished: boolean,
): Found {
  const { metric } = rules;
  const [old, now] = [known, answers[key] ?? []].map((all) => bestWay(all, from, metric));
  const inVain = old !== undefined && old.cost <= solution.cost;
  // Among its own answers of one cost, the search's last is the first in order.
  const stands = now !== undefined && (inVain || now.cost < solution.cost);
  const usedUp = finished && purpose !== "review" && timeLimit < Infinity ? timeLimit : 0;
  const answer = {
    from,
    metric,
    moves: stands ? now.moves : solution.moves,
    lowerBound: Math.max(solution.lowerBound, now?.lowerBound ?? 0),
    searchedMs: Math.max(usedUp, now?.searchedMs ?? 0),
    inVain: inVain && usedUp >= LONGER_LIMIT_MS,
  };
  return { answers: withAnswer(answers, key, answer) };
}
