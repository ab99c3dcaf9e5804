// Has a draft read, by a script that is fetched when it is first needed.

import { inBackground } from "../background.js";
import { type Draft, sizeKey } from "./draft.js";
import { bitmapOf } from "./files.js";
import { fileNamed } from "./shelf.js";
import type { readGame } from "./worker.js";

/** All that `reader.js` does on the page is to declare this. */
declare function readerScript(): void;

let fetching: Promise<unknown> | undefined;

/** What follows from a draft's pictures, and from all that a person has said about them. */
export async function read(draft: Draft, signal: AbortSignal): Promise<Partial<Draft>> {
  const { corners, width, height, cornersSet, sizeSet } = draft;
  const said = { ...(cornersSet && { corners }), ...(sizeSet && { width, height }) };
  const guesses = cornersSet === sizeSet ? [said] : [said, { corners, width, height }];
  // They are decoded here, since WebKit lets the worker of a page on disk read no file.
  const [screenshot, finished] = await Promise.all([
    fileNamed(draft.screenshot).then(bitmapOf),
    draft.finished === undefined ? undefined : fileNamed(draft.finished).then(bitmapOf),
    fetchReader(),
  ]);
  const found = await inBackground<typeof readGame>(
    readerScript,
    [screenshot, finished, guesses],
    signal,
  );
  if (typeof found === "string") return { pieces: undefined, refusal: found, stale: false };
  const { pieces, misfit } = found;
  const corrected = draft.corrections?.[sizeKey(pieces)];
  return {
    pieces: corrected ? { ...corrected, cells: pieces.cells } : pieces,
    width: pieces.width,
    height: pieces.height,
    misfit,
    stale: false,
    ...(!cornersSet && { corners: found.corners, closeUp: found.corners }),
  };
}

/** A page on disk may load another file only by a script tag. */
function fetchReader(): Promise<unknown> {
  fetching ??= new Promise((onload, reject) => {
    const onerror = () => {
      fetching = undefined;
      reject(new Error("the picture reader could not be fetched: try again when you are online"));
    };
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src: "reader.js", onload, onerror }));
  });
  return fetching;
}
