// Mouse and touch on the tiles: a tap, a swipe towards the blank, or a drag onto another tile.

import { exchangeCells, slideFrom, tap } from "./board-actions.js";
import { byId } from "./dom.js";
import { offset } from "./geometry.js";
import type { Store } from "./store.js";

/** A press that travels less far is a tap. */
const DRAG_THRESHOLD_PX = 8;

interface Press {
  readonly tile: HTMLButtonElement;
  readonly x: number;
  readonly y: number;
}

/** Listens to the pointer on the board. */
export function connectBoardPointer(store: Store): void {
  const grid = byId("tiles", HTMLElement);
  let press: Press | undefined;
  let dragged = false;
  let awaitingClick = false;

  const release = () => {
    press?.tile.classList.remove("dragged");
    press?.tile.style.removeProperty("translate");
    press = undefined;
  };

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const tile = tileAt(event.target);
    press = tile && { tile, x: event.clientX, y: event.clientY };
    dragged = false;
  });

  addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    dragged ||= Math.hypot(x, y) > DRAG_THRESHOLD_PX;
    if (!dragged || store.scene.mode === "play") return;
    press.tile.classList.add("dragged");
    press.tile.style.translate = `${x}px ${y}px`;
  });

  addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const ended = press;
    release();
    // A tap is taken here, because a touch soon after a swipe brings no click.
    awaitingClick = true;
    if (dragged) drop(store, ended, event);
    else tap(store, Number(ended.tile.value));
  });

  addEventListener("pointercancel", release);

  grid.addEventListener("click", (event) => {
    const tile = tileAt(event.target);
    // This leaves the clicks of keys, which have no `detail`, and of screen readers.
    if (tile && !(awaitingClick && event.detail > 0)) tap(store, Number(tile.value));
    awaitingClick = false;
  });
}

function drop(store: Store, { tile, x, y }: Press, { clientX, clientY }: PointerEvent): void {
  const { mode, shown } = store.scene;
  const cell = Number(tile.value);
  const under = tileAt(document.elementFromPoint(clientX, clientY));
  if (under === tile) {
    tap(store, cell);
  } else if (mode === "play") {
    const { across, down } = offset(shown, cell, shown.tiles.indexOf(0));
    if (across * (clientX - x) + down * (clientY - y) > 0) slideFrom(store, cell);
  } else if (under) {
    exchangeCells(store, cell, Number(under.value));
  }
}

function tileAt(target: EventTarget | null): HTMLButtonElement | undefined {
  return (target instanceof Element && target.closest<HTMLButtonElement>(".tile")) || undefined;
}
