// The package mends itself after a call is cut off, or memory runs out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { allShortest, PuzzleError, solve } from "slidewise";
import { node } from "../support/processes.mjs";
import { HARDEST } from "../support/puzzles.mjs";

function interrupt(timeout) {
  const work = () => solve(HARDEST, { tables: "small" });
  assert.throws(() => runInNewContext("work()", { work }, { timeout }), /timed out/);
}

test("calls work after one is cut off, wherever that happens", () => {
  for (const timeout of [1, 3, 10, 30, 100]) {
    interrupt(timeout);
    assert.equal(solve("1234567x8"), "r");
    assert.equal(solve("2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15"), "llldrdrdr");
  }
});

test("a list of answers goes on from its place, and can still be left", () => {
  const all = [...allShortest("867254301")];
  const [kept, left] = [allShortest("867254301"), allShortest("867254301")];
  const first = [kept.next().value, left.next().value];
  interrupt(20);
  left.return();
  assert.deepEqual([...first, ...kept], [all[0], ...all]);
});

test("a want of memory is too-large, here and in a worker, and later calls work", async () => {
  const source = `const { applyMoves, review, search, solve } = require("slidewise");
    const game = "lr".repeat(5e6);
    const calls = [
      () => applyMoves("12345678x", game),
      () => solve("1234567x8"),
      () => review("12345678x", game),
      async () => (await search("1234567x8")).moves,
    ];
    (async () => {
      for (const call of calls) console.log(await Promise.resolve().then(call).catch((error) => error.code));
    })()`;
  const output = await node(["--wasm-max-mem-pages=96", "-e", source]);
  assert.deepEqual(output.split("\n"), ["too-large", "r", "too-large", "r"]);
});

test("with no memory even to start, each call is too-large", async () => {
  const source = `const { search, solve } = require("slidewise");
    (async () => {
      for (const call of [solve, search, solve]) {
        console.log(await Promise.resolve("1234567x8").then(call).catch((error) => error.code));
      }
    })()`;
  const output = await node(["--wasm-max-mem-pages=1", "-e", source]);
  assert.deepEqual(output.split("\n"), ["too-large", "too-large", "too-large"]);
});

test("a panic reports its message and its place, and later calls work", (t) => {
  const isPanic = (error) =>
    !(error instanceof PuzzleError) &&
    /has a bug: it panicked at .*question\.rs:\d+.*settings are checked/s.test(error.message);
  for (let round = 0; round < 3; round++) {
    // With the package's check out of action, the wasm is given a width that breaks its own.
    t.mock.method(Number, "isSafeInteger", () => true, { times: 1 });
    assert.throws(() => solve("1234567x8", { width: 2.5 }), isPanic);
    assert.equal(solve("1234567x8"), "r");
  }
});
