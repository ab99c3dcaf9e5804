// The boards that a benchmark runs on: seeded ones, or those in a file.

import { readFileSync } from "node:fs";
import { type Board, parse, shuffle } from "slidewise";

/** Uniformly random boards, the same in every run. */
export function seeded(width: number, height: number, count: number): Board[] {
  return Array.from({ length: count }, (_, seed) => shuffle({ width, height, seed }));
}

/** Reads one board from each line that is not empty or a `#` comment. */
export function fromFile(path: string): Board[] {
  const lines = readFileSync(path, "utf8").split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    try {
      return [parse(line)];
    } catch (error) {
      throw new Error(`${path}, line ${index + 1}: ${(error as Error).message}`);
    }
  });
}

/** The Manhattan distance to the standard goal, which no answer can beat. */
export function manhattan({ width, tiles }: Board): number {
  const apart = (first: number, second: number): number =>
    Math.abs((first % width) - (second % width)) +
    Math.abs(Math.floor(first / width) - Math.floor(second / width));
  return tiles.reduce((sum, tile, cell) => sum + (tile ? apart(cell, tile - 1) : 0), 0);
}
