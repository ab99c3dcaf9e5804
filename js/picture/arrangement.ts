// What both ways of reading work from, and what they arrive at.

import { median } from "./numbers.js";
import type { Box, Patch, Patches } from "./patches.js";

/** The cells of a screenshot. */
export interface Cells {
  patches: Patches;
  faces: Box[];
  width: number;
  height: number;
  /** The place in the finished picture that has no tile. */
  blankHome: number;
}

/** Which cell belongs in each place of the finished picture. */
export interface Arrangement {
  cellAt: number[];
  /** Groups of cells that look the same. */
  alike: number[][];
  doubtful: Set<number>;
  /** The two places, neither the blank's, whose exchange fits next best. */
  closest: [number, number];
  /** Whether that exchange fits about as well. */
  isClose: boolean;
}

/** The side of a patch that tells tiles apart. */
export const FINE = 12;

/** Tiles look the same if no colour of their patches differs by more, out of 255. */
const SAME_LOOK = 4;

/** The groups of two or more in which all look the same, leaving out `blank`. */
export function lookAlikes(patches: Patch[], blank: number): number[][] {
  const same = (a: Patch, b: Patch) =>
    a.every((value, at) => Math.abs(value - (b[at] ?? 0)) <= SAME_LOOK);
  const groups: number[][] = [];
  for (const [index, patch] of patches.entries()) {
    if (index === blank) continue;
    const group = groups.find((members) =>
      members.every((other) => same(patch, patches[other] as Patch)),
    );
    if (group) group.push(index);
    else groups.push([index]);
  }
  return groups.filter((group) => group.length > 1);
}

/** Whether a cell has about as much texture as the tiles do, which few blanks have. */
export function isBusy(textures: number[], cell: number): boolean {
  return (textures[cell] ?? 0) > Math.max(6, 0.6 * median(textures));
}

export function areAlike(groups: number[][], a: number, b: number): boolean {
  return a === b || groups.some((group) => group.includes(a) && group.includes(b));
}

/** Every two of `count` places. */
export function pairsOf(count: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let b = 1; b < count; b++) for (let a = 0; a < b; a++) pairs.push([a, b]);
  return pairs;
}

/** A copy with the items in two places exchanged. */
export function exchanged(items: number[], [a, b]: [number, number]): number[] {
  return items.with(a, items[b] ?? 0).with(b, items[a] ?? 0);
}
