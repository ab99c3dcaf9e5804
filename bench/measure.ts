// Ways to time the built package. Each gives one line of the report.

import { execFileSync } from "node:child_process";
import {
  applyMoves,
  type Board,
  isSolved,
  type SearchOptions,
  search,
  solve_between,
} from "slidewise";
import { manhattan } from "./boards.js";

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const median = (values: number[]): number =>
  values.toSorted((first, second) => first - second)[values.length >> 1] ?? Number.NaN;

function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function duration(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** Loads the package and solves the boards it is sent. Its memory is what the process grew by. */
const COLD_RUN = `
  const [boards, options] = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
  const [start, before] = [performance.now(), process.memoryUsage.rss()];
  const { solve_between } = require("slidewise");
  for (const board of boards) solve_between(board, options.goal ?? "standard", options);
  console.log(JSON.stringify([performance.now() - start, process.memoryUsage.rss() - before]));
`;

/** Each batch of boards in a new process, loading and tables included. */
export function cold(batches: Board[][], rules: SearchOptions = {}): string {
  const runs = batches.map((boards): [number, number] => {
    const options = { input: JSON.stringify([boards, rules]), encoding: "utf8" } as const;
    return JSON.parse(execFileSync(process.execPath, ["--eval", COLD_RUN], options));
  });
  const times = runs.map(([ms]) => ms);
  const mebibytes = Math.max(...runs.map(([, bytes]) => bytes)) / 2 ** 20;
  const slowest = runs.length > 1 ? ` (median; slowest ${duration(Math.max(...times))})` : "";
  return `${duration(median(times))}${slowest}, process grew by ${mebibytes.toFixed(0)} MiB`;
}

function answer(board: Board | string, options: SearchOptions): string {
  return solve_between(board, options.goal ?? "standard", options);
}

/** The time for one answer, once the first fifth of the boards have built the tables. No board repeats. */
export function warm<Input>(boards: Input[], solve: (board: Input) => unknown): string {
  const first = boards.length / 5;
  const pass = (some: Input[]): number =>
    milliseconds(() => {
      for (const board of some) solve(board);
    }) / some.length;
  pass(boards.slice(0, first));
  return `${duration(pass(boards.slice(first)))} a board`;
}

/** The native command on one input, from its start to its end: the median of 21 runs. */
export function command(args: string[], input: string): string {
  const build = ["build", "--quiet", "--release", "--bin=slidewise", "--message-format=json"];
  const messages = execFileSync("cargo", build, { encoding: "utf8" }).trim().split("\n");
  const [program] = messages.flatMap((line) => JSON.parse(line).executable ?? []);
  const run = (): number => milliseconds(() => execFileSync(program, args, { input }));
  return duration(median(Array.from({ length: 21 }, run)));
}

/** The cost and time of the answers from `solve`, or from `search` if there is a time limit. */
export async function costs(boards: Board[], options: SearchOptions = {}): Promise<string> {
  let [cost, bound, proven, ms] = [0, 0, 0, 0];
  for (const board of boards) {
    const start = performance.now();
    const found = options.timeLimit ? await search(board, options) : undefined;
    const moves = found?.moves ?? answer(board, options);
    ms += performance.now() - start;
    if (!isSolved(applyMoves(board, moves), options.goal, options))
      throw new Error("an answer missed the goal");
    cost += options.metric === "slides" ? moves.replace(/(.)\1+/g, "$1").length : moves.length;
    bound += found?.lowerBound ?? 0;
    proven += Number(found?.shortest ?? 0);
  }
  const mean = (total: number): string => (total / boards.length).toFixed(1);
  const isPlain = !(options.metric || options.goal || options.alike);
  return [
    `${mean(cost)} ${options.metric ?? "moves"}`,
    isPlain && `${(cost / sum(boards.map(manhattan))).toFixed(3)} x Manhattan`,
    options.timeLimit && `bound ${mean(bound)}, ${proven} of ${boards.length} proven`,
    `${duration(ms / boards.length)} a board`,
  ]
    .filter(Boolean)
    .join(", ");
}
