// Picture files to images, and canvases back to files.

import { keep } from "./shelf.js";

const MOST_MEGABYTES = 40;
const MOST_MEGAPIXELS = 64;

/** A photo is read at no more than this, which leaves a phone's screenshot whole. */
const LONGEST_READ_SIDE = 3200;

/** Opens a picture, or refuses it in a sentence before any slow work. The caller owns its `src`. */
export async function imageOf(file: Blob): Promise<HTMLImageElement> {
  const tooLarge = (limit: string) =>
    new Error(`A picture may have ${limit}, and ${nameOf(file)} has more.`);
  if (file.size > MOST_MEGABYTES * 1e6) throw tooLarge(`${MOST_MEGABYTES} MB`);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
  });
  const area = image.naturalWidth * image.naturalHeight;
  if (area > 0 && area <= MOST_MEGAPIXELS * 1e6) return image;
  URL.revokeObjectURL(image.src);
  throw area > 0 ? tooLarge(`${MOST_MEGAPIXELS} million pixels`) : unreadable(file);
}

/** Decodes a picture without blocking, and refuses one that is cut short. */
export function bitmapOf(file: Blob): Promise<ImageBitmap> {
  return createImageBitmap(file).catch(() => Promise.reject(unreadable(file)));
}

function unreadable(file: Blob): Error {
  const cause = "it is damaged, or no PNG, JPEG or WebP";
  return new Error(`This browser cannot read ${nameOf(file)} as a picture: ${cause}.`);
}

function nameOf(file: Blob): string {
  return file instanceof File ? `“${file.name}”` : "the file";
}

/** Refuses a file that is no picture, or else puts it on the shelf and gives its name. */
export async function admit(file: Blob): Promise<string> {
  URL.revokeObjectURL((await imageOf(file)).src);
  return keep(file);
}

/** An empty canvas to draw on. */
export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width), Math.ceil(height)];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no memory left for the picture.");
  context.imageSmoothingQuality = "high";
  return context;
}

/** An image on a canvas, at `scale` times its size. */
export function scaled(image: HTMLImageElement, scale: number): CanvasRenderingContext2D {
  const context = canvasOf(image.naturalWidth * scale, image.naturalHeight * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

/** What an image is scaled by for reading. Corners are in the pixels of the result. */
export function readingScale({ width, height }: { width: number; height: number }): number {
  return 1 / Math.ceil(Math.max(width, height) / LONGEST_READ_SIDE);
}

export function readingSize(image: HTMLImageElement): [width: number, height: number] {
  return [image.width * readingScale(image), image.height * readingScale(image)];
}

export async function fileOf({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error("This browser has no memory left for the picture.");
  return file;
}

/** Calls `take` with each file that is chosen in an input. */
export function onChoice(input: HTMLInputElement, take: (file: File) => void): void {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would go unnoticed.
    input.value = "";
    if (file) take(file);
  });
}
