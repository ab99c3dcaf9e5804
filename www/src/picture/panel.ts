// Pictures on the page: one as the tiles, or a screenshot to solve. None leaves the device.

import { button, byId, revealTiles, setNote, tiles } from "../panels/dom.js";
import type { Solver } from "../solver.js";
import { writeForField } from "../state/board-text.js";
import { stepsOf } from "../state/history.js";
import type { Store } from "../state/store.js";
import { type Edit, withStart } from "../state/work.js";
import { errorInWords } from "../words.js";
import { LONGEST_SIDE_PX } from "./cut.js";
import { loadDraft } from "./draft.js";
import { fileOf, imageOf, onChoice, scaled } from "./files.js";
import { type Pieces, puzzleOfPieces } from "./pieces.js";
import { Reader } from "./reader.js";
import { forgetOld, keep, recall } from "./shelf.js";

const HELP = "It becomes the tiles, and never leaves this device.";

/** Connects the picture's controls, and the ways in for a screenshot. */
export function connectPicture(store: Store, solver: Solver): void {
  connectTilePicture(store);
  connectShelf(store);
  const reader = new Reader(async (pieces, picture) => {
    const edit = { ...withPieces(pieces), picture: await shelved(store, picture) };
    store.change(edit, { opens: true }, { mode: "play", numbers: false });
    solver.solve();
    byId("reader", HTMLDialogElement).close();
    tiles().focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  button("open-reader", () => reader.open());

  const take = (event: Event, data: DataTransfer | null) => {
    if (!data?.files.length) return;
    event.preventDefault();
    reader.take([...data.files]);
  };
  addEventListener("paste", (event) => {
    // A spreadsheet copies its cells both as text and as a picture.
    const isTyped =
      event.target instanceof HTMLTextAreaElement && event.clipboardData?.getData("text/plain");
    if (!isTyped) take(event, event.clipboardData);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
}

function withPieces(pieces: Pieces): Edit {
  const { start, goal, alike } = puzzleOfPieces(pieces);
  const edit = { ...withStart(start), alike, metric: "slides" } as const;
  if (goal.tiles.at(-1) === 0) return { ...edit, goal: "standard" };
  if (goal.tiles[0] === 0) return { ...edit, goal: "blank-first" };
  return { ...edit, goal: "own", ownGoal: writeForField(goal) };
}

function connectTilePicture(store: Store): void {
  const input = byId("picture", HTMLInputElement);
  const note = byId("picture-note", HTMLElement);
  const overlay = byId("overlay", HTMLElement);
  const numbers = byId("numbers", HTMLInputElement);
  const remove = button("remove-picture", () => {
    store.change({ picture: undefined });
    input.focus();
  });
  numbers.addEventListener("change", () => store.set({ numbers: numbers.checked }));

  onChoice(input, async (file) => {
    try {
      const image = await imageOf(file);
      const fitted = scaled(
        image,
        LONGEST_SIDE_PX / Math.max(image.naturalWidth, image.naturalHeight),
      );
      URL.revokeObjectURL(image.src);
      store.change({ picture: await shelved(store, await fileOf(fitted)) });
      setNote(note, HELP);
      revealTiles();
    } catch (error) {
      setNote(note, HELP, errorInWords(error));
    }
  });

  setNote(note, HELP);
  store.watch((scene) => {
    remove.hidden = overlay.hidden = !scene.pictureUrl;
    numbers.checked = scene.numbers;
  });
}

/** Fetches each picture that the work names, when it is first needed. */
function connectShelf(store: Store): void {
  store.watch(({ picture, pictureUrl }, before) => {
    if (!picture || pictureUrl || picture === before?.picture) return;
    recall(picture).then((file) => file && offer(store, picture, file));
  });
  const draft = loadDraft();
  const inHistory = stepsOf(store.scene.history).map(({ work }) => work.picture);
  forgetOld([draft?.screenshot, draft?.finished, ...inHistory]);
}

async function shelved(store: Store, file: Blob): Promise<string> {
  const name = await keep(file);
  offer(store, name, file);
  return name;
}

/** The address is never revoked, since Undo can bring the picture back. */
function offer(store: Store, name: string, file: Blob): void {
  store.set({ pictureUrls: { ...store.scene.pictureUrls, [name]: URL.createObjectURL(file) } });
}
