// `solve` and `solve_between`, through the built package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, solve_between, solveBetween } from "slidewise";
import { firstShortest, play, randomBelow, scramble, standard } from "../support/puzzles.mjs";

test("the judges' examples", () => {
  assert.equal(solve("2 3 4 1 5 x 7 6 8"), "dlurullddrurdllurdr");
  assert.equal(solve("2 3 4 1 5 x 7 6 8", { order: "udlr" }), "ullddrurdllurdruldr");
  assert.equal(solve_between("12X453786", "12345678X"), "dd");
  assert.equal(solveBetween("564178X23", "7568X4123"), "urrulldr");
  assert.equal(solve("2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15"), "llldrdrdr");
  assert.equal(solve("12345678x"), "");
});

test("every kind of value gives the same answer", () => {
  const tiles = [4, 1, 2, 5, 0, 3];
  const rows = [tiles.slice(0, 3), tiles.slice(3)];
  const forms = [
    ["4 1 2/5 0 3"],
    ["４　１　２\n５　０　３"],
    [`4 1 2\n5 0 3${" ".repeat(200)}`],
    ["4 1 2 5 0 3", { width: 3 }],
    [tiles, { width: 3 }],
    [Uint8Array.from(tiles), { width: 3 }],
    [Float64Array.from(tiles), { width: 3 }],
    [{ ...tiles, length: 6 }, { width: 3 }],
    [[4, 1, 2, 5, 6, 3], { width: 3 }],
    [[3, 0, 1, 4, -1, 2], { width: 3 }],
    [rows],
    [rows, { width: 3, order: undefined }],
    [rows.map((row) => Int16Array.from(row))],
    [Object.freeze({ width: 3, height: 2, tiles: Object.freeze(tiles) })],
  ];
  for (const [board, options] of forms) assert.equal(solve(board, options), "lurrd", `${board}`);
});

test("a goal is a name or a board, and a flat one takes its size from the start", () => {
  assert.equal(solve_between("283104765", "spiral"), "uldr");
  for (const goal of ["blank-first", "0 1 2 3 4 5", [0, 1, 2, 3, 4, 5]]) {
    assert.equal(solve_between("1 0/2 3/4 5", goal), "l");
  }
});

test("texts and objects agree with breadth-first search, for any goal and order", () => {
  const below = randomBelow(1);
  for (let round = 0; round < 150; round++) {
    const goal = scramble(standard(2 + below(3), 2 + below(3)), 300, below);
    const start = scramble(goal, 24, below);
    const letters = [..."udlr"];
    const order = [4, 3, 2, 1].map((left) => letters.splice(below(left), 1)).join("");
    const expected = firstShortest(start, goal, order);
    const text = ({ width, height, tiles }) => `${width}x${height}:${tiles}`;
    assert.equal(solve_between(start, goal, { order }), expected);
    assert.equal(solve_between(text(start), text(goal), { order }), expected);
  }
});

test("texts are still answered after the tables have grown the memory", () => {
  const text = "2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15";
  assert.equal(solve(text, { tables: "large" }), "llldrdrdr");
  assert.equal(solve(text), "llldrdrdr");
});

test("a larger board gets a valid answer, the same each time", () => {
  const start = scramble(standard(6, 5), 5000, randomBelow(2));
  const moves = solve(start);
  assert.deepEqual(play(start, moves), standard(6, 5));
  assert.equal(solve(`6x5:${start.tiles}`), moves);
});
