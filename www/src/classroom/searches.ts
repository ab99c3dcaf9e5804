// The textbook searches, by name.

import type { ExploreOptions } from "slidewise";

export type Algorithm = ExploreOptions["algorithm"];
export type Heuristic = NonNullable<ExploreOptions["heuristic"]>;

/** An algorithm, with a heuristic if it uses one. */
export interface Search {
  readonly algorithm: Algorithm;
  readonly heuristic?: Heuristic;
}

const NAMES: Record<Algorithm | Heuristic, string> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  ids: "Iterative deepening",
  greedy: "Greedy",
  astar: "A*",
  idastar: "IDA*",
  misplaced: "misplaced",
  manhattan: "Manhattan",
  "linear-conflict": "linear conflict",
};

/** "Breadth-first", "A*, Manhattan". */
export function nameOf({ algorithm, heuristic }: Search): string {
  return heuristic ? `${NAMES[algorithm]}, ${NAMES[heuristic]}` : NAMES[algorithm];
}

/** The package's message, with each search under its name on the page. */
export function withNames(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/\b(bfs|dfs|ids|greedy|astar|idastar)\b/g, (id) => NAMES[id as Algorithm]);
}

/** Whether it uses a heuristic. */
export function isInformed(algorithm: Algorithm): boolean {
  return ["greedy", "astar", "idastar"].includes(algorithm);
}

/** Whether it goes in rounds, and keeps only its path. */
export function isDeepening(algorithm: Algorithm): boolean {
  return ["ids", "idastar"].includes(algorithm);
}

/** Each blind algorithm once, and each informed one with each heuristic. */
export function combine(algorithms: Algorithm[], heuristics: Heuristic[]): Search[] {
  return algorithms.flatMap((algorithm) =>
    isInformed(algorithm)
      ? heuristics.map((heuristic) => ({ algorithm, heuristic }))
      : { algorithm },
  );
}
