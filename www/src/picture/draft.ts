// The screenshot that is being read, with all that a person has said about it. A tab keeps it.

import type { Corners } from "slidewise/picture";
import { imageOf, readingSize } from "./files.js";
import type { Pieces } from "./pieces.js";
import { fileNamed } from "./shelf.js";
import type { Misfit } from "./worker.js";

const KEY = "slidewise-screenshot-1";

export interface Draft {
  /** The names of the two pictures on the shelf. */
  readonly screenshot: string;
  readonly finished?: string | undefined;
  readonly corners: Corners;
  readonly width: number;
  readonly height: number;
  /** What a person has set is not looked for again. */
  readonly cornersSet: boolean;
  readonly sizeSet: boolean;
  /** The corners that the view closes in on, unless it shows the whole screenshot. */
  readonly closeUp?: Corners | undefined;
  readonly pieces?: Pieces | undefined;
  /** Why there are no pieces. */
  readonly refusal?: string | undefined;
  readonly misfit?: Misfit | undefined;
  /** The pieces as a person has corrected them, for each size that they have tried. */
  readonly corrections?: Readonly<Record<string, Pieces>> | undefined;
  /** Whether the pieces are yet to follow from the rest. */
  readonly stale: boolean;
  readonly open: boolean;
}

/** A screenshot on the shelf, of which nothing is known yet. */
export async function draftOf(screenshot: string, finished?: string): Promise<Draft> {
  const image = await imageOf(await fileNamed(screenshot));
  URL.revokeObjectURL(image.src);
  const [wide, tall] = readingSize(image);
  const reach = 0.35 * Math.min(wide, tall);
  const corner = (x: number, y: number): [number, number] => [
    wide / 2 + x * reach,
    tall / 2 + y * reach,
  ];
  const corners = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  const unread = { cornersSet: false, sizeSet: false, stale: true, open: false };
  return { screenshot, finished, corners, width: 4, height: 4, ...unread };
}

export function sizeKey({ width, height }: Pieces): string {
  return `${width}x${height}`;
}

/** The draft's parts that keep a person's correction. */
export function withCorrection({ corrections }: Draft, pieces: Pieces): Partial<Draft> {
  return { pieces, sizeSet: true, corrections: { ...corrections, [sizeKey(pieces)]: pieces } };
}

export function saveDraft(draft: Draft): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Storage is off or full, so the draft lasts until the reload.
  }
}

export function loadDraft(): Draft | undefined {
  try {
    const draft: Draft = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    if (!draft.pieces || draft.pieces.kind) return draft;
    // An earlier release read only pictures, and kept a correction only in the pieces.
    const pieces = { ...draft.pieces, kind: "picture" } as const;
    return { ...draft, pieces, ...(pieces.corrected && withCorrection(draft, pieces)) };
  } catch {
    return undefined;
  }
}
