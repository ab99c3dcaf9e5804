// Pictures on the page: one as the tiles, or a screenshot to solve. None leaves the device.

import { button, byId, revealTiles, setNote } from "../panels/dom.js";
import type { Solver } from "../solver.js";
import { stepsOf } from "../state/history.js";
import type { Store } from "../state/store.js";
import { pictureOrigin } from "../state/work.js";
import { errorInWords } from "../words.js";
import { LONGEST_SIDE_PX } from "./cut.js";
import { loadDraft } from "./draft.js";
import { fileOf, imageOf, onChoice, scaled } from "./files.js";
import { connectScreenshots } from "./screenshots.js";
import { forgetOld, keep, recall } from "./shelf.js";

const HELP = "It becomes the tiles, and never leaves this device.";

/** Connects the picture's controls, and all that reads a screenshot. */
export function connectPicture(store: Store, solver: Solver): void {
  connectTilePicture(store);
  connectShelf(store);
  connectScreenshots(store, solver);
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
  numbers.addEventListener("change", () => {
    const origin = pictureOrigin(store.scene);
    if (origin) store.change({ origin: { ...origin, numbers: numbers.checked } });
    else store.set({ numbers: numbers.checked });
  });

  onChoice(input, async (file) => {
    try {
      const image = await imageOf(file);
      const fitted = scaled(
        image,
        LONGEST_SIDE_PX / Math.max(image.naturalWidth, image.naturalHeight),
      );
      URL.revokeObjectURL(image.src);
      store.change({ picture: await keep(await fileOf(fitted)) });
      setNote(note, HELP);
      revealTiles();
    } catch (error) {
      setNote(note, HELP, errorInWords(error));
    }
  });

  setNote(note, HELP);
  store.watch((scene) => {
    remove.hidden = overlay.hidden = !scene.pictureUrl;
    numbers.checked = scene.numbered;
  });
}

/** Fetches each picture that the work names, when it is first needed. */
function connectShelf(store: Store): void {
  const asked = new Set<string>();
  store.watch(({ picture, origin }) => {
    for (const name of [picture, origin?.image]) {
      if (!name || asked.has(name)) continue;
      asked.add(name);
      recall(name).then((file) => file && offer(store, name, file));
    }
  });
  const draft = loadDraft();
  const inHistory = stepsOf(store.scene.history).flatMap(({ work: { picture, origin } }) => [
    picture,
    origin?.image,
  ]);
  forgetOld([draft?.screenshot, draft?.finished, ...inHistory]);
}

/** The address is never revoked, since Undo can bring the picture back. */
function offer(store: Store, name: string, file: Blob): void {
  store.set({ pictureUrls: { ...store.scene.pictureUrls, [name]: URL.createObjectURL(file) } });
}
