// A picture from the device as the tiles. It stays in this tab's memory; the board cuts it.

import { button, byId, revealTiles, setNote } from "../panels/dom.js";
import type { Store } from "../state/store.js";

const HELP = "It becomes the tiles, and never leaves this device.";

/** A photo is scaled down to this, so that hundreds of tiles can draw it quickly. */
const LONGEST_SIDE_PX = 1400;

/** Connects the picture's controls. */
export function connectPicture(store: Store): void {
  const input = byId("picture", HTMLInputElement);
  const note = byId("picture-note", HTMLElement);
  const overlay = byId("overlay", HTMLElement);
  const numbers = byId("numbers", HTMLInputElement);
  const remove = button("remove-picture", () => {
    store.change({ picture: undefined });
    input.focus();
  });
  numbers.addEventListener("change", () => store.set({ numbers: numbers.checked }));

  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const url = await load(file);
      store.set({ pictureUrls: { ...store.scene.pictureUrls, [url]: url } });
      store.change({ picture: url });
      setNote(note, HELP);
      revealTiles();
    } catch {
      setNote(note, HELP, `This browser cannot read “${file.name}” as a picture.`);
    }
    // Otherwise choosing the same file again would go unnoticed.
    input.value = "";
  });

  setNote(note, HELP);
  store.watch((scene) => {
    remove.hidden = overlay.hidden = !scene.pictureUrl;
    numbers.checked = scene.numbers;
  });
}

async function load(file: File): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const aspect = image.width / image.height;
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(LONGEST_SIDE_PX * Math.min(1, aspect));
    canvas.height = Math.ceil(LONGEST_SIDE_PX / Math.max(1, aspect));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const scaled = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return URL.createObjectURL(scaled ?? file);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
