// The screenshot that is being read, with all that a person has said about it. A tab keeps it.

import type { Corners } from "slidewise/picture";
import type { Pieces } from "./pieces.js";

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
  /** Whether the pieces were matched to the finished picture. */
  readonly matched: boolean;
  /** Whether the pieces are yet to follow from the rest. */
  readonly stale: boolean;
  readonly open: boolean;
}

/** A screenshot of this size in pixels, of which nothing is known yet. */
export function draftOf(
  screenshot: string,
  [wide, tall]: [number, number],
  finished?: string,
): Draft {
  const reach = 0.35 * Math.min(wide, tall);
  const corner = (x: number, y: number): [number, number] => [
    wide / 2 + x * reach,
    tall / 2 + y * reach,
  ];
  const corners = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  const unread = { cornersSet: false, sizeSet: false, matched: false, stale: true, open: true };
  return { screenshot, finished, corners, width: 4, height: 4, ...unread };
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
    return JSON.parse(sessionStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
}
