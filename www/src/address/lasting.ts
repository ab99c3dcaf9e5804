// The part of the state that is stored, and the way back from it.

import { type History, stepsOf } from "../state/history.js";
import { patched } from "../state/patch.js";
import { puzzleOf } from "../state/puzzle.js";
import type { Scene } from "../state/scene.js";
import { initialState, type State, type View } from "../state/state.js";
import { Store } from "../state/store.js";

/** Both `saved.ts` and `games.ts` store it. If it changes shape, change their keys and read the old. */
export interface Lasting extends Pick<State, "history" | "found" | "settings"> {
  readonly view: Pick<View, "screen" | "mode" | "hint" | "sharesMoves">;
}

/** What lasts of a scene, with this part of its history and only the answers that go with that. */
export function lastingOf({ found, settings, view }: Scene, history: History): Lasting {
  // Steps that were read back from storage share no objects, so setups are told apart by their text.
  const setups = new Map(
    stepsOf(history).map(({ work }) => [JSON.stringify(work.setup), work.setup]),
  );
  const keys = new Set([...setups.values()].map((setup) => puzzleOf(setup).key));
  const answers = Object.fromEntries(
    Object.entries(found.answers).filter(([key]) => keys.has(key)),
  );
  const { screen, mode, hint, sharesMoves } = view;
  return {
    history,
    found: { ...found, answers },
    settings,
    view: { screen, mode, hint, sharesMoves },
  };
}

/** The steps within `reach` of the present, and those that are `wanted`. */
export function within(history: History, reach: number, wanted: number[] = []): History {
  const { past, future } = history;
  return {
    ...history,
    past: past.filter(({ id }, index) => past.length - index <= reach || wanted.includes(id)),
    future: future.filter(({ id }, index) => index < reach || wanted.includes(id)),
  };
}

/** A store with what was stored, unless that is damaged. */
export function restore(lasting: Lasting): Store | undefined {
  try {
    return new Store(patched(initialState(lasting.history), lasting));
  } catch {
    return undefined;
  }
}
