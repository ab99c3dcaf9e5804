// The keys that work beyond the tiles, which have their own.

import { replayOnShow } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { byId, tiles } from "./dom.js";
import { stepBy } from "./player.js";

/** These have their own undo. */
const TEXT_FIELDS = "textarea, [type=number]";
/** These have their own use for letters and arrows. */
const FIELDS = `${TEXT_FIELDS}, select, dialog`;
/** Arrows on these act on the board. Anywhere else they scroll the page. */
const NEAR_BOARD = ".tools, .actions, #result, #lesson, header";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Listens to keys on the whole page. */
export function connectKeys(store: Store): void {
  const press = (id: string) => byId(id, HTMLButtonElement).click();

  /** Acts on a key, and says whether it was one of ours. */
  const handle = (event: KeyboardEvent, target: Element): boolean => {
    const { mode, picked, screen } = store.scene.view;
    const letter = letterOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (target.closest(`${TEXT_FIELDS}, dialog`) || (letter !== "z" && letter !== "y"))
        return false;
      const undo = screen === "lesson" ? "lesson-undo" : "undo";
      press(letter === "y" || event.shiftKey ? "redo" : undo);
    } else if (target.closest(FIELDS)) return false;
    else if (event.key.startsWith("Arrow")) return pressArrow(store, event, target);
    else if (letter === "h" && mode === "play") press("hint");
    else if (event.key === "Escape" && screen !== "page") press("leave");
    else if (event.key === "Escape" && mode !== "play") {
      store.show(picked === undefined ? { mode: "play" } : { picked: undefined });
    } else return false;
    return true;
  };

  addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || event.altKey || event.defaultPrevented) return;
    if (handle(event, target)) event.preventDefault();
  });
  letGoOfLists();
}

/** A list that was chosen from by pointer gives up the focus, or the next arrow key would choose again. */
function letGoOfLists(): void {
  let byPointer = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      byPointer = type === "pointerdown";
    });
  }
  addEventListener("change", ({ target }) => {
    if (byPointer && target instanceof HTMLSelectElement && !target.closest("dialog"))
      target.blur();
  });
}

function pressArrow(store: Store, event: KeyboardEvent, target: Element): boolean {
  const { scene } = store;
  const inReplay = scene.screen === "follow" || target.closest("#player, #list") !== null;
  const near = target === document.body || target.closest(NEAR_BOARD);
  if (!inReplay && !(near && isInView(tiles()))) return false;
  const replay = replayOnShow(scene);
  if (inReplay || (replay && scene.work.play.following)) {
    const count = replay && STEP_KEYS[event.key];
    if (count) stepBy(store, count);
    return Boolean(count);
  }
  const { key, shiftKey } = event;
  tiles().focus({ preventScroll: true });
  tiles().dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey }));
  return true;
}

/** A key's Latin letter: the one it types, or in another script the one at its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** Whether the middle of an element is on the screen. */
function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top + bottom > 0 && top + bottom < 2 * innerHeight;
}
