// The replay's buttons and scrubber, and the next step in words. The board keeps its clock.

import { costOf, firstStep, lastStep, stepsIn } from "../state/moves.js";
import { following } from "../state/play.js";
import { isNumbered, replayOnShow, type Scene } from "../state/scene.js";
import { SPEEDS } from "../state/state.js";
import type { Store } from "../state/store.js";
import { numberInWords, runInWords } from "../words.js";
import { announce, button, byId, setDisabled, setText, setValue } from "./dom.js";

/** Goes to a position in the replay. Several such moves in a row are undone as one. */
export function seek(store: Store, position: number, playing = false): void {
  const { work, place } = store.scene;
  if (!place.followed) return;
  const moved = position !== place.made.length;
  const next = moved ? following(work, { ...place.followed, position }) : work;
  store.change(next, { merge: "seek" }, { view: { playing } });
}

/** Pauses one step on, one step back, or with 0 where it is. */
export function stepBy(store: Store, count: number): void {
  const { place, puzzle } = store.scene;
  const { metric } = puzzle.rules;
  const step = count < 0 ? lastStep(place.made, metric) : firstStep(place.ahead, metric);
  seek(store, place.made.length + count * step.length);
  announce(placeInWords(store.scene));
}

/** Keeps up with the board as it plays. A screen reader can keep up only with the slow speed. */
export function followClock(store: Store, made: string): void {
  const { place, settings } = store.scene;
  const playing = made !== place.followed?.moves;
  seek(store, made.length, playing);
  if (!playing || settings.speed === SPEEDS.slow) announce(instruction(store.scene));
}

/** How many steps of the replay are made, and how many it has. */
export function progressOf({ place, puzzle: { rules } }: Scene): [made: number, all: number] {
  const all = costOf(place.followed?.moves ?? "", rules.metric);
  return [all - costOf(place.ahead, rules.metric), all];
}

/** What to do next. */
export function instruction(scene: Scene): string {
  const { ahead, board, solved, followed } = scene.place;
  const step = firstStep(ahead, scene.puzzle.rules.metric);
  if (step) return `Slide ${runInWords(board, step, isNumbered(scene))}`;
  if (followed?.awaited) return "One moment…";
  return solved ? "Solved" : "Your move";
}

/** Connects the replay controls. */
export function connectPlayer(store: Store): void {
  const player = byId("player", HTMLElement);
  const words = byId("step", HTMLElement);
  const scrubber = byId("scrubber", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);

  const rewind = button("rewind", () => {
    seek(store, beginningOf(store.scene));
    announce(placeInWords(store.scene));
  });
  const back = button("back", () => stepBy(store, -1));
  const forward = button("forward", () => stepBy(store, 1));
  const play = button("play", () => {
    const { scene } = store;
    if (scene.view.playing) stepBy(store, 0);
    else seek(store, scene.place.ahead ? scene.place.made.length : beginningOf(scene), true);
  });
  scrubber.addEventListener("input", () => {
    const { place, puzzle } = store.scene;
    const steps = stepsIn(place.followed?.moves ?? "", puzzle.rules.metric);
    seek(store, steps.slice(0, scrubber.valueAsNumber).join("").length);
  });
  speed.addEventListener("change", () => store.set({ settings: { speed: Number(speed.value) } }));

  store.watch((scene) => {
    const { place, view, settings } = scene;
    const [made, all] = progressOf(scene);
    player.hidden = !replayOnShow(scene);
    setText(words, instruction(scene));
    setDisabled(rewind, place.made === "");
    setDisabled(back, place.made === "");
    setDisabled(forward, place.ahead === "");
    setDisabled(play, Boolean(place.followed?.awaited));
    play.title = view.playing ? "Pause" : "Play";
    play.setAttribute("aria-label", play.title);
    scrubber.max = String(all);
    setValue(scrubber, String(made));
    scrubber.style.setProperty("--progress", `${(100 * made) / (all || 1)}%`);
    scrubber.setAttribute("aria-valuetext", placeInWords(scene));
    setValue(speed, String(settings.speed));
  });
}

/** Where the solver's moves begin, and from there the very start. */
function beginningOf({ place: { followed, made } }: Scene): number {
  return followed && followed.from < made.length ? followed.from : 0;
}

function placeInWords(scene: Scene): string {
  return `${instruction(scene)}. ${progressOf(scene).map(numberInWords).join(" of ")} made.`;
}
