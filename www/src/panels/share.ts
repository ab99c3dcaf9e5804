// Takes the puzzle elsewhere: its moves or its link to the clipboard, and its board to the classroom.

import { linkOf, writeLink } from "../address/link.js";
import type { Store } from "../state/store.js";
import { announce, button, byId } from "./dom.js";
import { movesAsText } from "./move-list.js";

const CONFIRMATION_MS = 1500;
const CLASSROOM_CELLS = 9;

/** Connects the two Copy buttons, the choice of what a link holds, and the link to the classroom. */
export function connectShare(store: Store): void {
  const withMoves = byId("share-moves", HTMLInputElement);
  const classroom = byId("classroom", HTMLAnchorElement);
  withMoves.addEventListener("change", () => store.show({ sharesMoves: withMoves.checked }));
  store.watch(({ view, work, puzzle }, before) => {
    withMoves.checked = view.sharesMoves;
    if (puzzle === before?.puzzle) return;
    // The classroom's searches take the plain rules, and on a larger board would all run out.
    const { alike, metric } = work.setup;
    const isPlain = alike.length === 0 && metric === "moves" && puzzle.finished.open.length === 0;
    const suits = isPlain && !puzzle.obstacle && puzzle.start.tiles.length <= CLASSROOM_CELLS;
    classroom.href = `classroom.html${suits ? writeLink(work) : ""}`;
  });
  copyButton("copy-moves", () => movesAsText(store.scene));
  copyButton(
    "copy-link",
    () => new URL(linkOf(store.scene, withMoves.checked), location.href).href,
  );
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
