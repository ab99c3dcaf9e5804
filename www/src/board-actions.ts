// What a hand can do to the tiles, whether by pointer or by key.

import { announce } from "./dom.js";
import { runTo } from "./geometry.js";
import { stepOf } from "./scene.js";
import { AT_REST, withExchange } from "./state.js";
import type { Store } from "./store.js";
import { slide, undo } from "./timeline.js";
import { movesInWords, tileInWords } from "./words.js";

/** Slides the tile in a cell, and any between it and the blank. */
export function slideFrom(store: Store, cell: number): void {
  const { current, timeline } = store.scene;
  const run = runTo(current, cell);
  const step = stepOf(current, run.charAt(0));
  if (!step) return;
  const tiles = run.length === 1 ? step.tile : `${run.length} tiles`;
  announce(`Slid ${tiles} ${step.direction}. ${movesInWords(timeline.position + run.length)}.`);
  store.update({ ...AT_REST, timeline: slide(timeline, run) });
}

/** Takes back the last slide or answer. */
export function takeBack(store: Store): void {
  const { timeline, mode } = store.scene;
  if (mode !== "play" || timeline.undos.length === 0) return;
  const earlier = undo(timeline);
  announce(`Undone. ${movesInWords(earlier.position)}.`);
  store.update({ ...AT_REST, timeline: earlier });
}

/** Exchanges what is in two cells. */
export function exchangeCells(store: Store, from: number, to: number): void {
  const { scene } = store;
  const [first, second] = [scene.shown.tiles[from], scene.shown.tiles[to]];
  if (first === undefined || second === undefined || first === second) return;
  announce(`${tileInWords(first)} and ${tileInWords(second).toLowerCase()} exchanged.`);
  store.update(withExchange(scene, scene.shown, first, second));
}

/** A tap on a cell: it slides in play, and otherwise is one half of an exchange. */
export function tap(store: Store, cell: number): void {
  const { mode, picked } = store.scene;
  if (mode === "play") slideFrom(store, cell);
  else if (picked === undefined) store.update({ picked: cell });
  else if (picked === cell) store.update({ picked: undefined });
  else exchangeCells(store, picked, cell);
}
