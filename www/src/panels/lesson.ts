// The lesson's screen: one stage at a time, to try, to be helped with, or to watch.

import { costOf, firstStep } from "../state/moves.js";
import { withGame } from "../state/play.js";
import { hint } from "../state/requests.js";
import type { Scene } from "../state/scene.js";
import { AT_REST, searching } from "../state/state.js";
import type { Store } from "../state/store.js";
import { countInWords, runInWords } from "../words.js";
import { announce, button, byId, ignoreSecondTap, setDisabled, setText } from "./dom.js";
import { deal } from "./editor.js";

/** What each technique is called, and how it is done. */
const TECHNIQUES = {
  fetch: [
    "Fetch",
    "Lead the blank round to the cell ahead of the tile, slide the tile in, and repeat.",
  ],
  clear: ["Clear", "The last two tiles of a line need room, since they go in together."],
  park: ["Park", "The last two tiles of a line go in together, so the first one waits."],
  join: ["Join", "Go round the tile that waits, and leave it where it is."],
  "turn-in": ["Turn in", "One tile goes home, and the other follows it."],
  rotate: ["Rotate", "The last three tiles stay within their square."],
} as const;

/** Begins the lesson from the board on show, or if that is solved, from the start. */
export function teach(store: Store): void {
  const { work, place } = store.scene;
  const view = { screen: "lesson", mode: "play", notice: undefined } as const;
  store.change(
    withGame(work, place.solved ? "" : place.made),
    {},
    { view, searching: searching() },
  );
}

/** Keeps up with the board as it plays a stage. One Undo takes all of that back, for the learner to try. */
export function watchStage(store: Store, made: string): void {
  const { work, place, lesson } = store.scene;
  const playing = made !== place.made + lesson?.moves;
  // The name is that of the place where the stage ends, so that two stages are two steps.
  const merge = `watch ${place.made.length + (lesson?.moves.length ?? 0)}`;
  store.change(withGame(work, made), { merge }, { view: { playing } });
}

/** Connects the screen. Its tiles are the page's own. */
export function connectLesson(store: Store): void {
  const [technique, sentence, advice] = [text("technique"), text("sentence"), text("advice")];
  const undo = button("lesson-undo", () => store.goTo(store.scene.history.past.at(-1)?.id));
  const help = button("lesson-hint", () => hint(store));
  const watch = button("watch", () =>
    store.show({ ...AT_REST, playing: !store.scene.view.playing }),
  );
  const another = button("another", () => deal(store, undefined, { screen: "lesson" }));
  another.addEventListener("click", ignoreSecondTap);

  store.watch((scene, before) => {
    if (scene.screen !== "lesson") return;
    const { lesson, view } = scene;
    text("progress")(progressInWords(scene));
    technique(lesson ? TECHNIQUES[lesson.kind][0] : "Well done");
    sentence(lesson?.text ?? endInWords(scene));
    advice(adviceOn(scene));
    byId("advice", HTMLElement).classList.toggle("hinted", Boolean(view.hint));
    setDisabled(undo, !canTakeBack(scene));
    setText(watch, view.playing ? "Pause" : "Watch");
    help.hidden = watch.hidden = !lesson;
    another.hidden = Boolean(lesson);
    if (before?.screen !== "lesson" || lesson?.text !== before.lesson?.text) {
      announce(lesson?.text ?? endInWords(scene));
    }
    if (view.hint && view.hint !== before?.view.hint) {
      announce(adviceOn(scene));
      byId("advice", HTMLElement).scrollIntoView({ block: "nearest" });
    } else if (lesson?.text !== before?.lesson?.text) {
      byId("technique", HTMLElement).scrollIntoView({ block: "nearest" });
    }
  });
}

function text(id: string): (words: string) => void {
  return (words) => setText(byId(id, HTMLElement), words);
}

/** Here Undo takes back moves alone, since any other change would happen out of sight. */
function canTakeBack({ history: { past, present }, place }: Scene): boolean {
  const earlier = past.at(-1)?.work.play;
  if (!earlier || present.opens || place.made === "") return false;
  return !earlier.following && earlier.game !== place.made;
}

/** A tile has no home if the goal leaves its cell open. */
function progressInWords({ lesson, puzzle: { finished } }: Scene): string {
  const wanted = finished.tiles.filter((tile, cell) => tile !== 0 && !finished.open.includes(cell));
  const home = lesson ? lesson.done.filter((tile) => wanted.includes(tile)) : wanted;
  return `${home.length} of ${wanted.length} tiles home`;
}

function adviceOn({ lesson, view, place, puzzle }: Scene): string {
  if (!view.hint) return lesson ? TECHNIQUES[lesson.kind][1] : "";
  return `Next, slide ${runInWords(place.board, firstStep(view.hint, puzzle.rules.metric), true)}.`;
}

function endInWords({ place: { made }, puzzle: { rules } }: Scene): string {
  if (made === "") return "This board is already solved.";
  return `Solved in ${countInWords(costOf(made, rules.metric), rules.metric)}.`;
}
