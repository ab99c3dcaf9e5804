// A picture from the device as the tiles. It stays in this tab's memory; the style sheet cuts it.

import { button, byId, revealTiles, setNote } from "./dom.js";

const HELP = "It becomes the tiles, and never leaves this device.";

/** A photo is scaled down to this, so that hundreds of tiles can draw it quickly. */
const LONGEST_SIDE_PX = 1400;

interface Picture {
  readonly url: string;
  /** Width over height. */
  readonly aspect: number;
}

/** Connects the picture's controls. */
export function connectPicture(): void {
  const input = byId("picture", HTMLInputElement);
  const note = byId("picture-note", HTMLElement);
  const overlay = byId("overlay", HTMLElement);
  const numbers = byId("numbers", HTMLInputElement);
  const { classList, style } = document.body;
  let shown: Picture | undefined;

  const show = (picture?: Picture) => {
    if (shown) URL.revokeObjectURL(shown.url);
    shown = picture;
    style.setProperty("--picture", picture ? `url("${picture.url}")` : null);
    style.setProperty("--aspect", picture ? String(picture.aspect) : null);
    classList.toggle("pictured", picture !== undefined);
    classList.toggle("plain", !numbers.checked);
    remove.hidden = overlay.hidden = !picture;
    setNote(note, HELP);
  };
  const remove = button("remove-picture", () => {
    show();
    input.focus();
  });
  numbers.addEventListener("change", () => classList.toggle("plain", !numbers.checked));

  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      show(await load(file));
      revealTiles();
    } catch {
      setNote(note, HELP, `This browser cannot read “${file.name}” as a picture.`);
    }
    // Otherwise choosing the same file again would go unnoticed.
    input.value = "";
  });
  show();
}

async function load(file: File): Promise<Picture> {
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
    return { url: URL.createObjectURL(scaled ?? file), aspect };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
