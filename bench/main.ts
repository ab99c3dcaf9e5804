// Benchmarks the built package: `npm run bench -- [SUITE...]` or `npm run bench -- --file FILE`.

import { parseArgs } from "node:util";
import { type Board, parse } from "slidewise";
import { fromFile, hduCases, seeded } from "./boards.js";
import { cold, command, lengths, warm } from "./measure.js";

const TIME_LIMIT = 2000;

/** One of the seventeen 15-puzzle boards that take 80 moves, the most there is. */
const HARDEST = "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1";

/** Width, height and the number of boards. */
const LARGE_SIZES = [
  [5, 5, 10],
  [6, 6, 10],
  [7, 7, 10],
  [2, 8, 5],
  [10, 10, 5],
  [20, 20, 3],
  [50, 50, 1],
  [100, 100, 1],
] as const;

const report = (label: string, figures: string): void => console.log(label.padEnd(34), figures);

const singly = (boards: Board[]): Board[][] => boards.map((board) => [board]);

const SUITES: Record<string, () => void | Promise<void>> = {
  eight(): void {
    const boards = seeded(3, 3, 100_000);
    report("3x3, load and first answer", cold(singly(boards.slice(0, 15))));
    report("3x3, strings in and out", warm(boards.map(({ tiles }) => tiles.join(""))));
    report("HDU 3567, 200 cases, native", command(["--judge=hdu3567"], hduCases(200)));
  },

  fifteen(): void {
    const boards = seeded(4, 4, 100);
    report("4x4, one board, cold", cold(singly(boards.slice(0, 15))));
    report("4x4, 100 boards, cold", cold([boards]));
    report("4x4, 80 moves, cold", cold([[parse(HARDEST)]]));
    report("4x4, small tables", warm(boards, { tables: "small" }));
    report("4x4, large tables", warm(boards, { tables: "large" }));
    for (const [width, height] of [
      [5, 2],
      [6, 2],
      [4, 3],
      [5, 3],
    ] as const) {
      report(`${width}x${height}, one board, cold`, cold(singly(seeded(width, height, 15))));
    }
  },

  async large(): Promise<void> {
    for (const [width, height, count] of LARGE_SIZES) {
      const boards = seeded(width, height, count);
      report(`${width}x${height}, solve`, await lengths(boards));
      report(`${width}x${height}, search for 2 s`, await lengths(boards, TIME_LIMIT));
    }
  },
};

async function runFile(path: string): Promise<void> {
  const boards = fromFile(path);
  if (boards.length === 0) throw new Error(`${path} holds no boards`);
  report(`${boards.length} boards, solve`, await lengths(boards));
  report(`${boards.length} boards, search for 2 s`, await lengths(boards, TIME_LIMIT));
  report(`${boards.length} boards, cold`, cold([boards]));
}

async function main(): Promise<void> {
  const options = { file: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.file !== undefined) return runFile(values.file);
  const names = Object.keys(SUITES);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Error(`there is no suite "${unknown}": choose from ${names.join(", ")}`);
  for (const name of positionals.length > 0 ? positionals : names) await SUITES[name]?.();
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
