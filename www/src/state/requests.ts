// What a person can ask of the solver. Each request only changes the state, which `searches.ts` watches.

import type { Board, Metric } from "slidewise";
import { bestWay, type Way } from "./answers.js";
import { withChoice } from "./edits.js";
import type { Kind } from "./history.js";
import { costOf } from "./moves.js";
import { withAnswerFrom, withoutReplay } from "./play.js";
import type { Scene } from "./scene.js";
import { AT_REST, searching, type Task } from "./state.js";
import type { Store } from "./store.js";

/** For a hint, and for Solve where a proof is out of reach. */
const QUICK_LIMIT_MS = 2000;
const REVIEW_LIMIT_MS = 5000;
/** The least that Look longer gives. */
export const LONGER_LIMIT_MS = 10_000;

/** The time that Look longer gives a way: three times the most that it has had in full. */
export function longerLimit(way: Way | undefined): number {
  return Math.max(LONGER_LIMIT_MS, 3 * (way?.searchedMs ?? 0));
}

/** Where the person stands in an answer, and what is left of it. At its end, that is all of it. */
export function standpoint({ place: { followed, made, ahead, solved } }: Scene) {
  if (!solved) return { from: made, rest: ahead };
  const begins = followed?.kind === "answer" ? followed.from : 0;
  return { from: made.slice(0, begins), rest: followed?.moves.slice(begins) ?? "" };
}

/** The best known way from where the person stands, if it is shorter than the answer on show. */
export function shorterWay(scene: Scene): (Way & { saved: number }) | undefined {
  const { followed } = scene.place;
  if (followed?.kind !== "answer" || followed.awaited) return undefined;
  const [{ metric }, { from, rest }] = [scene.work.setup, standpoint(scene)];
  const way = bestWay(scene.known, from, metric);
  const saved = way ? costOf(rest, metric) - way.cost : 0;
  return way && saved > 0 ? { ...way, saved } : undefined;
}

/** Shows an answer from the board on show. One that is on show already stays, at its place. */
export function solve(store: Store, kind: Kind = {}): void {
  const { scene } = store;
  const { from } = standpoint(scene);
  const view = { mode: "play", notice: undefined } as const;
  const running = scene.searching.task;
  if (scene.place.followed?.kind === "answer") {
    const { moves, from: begins } = scene.place.followed;
    const isDue = !running && taskFor(scene, moves.slice(0, begins));
    store.change(scene.work, kind, { view, ...(isDue && started(taskFor(scene, from))) });
  } else if (!scene.place.solved || scene.place.made !== "") {
    const underWay = running?.purpose === "answer" && running.from === from;
    const search = !underWay && started(taskFor(scene, from));
    store.change(withAnswerFrom(scene, from), kind, { view, ...search });
  } else store.show(view);
}

/** Counts moves or slides. An answer goes on from where the person stands, by the best way for the new count. */
export function count(store: Store, metric: Metric): void {
  const { scene } = store;
  const kind = scene.place.followed?.kind;
  if (kind !== "answer") {
    const work = kind === "mistake" ? withoutReplay(scene.work) : scene.work;
    store.change(withChoice(work, { metric }));
    return;
  }
  const { from } = standpoint(scene);
  const search = { searching: searching(taskFor(scene, from, metric)) };
  // At its end the board stays solved, and whatever is shorter by the new count is offered.
  const work = scene.place.solved ? scene.work : withAnswerFrom(scene, from);
  store.change(withChoice(work, { metric }), {}, search);
}

/** Shows an answer that is no longer than the finished game, from which the search starts. */
export function shorten(store: Store): void {
  const { setup, play } = store.scene.work;
  const timeLimit = limitOf(setup.start);
  const search = started({ purpose: "answer", from: "", given: play.game, timeLimit });
  store.change(withAnswerFrom(store.scene, ""), {}, search);
}

/** Searches again, from where the person stands in the answer. */
export function lookFor(store: Store, timeLimit: number): void {
  const { from, rest } = standpoint(store.scene);
  store.set(started({ purpose: "answer", from, given: rest, timeLimit }));
}

/** Shows the next step at once if any way is known, and looks for a better if that is likely. */
export function hint(store: Store): void {
  const { known, place, work, lesson } = store.scene;
  const running = store.scene.searching.task;
  const way = bestWay(known, place.made, work.setup.metric);
  const needless =
    lesson ||
    place.followed?.kind === "answer" ||
    (way && (way.shortest || !way.roundabout)) ||
    running?.purpose === "answer" ||
    running?.from === place.made;
  const task = { purpose: "hint", from: place.made, timeLimit: QUICK_LIMIT_MS } as const;
  store.set({ view: { ...AT_REST, mode: "play", hint: "" } }, needless ? {} : started(task));
}

/** Compares the finished game with the best. */
export function compare(store: Store): void {
  store.set(started({ purpose: "review", from: "", timeLimit: REVIEW_LIMIT_MS }));
}

function started(task: Task | undefined) {
  return task ? { searching: searching(task) } : {};
}

/** Solve's search from the board after some moves, unless that board has had it. */
function taskFor(
  { known, work }: Scene,
  from: string,
  metric = work.setup.metric,
): Task | undefined {
  const [way, timeLimit] = [bestWay(known, from, metric), limitOf(work.setup.start)];
  const isSettled = way !== undefined && (way.shortest || way.searchedMs >= timeLimit);
  return isSettled ? undefined : { purpose: "answer", from, timeLimit };
}

/** Solve's time limit: none where a proof is quick enough to wait for. */
function limitOf({ width, height, tiles }: Board): number {
  return tiles.length <= (Math.min(width, height) > 2 ? 16 : 12) ? Infinity : QUICK_LIMIT_MS;
}
