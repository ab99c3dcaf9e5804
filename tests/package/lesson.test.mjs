// Lessons, through the built package. The crate's tests cover the method.

import assert from "node:assert/strict";
import { test } from "node:test";
import { goalBoard, lesson, parsePuzzle, shuffle } from "slidewise";
import { play, standard } from "../support/puzzles.mjs";

test("a lesson reaches its goal, and has each kind of stage", () => {
  const [goal, kinds] = [goalBoard("spiral", 5, 4), new Set()];
  for (let seed = 0; seed < 10; seed++) {
    const board = shuffle({ width: 5, height: 4, goal, seed });
    const stages = lesson(board, { goal: "spiral" });
    assert.deepEqual(play(board, stages.map(({ moves }) => moves).join("")), goal);
    for (const { kind } of stages) kinds.add(kind);
  }
  assert.deepEqual([...kinds].sort(), ["clear", "fetch", "join", "park", "rotate", "turn-in"]);
  assert.deepEqual(lesson(standard(4)), []);
});

test("tiles are named as the board names them", () => {
  const text = "Bring 0 to its place in the top row.";
  const first = { kind: "fetch", tiles: [0], moves: "r", finished: [0], text };
  assert.deepEqual(lesson("8 0 2/3 1 4/6 7 5", { blank: 8 })[0], first);
});

test("a link and its parsed puzzle have the same lesson", () => {
  const link = "#board=2,8,3/1,0,4/7,6,5&goal=spiral&metric=slides";
  const { board, options } = parsePuzzle(link);
  assert.deepEqual(lesson(link), lesson("283104765", { goal: "spiral" }));
  assert.deepEqual(lesson(board, options), lesson(link));
});

test("what has no lesson is refused with its cause", () => {
  for (const [board, options, expected] of [
    ["21345678x", {}, { code: "unsolvable", swap: [1, 2] }],
    ["1203", { goal: "1 ?/? ?" }, { code: "invalid-option", message: /open cells/ }],
    ["1203", { alike: [[1, 2]] }, { code: "invalid-option", message: /look alike/ }],
    [standard(51), {}, { code: "too-large", message: /2500 cells/ }],
  ]) {
    assert.throws(() => lesson(board, options), expected);
  }
});
