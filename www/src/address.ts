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
  /** The sound part of the link. Until the puzzle changes, a damaged link stays to be mended. */
  let opened: string | undefined;
  const open = (hash: string) => {
    if (!hash) return;
    const change = readLink(hash);
    opened = writeLink({ ...store.state, ...change });
    store.update(change);
  };
  if (!restore(store)) open(location.hash);
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash));

  let resting = false;
  const write = () => {
    const link = writeLink(store.state);
    if (resting || link === location.hash || (store.state.notice && link === opened)) return;
    unlessRefused(() => history.replaceState(null, "", link));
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
  unlessRefused(() => {
    history.replaceState(null, "", link);
    history.pushState(null, "", link);
  });
}

function unlessRefused(changeHistory: () => void): void {
  try {
    changeHistory();
  } catch {
    // Too frequent, as when Shuffle is held down. The address is tried again after its rest.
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
