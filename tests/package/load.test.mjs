// Under load, answers stay right and memory stays flat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { allShortest, applyMoves, PuzzleError, search, solve, solve_between } from "slidewise";
import { firstShortest, play, randomBelow, scramble, standard } from "../support/puzzles.mjs";
import { ownBytes, workerBytes } from "./memory-probe.cjs";

// A worker takes its options from the environment, and this path is from the project's root.
process.env.NODE_OPTIONS = "--require ./tests/package/memory-probe.cjs";

// With one worker, the probe hears from the same one each time.
Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 1 } });

const below = randomBelow(4);
const CASES = Array.from({ length: 100 }, () => {
  const board = scramble(standard(3), 40, below);
  return { board, text: board.tiles.join(""), moves: firstShortest(board, standard(3)) };
});

/** Runs `work` often enough to settle, and then `times` more with no growth of the wasm's memory. */
function assertFlat(times, work) {
  for (let index = 0; index < 1000; index++) work(index);
  const before = ownBytes();
  for (let index = 0; index < times; index++) work(index);
  assert.equal(ownBytes(), before);
}

test("a million small solves", () => {
  assertFlat(1_000_000, (index) => {
    const { board, text, moves } = CASES[index % CASES.length];
    assert.equal(solve(index % 3 ? text : board), moves);
  });
});

test("ten thousand errors of each kind", () => {
  const padding = " ".repeat(500);
  const calls = [
    () => solve(`21345678x${padding}`),
    () => solve([1, 1, 2, 0]),
    () => solve("12345678x", { order: padding }),
    () => solve_between("12345678x", `１２３${padding}`),
    () => applyMoves("12345678x", `${padding}d`),
  ];
  assertFlat(10_000 * calls.length, (index) => {
    assert.throws(calls[index % calls.length], PuzzleError);
  });
  assert.equal(solve(CASES[0].board), CASES[0].moves);
});

test("lists of answers that are finished or left", () => {
  assertFlat(20_000, (index) => {
    const { text, moves } = CASES[index % CASES.length];
    const [first] = index % 2 ? allShortest(text) : [...allShortest(text)];
    assert.equal(first, moves);
  });
});

test("lists of answers that are dropped, with no pause for the collector", () => {
  assertFlat(10_000, (index) => allShortest(CASES[index % CASES.length].text).next());
});

test("hundreds of lists at once each go on from their own place", () => {
  const all = [...allShortest("867254301")];
  const lists = Array.from({ length: 200 }, () => allShortest("867254301"));
  for (const moves of all.slice(0, 3)) {
    for (const list of lists) assert.equal(list.next().value, moves);
  }
});

test("a thousand searches with random aborts", async () => {
  const large = scramble(standard(12), 50_000, below);

  async function exact() {
    const { board, moves } = CASES[below(CASES.length)];
    assert.equal((await search(board)).moves, moves);
  }

  async function limited() {
    const { moves } = await search(large, { timeLimit: below(5) });
    assert.deepEqual(play(large, moves), standard(12));
  }

  async function aborted() {
    const controller = new AbortController();
    const abort = () => controller.abort();
    const onProgress = below(2) ? abort : undefined;
    const result = search(large, { timeLimit: Infinity, signal: controller.signal, onProgress });
    if (!onProgress) setImmediate().then(abort);
    await assert.rejects(result, { name: "AbortError" });
  }

  async function runBatches(count) {
    const kinds = [exact, limited, aborted];
    for (let batch = 0; batch < count; batch++) {
      await Promise.all(Array.from({ length: 5 }, () => kinds[below(kinds.length)]()));
    }
    await exact();
    return workerBytes();
  }

  const before = await runBatches(40);
  const growth = (await runBatches(200)) - before;
  // How far the searches of one batch get, and so the peak, depends a little on timing.
  assert.ok(growth <= 4 * 2 ** 20, `the worker grew by ${growth} bytes`);
});
