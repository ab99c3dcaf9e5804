// Metrics, loose goals, `allShortest` and `review`, through the built package.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as slidewise from "slidewise";
import { board, play, randomBelow, scramble, standard } from "../support/puzzles.mjs";

const { allShortest, isSolvable, isSolved, parse, parseGoal, readMoves } = slidewise;
const { review, search, solve, solve_between } = slidewise;

/** Every answer of the least cost, by breadth-first search that keeps each way to a board. */
function everyShortest(start, isGoal, metric) {
  const seen = new Set();
  for (let level = [[start, ""]]; ; ) {
    const answers = level.filter(([at]) => isGoal(at.tiles)).map(([, moves]) => moves);
    if (answers.length > 0) return answers;
    for (const [at] of level) seen.add(`${at.tiles}`);
    const turns = metric === "slides" ? ["d", "l", "ll", "r", "rr", "u"] : [..."dlru"];
    level = level
      .flatMap(([at, moves]) => turns.map((turn) => [play(at, turn), moves + turn]))
      .filter(([at]) => at && !seen.has(`${at.tiles}`));
  }
}

/** Options for 3x2 boards, and which tiles they count as solved. */
const GOALS = [
  [{}, (tiles) => `${tiles}` === "1,2,3,4,5,0"],
  [
    { alike: [[1, 2], [], Uint8Array.of(4, 5)] },
    (tiles) => /^[12]{2}3[45]{2}0/.test(tiles.join("")),
  ],
  [{ goal: "1 2 3/? ? ?" }, (tiles) => tiles.join("").startsWith("123")],
  [{ goal: [1, "?", "?", "?", "?", 0] }, (tiles) => tiles[0] === 1 && tiles[5] === 0],
];

test("every function takes the metric and the goal, and agrees with breadth-first search", async () => {
  const below = randomBelow(5);
  for (let round = 0; round < 80; round++) {
    const [given, isGoal] = GOALS[round % GOALS.length];
    const metric = below(2) ? "moves" : "slides";
    const options = { ...given, metric };
    const start = scramble(standard(3, 2), 100, below);
    const expected = everyShortest(start, isGoal, metric);
    const cost = (metric === "slides" ? expected[0].replace(/(.)\1*/g, "$1") : expected[0]).length;

    assert.deepEqual([...allShortest(start, options)], expected);
    assert.equal(solve_between(start, given.goal ?? "standard", options), expected[0]);
    const { nodes, ...found } = await search(start, options);
    assert.deepEqual(found, { moves: expected[0], cost, shortest: true, lowerBound: cost });
    const { best, ...verdict } = await review(start, expected.at(-1), options);
    assert.deepEqual(verdict, { solved: true, cost, mistakes: [], proven: true });
    assert.equal(best.moves, expected[0]);
    assert.equal(isSolved(start, given.goal, options), cost === 0);
    assert.ok(isSolved(play(start, expected[0]), given.goal, options));
  }
});

test("repeated tiles are alike tiles, in a text or a list", () => {
  const expected = solve("3 1 2/4 5 0", { alike: [[1, 2]] });
  assert.equal(solve_between("2 1 1/3 4 0", "1 1 2/3 4 0"), expected);
  assert.equal(solve_between([2, 1, 1, 3, 4, 0], [1, 1, 2, 3, 4, 0], { width: 3 }), expected);
  assert.throws(() => parse("2 1 1/3 4 0"), { code: "invalid-board" });
});

test("alike tiles and open cells lift the parity rule", () => {
  assert.equal(isSolvable("213456780", undefined, { alike: [] }), false);
  assert.equal(isSolvable("213456780", undefined, { alike: [[7, 8]] }), true);
  assert.equal(isSolvable("213456780", "1 2 3/4 5 6/? ? 0"), true);
});

test("blank names the blank's number", async () => {
  assert.deepEqual(parse("0 1/3 2", { blank: 3 }), board(2, [1, 2, 0, 3]));
  assert.equal(solve([0, 1, 2, 3, 4, 5, 6, 8, 7], { blank: 8 }), "r");
  assert.equal((await search("0 1/3 2", { blank: 3 })).moves, "r");
});

test("parseGoal gives a board and its open cells", () => {
  const rows = [
    [2, "?"],
    ["?", "?"],
  ];
  assert.deepEqual(parseGoal("0 1/3 2", rows), { ...board(2, [2, 1, 3, 0]), open: [1, 2, 3] });
  assert.deepEqual(parseGoal("283104765", "snail"), { ...parse("123804765"), open: [] });
});

test("readMoves gives the blank's letters", () => {
  assert.equal(readMoves("1 2 3/0 4 5/7 8 6", "→ → ↓"), "rrd");
  assert.equal(readMoves("1 2 3/4 0 5/6 7 8", "left", "tile"), "r");
});

test("lists of answers keep their own places, and end when they are left", () => {
  const all = [...allShortest("867254301")];
  const [one, other] = [allShortest("867254301"), allShortest("867254301")];
  assert.deepEqual(
    [one.next().value, one.next().value, other.next().value],
    [all[0], all[1], all[0]],
  );
  one.return();
  assert.deepEqual([[...one], [...other]], [[], all.slice(1)]);
});

test("a review names the slide that lost ground, in the order asked for", async () => {
  const { mistakes, solved, cost } = await review("123045786", "rlrr", { metric: "slides" });
  assert.deepEqual([solved, cost], [false, 3]);
  assert.deepEqual(mistakes, [
    { index: 0, lost: 1, better: "rrd" },
    { index: 1, lost: 1, better: "rd" },
  ]);
  const { mistakes: ordered } = await review("0 3/2 1", "du", { order: "rlud" });
  assert.deepEqual(ordered, [{ index: 1, lost: 2, better: "ruldr" }]);
});

test("a review reports progress, and can be stopped", async () => {
  const controller = new AbortController();
  const start = scramble(standard(8), 20_000, randomBelow(6));
  const onProgress = ({ moves }) => controller.abort(play(start, moves));
  const result = review(start, "", { timeLimit: Infinity, signal: controller.signal, onProgress });
  assert.deepEqual(await result.catch((reason) => reason), standard(8));
});
