// Copies the moves or the link to the clipboard.

import { announce, button } from "./dom.js";
import { writeLink } from "./link.js";
import { movesAsText } from "./move-list.js";
import type { Store } from "./store.js";

const CONFIRMATION_MS = 1500;

/** Connects the two Copy buttons. */
export function connectShare(store: Store): void {
  copyButton("copy-moves", () => movesAsText(store.state));
  copyButton("copy-link", () => new URL(writeLink(store.state), location.href).href);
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
    // A page served over plain HTTP has no clipboard interface, only the older command.
    const supply = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}
