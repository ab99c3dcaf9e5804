// Keeps the address in step with the puzzle, and carries the rest of the state over a reload.

import { readLink, writeLink } from "./link.js";
import { AT_REST, type State } from "./state.js";
import type { Store } from "./store.js";

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_INTERVAL_MS = 350;

/** Change the number when `State` changes shape. */
const STORAGE_KEY = "slidewise-1";

/** The state, and the address that the tab had when it was saved. */
interface Saved {
  readonly hash: string;
  readonly state: State;
}

/** Opens the puzzle in the address, and from then on keeps the two alike. */
export function connectAddress(store: Store): void {
  const open = (hash: string) => {
    if (hash) store.update(readLink(hash));
  };
  if (!restore(store)) open(location.hash);
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash));

  let resting = false;
  const write = () => {
    const link = writeLink(store.state);
    // While a notice is up, a damaged link stays in the address, where it can be mended.
    if (resting || store.state.notice || link === location.hash) return;
    history.replaceState(null, "", link);
    resting = true;
    setTimeout(() => {
      resting = false;
      write();
    }, WRITE_INTERVAL_MS);
  };
  store.watch(write);

  addEventListener("pagehide", () => save(store.state));
  // A phone may discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => save(store.state));
}

/** Lets the Back button return to this puzzle, which is about to be replaced. */
export function keepInHistory(state: State): void {
  const link = writeLink(state);
  try {
    history.replaceState(null, "", link);
    history.pushState(null, "", link);
  } catch {
    // Refused as too frequent: nobody will miss a board that lasted an instant.
  }
}

function save(state: State): void {
  const saved: Saved = { hash: location.hash, state };
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
  } catch {
    // Storage is off or full. The address still holds the puzzle.
  }
}

function restore(store: Store): boolean {
  try {
    const saved: Saved | null = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    if (saved?.hash !== location.hash) return false;
    store.update({ ...saved.state, ...AT_REST, hinting: saved.state.hinting });
    return true;
  } catch {
    return false;
  }
}
