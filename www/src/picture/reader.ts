// The dialog that leads from a screenshot to a puzzle. It owns the draft, and has it read again
// after each change.

import { inBackground } from "../background.js";
import { button, byId, setDisabled, setNote, setText, setValue } from "../panels/dom.js";
import { errorInWords, sizeInWords } from "../words.js";
import { connectAssembly, warning } from "./assembly.js";
import { cutOut } from "./cut.js";
import { type Draft, draftOf, loadDraft, saveDraft } from "./draft.js";
import { imageOf, onChoice, pixelsOf, readingSize } from "./files.js";
import { connectFrame } from "./frame.js";
import type { Pieces } from "./pieces.js";
import { keep, recall } from "./shelf.js";

const LONGEST_SIDE = 16;

/** A key that is held moves a corner again sooner than this. */
const SETTLING_MS = 250;

export class Reader {
  readonly #dialog = byId("reader", HTMLDialogElement);
  readonly #sides = (["width", "height"] as const).map(
    (side) => [side, byId(`grid-${side}`, HTMLSelectElement)] as const,
  );
  readonly #drawFrame = connectFrame((corners, isHeld) =>
    this.#change({ corners, cornersSet: true }, isHeld ? Infinity : SETTLING_MS),
  );
  readonly #drawPieces = connectAssembly((pieces) => this.#set({ pieces, sizeSet: true }));
  /** The draft's pictures, by name. */
  readonly #images = new Map<string | undefined, HTMLImageElement>();
  #draft: Draft | undefined;
  #mistake: string | undefined;
  #reading = new AbortController();
  /** Files are taken one after another, however long each takes to open. */
  #queue: Promise<unknown>;

  /** `solve` gets the checked pieces, and the picture that they make, and closes the dialog. */
  constructor(solve: (pieces: Pieces, picture: Blob) => Promise<void>) {
    for (const [side, select] of this.#sides) {
      for (let count = 2; count <= LONGEST_SIDE; count++) select.add(new Option(`${count}`));
      select.addEventListener("change", () =>
        this.#change({ [side]: Number(select.value), sizeSet: true }),
      );
    }
    for (const role of ["screenshot", "finished"] as const) {
      onChoice(byId(`${role}-file`, HTMLInputElement), (file) => this.take([file], role));
    }
    button("remove-finished", () => {
      byId("finished-file", HTMLElement).focus();
      this.#change({ finished: undefined });
    });
    button("swap-pictures", () => {
      if (this.#draft?.finished) this.#begin(this.#draft.finished, this.#draft.screenshot);
    });
    button("close-up", () =>
      this.#set({ closeUp: this.#draft?.closeUp ? undefined : this.#draft?.corners }),
    );
    button("close-reader", () => this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#set({ open: this.#dialog.open }));
    button("solve-picture", () =>
      this.#inTurn(async () => {
        const { pieces, screenshot } = this.#draft ?? {};
        const image = this.#images.get(screenshot);
        if (!pieces || !image || !this.#dialog.open) return;
        await solve(pieces, await cutOut(image, pieces, pieces.cellAt));
      }),
    );
    this.#queue = this.#restore().catch(() => {});
  }

  open(): void {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#mistake = undefined;
    this.#set({ open: true });
  }

  /** Takes a screenshot, and its finished picture with it or after it. */
  take(files: File[], role?: "screenshot" | "finished"): void {
    const wasOpen = this.#dialog.open;
    this.open();
    this.#inTurn(async () => {
      const names = [];
      for (const file of files.slice(0, 2)) {
        const image = await imageOf(file);
        names.push(await keep(file));
        this.#images.set(names.at(-1), image);
      }
      const [first = "", second] = names;
      const follows = role ? role === "finished" : wasOpen && !second && !this.#draft?.finished;
      if (follows && this.#draft) this.#change({ finished: first, pieces: undefined });
      else this.#begin(first, role ? this.#draft?.finished : second);
    });
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch((error) => this.#refuse(error));
  }

  #refuse(error: unknown): void {
    this.#mistake = errorInWords(error);
    this.#draw();
  }

  async #restore(): Promise<void> {
    const draft = loadDraft();
    for (const name of [draft?.screenshot, draft?.finished]) {
      const file = name && (await recall(name));
      if (file) this.#images.set(name, await imageOf(file));
    }
    if (!draft || !this.#images.has(draft.screenshot)) return;
    this.#draft = this.#images.has(draft.finished) ? draft : { ...draft, finished: undefined };
    if (draft.open || this.#dialog.open) this.open();
    if (draft.stale) this.#change({});
  }

  #begin(screenshot: string, finished?: string): void {
    this.#draft = draftOf(
      screenshot,
      readingSize(this.#images.get(screenshot) as HTMLImageElement),
      finished,
    );
    for (const [name, image] of this.#images) {
      if (name === screenshot || name === finished) continue;
      URL.revokeObjectURL(image.src);
      this.#images.delete(name);
    }
    this.#change({ open: this.#dialog.open });
  }

  #set(edit: Partial<Draft>): void {
    this.#draft &&= { ...this.#draft, ...edit };
    if (this.#draft) saveDraft(this.#draft);
    this.#draw();
  }

  /** Changes what the pieces follow from, and reads them again after `delay` milliseconds. */
  #change(edit: Partial<Draft>, delay = 0): void {
    this.#reading.abort();
    this.#reading = new AbortController();
    this.#mistake = undefined;
    this.#set({ ...edit, stale: true });
    if (delay === Infinity) return;
    const { signal } = this.#reading;
    setTimeout(
      () => this.#read(signal).catch((error) => signal.aborted || this.#refuse(error)),
      delay,
    );
  }

  async #read(signal: AbortSignal): Promise<void> {
    if (signal.aborted || !this.#draft) return;
    const {
      screenshot,
      finished,
      corners,
      width,
      height,
      cornersSet,
      sizeSet,
      pieces: old,
    } = this.#draft;
    const [pixels, whole] = [screenshot, finished]
      .map((name) => this.#images.get(name))
      .map((image) => image && pixelsOf(image));
    if (!pixels) return;
    const said = { ...(cornersSet && { corners }), ...(sizeSet && { width, height }) };
    const guesses = cornersSet === sizeSet ? [said] : [said, { corners, width, height }];
    const found = await inBackground("readGame", [pixels, whole, guesses], signal);
    if (!found) return this.#set({ pieces: undefined, stale: false });
    const { pieces, matched } = found;
    const keepsCorrections =
      old?.corrected && old.width === pieces.width && old.height === pieces.height;
    this.#set({
      pieces: keepsCorrections ? { ...old, cells: pieces.cells } : pieces,
      width: pieces.width,
      height: pieces.height,
      matched,
      stale: false,
      ...(!cornersSet && { corners: found.corners, closeUp: found.corners }),
    });
  }

  #draw(): void {
    const draft = this.#draft;
    const image = this.#images.get(draft?.screenshot);
    const finished = this.#images.get(draft?.finished);
    const [help, trouble] = outcome(draft);
    setNote(byId("reader-note", HTMLElement), help, this.#mistake ?? trouble);
    setDisabled(byId("solve-picture", HTMLButtonElement), !draft?.pieces || draft.stale);
    this.#dialog.classList.toggle("empty", !draft);
    this.#dialog.classList.toggle("with-finished", finished !== undefined);
    if (!draft || !image) return;
    if (finished) byId("finished-preview", HTMLImageElement).src = finished.src;
    setText(byId("close-up", HTMLElement), draft.closeUp ? "Zoom out" : "Zoom in");
    for (const [side, select] of this.#sides) setValue(select, `${draft[side]}`);
    byId("assembly", HTMLElement).inert = draft.stale;
    this.#drawFrame(draft, image);
    this.#drawPieces(draft.pieces, image).catch((error) => this.#refuse(error));
  }
}

/** What has come of the draft, and what has gone wrong if anything has. */
function outcome(draft: Draft | undefined): [help: string, trouble?: string] {
  if (!draft)
    return ["Paste, drop or choose a screenshot or a photo. It never leaves this device."];
  if (draft.stale) return ["Reading…"];
  if (!draft.pieces)
    return ["", "No puzzle was found. Drag the corners onto its tiles, and set its size."];
  const found = `Found a ${sizeInWords({ ...draft.pieces, tiles: [] })} puzzle`;
  if (draft.finished && !draft.matched) {
    return ["", `${found}, but its tiles are not those of the finished picture.`];
  }
  // On a phone the pieces are out of sight, and Solve is not.
  if (warning(draft.pieces)) return ["", `${found}. Check how it was put together.`];
  return [
    `${found}, and ${draft.matched ? "matched it to the finished picture" : "put it together"}.`,
  ];
}
