// Checks the options of each function, and gathers them for the wasm.

import type { Plan, Settings } from "#solver";
import { PuzzleError } from "./error.js";
import { boardInput, goalInput, groupsInput, type Input } from "./input.js";
import type { ExploreOptions, SearchOptions, SolveOptions } from "./types.js";
import { isTile, isWhole, mustBe, side, text } from "./values.js";

/** A start, a goal and settings, as the wasm takes them. It is plain data, so a worker can too. */
export type Question = [start: Input, goal: Input | undefined, settings: Settings | undefined];

/** The largest count that the wasm can take. */
const MAX_COUNT = 2 ** 32 - 1;

const NO_OPTIONS = {};

/** Checks that options, if any were given, are an object. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined || options === null) return NO_OPTIONS;
  if (typeof options === "object" && "tiles" in options) {
    throw new PuzzleError(
      "invalid-option",
      "the options must be an object of named settings, not a board",
    );
  }
  if (typeof options === "object" && !("length" in options)) return options;
  throw mustBe("the options", "an object of named settings", options);
}

/** Checks a start, perhaps a goal, and the options that every way of solving shares. */
export function questionOf(start: unknown, goal: unknown, options: SolveOptions): Question {
  const settings = options === NO_OPTIONS ? undefined : settingsOf(options);
  return [boardInput(start, settings?.width), optionalGoal(goal), settings];
}

function settingsOf({ width, blank, alike, metric, order, tables }: SolveOptions): Settings {
  if (width !== undefined) side("width", width);
  if (blank !== undefined && !isTile(blank)) throw mustBe("blank", "a number on the board", blank);
  return {
    width,
    blank,
    alike: alike === undefined ? undefined : groupsInput(alike),
    metric: optionalText("metric", metric),
    order: optionalText("order", order),
    tables: optionalText("tables", tables),
  };
}

/** Checks a goal, if one is given. */
export function optionalGoal(goal: unknown): Input | undefined {
  return goal === undefined ? undefined : goalInput(goal);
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

/** Checks the options of `explore`, apart from those of its question. */
export function planOf(options: Partial<ExploreOptions> & SearchOptions): Plan {
  for (const name of ["timeLimit", "from", "tables", "onProgress"] as const) {
    if (options[name] === undefined) continue;
    throw new PuzzleError("invalid-option", `explore takes no ${name}, which is for search`);
  }
  checkSearchOptions(options);
  const { algorithm, heuristic, maxNodes, trace = 0 } = options;
  if (typeof algorithm !== "string") {
    throw mustBe("the algorithm", "bfs, dfs, ids, greedy, astar or idastar", algorithm);
  }
  return {
    algorithm: text("the algorithm", algorithm),
    heuristic: optionalText("the heuristic", heuristic),
    maxNodes: maxNodes === undefined ? undefined : nodeCount("maxNodes", maxNodes),
    trace: nodeCount("trace", trace),
  };
}

/** The wasm knows how many fit, and names that. */
function nodeCount(name: string, count: number): number {
  if ((Number.isInteger(count) && count >= 0) || count === Infinity) return count;
  throw mustBe(name, "a whole number of nodes, 0 or more", count);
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
