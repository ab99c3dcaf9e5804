// Pointer and keyboard on the tiles. Both end in a run of moves, or in a pick.

import { cellToward, type Offset, offset, runTo } from "./geometry.js";
import type { Grid } from "./grid.js";

/** A press that travels less far is a tap. */
const DRAG_THRESHOLD_PX = 10;

const ARROWS: Record<string, Offset> = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

/** What hears from a hand. */
export interface Listener {
  /** `run` is "" for a tile that is not in line with the blank. */
  slide(run: string): void;
  /** `onto` is the cell that the tile was dragged to. */
  pick(cell: number, onto?: number): void;
}

interface Press {
  readonly tile: HTMLButtonElement;
  readonly x: number;
  readonly y: number;
  dragged: boolean;
}

/** Acts on a key, and says whether it was one of the board's. */
export function pressKey(grid: Grid, event: KeyboardEvent, listener: Listener): boolean {
  const arrow = ARROWS[event.key];
  if (!arrow || !grid.drawn || grid.drawn.use === "look") return false;
  const { board, use } = grid.drawn;
  const reach = event.shiftKey ? board.tiles.length : 1;
  if (use === "pick") grid.focus({}, cellToward(board, grid.cursor, arrow, reach));
  else listener.slide(runTo(board, cellToward(board, board.tiles.indexOf(0), arrow, -reach)));
  return true;
}

/** Listens for a tap, a swipe towards the blank, or a drag onto another tile. */
export function listenToPointer(grid: Grid, listener: Listener): void {
  const { element } = grid;
  let press: Press | undefined;
  let awaitingClick = false;

  const tap = (tile: HTMLButtonElement) => {
    const cell = Number(tile.value);
    if (grid.drawn?.use === "pick") listener.pick(cell);
    else if (grid.drawn?.use === "play") listener.slide(runTo(grid.drawn.board, cell));
  };

  const drop = ({ tile, x, y }: Press, { clientX, clientY }: PointerEvent) => {
    if (!grid.drawn) return;
    const { board, use } = grid.drawn;
    const cell = Number(tile.value);
    if (use === "pick") {
      const under = tileAt(
        (element.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY),
      );
      if (under) listener.pick(cell, under === tile ? undefined : Number(under.value));
    } else if (isToward(offset(board, cell, board.tiles.indexOf(0)), clientX - x, clientY - y)) {
      tap(tile);
    }
  };

  const release = () => {
    press?.tile.classList.remove("dragged");
    press?.tile.style.removeProperty("translate");
    press = undefined;
  };

  element.addEventListener("pointerdown", (event) => {
    const tile = tileAt(event.target);
    if (!tile || !event.isPrimary || event.button !== 0) return;
    press = { tile, x: event.clientX, y: event.clientY, dragged: false };
    // jsdom has no pointer capture.
    tile.setPointerCapture?.(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    press.dragged ||= Math.hypot(x, y) > DRAG_THRESHOLD_PX;
    if (!press.dragged || grid.drawn?.use !== "pick") return;
    press.tile.classList.add("dragged");
    press.tile.style.translate = `${x}px ${y}px`;
  });

  element.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const ended = press;
    release();
    // A tap is taken here, because a touch soon after a scroll brings no click.
    awaitingClick = true;
    if (ended.dragged) drop(ended, event);
    else tap(ended.tile);
  });

  element.addEventListener("pointercancel", release);

  // Chromium takes a flick for a fling even where nothing scrolls, and spends the next tap,
  // wherever it falls, on stopping it.
  const keepTouch = (event: TouchEvent) => {
    if (event.cancelable && tileAt(event.target)?.matches(".movable")) event.preventDefault();
  };
  element.addEventListener("touchmove", keepTouch, { passive: false });

  element.addEventListener("click", (event) => {
    const tile = tileAt(event.target);
    // This leaves the clicks of keys, which have no `detail`, and of screen readers.
    if (tile && !(awaitingClick && event.detail > 0)) tap(tile);
    awaitingClick = false;
    // In play the board is one stop for Tab, which would otherwise come back to it from a tile.
    if (event.detail > 0 && grid.drawn?.use === "play") grid.focus({ preventScroll: true });
  });
}

/** Whether a swipe goes more towards the blank than across that line. */
function isToward({ across, down }: Offset, x: number, y: number): boolean {
  return across * x + down * y > Math.abs(across * y - down * x);
}

function tileAt(target: EventTarget | null): HTMLButtonElement | undefined {
  // `instanceof` would fail in an iframe, which has classes of its own.
  const selector = "[role=gridcell] > button";
  return (target as Element | null)?.closest<HTMLButtonElement>(selector) ?? undefined;
}
