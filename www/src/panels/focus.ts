// Keeps the keyboard's place when a change takes away the control that had the focus.

import type { Store } from "../state/store.js";
import { tiles } from "./dom.js";

/** Sends such a focus to the tiles. Connect it before any part that draws. */
export function connectFocusRescue(store: Store): void {
  store.watch(() => {
    const focused = document.activeElement;
    queueMicrotask(() => {
      const gone = focused && (!focused.isConnected || focused.closest("[hidden]"));
      const claimed =
        document.activeElement !== focused && document.activeElement !== document.body;
      if (gone && !claimed) tiles().focus({ preventScroll: true });
    });
  });
}
