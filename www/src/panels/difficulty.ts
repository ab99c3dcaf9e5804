// Scramble: a board at a chosen distance from the goal.

import type { shuffle } from "slidewise";
import { inBackground } from "../background.js";
import type { Store } from "../state/store.js";
import { errorInWords } from "../words.js";
import { byId, revealTiles, setNote, setValue } from "./dom.js";
import { deal } from "./editor.js";

/** The build wraps the page's script in a function of this name. */
declare function pageScript(): void;

/** Connects the distance and its button. */
export function connectDifficulty(store: Store): void {
  const field = byId("distance", HTMLInputElement);
  const note = byId("distance-note", HTMLElement);
  let running: AbortController | undefined;

  const explain = (mistake?: string) => {
    const { rules, finished } = store.scene.puzzle;
    const exact = rules.alike.length === 0 && finished.open.length === 0;
    const help =
      `Scramble makes a new board, ${exact ? "exactly" : "at most"} this many moves from the goal.` +
      (rules.metric === "slides" ? " Its answer may have fewer slides." : "");
    setNote(note, running ? "Scrambling…" : help, mistake);
    field.setAttribute("aria-invalid", String(mistake !== undefined));
  };
  const settle = (mistake?: string) => {
    running?.abort();
    running = undefined;
    explain(mistake);
  };

  field.addEventListener("input", () => store.set({ settings: { distance: field.value } }));
  byId("scramble", HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (running) return;
    const distance = field.valueAsNumber;
    if (!Number.isInteger(distance) || distance < 1) {
      explain("Give a whole number of moves, 1 or more.");
      return;
    }
    running = new AbortController();
    const { signal } = running;
    const goal = store.scene.puzzle.target;
    const { width, height } = goal;
    explain();
    try {
      const options = { width, height, goal, distance };
      deal(store, await inBackground<typeof shuffle>(pageScript, [options], signal));
      settle();
      revealTiles();
    } catch (error) {
      if (!signal.aborted) settle(errorInWords(error));
    }
  });

  store.watch(({ settings: { distance }, puzzle }, before) => {
    setValue(field, distance);
    if (distance !== before?.settings.distance || puzzle !== before.puzzle) settle();
  });
}
