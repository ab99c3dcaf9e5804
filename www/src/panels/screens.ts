// Changes between the whole page and the two screens that show the board alone: following, and lessons.

import type { Screen } from "../state/state.js";
import type { Store } from "../state/store.js";
import { button, byId, ignoreSecondTap, tiles } from "./dom.js";

/** The button that opens each screen, and so gets the focus back. */
const OPENERS = { follow: "open-follow", lesson: "teach" };

/** Connects Close, and lays the page out for the screen. */
export function connectScreens(store: Store): void {
  const leave = button("leave", () =>
    store.show({ screen: "page", playing: false, hint: undefined }),
  );
  for (const opener of [leave, ...Object.values(OPENERS).map((id) => byId(id, HTMLElement))]) {
    opener.addEventListener("click", ignoreSecondTap);
  }
  const keepAwake = wakeLock();

  store.watch(({ screen }, before) => {
    if (screen === before?.screen) return;
    document.body.classList.toggle("guided", screen !== "page");
    byId("guide-bar", HTMLElement).hidden = screen === "page";
    for (const name of Object.keys(OPENERS)) byId(name, HTMLElement).hidden = screen !== name;
    keepAwake(screen !== "page");
    // The rest of the page is drawn first, so that the place for the focus is on show.
    queueMicrotask(() => placeForFocus(screen, before?.screen ?? "page")?.focus());
  });
}

function placeForFocus(screen: Screen, left: Screen): HTMLElement | undefined {
  if (screen !== "page") return screen === "follow" ? byId("next", HTMLElement) : tiles();
  return left === "page" ? undefined : byId(OPENERS[left], HTMLElement);
}

/** Gives the switch that keeps the display on. A browser drops the lock whenever the tab is hidden. */
function wakeLock(): (wanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let isWanted = false;
  const set = (wanted: boolean) => {
    isWanted = wanted;
    void lock?.then((held) => held?.release());
    // Plain HTTP has no such lock, and a low battery may refuse it.
    lock =
      wanted && !document.hidden
        ? navigator.wakeLock?.request("screen").catch(() => undefined)
        : undefined;
  };
  document.addEventListener("visibilitychange", () => set(isWanted));
  return set;
}
