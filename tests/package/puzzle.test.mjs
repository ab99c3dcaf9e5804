// A puzzle stays the same puzzle on every way through the package.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as slidewise from "slidewise";

const { allShortest, applyMoves, formatMoves, goalBoard, isSolvable, isSolved, parse } = slidewise;
const { parseGoal, parsePuzzle, readMoves, review, search, shuffle, solve } = slidewise;
const { solve_between } = slidewise;

const LINK = "https://example.org/#board=1,2,3/0,4,5/7,8,6&goal=1,2,3/4,5,0/7,8,6";
const FROM_ZERO = "0 1 2/3 4 5/6 -1 7";

test("parsePuzzle gives all that a link holds, and options take its place", () => {
  const link = `${LINK}&metric=slides&alike=7,8&moves=r`;
  assert.deepEqual(parsePuzzle(link), {
    board: { width: 3, height: 3, tiles: [1, 2, 3, 0, 4, 5, 7, 8, 6] },
    options: {
      goal: { width: 3, height: 3, tiles: [1, 2, 3, 4, 5, 0, 7, 8, 6], open: [] },
      metric: "slides",
      alike: [[7, 8]],
    },
    moves: "r",
  });
  assert.deepEqual(
    parsePuzzle(link, { goal: "spiral", metric: "moves", alike: [[1, 2]] }).options,
    {
      goal: { ...goalBoard("spiral", 3), open: [] },
      metric: "moves",
      alike: [[1, 2]],
    },
  );
});

test("what parsePuzzle gives is solved as its input is, and parses to itself", async () => {
  const inputs = [
    ["23415x768"],
    [`${LINK}&metric=slides`],
    ["1 1 1/2 2 2/3 3 0", { goal: "3 3 2/2 2 1/1 1 0" }],
    ["1 1 1/2 2 2/3 3 0", { goal: "3 3 ?/? ? 1/1 ? ?" }],
    ["8 6 7/2 5 4/3 0 1", { goal: "1 2 3/? ? ?/? ? ?", alike: [[1, 8]], metric: "slides" }],
    [FROM_ZERO, { goal: "7 ? ?/? ? ?/? ? 0" }],
    ["0 1 2/3 4 5/7 6 -1", { alike: [[6, 7]] }],
    [[1, 2, 3, 6, 4, 5], { width: 3, blank: 6 }],
  ];
  for (const [input, given] of inputs) {
    const { board, options } = JSON.parse(JSON.stringify(parsePuzzle(input, given)));
    const [direct, parsed] = [await search(input, given), await search(board, options)];
    assert.deepEqual([parsed.moves, parsed.cost], [direct.moves, direct.cost], `${input}`);
    assert.ok(isSolved(applyMoves(board, direct.moves), undefined, options));
    assert.deepEqual(parsePuzzle(board, options), { board, options, moves: "" });
  }
});

test("a parsed goal means the same beside the option blank", async () => {
  const [board, given] = ["0 1/3 2", { blank: 3 }];
  assert.equal(
    (await search(board, { ...given, ...parsePuzzle(board, given).options })).moves,
    "r",
  );
  assert.equal(solve_between(board, parseGoal(parse(board, given), "standard"), given), "r");
});

test("a link's metric is what every function counts", async () => {
  const link = `${LINK}&metric=slides`;
  assert.equal((await search(link)).cost, 1);
  assert.equal((await review(link, "rr")).cost, 1);
  assert.equal((await search(link, { metric: "moves" })).cost, 2);
  const slides = solve("867254301", { metric: "slides" });
  assert.notEqual(slides, solve("867254301"));
  assert.equal(solve("#board=8,6,7/2,5,4/3,0,1&metric=slides"), slides);
});

test("a parsed goal keeps its open cells, whatever numbers the board was written in", () => {
  for (const [board, goal] of [
    ["1 2 3/4 5 6/0 8 7", "1 2 3/? ? ?/? ? ?"],
    ["1 2 3/4 5 6/0 8 7", "? ? ?/? 0 ?/? ? 1"],
    [FROM_ZERO, "7 ? ?/? ? ?/? ? 0"],
  ]) {
    const moves = solve_between(board, goal);
    for (const start of [board, parse(board)]) {
      assert.equal(solve_between(start, parseGoal(board, goal)), moves);
    }
  }
  const goal = parseGoal("1 2/3 0", "1 ?/? ?");
  assert.throws(() => solve_between("1 2/3 0", { ...goal, open: [4] }), /from 0 to 3, not 4/);
  assert.throws(() => shuffle({ width: 2, goal, distance: 3 }), /no open cells/);
});

test("a goal among the options is used, and refused if it is not that of the argument", () => {
  const [board, options] = ["123/804/765", { goal: "spiral" }];
  assert.ok(isSolved(board, undefined, options) && isSolvable(board, undefined, options));
  assert.deepEqual([...allShortest(board, options)], [""]);
  for (const goal of [undefined, "spiral", board]) {
    assert.equal(solve_between(board, goal, options), "");
  }
  for (const call of [isSolved, isSolvable, solve_between]) {
    assert.throws(() => call(board, "standard", options), { code: "invalid-option" });
  }
});

test("moves and advice name tiles as the board does", () => {
  assert.equal(formatMoves(FROM_ZERO, "lu", "numbers"), "6 3");
  assert.equal(readMoves(FROM_ZERO, "6 3"), "lu");
  assert.deepEqual(applyMoves(FROM_ZERO, "7", "numbers"), goalBoard("standard", 3));
  assert.throws(() => solve("0 1 2/3 4 5/7 6 -1"), { swap: [6, 7] });
});
