// Bad input gets a PuzzleError that names the cause, and the next call works.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { describe, test } from "node:test";
import * as slidewise from "slidewise";

const { applyMoves, formatMoves, goalBoard, isSolvable, parse, PuzzleError } = slidewise;
const { allShortest, readMoves, review, search, shuffle, solve, solve_between } = slidewise;

const BOARD = "1 2 3/4 5 6/7 0 8";

/** By code: a call, and a part of its message. */
const REFUSALS = {
  "invalid-board": [
    [() => solve(), "not undefined"],
    [() => solve(null), "not null"],
    [() => solve(123456780), "not 123456780"],
    [() => solve(Symbol("board")), "not a symbol"],
    [() => solve(Object.create(null)), "not an object"],
    [() => solve({ length: -1 }), "not an object"],
    [() => solve([]), "0 cells"],
    [() => solve("1 2 3 4 5 6 7 6 x"), "6 appears twice and 8 is missing"],
    [() => solve([1, 2, 3, 0.5]), "cell 4 of the board is 0.5"],
    [() => solve([1, 2, 3, Number.NaN]), "is NaN"],
    [() => solve([1, 2, "3", 0]), 'is "3"'],
    [() => solve([1, 2, 3, 0n]), "is a bigint"],
    [() => solve(new Array(4)), "is undefined"],
    [() => solve([65537, 2, 3, 0]), "65537 is out of range"],
    [() => solve([2 ** 32 + 1, 2, 3, 0]), "4294967297, which is out of range"],
    [() => solve([2 ** 31 - 1, -1, 0, 1]), "2147483647 is out of range"],
    [() => solve([[1, 2], [3]]), "row 2 of the board has a length of 1"],
    [() => solve([[1, 2], 3]), "row 2 of the board must be a list"],
    [() => solve([[1, 2, 3, 0]]), "4x1"],
    [() => solve([1, 2, 3, 4, 5, 0]), "in rows"],
    [() => solve({ width: 2, height: 3, tiles: [1, 2, 3, 0] }), "2x3, but has 4 cells"],
    [() => solve({ width: 2.5, height: 2, tiles: [] }), "not 2.5"],
    [() => solve({ width: 2, height: 2, tiles: "1230" }), "must be a list"],
    [() => solve(parse(BOARD), { width: 4 }), "3 wide"],
    [() => solve([1, 2, "?", 0]), "only a goal may have open cells"],
    [() => solve_between("1 2/3 0", [1, 2, -(2 ** 31), 0]), "out of range"],
    [() => solve_between(BOARD), "the goal must be"],
    [() => solve_between(BOARD, [1, 2, 3, 0]), "the goal has 4 cells"],
    [() => solve_between(BOARD, [1, 1, 2, 3, 4, 5, 6, 7, 0]), "in the goal, 1 appears twice"],
    [() => isSolvable(BOARD, parse("1 2/3 0")), "the goal is 2x2"],
    [() => search(BOARD, { goal: null }), "the goal must be"],
    [() => search("1 2 3 4 5 6 7 6 x"), "6 appears twice"],
  ],
  "invalid-option": [
    [() => solve(BOARD, "spiral"), "the options must be an object"],
    [() => solve(BOARD, parse(BOARD)), "the options must be an object"],
    [() => solve(BOARD, { goal: "spiral" }), "use solve_between"],
    [() => solve(BOARD, { order: "uudd" }), "uudd"],
    [() => solve(BOARD, { order: "" }), "each of u, d, l and r"],
    [() => solve(BOARD, { order: 1 }), "order must be a string"],
    [() => solve(BOARD, { tables: "huge" }), "huge"],
    [() => solve(BOARD, { metric: "taps" }), "taps"],
    [() => solve(BOARD, { blank: "8" }), "blank must be"],
    [() => solve(BOARD, { alike: "1,2" }), "alike must be a list of lists"],
    [() => solve(BOARD, { alike: [1, 2] }), "each group of alike"],
    [() => solve(BOARD, { alike: [[1, 2.5]] }), "not 2.5"],
    [() => isSolvable(BOARD, undefined, { alike: [[1, 65538]] }), "65538"],
    [() => allShortest(BOARD, { order: "up" }), '"up"'],
    [() => readMoves(BOARD, "r", "arrows"), "arrows"],
    [() => solve(BOARD, { width: 0 }), "not 0"],
    [() => parse(BOARD, { width: "3" }), 'not "3"'],
    [() => goalBoard("snake", 3), "snake"],
    [() => goalBoard("standard"), "width must be"],
    [() => formatMoves(BOARD, "r"), "notation must be"],
    [() => applyMoves(BOARD, "r", "arrows"), "arrows"],
    [() => shuffle(), "width must be"],
    [() => shuffle({ width: 3, height: 1 }), "height must be"],
    [() => shuffle({ width: 3, seed: 0.5 }), "seed must be"],
    [() => shuffle({ width: 3, distance: -1 }), "distance must be"],
    [() => shuffle({ width: 3, distance: 32 }), "31"],
    [() => shuffle({ width: 3, distance: 2 ** 32 + 5 }), "not 4294967301"],
    [() => search(BOARD, { timeLimit: -1 }), "timeLimit must be"],
    [() => search(BOARD, { timeLimit: Number.NaN }), "timeLimit must be"],
    [() => search(BOARD, { timeLimit: "5" }), "timeLimit must be"],
    [() => search(BOARD, { signal: new AbortController() }), "signal must be"],
    [() => search(BOARD, { onProgress: true }), "onProgress must be"],
    [() => search(BOARD, { order: "up" }), '"up"'],
  ],
  "invalid-moves": [
    [() => applyMoves(BOARD, "lrd"), "position 3"],
    [() => formatMoves(BOARD, "l?", "tile"), "position 2"],
    [() => review(BOARD, "lrd"), "position 3"],
    [() => review(BOARD), "must be a string"],
    [() => applyMoves(BOARD, ["r"]), "must be a string"],
  ],
  "too-large": [
    [() => solve("1 ".repeat(25e6)), "1 MB"],
    [() => solve("１".repeat(400_000)), "1 MB"],
    [() => solve_between(BOARD, " ".repeat(2 ** 20 + 1)), "the goal is too large"],
    [() => applyMoves(BOARD, "lr".repeat(11e6)), "20.48 million characters"],
    [() => solve(BOARD, { alike: [new Array(1e9)] }), "more tiles than any board"],
    [() => solve(new Array(1e9)), "at most 10000"],
    [() => solve([new Array(1e9), []]), "at most 100"],
    [() => solve(new Array(101).fill([1, 2])), "at most 100"],
    [() => solve({ width: 7e4, height: 7e4, tiles: [0] }), "at most 100"],
    [() => solve(BOARD, { width: 2 ** 32 + 3 }), "at most 100"],
    [() => goalBoard("standard", 3, 101), "at most 100"],
    [() => shuffle({ width: Number.POSITIVE_INFINITY }), "at most 100"],
  ],
  unsolvable: [
    [() => solve("2 1 3 4 5 6 7 8 x"), "standard goal"],
    [() => solve_between("12345678X", "21345678X"), "1 and 2"],
    [() => allShortest("21345678x"), "1 and 2"],
    [() => review("21345678x", ""), "1 and 2"],
    [() => search("283104765"), "spiral"],
  ],
};

