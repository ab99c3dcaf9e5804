// Ties the page's history to the browser's. Each of the browser's entries stands for a step, and a
// step that opens a puzzle gets a new entry, so Back and Forward move between whole puzzles.

import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { keepGames } from "./games.js";
import { restore } from "./lasting.js";
import { addressOf } from "./link.js";
import { openTab, readAddress } from "./opening.js";
import { load, type Saved, save } from "./saved.js";

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_INTERVAL_MS = 350;

/** A store with what the tab saved or its address holds. From then on the two are kept alike. */
export function openAddress(): Store {
  const saved = load();
  const restored = saved && restore(saved.state);
  const opened = restored ? { store: restored, player: saved.player } : openTab();
  const { store } = opened;
  // A tab that is duplicated brings its storage with it, so each load takes a new name.
  const player = newName();
  keepGames(store, player, opened.player);
  const address = new Address(store, restored ? saved.places : {});
  if (restored && saved.hash !== location.hash && !isReload()) address.arrive();
  address.follow(player);
  return store;
}

/** A reload may bring back an address that was about to be rewritten, which is no new link. */
function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

class Address {
  readonly #store: Store;
  readonly #places: Saved["places"];
  /** The name of the browser's entry, which is also its `history.state`. */
  #entry = entryName();
  /** No step up to this one gets a new entry. */
  #lastOpened: number;
  /** The sound part of a link. Until the puzzle changes, a damaged link stays to be mended. */
  #opened: string;
  #resting = false;

  constructor(store: Store, places: Saved["places"]) {
    this.#store = store;
    this.#places = places;
    this.#lastOpened = store.scene.history.lastId;
    this.#opened = addressOf(store.scene);
  }

  /** Keeps the address, the entries and the tab's storage up to date. */
  follow(player: string): void {
    const store = this.#store;
    store.watch((scene, before) => {
      const { present, past } = scene.history;
      if (before && present.opens && present.id > this.#lastOpened) {
        this.#lastOpened = present.id;
        this.#places[this.#entry] = past.at(-1)?.id ?? present.id;
        this.#push(before, scene);
      }
      this.#places[this.#entry] = present.id;
      if (scene.history !== before?.history || scene.view.sharesMoves !== before.view.sharesMoves) {
        this.#write();
      }
    });
    addEventListener("popstate", () => this.arrive());
    addEventListener("pagehide", () => save(store.scene, this.#places, player));
    // A phone may discard a hidden tab without any further event.
    document.addEventListener("visibilitychange", () => save(store.scene, this.#places, player));
  }

  /** Shows what the browser's present entry stands for: a step if it can, or else its link. */
  arrive(): void {
    const store = this.#store;
    this.#entry = entryName();
    if (store.goTo(this.#places[this.#entry])) {
      store.show({ notice: undefined });
      return;
    }
    const { work, notice } = readAddress(store.scene.work.choices);
    // The browser has made the entry already.
    this.#lastOpened = store.scene.history.lastId + 1;
    const wasResting = this.#resting;
    this.#resting = true;
    if (work) store.change(work, { opens: true }, { view: { notice } });
    else store.show({ notice });
    this.#lastOpened = store.scene.history.lastId;
    this.#opened = addressOf(store.scene);
    this.#resting = wasResting;
    this.#write();
  }

  #push(before: Scene, scene: Scene): void {
    unlessRefused(() => {
      const entry = newName();
      history.replaceState(this.#entry, "", addressOf(before));
      history.pushState(entry, "", addressOf(scene));
      this.#entry = entry;
    });
  }

  #write(): void {
    if (this.#resting) return;
    const { scene } = this.#store;
    const link = addressOf(scene);
    const { notice } = scene.view;
    const hash = notice && !notice.offers && link === this.#opened ? location.hash : link;
    if (hash === location.hash && history.state === this.#entry) return;
    unlessRefused(() => history.replaceState(this.#entry, "", hash));
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#write();
    }, WRITE_INTERVAL_MS);
  }
}

/** The name of the browser's present entry. One that has none is given one at once. */
function entryName(): string {
  if (typeof history.state === "string") return history.state;
  const entry = newName();
  unlessRefused(() => history.replaceState(entry, ""));
  return entry;
}

function newName(): string {
  return Math.random().toString(36).slice(2);
}

function unlessRefused(changeHistory: () => void): void {
  try {
    changeHistory();
  } catch {
    // Too frequent, as when Shuffle is held down. The address is tried again after its rest.
  }
}
