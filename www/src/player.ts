// The replay: its clock, its buttons and scrubber, and the next step in words.

import { announce, button, byId, setDisabled, setText, setValue } from "./dom.js";
import type { Scene } from "./scene.js";
import { AT_REST, atPosition } from "./state.js";
import type { Store } from "./store.js";
import { seek } from "./timeline.js";
import { numberInWords, stepInWords } from "./words.js";

/** A screen reader cannot keep up with more moves a second. */
const FASTEST_SPOKEN_SPEED = 1;
/** A longer gap between frames means the tab was hidden, and is not made up for. */
const LONGEST_FRAME_MS = 250;

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Connects the replay controls. */
export function connectPlayer(store: Store): void {
  const replay = byId("replay", HTMLElement);
  const words = byId("step", HTMLElement);
  const scrubber = byId("scrubber", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);

  const stepBy = (moves: number) => {
    store.update(atPosition(store.scene, store.scene.timeline.position + moves));
    announce(placeInWords(store.scene));
  };
  const back = button("back", () => stepBy(-1));
  const forward = button("forward", () => stepBy(1));
  const play = button("play", () => {
    const { playing, next, timeline } = store.scene;
    if (playing) stepBy(0);
    else store.update({ ...AT_REST, timeline: next ? timeline : seek(timeline, 0), playing: true });
  });
  replay.addEventListener("keydown", (event) => {
    const moves = STEP_KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    const taken = event.target === scrubber || event.target instanceof HTMLSelectElement;
    if (!moves || modified || taken) return;
    event.preventDefault();
    stepBy(moves);
  });
  scrubber.addEventListener("input", () => {
    store.update(atPosition(store.scene, scrubber.valueAsNumber));
  });
  speed.addEventListener("change", () => store.update({ speed: Number(speed.value) }));

  store.watch((scene) => {
    const { moves, position } = scene.timeline;
    replay.hidden = !scene.replayable;
    setText(words, nextInWords(scene));
    setDisabled(back, position === 0);
    setDisabled(forward, position === moves.length);
    play.title = scene.playing ? "Pause" : "Play";
    play.setAttribute("aria-label", play.title);
    scrubber.max = String(moves.length);
    setValue(scrubber, String(position));
    scrubber.style.setProperty("--progress", `${(100 * position) / (moves.length || 1)}%`);
    scrubber.setAttribute("aria-valuetext", placeInWords(scene));
    setValue(speed, String(scene.speed));
  });
  connectClock(store);
}

function connectClock(store: Store): void {
  let frame = 0;
  let lastTime: number | undefined;
  let movesDue = 0;

  const tick = (time: number) => {
    frame = requestAnimationFrame(tick);
    const { timeline: before, speed } = store.scene;
    movesDue += (Math.min(time - (lastTime ?? time), LONGEST_FRAME_MS) * speed) / 1000;
    lastTime = time;
    if (movesDue < 1) return;
    const timeline = seek(before, before.position + Math.floor(movesDue));
    movesDue %= 1;
    const playing = timeline.position < timeline.moves.length;
    store.update({ timeline, playing });
    if (!playing || speed <= FASTEST_SPOKEN_SPEED) announce(nextInWords(store.scene));
  };

  store.watch(({ playing }, before) => {
    if (playing === before?.playing) return;
    cancelAnimationFrame(frame);
    lastTime = undefined;
    movesDue = 0;
    if (playing) frame = requestAnimationFrame(tick);
  });
}

function nextInWords({ next, solved }: Scene): string {
  if (next) return stepInWords(next);
  return solved ? "Solved" : "Your move";
}

function placeInWords(scene: Scene): string {
  const { position, moves } = scene.timeline;
  return `${nextInWords(scene)}. ${numberInWords(position)} of ${numberInWords(moves.length)} made.`;
}
