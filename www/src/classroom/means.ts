// The mean cost of searches by depth, over seeded boards.

import { csvFormat } from "d3-dsv";
import { type Board, type Exploration, explore, shuffle } from "slidewise";
import type { Choices } from "./choices.js";
import type { Search } from "./searches.js";

/** One search at one depth. */
export interface Mean {
  readonly search: Search;
  readonly depth: number;
  readonly boards: number;
  /** On how many of the boards the limit came first. Unless it is 0, `generated` is only a lower bound. */
  readonly cutOff: number;
  readonly generated: number;
  readonly expanded: number;
  readonly length: number;
  readonly branching: number;
}

/** The even depths, as in the book. */
export function depthsOf({ sweep }: Choices): number[] {
  return Array.from({ length: Math.floor(sweep.deepest / 2) }, (_, index) => 2 * index + 2);
}

/** Gives each mean as it is found. A search that the limit cuts off on every board goes no deeper. */
export async function* measure(
  choices: Choices,
  signal: AbortSignal,
  onSearch: (done: number) => void,
) {
  const { searches, rules, sweep } = choices;
  const { goal } = rules;
  const { width, height } = goal;
  const hopeless = new Set<Search>();
  for (const [row, depth] of depthsOf(choices).entries()) {
    const boards: Board[] = [];
    for (const [column, search] of searches.entries()) {
      if (hopeless.has(search)) continue;
      const results: Exploration[] = [];
      for (let index = 0; index < sweep.boards; index++) {
        onSearch((row * searches.length + column) * sweep.boards + index);
        const seed = sweep.seed + index;
        const board = boards[index] ?? shuffle({ width, height, goal, seed, distance: depth });
        boards[index] = board;
        results.push(await explore(board, { ...rules, ...search, signal }));
        signal.throwIfAborted();
      }
      const mean = meanOf(search, depth, results);
      if (mean.cutOff === mean.boards) hopeless.add(search);
      yield mean;
    }
  }
}

function meanOf(search: Search, depth: number, results: Exploration[]): Mean {
  const mean = (read: (result: Exploration) => number | undefined) =>
    results.reduce((sum, result) => sum + (read(result) ?? 0), 0) / results.length;
  return {
    search,
    depth,
    boards: results.length,
    cutOff: results.filter(({ moves }) => moves === undefined).length,
    generated: mean(({ generated }) => generated),
    expanded: mean(({ expanded }) => expanded),
    length: mean(({ moves }) => moves?.length),
    branching: mean(({ branching }) => branching),
  };
}

/** A row for each mean. Where a search was cut off the means are empty, and a bound has its own column. */
export function writeCsv(means: readonly Mean[]): string {
  const rows = means.map(({ search, depth, boards, cutOff, ...mean }) => ({
    depth,
    algorithm: search.algorithm,
    heuristic: search.heuristic,
    boards,
    cut_off: cutOff,
    mean_generated: cutOff ? "" : mean.generated,
    mean_expanded: cutOff ? "" : mean.expanded,
    mean_length: cutOff ? "" : mean.length,
    mean_branching: cutOff ? "" : mean.branching.toFixed(3),
    mean_generated_at_least: cutOff ? mean.generated : "",
  }));
  return `${csvFormat(rows)}\n`;
}
