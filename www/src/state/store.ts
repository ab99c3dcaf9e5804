// Holds the state. Panels send changes in, and each of them is told the new scene.

import { arrived } from "./awaited.js";
import { type Kind, record, travel } from "./history.js";
import { type Patch, patched } from "./patch.js";
import { type Scene, sceneOf } from "./scene.js";
import { AT_REST, type State, searching, type View } from "./state.js";
import type { Work } from "./work.js";

/** Draws a scene. `before` is the one it drew last, if any. */
export type Watcher = (scene: Scene, before?: Scene) => void;

/** What another puzzle begins with. */
const FRESH: Partial<View> = {
  screen: "page",
  mode: "play",
  sharesMoves: false,
  notice: undefined,
};

/** The one place where the state changes. */
export class Store {
  #state: State;
  #scene: Scene;
  readonly #watchers: Watcher[] = [];

  constructor(state: State) {
    [this.#state, this.#scene] = settled(state);
  }

  /** The state and what follows from it. */
  get scene(): Scene {
    return this.#scene;
  }

  /** Makes this the work, as one step that Undo takes back, and changes any of the rest with it. */
  change(work: Work, kind: Kind = {}, rest: Patch<State> = {}): void {
    const { history } = this.#state;
    const step = work === history.present.work ? {} : { history: record(history, work, kind) };
    this.set({ view: { ...AT_REST, ...(kind.opens && FRESH) } }, rest, step);
  }

  /** Goes to a step of the history, and says whether it is still there. */
  goTo(id: number | undefined): boolean {
    const history = travel(this.#state.history, id);
    if (!history) return false;
    // A reading with doubts begins in Arrange, which goes when the reading does.
    const [from, to] = [this.#scene.work, history.present.work].map(({ source }) => source.origin);
    this.set({ history, view: { ...AT_REST, ...(from?.draft !== to?.draft && { mode: "play" }) } });
    return true;
  }

  /** Changes the view alone. */
  show(view: Partial<View>): void {
    this.set({ view });
  }

  /** Changes what is not undone. If the package refuses the result, this throws and nothing changes. */
  set(...patches: Patch<State>[]): void {
    const before = this.#scene;
    [this.#state, this.#scene] = settled(patched(this.#state, ...patches), before);
    for (const watcher of this.#watchers) watcher(this.#scene, before);
  }

  /** Calls `watcher` now and after every change. It must not make changes itself. */
  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
    watcher(this.#scene);
  }
}

/** The state, once all that a change leads to by itself has happened, and its scene. */
function settled(state: State, before?: Scene): [State, Scene] {
  const scene = sceneOf(state, before);
  const { task } = scene.searching;
  const isStale =
    task !== undefined &&
    task === before?.searching.task &&
    (scene.puzzle.key !== before.puzzle.key ||
      scene.work.setup.metric !== before.work.setup.metric);
  const next = isStale ? { searching: searching() } : arrived(scene);
  const carriesOn =
    before && (scene.place !== before.place || scene.view.hint !== before.view.hint);
  const hasPassed = carriesOn && scene.screen !== "page" && scene.view.notice?.passing;
  const view = { screen: scene.screen, ...(hasPassed && { notice: undefined }) };
  const then = patched(state, next ?? {}, { view });
  return then === state ? [state, scene] : settled(then, scene);
}
