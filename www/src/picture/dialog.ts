// The dialog in which a reading is adjusted. It owns the draft, and has it read again after each
// change.

import { button, byId, setDisabled, setNote, setOffers, setText, setValue } from "../panels/dom.js";
import { errorInWords, sizeInWords } from "../words.js";
import { connectAssembly } from "./assembly.js";
import { type Draft, draftOf, loadDraft, saveDraft, withCorrection } from "./draft.js";
import { admit, imageOf, onChoice } from "./files.js";
import { connectFrame } from "./frame.js";
import { read } from "./read.js";
import { fileNamed } from "./shelf.js";

const LONGEST_SIDE = 16;

/** A key that is held moves a corner again sooner than this. */
const SETTLING_MS = 250;

const MISFITS = {
  other: "its tiles are not those of the finished picture",
  same: "the finished picture shows the tiles just as they lie, and so was not used",
};

export class Dialog {
  readonly #dialog = byId("reader", HTMLDialogElement);
  readonly #opener = button("open-reader", () => this.open());
  readonly #sides = (["width", "height"] as const).map(
    (side) => [side, byId(`grid-${side}`, HTMLSelectElement)] as const,
  );
  readonly #drawFrame = connectFrame((corners, isHeld) =>
    this.#change({ corners, cornersSet: true }, isHeld ? Infinity : SETTLING_MS),
  );
  readonly #drawPieces = connectAssembly((pieces) => {
    if (this.#draft) this.#set(withCorrection(this.#draft, pieces));
  });
  /** The pictures of the draft that was last on show, by name. */
  #images = new Map<string | undefined, HTMLImageElement>();
  #draft = loadDraft();
  #mistake: string | undefined;
  #reading = new AbortController();
  /** Files are taken one after another, however long each takes to open. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly #report: (mistake: string) => void;

  /** `solve` gets the draft when a person is done with it, and `report` why it cannot be shown. */
  constructor(solve: (draft: Draft) => Promise<void>, report: (mistake: string) => void) {
    this.#report = report;
    for (const [side, select] of this.#sides) {
      for (let count = 2; count <= LONGEST_SIDE; count++) select.add(new Option(`${count}`));
      select.addEventListener("change", () =>
        this.#change({ [side]: Number(select.value), sizeSet: true }),
      );
    }
    onChoice(byId("finished-file", HTMLInputElement), (file) => this.#takeFinished(file));
    button("remove-finished", () => {
      byId("finished-file", HTMLElement).focus();
      this.#change({ finished: undefined });
    });
    button("swap-pictures", () =>
      this.#inTurn(async () => {
        const { screenshot, finished } = this.#draft ?? {};
        if (finished) await this.#show(await draftOf(finished, screenshot));
      }),
    );
    button("close-up", () =>
      this.#set({ closeUp: this.#draft?.closeUp ? undefined : this.#draft?.corners }),
    );
    button("close-reader", () => this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#set({ open: this.isOpen }));
    button("solve-picture", () =>
      this.#inTurn(async () => {
        if (this.#draft && !this.#draft.stale && this.isOpen) await solve(this.#draft);
      }),
    );
    this.#opener.hidden = !this.#draft;
    if (this.#draft?.open) this.open();
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  /** Shows a draft, by default the last. */
  open(draft?: Draft): void {
    this.#inTurn(async () => {
      const next = draft ?? this.#draft;
      if (next) await this.#show(next);
    });
  }

  /** Closes, with this as the last draft if one is given. */
  close(draft = this.#draft): void {
    this.#reading.abort();
    this.#draft = draft;
    this.#dialog.close();
    this.#set({ open: false });
  }

  /**
   * Asks what a picture is that was pasted or dropped here, since it could be either. The question
   * waits its turn, or a change that is still under way would dismiss it.
   */
  ask(file: File, takeScreenshot: () => void): void {
    this.#inTurn(async () => {
      const roles = byId("roles", HTMLElement);
      setOffers(roles, [
        { label: "A new puzzle", accept: takeScreenshot },
        { label: "The finished picture", accept: () => this.#takeFinished(file) },
      ]);
      byId("question", HTMLElement).hidden = false;
      roles.querySelector("button")?.focus();
    });
  }

  #takeFinished(file: File): void {
    byId("finished-file", HTMLElement).focus();
    byId("question", HTMLElement).hidden = true;
    this.#inTurn(async () => {
      const edit = { finished: await admit(file), corrections: undefined, stale: true };
      if (this.#draft && this.isOpen) await this.#show({ ...this.#draft, ...edit });
    });
  }

  async #show(draft: Draft): Promise<void> {
    const images = new Map<string | undefined, HTMLImageElement>();
    for (const name of [draft.screenshot, draft.finished]) {
      if (name) images.set(name, this.#images.get(name) ?? (await imageOf(await fileNamed(name))));
    }
    for (const [name, { src }] of this.#images) if (!images.has(name)) URL.revokeObjectURL(src);
    this.#reading.abort();
    [this.#images, this.#draft, this.#mistake] = [images, draft, undefined];
    byId("question", HTMLElement).hidden = true;
    if (!this.isOpen) {
      // On a phone one half is in view: the pieces if there are any to check, or else the grid.
      this.#dialog.classList.toggle("grid-first", draft.pieces?.kind !== "picture");
      this.#dialog.showModal();
    }
    this.#set({ open: true });
    if (draft.stale) this.#change({});
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch((error) => this.#refuse(error));
  }

  #refuse(error: unknown): void {
    this.#mistake = errorInWords(error);
    this.#set({ open: this.isOpen });
    if (!this.isOpen) this.#report(this.#mistake);
  }

  #set(edit: Partial<Draft>): void {
    this.#draft &&= { ...this.#draft, ...edit };
    this.#opener.hidden = !this.#draft;
    if (this.#draft) saveDraft(this.#draft);
    if (this.isOpen) this.#draw();
  }

  /** Changes what the pieces follow from, and reads them again after `delay` milliseconds. */
  #change(edit: Partial<Draft>, delay = 0): void {
    this.#reading.abort();
    this.#reading = new AbortController();
    this.#mistake = undefined;
    this.#set({ ...edit, stale: true });
    const [draft, { signal }] = [this.#draft, this.#reading];
    if (!draft || delay === Infinity) return;
    setTimeout(() => {
      read(draft, signal).then(
        (found) => this.#set(found),
        (error) => signal.aborted || this.#refuse(error),
      );
    }, delay);
  }

  #draw(): void {
    const draft = this.#draft;
    const image = this.#images.get(draft?.screenshot);
    if (!draft || !image) return;
    const finished = this.#images.get(draft.finished);
    const [help, trouble] = outcome(draft);
    setNote(byId("reader-note", HTMLElement), help, this.#mistake ?? trouble);
    setDisabled(byId("solve-picture", HTMLButtonElement), !draft.pieces || draft.stale);
    this.#dialog.classList.toggle("with-finished", finished !== undefined);
    byId("finished-row", HTMLElement).hidden = draft.pieces?.kind === "numbers" && !finished;
    if (finished) byId("finished-preview", HTMLImageElement).src = finished.src;
    setText(byId("close-up", HTMLElement), draft.closeUp ? "Zoom out" : "Zoom in");
    for (const [side, select] of this.#sides) setValue(select, `${draft[side]}`);
    byId("assembly", HTMLElement).inert = draft.stale || !draft.pieces;
    this.#drawFrame(draft, image);
    this.#drawPieces(draft.pieces, image).catch((error) => this.#refuse(error));
  }
}

/** What has come of the draft, and what has gone wrong if anything has. */
function outcome({ stale, pieces, finished, misfit }: Draft): [help: string, trouble?: string] {
  if (stale) return ["Reading…"];
  if (!pieces) return ["", "Drag the corners onto the puzzle's tiles, and set its size."];
  const found = `Found a ${sizeInWords({ ...pieces, tiles: [] })} puzzle`;
  if (pieces.kind === "numbers") return [`${found}, and read its numbers.`];
  if (!finished) return [`${found}, and put it together.`];
  if (misfit) return ["", `${found}, but ${MISFITS[misfit]}.`];
  return [`${found}, and matched it to the finished picture.`];
}
