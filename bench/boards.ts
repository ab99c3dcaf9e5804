// The boards that a benchmark runs on: seeded ones, or those in a file.

import { readFileSync } from "node:fs";
import { type Board, goalBoard, parse, shuffle } from "slidewise";

/** Uniformly random boards, the same in every run. */
export function seeded(width: number, height: number, count: number): Board[] {
  return Array.from({ length: count }, (_, seed) => shuffle({ width, height, seed }));
}

/** Boards as games scramble them: by seeded random moves, none of which undoes the one before. */
export function walked(side: number, steps: number, count: number): Board[] {
  let state = 1;
  return Array.from({ length: count }, () => {
    const tiles = [...goalBoard("standard", side).tiles];
    let [blank, previous] = [tiles.length - 1, -1];
    for (let step = 0; step < steps; step++) {
      const sideways = [blank - 1, blank + 1].filter(
        (cell) => Math.floor(cell / side) === Math.floor(blank / side),
      );
      const onward = [blank - side, blank + side, ...sideways].filter(
        (cell) => cell in tiles && cell !== previous,
      );
      state = (state * 48_271) % 2_147_483_647;
      const next = onward[state % onward.length] as number;
      [tiles[blank], tiles[next], previous, blank] = [tiles[next] as number, 0, blank, next];
    }
    return { width: side, height: side, tiles };
  });
}

/** An input for HDU 3567: seeded pairs of a start and a goal. */
export function hduCases(count: number): string {
  const line = ({ tiles }: Board): string => `${tiles.join("").replace("0", "X")}\n`;
  const pair = (goal: Board, index: number): string =>
    line(shuffle({ width: 3, goal, seed: count + index })) + line(goal);
  return `${count}\n${seeded(3, 3, count).map(pair).join("")}`;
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
