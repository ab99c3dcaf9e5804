// Checks the options of each function, and gathers them for the wasm.

import type { Input, Problem } from "#bindings";
import { boardInput } from "./input.js";
import type { SearchOptions, SolveOptions } from "./types.js";
import { isWhole, mustBe, text } from "./values.js";

/** The largest count that the wasm can take. */
const MAX_COUNT = 2 ** 32 - 1;

/** Checks that options, if any were given, are an object. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined || options === null) return {};
  if (typeof options === "object" && !("length" in options || "tiles" in options)) return options;
  throw mustBe("the options", "an object of named settings", options);
}

/** A start, a goal and the options that `solve` and `search` share. */
export function problemOf(start: unknown, goal: Input | undefined, options: SolveOptions): Problem {
  const { width, order, tables } = options;
  return {
    start: boardInput(start, width),
    goal,
    order: order === undefined ? undefined : text("order", order),
    tables: tables === undefined ? undefined : text("tables", tables),
  };
}

/** Checks the options that only `search` has, apart from the goal. */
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
  if (isWhole(distance) && distance >= 0) return Math.min(distance, MAX_COUNT);
  throw mustBe("distance", "a whole number of moves, 0 or more", distance);
}
