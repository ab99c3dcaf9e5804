// The keyboard on the tiles: arrows slide them in play, and move the focus while arranging.

import { slideFrom, takeBack } from "./board-actions.js";
import { byId, setText } from "./dom.js";
import { cellToward, type Offset } from "./geometry.js";
import type { Store } from "./store.js";

const ARROWS: Record<string, Offset> = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

/** These have their own use for the arrows. */
const OTHER_CONTROLS = "input, select, textarea, summary, #replay";
/** These have their own undo. */
const TEXT_FIELDS = "textarea, [type=number]";

const PLAY_KEYS = "Arrow keys slide a tile into the blank; with Shift, a run. H gives a hint.";
const ARRANGE_KEYS = "Arrow keys move between tiles. Enter on two tiles exchanges them.";

/** Listens to keys. In play they work from anywhere that has no other use for them. */
export function connectBoardKeys(store: Store): void {
  const grid = byId("tiles", HTMLElement);
  const keys = byId("keys", HTMLElement);
  const hint = byId("hint", HTMLButtonElement);
  const tiles = grid.getElementsByTagName("button");
  let cursor = 0;

  // The board is one stop for Tab: as a whole in play, and at one tile while arranging.
  const placeTabStop = () => {
    const inPlay = store.scene.mode === "play";
    if (cursor >= tiles.length) cursor = 0;
    grid.tabIndex = inPlay ? 0 : -1;
    grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    if (!inPlay) tiles[cursor]?.setAttribute("tabindex", "0");
    setText(keys, inPlay ? PLAY_KEYS : ARRANGE_KEYS);
  };
  store.watch(placeTabStop);

  grid.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLButtonElement) cursor = Number(target.value);
    placeTabStop();
  });

  /** Acts on a key, and says whether it was one of ours. */
  const handle = (event: KeyboardEvent, onTiles: boolean): boolean => {
    const { mode, shown, picked } = store.scene;
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    const reach = event.shiftKey ? shown.tiles.length : 1;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" || event.shiftKey) return false;
      takeBack(store);
    } else if (mode === "play") {
      if (arrow) slideFrom(store, cellToward(shown, shown.tiles.indexOf(0), arrow, -reach));
      else if (key === "h" && onTiles) hint.click();
      else return false;
    } else if (arrow) {
      tiles[onTiles ? cellToward(shown, cursor, arrow, reach) : cursor]?.focus();
    } else if (key === "escape") {
      store.update(picked === undefined ? { mode: "play" } : { picked: undefined });
    } else return false;
    return true;
  };

  addEventListener("keydown", (event) => {
    const { target } = event;
    const others = event.ctrlKey || event.metaKey ? TEXT_FIELDS : OTHER_CONTROLS;
    if (!(target instanceof Element) || target.closest(others) || event.altKey) return;
    if (handle(event, grid.contains(target))) event.preventDefault();
  });
}
