// Pictures on the page: one as the tiles, or a screenshot to solve. None leaves the device.

import { keptWork } from "../address/games.js";
import { button, byId, revealTiles, setNote } from "../panels/dom.js";
import { stepsOf } from "../state/history.js";
import { patched } from "../state/patch.js";
import { pictureUrl } from "../state/scene.js";
import type { Store } from "../state/store.js";
import type { Look, Work } from "../state/work.js";
import { errorInWords } from "../words.js";
import { LONGEST_SIDE_PX } from "./cut.js";
import { loadDraft } from "./draft.js";
import { fileOf, imageOf, onChoice, scaled } from "./files.js";
import { connectScreenshots } from "./screenshots.js";
import { forgetOld, keep, recall } from "./shelf.js";

const HELP = "It becomes the tiles, and never leaves this device.";

/** Connects the picture's controls, and all that reads a screenshot. */
export function connectPicture(store: Store): void {
  connectTilePicture(store);
  connectShelf(store);
  connectScreenshots(store);
}

function connectTilePicture(store: Store): void {
  const input = byId("picture", HTMLInputElement);
  const note = byId("picture-note", HTMLElement);
  const overlay = byId("overlay", HTMLElement);
  const numbers = byId("numbers", HTMLInputElement);
  const change = (look: Partial<Look>) => store.change(patched(store.scene.work, { look }));
  const remove = button("remove-picture", () => {
    change({ picture: undefined, numbers: true });
    input.focus();
  });
  numbers.addEventListener("change", () => change({ numbers: numbers.checked }));

  onChoice(input, async (file) => {
    try {
      const image = await imageOf(file);
      const fitted = scaled(
        image,
        LONGEST_SIDE_PX / Math.max(image.naturalWidth, image.naturalHeight),
      );
      URL.revokeObjectURL(image.src);
      change({ picture: await keep(await fileOf(fitted)) });
      setNote(note, HELP);
      revealTiles();
    } catch (error) {
      setNote(note, HELP, errorInWords(error));
    }
  });

  setNote(note, HELP);
  store.watch((scene) => {
    remove.hidden = overlay.hidden = !pictureUrl(scene);
    numbers.checked = scene.work.look.numbers;
  });
}

/** Fetches each picture that the work names, when it is first needed. */
function connectShelf(store: Store): void {
  const asked = new Set<string>();
  store.watch(({ work }) => {
    for (const name of picturesOf(work)) {
      if (!name || asked.has(name)) continue;
      asked.add(name);
      recall(name).then((file) => file && offer(store, name, file));
    }
  });
  const draft = loadDraft();
  const works = [...stepsOf(store.scene.history).map(({ work }) => work), ...keptWork()];
  forgetOld([draft?.screenshot, draft?.finished, ...works.flatMap(picturesOf)]);
}

function picturesOf({ look, source }: Work): (string | undefined)[] {
  return [look.picture, source.origin?.image];
}

/** The address is never revoked, since Undo can bring the picture back. */
function offer(store: Store, name: string, file: Blob): void {
  store.set({ pictureUrls: { [name]: URL.createObjectURL(file) } });
}
