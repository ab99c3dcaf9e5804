// Holds the state. Controls send changes in, and every part of the page is told the new scene.

import { type Scene, sceneOf } from "./scene.js";
import type { Change, State } from "./state.js";

/** Draws a scene. `before` is the one it drew last, if any. */
export type Watcher = (scene: Scene, before?: Scene) => void;

/** The one place where the state changes. */
export class Store {
  #state: State;
  #scene: Scene;
  readonly #watchers: Watcher[] = [];

  constructor(state: State) {
    this.#state = state;
    this.#scene = sceneOf(state);
  }

  /** The state alone, for saving. */
  get state(): State {
    return this.#state;
  }

  /** The state and what follows from it. */
  get scene(): Scene {
    return this.#scene;
  }

  /** Applies a change. If the package refuses the result, this throws and nothing changes. */
  update(change: Change): void {
    const before = this.#scene;
    const state = { ...this.#state, ...change };
    this.#scene = sceneOf(state, before);
    this.#state = state;
    for (const watcher of this.#watchers) watcher(this.#scene, before);
  }

  /** Calls `watcher` now and after every change. It must not make changes itself. */
  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
    watcher(this.#scene);
  }
}
