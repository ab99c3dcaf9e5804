// Ways to time the built package. Each gives one line of the report.

import { execFileSync } from "node:child_process";
import { applyMoves, type Board, type SolveOptions, search, solve } from "slidewise";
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
  const boards = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
  const [start, before] = [performance.now(), process.memoryUsage.rss()];
  const { solve } = require("slidewise");
  for (const board of boards) solve(board);
  console.log(JSON.stringify([performance.now() - start, process.memoryUsage.rss() - before]));
`;

/** Each batch of boards in a new process, loading and tables included. */
export function cold(batches: Board[][]): string {
  const runs = batches.map((boards): [number, number] => {
    const options = { input: JSON.stringify(boards), encoding: "utf8" } as const;
    return JSON.parse(execFileSync(process.execPath, ["--eval", COLD_RUN], options));
  });
  const times = runs.map(([ms]) => ms);
  const mebibytes = Math.max(...runs.map(([, bytes]) => bytes)) / 2 ** 20;
  const slowest = runs.length > 1 ? ` (median; slowest ${duration(Math.max(...times))})` : "";
  return `${duration(median(times))}${slowest}, process grew by ${mebibytes.toFixed(0)} MiB`;
}

/** The time for one answer in a first pass over the boards, and the median of three more. */
export function warm(boards: (Board | string)[], options?: SolveOptions): string {
  const pass = (): number =>
    milliseconds(() => {
      for (const board of boards) solve(board, options);
    }) / boards.length;
  const first = duration(pass());
  return `${duration(median([pass(), pass(), pass()]))} a board (${first} in the first pass)`;
}

/** The native command on one input, from its start to its end: the median of 21 runs. */
export function command(args: string[], input: string): string {
  const build = ["build", "--quiet", "--release", "--bin=slidewise", "--message-format=json"];
  const messages = execFileSync("cargo", build, { encoding: "utf8" }).trim().split("\n");
  const [program] = messages.flatMap((line) => JSON.parse(line).executable ?? []);
  const run = (): number => milliseconds(() => execFileSync(program, args, { input }));
  return duration(median(Array.from({ length: 21 }, run)));
}

/** The length and time of the answers from `solve`, or from `search` if there is a time limit. */
export async function lengths(boards: Board[], timeLimit?: number): Promise<string> {
  let [moves, ms] = [0, 0];
  for (const board of boards) {
    const start = performance.now();
    const answer = timeLimit ? (await search(board, { timeLimit })).moves : solve(board);
    ms += performance.now() - start;
    if (manhattan(applyMoves(board, answer)) > 0) throw new Error("an answer missed the goal");
    moves += answer.length;
  }
  const ratio = (moves / sum(boards.map(manhattan))).toFixed(3);
  const mean = (moves / boards.length).toFixed(1);
  return `${mean} moves, ${ratio} x Manhattan, ${duration(ms / boards.length)} a board`;
}
