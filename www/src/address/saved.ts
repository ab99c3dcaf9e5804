// Carries the state over a reload, in the tab's own storage.

import { stepsOf } from "../state/history.js";
import { puzzleOf, sameSetup } from "../state/puzzle.js";
import type { Scene } from "../state/scene.js";
import type { Lasting } from "../state/state.js";
import { fromFirstRelease } from "./first-release.js";

/** Change the number when `Saved` changes shape, and keep a reader for the old one. */
const KEY = "slidewise-2";
const FIRST_RELEASE_KEY = "slidewise-1";

/** How many steps to save on each side of the present. Each is tried until one fits. */
const REACHES = [500, 50, 0];

/** What a tab keeps. */
export interface Saved {
  /** The address that it had. */
  readonly hash: string;
  /** For each of its entries in the browser's history, the step that it was last at. */
  readonly places: Record<string, number>;
  readonly state: Partial<Lasting> & Pick<Lasting, "history">;
}

/** Saves as much of the history as there is room for. */
export function save(scene: Scene, places: Saved["places"]): void {
  for (const reach of REACHES) {
    try {
      const saved: Saved = { hash: location.hash, places, state: lasting(scene, places, reach) };
      sessionStorage.setItem(KEY, JSON.stringify(saved));
      sessionStorage.removeItem(FIRST_RELEASE_KEY);
      return;
    } catch {
      // Storage is off or full. The address still holds the puzzle.
    }
  }
}

/** What this tab saved, in this release or the first. */
export function load(): Saved | undefined {
  try {
    const [saved, first] = [KEY, FIRST_RELEASE_KEY].map((key) => sessionStorage.getItem(key));
    if (saved) return JSON.parse(saved);
    if (!first) return undefined;
    const { hash, state } = JSON.parse(first);
    return { hash, places: {}, state: fromFirstRelease(state) };
  } catch {
    return undefined;
  }
}

function lasting(scene: Scene, places: Saved["places"], reach: number): Lasting {
  const { reviewed, mode, hinting, notation, speed, distance, numbers } = scene;
  const { past, future } = scene.history;
  const visited = new Set(reach > 0 ? Object.values(places) : []);
  const history = {
    ...scene.history,
    past: past.filter(({ id }, index) => past.length - index <= reach || visited.has(id)),
    future: future.filter(({ id }, index) => index < reach || visited.has(id)),
  };
  const works = stepsOf(history).map(({ work }) => work);
  const setups = works.filter(
    (work, index) => index === 0 || !sameSetup(work, works[index - 1] ?? work),
  );
  const keys = new Set(setups.map((setup) => puzzleOf(setup).key));
  const answers = Object.fromEntries(
    Object.entries(scene.answers).filter(([key]) => keys.has(key)),
  );
  return { history, answers, reviewed, mode, hinting, notation, speed, distance, numbers };
}