for (const [code, refusals] of Object.entries(REFUSALS)) {
  describe(code, () => {
    for (const [call, words] of refusals) {
      test(`${call}`.slice("() => ".length), async () => {
        const error = await errorOf(call);
        assert.ok(error instanceof PuzzleError && error instanceof Error, `got ${error}`);
        assert.deepEqual([error.name, error.code], ["PuzzleError", code]);
        assert.ok(error.message.includes(words), error.message);
        assert.equal("swap" in error, code === "unsolvable");
        assert.equal(solve(BOARD), "r");
      });
    }
  });
}

async function errorOf(call) {
  try {
    await call();
  } catch (error) {
    return error;
  }
}

test("an unsolvable board names the tiles to exchange, from the worker too", async () => {
  const board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
  assert.throws(() => solve(board), { swap: [14, 15] });
  await assert.rejects(search(board), { swap: [14, 15] });
});

test("search rejects, and never throws", () => assert.rejects(search(null, 5), PuzzleError));

test("instanceof holds between the ESM and CommonJS builds, and no further", () => {
  const required = createRequire(import.meta.url)("slidewise");
  assert.notEqual(required.PuzzleError, PuzzleError);
  assert.throws(() => required.solve(""), PuzzleError);
  assert.throws(() => solve(""), required.PuzzleError);

  class GameError extends PuzzleError {}
  assert.ok(new GameError("too-large", "") instanceof GameError);
  assert.ok(!(new PuzzleError("too-large", "") instanceof GameError));
  for (const other of [new Error(""), null, "text"]) assert.ok(!(other instanceof PuzzleError));
});
