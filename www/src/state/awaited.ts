// Puts on show an answer or a hint that the person has asked for, as soon as there is one.
// From then on it is stored, and a search that finds better can only offer it.

import { bestWay } from "./answers.js";
import type { Patch } from "./patch.js";
import { following, withoutReplay } from "./play.js";
import type { Scene } from "./scene.js";
import type { State } from "./state.js";

/** An answer waits so long for its search to end. A proof may then go on while it is followed. */
const PATIENCE_SECONDS = 3;

/** What has stopped being awaited, if anything has. */
export function arrived(scene: Scene): Patch<State> | undefined {
  const { work, known, place, view, lesson, history } = scene;
  const { task, seconds } = scene.searching;
  const { followed } = place;
  const wayFrom = (made: string) => bestWay(known, made, work.setup.metric)?.moves;

  if (followed?.awaited) {
    const isSought = task?.purpose === "answer";
    const way = !isSought || seconds >= PATIENCE_SECONDS ? wayFrom(followed.moves) : undefined;
    if (way === undefined && isSought) return undefined;
    const answer = { ...followed, moves: followed.moves + (way ?? ""), awaited: false };
    const filled = way === undefined ? withoutReplay(work) : following(work, answer);
    return { history: { present: { ...history.present, work: filled } } };
  }
  if (view.hint !== "") return undefined;
  const hint = lesson?.moves ?? (followed?.kind === "answer" ? place.ahead : wayFrom(place.made));
  return hint || !task ? { view: { hint: hint || undefined } } : undefined;
}
