// What the page works out without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { firstShortest, play, randomBelow, scramble, standard } from "../support/puzzles.mjs";

async function load(path) {
  const built = buildSync({ entryPoints: [path], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);
}

const { bestWay } = await load("www/src/state/answers.ts");
const { historyOf, record, stepsOf, travel } = await load("www/src/state/history.ts");

test("a way made from other answers reaches the goal, and its bound is true", () => {
  const [goal, below] = [standard(3, 2), randomBelow(1)];
  const wander = (start, moves, tries) => {
    const longer = moves + "udlr"[below(4)];
    return tries === 0 ? moves : wander(start, play(start, longer) ? longer : moves, tries - 1);
  };
  for (let round = 0; round < 100; round++) {
    const start = scramble(goal, 200, below);
    const lead = wander(start, "", 6);
    const answers = ["", lead].map((from) => {
      const moves = firstShortest(play(start, from), goal);
      return { from, moves, metric: "moves", lowerBound: moves.length, searchedMs: 0 };
    });
    const made = wander(start, lead.slice(0, below(5)), below(8));
    const way = bestWay(answers, made, "moves");
    const distance = firstShortest(play(start, made), goal).length;
    assert.deepEqual(play(start, made + way.moves), goal);
    assert.ok(way.lowerBound <= distance && distance <= way.cost, made);
    assert.ok(!way.shortest || way.cost === distance, made);
    assert.equal(
      bestWay(answers, made, "slides").lowerBound,
      0,
      "a bound in moves is none in slides",
    );
  }
});

test("a change after Undo ends this puzzle's Redo, and keeps the puzzles ahead", () => {
  let history = historyOf("a");
  for (const [work, kind] of [
    ["a1"],
    ["b", { opens: true }],
    ["b1", { merge: "seek" }],
    ["b2", { merge: "seek" }],
  ]) {
    history = record(history, work, kind);
  }
  const works = stepsOf(record(travel(history, 0), "a2")).map(({ work }) => work);
  assert.deepEqual(works, ["a", "a2", "b", "b2"]);
});
