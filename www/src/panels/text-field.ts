// A field that takes a board as text, with its note for help or a mistake.

import { byId, setNote, setValue } from "./dom.js";

const TYPING_PAUSE_MS = 1200;

/** What a field shows. */
export interface FieldContent {
  /** The user's own text, if any. */
  readonly draft: string | undefined;
  /** The text that the page writes otherwise. */
  readonly written: string;
  readonly mistake: string | undefined;
}

/** Puts text in place of all that a field holds. */
export function pasteInto(field: HTMLTextAreaElement, text: string): void {
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  field.focus();
}

/**
 * Connects the field `<name>-text` and its note, and returns the function that fills them.
 * `isWhole` says whether a text needs no more. Key presses that are to be undone together come with the same `merge`.
 */
export function connectTextField(
  name: string,
  help: string,
  isWhole: (text: string) => boolean,
  onInput: (text: string, merge: string | undefined) => void,
): (content: FieldContent) => void {
  const field = byId(`${name}-text`, HTMLTextAreaElement);
  const note = byId(`${name}-note`, HTMLElement);
  let typed = false;
  let length = 0;

  // As in an address bar, text that the page wrote is selected on entry, so typing replaces it.
  field.addEventListener("focus", () => {
    if (!typed) field.select();
  });
  field.addEventListener("mousedown", (event) => {
    if (typed || document.activeElement === field) return;
    // The press would go on to place the caret.
    event.preventDefault();
    field.focus();
  });

  // A whole board replaces the one that is there, unless it was meant as a part of it.
  field.addEventListener("paste", (event) => {
    const { value, selectionStart: from, selectionEnd: to } = field;
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const fitsIn =
      (from < to || !isWhole(value)) && isWhole(value.slice(0, from) + pasted + value.slice(to));
    if (fitsIn || !isWhole(pasted)) return;
    event.preventDefault();
    pasteInto(field, pasted);
  });

  // Half a board is no mistake yet, so the note takes its warning colour only after a pause.
  let pause: ReturnType<typeof setTimeout> | undefined;
  field.addEventListener("input", (event) => {
    const keyed = event instanceof InputEvent && event.inputType !== "insertFromPaste";
    field.classList.toggle("typing", keyed);
    clearTimeout(pause);
    pause = setTimeout(() => field.classList.remove("typing"), TYPING_PAUSE_MS);
    // A paste, or a key that replaces a selection, takes away text that Undo must bring back.
    const single = keyed && Math.abs(field.value.length - length) === 1;
    onInput(field.value, single ? `${name} ${event.inputType}` : undefined);
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    byId("solve", HTMLButtonElement).click();
  });

  return ({ draft, written, mistake }) => {
    typed = (draft ?? written) !== written;
    setValue(field, draft ?? written);
    length = field.value.length;
    // For a browser that cannot fit a field to its text.
    field.rows = Math.max(2, field.value.split("\n").length);
    // Long rows scroll sideways, so that a grid's columns stay in line.
    field.classList.toggle("grid", field.value.trim().includes("\n"));
    field.setAttribute("aria-invalid", String(mistake !== undefined));
    setNote(note, help, mistake);
  };
}
