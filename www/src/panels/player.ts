// The replay: its buttons and scrubber, and the next step in words. The board keeps its clock.

import { costOf, firstStep, lastStep } from "../state/moves.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { numberInWords, runInWords } from "../words.js";
import { announce, button, byId, setDisabled, setText, setValue } from "./dom.js";

/** A screen reader cannot keep up with more steps a second. */
const FASTEST_SPOKEN_SPEED = 1;

/** Goes to a position in the replay. Several such moves in a row are undone as one. */
export function seek(store: Store, position: number, playing = false): void {
  const { followed } = store.scene;
  if (!followed) return;
  const moved = position !== followed.position;
  const edit = moved ? { replay: { ...followed, position }, following: true } : {};
  store.change(edit, { merge: "seek" }, { playing });
}

/** Pauses one step on, one step back, or with 0 where it is. */
export function stepBy(store: Store, count: number): void {
  const { made, metric } = store.scene;
  const step = count < 0 ? lastStep(made, metric) : nextStep(store.scene);
  seek(store, made.length + count * step.length);
  announce(placeInWords(store.scene));
}

/** Keeps up with the board as it plays. */
export function followClock(store: Store, position: number): void {
  const { followed, speed } = store.scene;
  const playing = position < (followed?.moves.length ?? 0);
  seek(store, position, playing);
  if (!playing || speed <= FASTEST_SPOKEN_SPEED) announce(nextInWords(store.scene));
}

/** Connects the replay controls. */
export function connectPlayer(store: Store): void {
  const replay = byId("replay", HTMLElement);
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
    if (scene.playing) stepBy(store, 0);
    else seek(store, nextStep(scene) ? scene.made.length : beginningOf(scene), true);
  });
  scrubber.addEventListener("input", () => seek(store, scrubber.valueAsNumber));
  speed.addEventListener("change", () => store.set({ speed: Number(speed.value) }));

  store.watch((scene, before) => {
    const [position, length] = [scene.made.length, scene.followed?.moves.length ?? 0];
    replay.hidden = !scene.replayable;
    setText(words, nextInWords(scene));
    setDisabled(rewind, position === 0);
    setDisabled(back, position === 0);
    setDisabled(forward, position === length);
    play.title = scene.playing ? "Pause" : "Play";
    play.setAttribute("aria-label", play.title);
    scrubber.max = String(length);
    setValue(scrubber, String(position));
    scrubber.style.setProperty("--progress", `${(100 * position) / (length || 1)}%`);
    scrubber.setAttribute("aria-valuetext", placeInWords(scene));
    setValue(speed, String(scene.speed));
    const justSolved = before && !before.replayable && scene.followed?.kind === "answer";
    if (justSolved && document.activeElement?.id === "solve") {
      words.parentElement?.scrollIntoView({ block: "nearest" });
    }
  });
}

/** Where the solver's moves begin, and from there the very start. */
function beginningOf({ followed, made }: Scene): number {
  return followed && followed.from < made.length ? followed.from : 0;
}

function nextStep({ followed, made, metric }: Scene): string {
  return firstStep(followed?.moves.slice(made.length) ?? "", metric);
}

function nextInWords(scene: Scene): string {
  const step = nextStep(scene);
  if (step) return `Slide ${runInWords(scene.current, step, scene.numbered)}`;
  return scene.solved ? "Solved" : "Your move";
}

function placeInWords(scene: Scene): string {
  const counts = [scene.made, scene.followed?.moves ?? ""].map((moves) =>
    numberInWords(costOf(moves, scene.metric)),
  );
  return `${nextInWords(scene)}. ${counts.join(" of ")} made.`;
}
