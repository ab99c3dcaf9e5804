// `search` in Node: progress, limits, stopping, and calls made together.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { search, solve } from "slidewise";
import { HARDEST, play, randomBelow, scramble, standard } from "../support/puzzles.mjs";

const below = randomBelow(3);
const FIFTEEN = scramble(standard(4), 2000, below);
/** No search ever proves an answer to this, so without a limit it runs until it is stopped. */
const ENDLESS = scramble(standard(8), 20_000, below);

function assertSound(start, { moves, shortest, lowerBound, nodes }) {
  assert.deepEqual(play(start, moves), standard(start.width, start.height));
  assert.ok(lowerBound <= moves.length && Number.isInteger(nodes));
  assert.equal(shortest, lowerBound === moves.length);
}

/** Starts a search with no limit, and waits until it has reported. */
async function startEndless() {
  const controller = new AbortController();
  let result;
  await new Promise((onProgress) => {
    result = search(ENDLESS, { timeLimit: Infinity, signal: controller.signal, onProgress });
  });
  return { controller, result };
}

test("it gives the answer of solve, with the same options", async () => {
  const { nodes, ...rest } = await search("283104765", { goal: "spiral" });
  assert.deepEqual(rest, { moves: "uldr", cost: 4, shortest: true, lowerBound: 4 });
  assert.equal((await search("12345678x")).moves, "");
  const options = { width: 4, order: "urdl", tables: "small" };
  assert.equal((await search(FIFTEEN.tiles, options)).moves, solve(FIFTEEN.tiles, options));
});

test("every report is sound, none is worse than the last, and they end at the result", async () => {
  for (const start of [FIFTEEN, ENDLESS]) {
    const reports = [];
    const result = await search(start, { onProgress: (best) => reports.push(best) });
    for (const [index, report] of [...reports, result].entries()) {
      assertSound(start, report);
      const last = reports[index - 1] ?? report;
      assert.ok(report.moves.length <= last.moves.length && report.lowerBound >= last.lowerBound);
      assert.ok(report.nodes >= last.nodes);
    }
    assert.equal(reports.at(-1).moves.length, result.moves.length);
    assert.equal(reports.at(-1).lowerBound, result.lowerBound);
    assert.equal(result.shortest, start === FIFTEEN);
  }
});

test("a time limit gives the best answer so far, even a limit of 0", async () => {
  for (const timeLimit of [0, 20.5]) {
    const result = await search(HARDEST, { timeLimit });
    assertSound(HARDEST, result);
    assert.ok(!result.shortest && result.lowerBound <= 80);
  }
});

test("a faked date does not use up the time limit", async (context) => {
  context.mock.method(Date, "now", () => 0);
  const { moves } = await search(FIFTEEN, { timeLimit: 600_000 });
  assert.equal(moves, solve(FIFTEEN));
});

test("the board is read at the call", async () => {
  const tiles = [1, 2, 0, 3];
  const result = search(tiles);
  tiles.reverse();
  assert.equal((await result).moves, "r");
});

test("a signal rejects with its reason, before or during the search", async () => {
  const reason = new Error("enough");
  await assert.rejects(search(FIFTEEN, { signal: AbortSignal.abort(reason) }), reason);
  const signal = AbortSignal.timeout(30);
  await assert.rejects(search(ENDLESS, { timeLimit: Infinity, signal }), { name: "TimeoutError" });
});

test("nothing is reported after an abort", async () => {
  const controller = new AbortController();
  let reports = 0;
  const onProgress = () => controller.abort(++reports);
  await assert.rejects(search(FIFTEEN, { signal: controller.signal, onProgress }));
  await search(FIFTEEN);
  assert.equal(reports, 1);
});

test("a finished search stops listening to its signal", async () => {
  const { signal } = new AbortController();
  await Promise.allSettled([search(FIFTEEN, { signal }), search("no board", { signal })]);
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("an onProgress that throws rejects its search", async () => {
  const error = new Error("in the callback");
  const onProgress = () => assert.fail(error);
  await assert.rejects(search(ENDLESS, { timeLimit: Infinity, onProgress }), error);
});

test("calls made together end on their own, and aborting one leaves the others", async () => {
  const [first, second] = [await startEndless(), await startEndless()];
  const others = [search(FIFTEEN), search(ENDLESS, { timeLimit: 50 })];
  first.controller.abort();
  await assert.rejects(first.result, { name: "AbortError" });
  const [exact, limited] = await Promise.all(others);
  assert.equal(exact.moves, solve(FIFTEEN));
  assertSound(ENDLESS, limited);
  second.controller.abort();
  await assert.rejects(second.result, { name: "AbortError" });
});

test("any number of searches share one listener, and all hear the signal", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, tables: "small" };
  const searches = Array.from({ length: 30 }, () => search(HARDEST, options));
  assert.equal(getEventListeners(controller.signal, "abort").length, 1);
  controller.abort();
  await Promise.all(searches.map((each) => assert.rejects(each, { name: "AbortError" })));
  assert.deepEqual(getEventListeners(controller.signal, "abort"), []);
});

test("a search from an answer never costs more, and ends at the shortest where it can", async () => {
  const from = solve(ENDLESS);
  for (const timeLimit of [0, 150]) {
    const best = await search(ENDLESS, { from, timeLimit });
    assertSound(ENDLESS, best);
    assert.ok(best.cost <= from.length);
  }
  assert.equal((await search("1234567x8", { from: "L r, R" })).moves, "r");
});

test("moves to start from that are no answer are refused", async () => {
  const short = solve(ENDLESS).slice(0, -1);
  for (const [board, from, message] of [
    [ENDLESS, short, /do not end at the goal/],
    ["1234567x8", "", /do not end at the goal/],
    ["1234567x8", "rr", /position 2/],
    ["1234567x8", ["r"], /must be a string/],
  ]) {
    await assert.rejects(search(board, { from }), { code: "invalid-moves", message });
  }
});
