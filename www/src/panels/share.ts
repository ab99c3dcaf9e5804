// Copies the moves or the link to the clipboard.

import { writeLink } from "../address/link.js";
import type { Store } from "../state/store.js";
import { announce, button, byId } from "./dom.js";
import { movesAsText } from "./move-list.js";

const CONFIRMATION_MS = 1500;

/** Connects the two Copy buttons, and the choice of what a link holds. */
export function connectShare(store: Store): void {
  const withMoves = byId("share-moves", HTMLInputElement);
  withMoves.addEventListener("change", () => store.change({ sharesMoves: withMoves.checked }));
  store.watch(({ sharesMoves }) => {
    withMoves.checked = sharesMoves;
  });
  copyButton("copy-moves", () => movesAsText(store.scene));
  copyButton("copy-link", () => {
    return new URL(writeLink(store.scene, store.scene.sharesMoves), location.href).href;
  });
}

function copyButton(id: string, text: () => string): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const target = button(id, async () => {
    const outcome = (await copy(text())) ? "Copied" : "Copying is blocked";
    target.textContent = outcome;
    announce(outcome);
    clearTimeout(timer);
    timer = setTimeout(() => {
      target.textContent = label;
    }, CONFIRMATION_MS);
  });
  const label = target.textContent;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has only the older command, which copies the selection.
    const focused = document.activeElement as HTMLElement | null;
    const field = document.body.appendChild(document.createElement("textarea"));
    Object.assign(field, { value: text, readOnly: true, className: "unseen" });
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }
}
