// `explore` and its worker, through the built package. The crate's tests cover the counts.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { explore, PuzzleError, search } from "slidewise";
import { node } from "../support/processes.mjs";
import { board, HARDEST, standard } from "../support/puzzles.mjs";

const EASY = "1234567x8";
const ENDLESS = { algorithm: "ids", maxNodes: Infinity };

/** The worker of each call that has been sent. */
const sent = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (message.kind === "explore") sent.push(this);
  postMessage.call(this, message);
};

test("the result is plain data, without what there is not", async () => {
  const [start, end] = [board(2, [1, 2, 0, 3]), standard(2)];
  const trace = [
    { board: start, g: 0, h: 1 },
    { board: end, g: 1, h: 0, parent: 0 },
  ];
  const found = { moves: "r", expanded: 1, generated: 2, frontier: 2, branching: 2, trace };
  assert.deepEqual(await explore(start, { algorithm: "astar", trace: 9 }), found);
  const cut = await explore(start, { algorithm: "bfs", heuristic: undefined, maxNodes: 1 });
  assert.deepEqual(cut, { expanded: 1, generated: 1, frontier: 1, trace: [] });
});

test("the goal and the order count, and an answer may be very long", async () => {
  // From the key of Columbia's course CSMM.101x.
  const options = { algorithm: "dfs", goal: "blank-first", order: "udlr" };
  const { moves, expanded } = await explore("618402735", options);
  assert.deepEqual([moves.length, expanded], [46_142, 51_015]);
});

test("hundreds of calls share one worker, and each gets its own result", async () => {
  sent.length = 0;
  const limits = Array.from({ length: 300 }, (_, index) => index);
  const call = (maxNodes) =>
    explore(HARDEST, { algorithm: maxNodes % 2 ? "astar" : "idastar", maxNodes });
  const counts = (await Promise.all(limits.map(call))).map(({ generated }) => generated);
  assert.deepEqual([counts, new Set(sent).size], [limits, 1]);
});

test("searches that together would not fit in the worker take turns", async () => {
  const large = () => explore(standard(100), { algorithm: "bfs", goal: "spiral" });
  for (const { generated } of await Promise.all([large(), large(), large()])) {
    assert.equal(generated, 13_389);
  }
});

test("a large search finds room, whatever the calls before it have left", async () => {
  const controller = new AbortController();
  const ended = [];
  for (const side of [4, 50, 100]) {
    const large = explore(standard(side), { algorithm: "bfs", goal: "spiral" });
    const endless = explore(HARDEST, { ...ENDLESS, trace: 5000, signal: controller.signal });
    ended.push(endless.catch((error) => error.name));
    await large;
  }
  controller.abort();
  assert.deepEqual(await Promise.all(ended), Array(3).fill("AbortError"));
});

test("an endless call holds up no other, and an abort stops its work", async () => {
  const controller = new AbortController();
  const endless = explore(HARDEST, { ...ENDLESS, signal: controller.signal });
  assert.equal((await explore(EASY, { algorithm: "bfs" })).moves, "r");
  assert.equal((await search(EASY)).moves, "r");
  controller.abort("enough");
  await assert.rejects(endless, (reason) => reason === "enough");
  const late = explore(EASY, { algorithm: "bfs", signal: controller.signal });
  await assert.rejects(late, (reason) => reason === "enough");

  // A worker that has work to do never waits for a message.
  await explore(EASY, { algorithm: "bfs" });
  const idle = () => sent.at(-1).performance.eventLoopUtilization().idle;
  const before = idle();
  while (idle() === before) await setImmediate();
  assert.ok(idle() > before);
});

test("an idle worker ends, one that dies rejects its calls, and the next call works", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  await explore(EASY, { algorithm: "bfs" });
  t.mock.timers.runAll();
  const ended = once(sent.at(-1), "exit");
  const endless = explore(HARDEST, ENDLESS);
  await ended;
  sent.at(-1).terminate();
  await assert.rejects(endless, /worker stopped/);
  assert.equal((await explore(EASY, { algorithm: "bfs" })).moves, "r");
});

test("Node waits for a call, and exits after it", async () => {
  const call = `require("slidewise").explore("${EASY}", { algorithm: "ids" })`;
  assert.equal(await node(["-e", `${call}.then(({ moves }) => console.log(moves))`]), "r");
});

test("what cannot be done is refused with its cause", async () => {
  await assert.rejects(explore(EASY), /the algorithm must be bfs, .* not undefined/);
  for (const [start, options, code, message] of [
    ["21345678x", {}, "unsolvable", /1 and 2/],
    [EASY, { algorithm: "a*" }, "invalid-option", /not "a\*"/],
    [EASY, { heuristic: "manhattan" }, "invalid-option", /bfs uses no heuristic/],
    [EASY, { metric: "slides" }, "invalid-option", /not slides/],
    [EASY, { alike: [[1, 2]] }, "invalid-option", /look alike/],
    [EASY, { timeLimit: 5 }, "invalid-option", /no timeLimit/],
    [EASY, { maxNodes: 1.5 }, "invalid-option", /maxNodes must be a whole number/],
    [EASY, { trace: true }, "invalid-option", /trace must be a whole number/],
    [EASY, { signal: 1 }, "invalid-option", /AbortSignal/],
    [EASY, { trace: 2 ** 32 }, "too-large", /only 204600 nodes/],
    [HARDEST, { maxNodes: 2 ** 32 + 1 }, "too-large", /only 3355443 /],
  ]) {
    const refused = explore(start, { algorithm: "bfs", ...options });
    await assert.rejects(refused, { constructor: PuzzleError, code, message });
  }
});
