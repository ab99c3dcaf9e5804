// Which worker gets a call, and when. The machine is made to look as if it had two cores.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { search } from "slidewise";
import { play, randomBelow, scramble, standard } from "../support/puzzles.mjs";

Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 2 } });

const EASY = "1234567x8";
const ENDLESS = scramble(standard(8), 20_000, randomBelow(3));

const workers = [];
/** For each call that has been sent, the index of its worker. */
const sent = [];
/** Is told when a worker is asked to help another. */
let onHelp;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (message.kind === "load") workers.push(this);
  if (message.kind === "start") sent.push(workers.indexOf(this));
  if (message.brief?.view !== undefined) onHelp?.();
  postMessage.call(this, message);
};

/** Starts two searches and waits until both run. Gives a function that stops them. */
async function occupy(board, options) {
  const controller = new AbortController();
  const results = [];
  const start = (onProgress) =>
    results.push(search(board, { ...options, signal: controller.signal, onProgress }));
  await Promise.all([new Promise(start), new Promise(start)]);
  const ended = Promise.allSettled(results);
  sent.length = 0;
  return () => {
    controller.abort();
    return ended;
  };
}

test("a lone caller makes one worker, and keeps to it after others are made", async () => {
  for (let call = 0; call < 3; call++) await search(EASY);
  assert.deepEqual([workers.length, sent.splice(0)], [1, [0, 0, 0]]);
  const all = Promise.all(Array.from({ length: 20 }, () => search(EASY)));
  assert.deepEqual(sent, [0, 1]);
  assert.ok((await all).every(({ moves }) => moves === "r"));
  sent.length = 0;
  for (let call = 0; call < 3; call++) await search(EASY);
  assert.deepEqual([workers.length, sent.splice(0)], [2, [0, 0, 0]]);
});

test("an aborted call reaches no worker, whether or not it had to wait", async () => {
  const abortAll = () => {
    const controller = new AbortController();
    const results = [undefined, 100].map((timeLimit) =>
      search(ENDLESS, { timeLimit, signal: controller.signal }),
    );
    controller.abort();
    return Promise.allSettled(results);
  };
  await abortAll();
  assert.deepEqual(sent, []);
  const stop = await occupy(ENDLESS);
  await abortAll();
  await stop();
  assert.deepEqual(sent, []);
});

test("a call with a limit shares a worker at once, and one without waits its turn", async () => {
  const stop = await occupy(ENDLESS);
  const results = [search(EASY), search(EASY, { timeLimit: 1000 })];
  assert.equal(sent.length, 1);
  await stop();
  assert.deepEqual(
    (await Promise.all(results)).map(({ moves }) => moves),
    ["r", "r"],
  );
});

test("a call does not wait behind endless searches, nor for long behind long proofs", async () => {
  const hardest = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
  for (const occupation of [
    [ENDLESS, { timeLimit: Infinity }],
    [hardest, { tables: "small" }],
  ]) {
    const stop = await occupy(...occupation);
    assert.equal((await search(EASY)).moves, "r");
    assert.deepEqual(
      (await stop()).map(({ status }) => status),
      ["rejected", "rejected"],
    );
  }
});

test("an idle worker helps a timed search of a large board, and gives way to a call", async () => {
  const controller = new AbortController();
  const helping = new Promise((resolve) => (onHelp = resolve));
  sent.length = 0;
  const result = search(ENDLESS, { timeLimit: 60_000, signal: controller.signal });
  await helping;
  assert.equal((await search(EASY)).moves, "r");
  assert.deepEqual(sent.splice(0), [0, 1, 1]);
  controller.abort();
  await assert.rejects(result, { name: "AbortError" });
});

test("a search that gives no limit keeps to one worker", async () => {
  await search(ENDLESS);
  assert.deepEqual(sent.splice(0), [0]);
});

test("a helper's answers are sound, and the cheapest of all is the result", async (context) => {
  const heard = [];
  const listen = ({ report }) => report?.moves && heard.push(report);
  workers[1].on("message", listen);
  context.after(() => workers[1].off("message", listen));
  const costs = [];
  const best = await search(ENDLESS, {
    timeLimit: 1500,
    onProgress: ({ cost }) => costs.push(cost),
  });
  sent.length = 0;
  assert.ok(heard.length > 0);
  for (const { moves, cost } of [...heard, best]) {
    assert.deepEqual([play(ENDLESS, moves), moves.length], [standard(8), cost]);
    assert.ok(best.cost <= cost);
  }
  assert.deepEqual(
    costs,
    costs.toSorted((one, other) => other - one),
  );
});

test("an idle worker other than the first is ended", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  await Promise.all([search(EASY), search(EASY)]);
  const last = workers.at(-1);
  context.mock.timers.tick(5000);
  await once(last, "exit");
  sent.length = 0;
  await search(EASY);
  assert.deepEqual(sent, [0]);
});

test("a worker that dies rejects its own calls, and those that wait go on", async () => {
  const doomed = search(ENDLESS, { timeLimit: Infinity });
  const stop = await occupy(ENDLESS, { timeLimit: Infinity });
  const waiting = search(EASY);
  workers[0].terminate();
  await assert.rejects(doomed, /worker stopped/);
  assert.equal((await waiting).moves, "r");
  await stop();
  assert.equal((await search(EASY)).moves, "r");
});
