// Carries the whole state over a reload, in the tab's own storage.

import type { Scene } from "../state/scene.js";
import { fromFirstRelease } from "./first-release.js";
import { type Lasting, lastingOf, within } from "./lasting.js";
import { fromSecondRelease } from "./second-release.js";

const KEY = "slidewise-3";
const EARLIER_KEYS = ["slidewise-2", "slidewise-1"];

/** How many steps to save on each side of the present. Each is tried until one fits. */
const REACHES = [500, 50, 0];

/** What a tab keeps. */
export interface Saved {
  /** The address that it had. */
  readonly hash: string;
  /** For each of its entries in the browser's history, the step that it was last at. */
  readonly places: Record<string, number>;
  /** The name that its games are kept under. */
  readonly player?: string | undefined;
  readonly state: Lasting;
}

/** Saves as much of the history as there is room for. */
export function save(scene: Scene, places: Saved["places"], player: string): void {
  for (const reach of REACHES) {
    try {
      const history = within(scene.history, reach, reach > 0 ? Object.values(places) : []);
      const saved: Saved = {
        hash: location.hash,
        places,
        player,
        state: lastingOf(scene, history),
      };
      sessionStorage.setItem(KEY, JSON.stringify(saved));
      for (const key of EARLIER_KEYS) sessionStorage.removeItem(key);
      return;
    } catch {
      // Storage is off or full. The address still holds the puzzle.
    }
  }
}

/** What this tab saved, in this release or an earlier one. */
export function load(): Saved | undefined {
  try {
    const [saved, second, first] = [KEY, ...EARLIER_KEYS].map((key) =>
      JSON.parse(sessionStorage.getItem(key) ?? "null"),
    );
    if (saved) return saved;
    if (second) return { ...second, state: fromSecondRelease(second.state) };
    const state = first && fromSecondRelease(fromFirstRelease(first.state));
    return state ? { hash: first.hash, places: {}, state } : undefined;
  } catch {
    return undefined;
  }
}
