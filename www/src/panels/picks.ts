// What a tap on a tile does while the start, the goal or the look-alikes are being changed.

import type { Board } from "slidewise";
import type { PickDetail } from "slidewise/element";
import {
  exchanged,
  groupOf,
  withGoalExchange,
  withGroup,
  withOwnGoal,
  withStart,
} from "../state/edits.js";
import type { Store } from "../state/store.js";
import { announce } from "./dom.js";

/** Acts on a pick from the board that is `shown`. */
export function pick(store: Store, shown: Board, detail: PickDetail): void {
  const { mode } = store.scene.view;
  if (mode === "open-cells") pickToOpen(store, shown, detail);
  else if (mode === "mark-alike") pickAlike(store, detail);
  else pickToExchange(store, shown, detail);
}

function pickToExchange(store: Store, shown: Board, { tile, onto }: PickDetail): void {
  const { work, view } = store.scene;
  const other = onto ?? view.picked;
  if (other === undefined || other === tile) {
    store.show({ picked: other === tile ? undefined : tile });
    return;
  }
  announce("Exchanged.");
  if (view.mode === "arrange-goal") store.change(withGoalExchange(work, tile, other));
  else store.change(withStart(work, exchanged(shown, tile, other)));
}

/** Opens a cell of the goal, or closes it. One cell alone cannot be open, so it is only picked. */
function pickToOpen(store: Store, shown: Board, { tile }: PickDetail): void {
  const { work, puzzle, view } = store.scene;
  const cell = shown.tiles.indexOf(tile);
  const old = view.picked === undefined ? puzzle.finished.open : [shown.tiles.indexOf(view.picked)];
  const open = old.includes(cell) ? old.filter((other) => other !== cell) : [...old, cell];
  const alone = open.length === 1 ? shown.tiles[open[0] ?? 0] : undefined;
  const opened = withOwnGoal(work, { ...shown, open: alone === undefined ? open : [] });
  store.change(opened, {}, { view: { picked: alone } });
}

/** The first tile picked names a group. Others then join it, and its own leave it. */
function pickAlike(store: Store, { tile, onto }: PickDetail): void {
  const { work, view } = store.scene;
  const anchor = onto ?? view.picked;
  if (tile === 0 || anchor === 0) return;
  if (anchor === undefined) {
    store.show({ picked: tile });
    return;
  }
  const old = groupOf(work.setup, anchor);
  const leaves = old.includes(tile) && onto === undefined;
  const joined = [...new Set([...old, ...groupOf(work.setup, tile)])];
  const group = leaves ? old.filter((member) => member !== tile) : joined;
  if (group.length === 0) store.show({ picked: undefined });
  else store.change(withGroup(work, group, joined), {}, { view: { picked: group[0] } });
}
