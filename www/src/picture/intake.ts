// The ways in for a screenshot or a photo, and the card that says how its reading goes.

import { announce, byId, setOffers, setText, tiles } from "../panels/dom.js";
import { pasteInto } from "../panels/text-field.js";
import { readText } from "../state/board-text.js";
import type { Offer } from "../state/state.js";
import type { Store } from "../state/store.js";
import { errorInWords } from "../words.js";
import type { Dialog } from "./dialog.js";
import { type Draft, draftOf } from "./draft.js";
import { admit, onChoice } from "./files.js";
import { isGuesswork } from "./pieces.js";
import { read } from "./read.js";

/** Connects the two buttons, pasting and dropping. `accept` gets a reading that is fit to show. */
export function connectIntake(
  store: Store,
  dialog: Dialog,
  accept: (draft: Draft, signal: AbortSignal) => Promise<void>,
): void {
  let reading = new AbortController();
  const cancel = () => {
    reading.abort();
    hideCard();
  };
  // A reading that came late must not replace a board that was entered since.
  store.watch((scene, before) => before && scene.puzzle.start !== before.puzzle.start && cancel());

  const take = async (files: File[]) => {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    dialog.close();
    store.show({ screen: "page" });
    showCard("Reading the picture", "busy", [{ label: "Cancel", accept: cancel }]);
    try {
      if (files.length > 2) throw new Error("give one picture at a time");
      const [screenshot = "", finished] = await Promise.all(files.map(admit));
      const unread = await draftOf(screenshot, finished);
      const draft = { ...unread, ...(await read(unread, signal)) };
      const adjust = () => {
        hideCard();
        dialog.open(draft);
      };
      // Of two files, nothing says which is the finished picture, so a person has to see.
      if (finished || (draft.pieces && isGuesswork(draft.pieces))) adjust();
      else if (draft.pieces) await accept(draft, signal);
      else showRefusal(errorInWords(draft.refusal), { label: "Point it out", accept: adjust });
    } catch (error) {
      if (!signal.aborted) showRefusal(errorInWords(error));
    }
  };

  for (const id of ["from-file", "from-camera"]) {
    onChoice(byId(id, HTMLInputElement), (file) => take([file]));
  }
  listenForTransfers((files) => {
    const [only, second] = files;
    if (dialog.isOpen && only && !second) dialog.ask(only, () => take(files));
    else void take(files);
  });
}

/** Says why a picture was not taken. */
export function showRefusal(cause: string, ...offers: Offer[]): void {
  showCard(cause, "blocked", [...offers, { label: "Dismiss", accept: hideCard }]);
}

function showCard(text: string, tone: "busy" | "blocked", offers: Offer[]): void {
  const card = byId("intake", HTMLElement);
  card.hidden = false;
  card.className = `card status ${tone}`;
  setText(byId("intake-text", HTMLElement), text);
  setOffers(byId("intake-offers", HTMLElement), offers);
  card.scrollIntoView({ block: "nearest" });
  announce(text);
}

function hideCard(): void {
  const card = byId("intake", HTMLElement);
  if (card.contains(document.activeElement)) tiles().focus({ preventScroll: true });
  card.hidden = true;
}

/** Files go to `take`, and text that is pasted outside any field goes to Board. */
function listenForTransfers(take: (files: File[]) => void): void {
  addEventListener("paste", (event) => {
    if (event.defaultPrevented) return;
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // A spreadsheet's cells come with a picture of them, and a picture may come with its name.
    const isText = files.length === 0 || text.includes("\t") || readText(text).parsed;
    const inField = document.activeElement?.closest("textarea, [type=number]");
    if (isText && (inField || !text.trim())) return;
    event.preventDefault();
    if (!isText) take(files);
    else if (!byId("reader", HTMLDialogElement).open)
      pasteInto(byId("board-text", HTMLTextAreaElement), text);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
