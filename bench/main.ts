// Benchmarks the built package: `npm run bench -- [SUITE...]` or `npm run bench -- --file FILE`.

import { parseArgs } from "node:util";
import { type Board, parse, solve } from "slidewise";
import { fromFile, hduCases, seeded, walked } from "./boards.js";
import { cold, command, costs, warm } from "./measure.js";

const TWO_SECONDS = { timeLimit: 2000 };
const SLIDES = { metric: "slides" } as const;

/** One of the seventeen 15-puzzle boards that take 80 moves, the most there is. */
const HARDEST = "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1";

/** Width, height and the number of boards. */
const LARGE_SIZES = [
  [5, 5, 10],
  [6, 6, 10],
  [7, 7, 10],
  [10, 10, 5],
  [20, 20, 3],
  [50, 50, 1],
  [100, 100, 1],
] as const;

const report = (label: string, figures: string): void => console.log(label.padEnd(40), figures);

const singly = (boards: Board[]): Board[][] => boards.map((board) => [board]);

const SUITES: Record<string, () => void | Promise<void>> = {
  eight(): void {
    const boards = seeded(3, 3, 100_000);
    const texts = [...new Set(boards.map(({ tiles }) => tiles.join("")))];
    report("3x3, load and first answer", cold(singly(boards.slice(0, 15))));
    report("3x3, strings in and out", warm(texts, solve));
    report("HDU 3567, 200 cases, native", command(["--judge=hdu3567"], hduCases(200)));
  },

  fifteen(): void {
    const boards = seeded(4, 4, 100);
    report("4x4, one board, cold", cold(singly(boards.slice(0, 15))));
    report("4x4, 100 boards, cold", cold([boards]));
    report("4x4, 80 moves, cold", cold([[parse(HARDEST)]]));
    report(
      "4x4, small tables",
      warm(boards, (board) => solve(board, { tables: "small" })),
    );
    report(
      "4x4, large tables",
      warm(boards, (board) => solve(board, { tables: "large" })),
    );
    for (const [width, height] of [
      [5, 2],
      [6, 2],
      [4, 3],
      [5, 3],
    ] as const) {
      report(`${width}x${height}, one board, cold`, cold(singly(seeded(width, height, 15))));
    }
  },

  async slides(): Promise<void> {
    const boards = seeded(4, 4, 50);
    report("4x4 in slides, one board, cold", cold(singly(boards.slice(0, 9)), SLIDES));
    report(
      "4x4 in slides, large tables",
      warm(boards, (board) => solve(board, { ...SLIDES, tables: "large" })),
    );
    report("4x4 in slides, the least", await costs(boards.slice(0, 20), SLIDES));
    report(
      "4x4 in slides, 200 ms",
      await costs(boards.slice(0, 20), { ...SLIDES, timeLimit: 200 }),
    );
    for (const side of [5, 10]) {
      report(
        `${side}x${side} in slides, 2 s`,
        await costs(seeded(side, side, 4), { ...SLIDES, ...TWO_SECONDS }),
      );
    }
  },

  async goals(): Promise<void> {
    const rows = (side: number, count: number): (number | "?")[] =>
      Array.from({ length: side * side }, (_, cell) => (cell < count * side ? cell + 1 : "?"));
    const stripes = [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
      [9, 10, 11, 12],
      [13, 14, 15],
    ];
    const boards = singly(seeded(4, 4, 7));
    report("4x4, one row, cold", cold(boards, { goal: rows(4, 1) }));
    report("4x4, two rows, cold", cold(boards, { goal: rows(4, 2) }));
    report("4x4, three alike tiles, cold", cold(boards, { alike: [[1, 2, 3]] }));
    report("4x4, four stripes, cold", cold(boards, { alike: stripes }));
    report("6x6, one row, 2 s", await costs(seeded(6, 6, 3), { goal: rows(6, 1), ...TWO_SECONDS }));
  },

  async proofs(): Promise<void> {
    report("2x8, 6 s", await costs(seeded(2, 8, 6), { timeLimit: 6000 }));
    report("4x5, 6 s", await costs(seeded(4, 5, 6), { timeLimit: 6000 }));
    report("5x5 after 120 moves, 4 s", await costs(walked(5, 120, 10), { timeLimit: 4000 }));
  },

  async walks(): Promise<void> {
    for (const [side, steps] of [
      [20, 1000],
      [50, 2000],
    ] as const) {
      const boards = walked(side, steps, 3);
      report(`${side}x${side} after ${steps} moves, solve`, await costs(boards));
      report(`${side}x${side} after ${steps} moves, 2 s`, await costs(boards, TWO_SECONDS));
    }
  },

  async large(): Promise<void> {
    for (const [width, height, count] of LARGE_SIZES) {
      const boards = seeded(width, height, count);
      report(`${width}x${height}, solve`, await costs(boards));
      report(`${width}x${height}, search for 2 s`, await costs(boards, TWO_SECONDS));
    }
  },
};

async function runFile(path: string): Promise<void> {
  const boards = fromFile(path);
  if (boards.length === 0) throw new Error(`${path} holds no boards`);
  report(`${boards.length} boards, solve`, await costs(boards));
  report(`${boards.length} boards, search for 2 s`, await costs(boards, TWO_SECONDS));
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
