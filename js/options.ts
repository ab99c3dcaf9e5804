// Checks the options of each function, and gathers them for the wasm.

import { boardInput, groupsInput, type Input } from "./input.js";
import type { List } from "./mailbox.js";
import type { SearchOptions, SolveOptions } from "./types.js";
import { isTile, isWhole, mustBe, side, text } from "./values.js";

/** A start, a goal and options, as the wasm takes them. */
export type Question = [
  start: Input,
  goal?: Input,
  width?: number,
  blank?: number,
  alike?: List,
  metric?: string,
  order?: string,
  tables?: string,
];

/** The largest count that the wasm can take. */
const MAX_COUNT = 2 ** 32 - 1;

const NO_OPTIONS = {};

/** Checks that options, if any were given, are an object. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined || options === null) return NO_OPTIONS;
  if (typeof options === "object" && !("length" in options || "tiles" in options)) return options;
  throw mustBe("the options", "an object of named settings", options);
}

/** Checks a start, and the options that every way of solving shares. */
export function questionOf(
  start: unknown,
  goal: Input | undefined,
  options: SolveOptions,
): Question {
  if (options === NO_OPTIONS)
    return goal === undefined ? [boardInput(start)] : [boardInput(start), goal];
  const { width, blank, alike, metric, order, tables } = options;
  if (width !== undefined) side("width", width);
  if (blank !== undefined && !isTile(blank)) throw mustBe("blank", "a number on the board", blank);
  return [
    boardInput(start, width),
    goal,
    width,
    blank,
    alike === undefined ? undefined : groupsInput(alike),
    optionalText("metric", metric),
    optionalText("order", order),
    optionalText("tables", tables),
  ];
}

/** Checks an option that is a string if it is given. */
export function optionalText(name: string, value: unknown): string | undefined {
  return value === undefined ? undefined : text(name, value);
}

/** Checks the options that only `search` and `review` have, apart from the goal. */
export function checkSearchOptions({ timeLimit, signal, onProgress }: SearchOptions): void {
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit >= 0)) {
    throw mustBe("timeLimit", "a number of milliseconds, 0 or more", timeLimit);
  }
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw mustBe("signal", "an AbortSignal", signal);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw mustBe("onProgress", "a function", onProgress);
  }
}

/** The seed of a shuffle, or a random one. */
export function seedOf(seed: unknown): number {
  if (seed === undefined) return Math.floor(Math.random() * 2 ** 53);
  if (isWhole(seed)) return seed;
  throw mustBe("seed", "a whole number of at most 53 bits", seed);
}

/** The distance of a shuffle. The wasm knows the limit for each size, and names it. */
export function distanceOf(distance: unknown): number | undefined {
  if (distance === undefined) return undefined;
  if (isWhole(distance) && distance > MAX_COUNT) throw mustBe("distance", "far smaller", distance);
  if (isWhole(distance) && distance >= 0) return distance;
  throw mustBe("distance", "a whole number of moves, 0 or more", distance);
}
