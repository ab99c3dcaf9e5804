// The functions for games, through the built package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { applyMoves, formatMoves, goalBoard, isSolvable, parse, shuffle } from "slidewise";
import { board, firstShortest, play, standard } from "../support/puzzles.mjs";

test("parse gives a plain board, solvable or not", () => {
  assert.deepEqual(parse("2 1/3 x"), board(2, [2, 1, 3, 0]));
  assert.deepEqual(parse([1, 2, 3, 4, 5, 0], { width: 2 }), board(2, [1, 2, 3, 4, 5, 0]));
  assert.deepEqual(parse(standard(100)), standard(100));
});

test("goalBoard makes each named goal", () => {
  assert.deepEqual(goalBoard("standard", 4, 2), standard(4, 2));
  assert.deepEqual(goalBoard("blank-first", 2), board(2, [0, 1, 2, 3]));
  assert.deepEqual(goalBoard("spiral", 3), board(3, [1, 2, 3, 8, 0, 4, 7, 6, 5]));
});

test("isSolvable depends on the goal", () => {
  assert.equal(isSolvable("23415x768"), true);
  assert.equal(isSolvable("283104765"), false);
  assert.equal(isSolvable("283104765", "spiral"), true);
  assert.equal(isSolvable("283104765", [1, 2, 3, 8, 0, 4, 7, 6, 5]), true);
});

test("moves are written and applied in each notation", () => {
  const start = board(3, [1, 2, 3, 0, 4, 5, 7, 8, 6]);
  for (const [notation, text] of Object.entries({ blank: "rrd", tile: "L2U", numbers: "4 5 6" })) {
    assert.equal(formatMoves(start, "rrd", notation), text);
    assert.deepEqual(applyMoves(start, text, notation), standard(3));
  }
  assert.deepEqual(applyMoves(start, "u"), play(start, "u"));
});

test("a large board takes the megabytes of moves that its answer has", () => {
  const moves = "uldr".repeat(500_000);
  const expected = play(standard(100), moves);
  assert.deepEqual(applyMoves(standard(100), moves), expected);
  const numbers = formatMoves(standard(100), moves, "numbers");
  assert.deepEqual(applyMoves(standard(100), numbers, "numbers"), expected);
});

test("shuffle repeats with a seed, and varies without", () => {
  const seeds = [0, 1, -1, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
  const boards = () => seeds.map((seed) => `${shuffle({ width: 5, seed }).tiles}`);
  assert.deepEqual(boards(), boards());
  assert.equal(new Set(boards()).size, seeds.length);
  assert.notDeepEqual(shuffle({ width: 6 }), shuffle({ width: 6 }));
});

test("shuffle keeps to the size, the goal and the distance", () => {
  const goal = board(3, [5, 0, 3, 1, 2, 4]);
  for (let distance = 1; distance <= 20; distance++) {
    const start = shuffle({ width: 3, height: 2, goal: goal.tiles, seed: distance, distance });
    assert.equal(firstShortest(start, goal).length, distance);
  }
});
