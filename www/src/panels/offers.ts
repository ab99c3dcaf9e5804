// What a report is made of, and the offers that several of them share.

import { patched } from "../state/patch.js";
import type { Scene } from "../state/scene.js";
import type { Offer } from "../state/state.js";
import type { Store } from "../state/store.js";
import type { Work } from "../state/work.js";

type Offers = readonly (Offer | false | undefined)[];

/** A headline, a line that explains it, and buttons. */
export interface Report {
  readonly title: string;
  readonly detail?: string;
  readonly offers?: Offers;
  /** Those that are folded away. */
  readonly others?: Offers;
  /** With `steady`, the buttons come before the words, and so stay put as those change. */
  readonly tone?: "blocked" | "busy" | "steady";
}

/** Offers to make this the work. */
export function offer(store: Store, label: string, work: Work): Offer {
  return { label, accept: () => store.change(work) };
}

/** Leads between the game and the replay, where the two have parted. */
export function wayBack(store: Store): Offer | undefined {
  const { work } = store.scene;
  const { replay, following, game } = work.play;
  if (!replay) return undefined;
  const other = patched(work, { play: { following: !following } });
  if (!following) return offer(store, "Go back to it", other);
  const parted = game !== "" && replay.moves.slice(0, replay.from) !== game;
  return parted ? offer(store, "Your game", other) : undefined;
}

/** Ends the search, if one runs. Its best answer so far stays. */
export function stopOffer(store: Store): Offer | undefined {
  const accept = () => store.set({ searching: { stopped: true } });
  return store.scene.searching.task && { label: "Stop", accept };
}

/** How long the search will go on. */
export function timeInWords({ searching: { task, seconds } }: Scene): string {
  if (!task || task.timeLimit === Infinity) return "It goes on until proven.";
  return `${Math.max(1, task.timeLimit / 1000 - seconds)}\u00a0s left.`;
}
