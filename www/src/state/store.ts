// Holds the state. Panels send changes in, and each of them is told the new scene.

import { type Kind, record, travel } from "./history.js";
import { type Scene, sceneOf } from "./scene.js";
import { AT_REST, type State } from "./state.js";
import type { Edit } from "./work.js";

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

  /** The state and what follows from it. */
  get scene(): Scene {
    return this.#scene;
  }

  /** Changes the work, as one step that Undo takes back, and with it any of the view. */
  change(edit: Edit, kind: Kind = {}, view: Partial<State> = {}): void {
    const { history } = this.#state;
    const { work } = history.present;
    const differs = Object.entries(edit).some(
      ([part, value]) => work[part as keyof Edit] !== value,
    );
    this.set({
      ...AT_REST,
      ...(kind.opens && { notice: undefined }),
      ...view,
      history: differs ? record(history, { ...work, ...edit }, kind) : history,
    });
  }

  /** Goes to a step of the history, and says whether it is still there. */
  goTo(id: number | undefined): boolean {
    const history = travel(this.#state.history, id);
    if (!history) return false;
    // A reading with doubts begins in Arrange, which goes when the reading does.
    const leavesReading = history.present.work.origin?.draft !== this.#scene.origin?.draft;
    this.set({ ...AT_REST, history, ...(leavesReading && { mode: "play" }) });
    return true;
  }

  /** Changes what is not undone. If the package refuses the result, this throws and nothing changes. */
  set(view: Partial<State>): void {
    const before = this.#scene;
    let state = { ...this.#state, ...view };
    let scene = sceneOf(state, before);
    if (scene.puzzle.key !== before.puzzle.key || scene.metric !== before.metric) {
      state = { ...state, search: undefined };
      scene = { ...scene, search: undefined };
    }
    this.#state = state;
    this.#scene = scene;
    for (const watcher of this.#watchers) watcher(scene, before);
  }

  /** Calls `watcher` now and after every change. It must not make changes itself. */
  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
    watcher(this.#scene);
  }
}
