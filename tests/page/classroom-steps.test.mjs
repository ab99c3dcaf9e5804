// The tree that Watch draws is worked out from a trace. It must agree with `explore` itself.

import assert from "node:assert/strict";
import { it } from "node:test";
import { build } from "esbuild";
import { explore, goalBoard, shuffle } from "slidewise";

const outfile = "target/js/classroom-steps.mjs";
const entryPoints = ["www/src/classroom/watch/steps.ts"];
await build({ entryPoints, outfile, bundle: true, format: "esm", packages: "external" });
const { MOST_STEPS, pathTo, stepsOf } = await import(`../../${outfile}`);

const HEURISTICS = ["misplaced", "manhattan", "linear-conflict"];
const SEARCHES = [
  ...["bfs", "dfs", "ids"].map((algorithm) => ({ algorithm })),
  ...["greedy", "astar", "idastar"].flatMap((algorithm) =>
    HEURISTICS.map((heuristic) => ({ algorithm, heuristic })),
  ),
];
const PUZZLES = [
  ["standard", 3, 3, 0, "dlru"],
  ["standard", 2, 2, 6, "urdl"],
  ["spiral", 3, 3, 4, "udlr"],
  ["standard", 3, 3, 12, "dlru"],
  ["blank-first", 3, 2, 9, "rlud"],
  ["blank-first", 3, 2, 20, "ulrd"],
  ["standard", 2, 4, 22, "ldur"],
  ["spiral", 4, 4, 14, "dlru"],
].map(([name, width, height, distance, order], seed) => {
  const goal = goalBoard(name, width, height);
  return { board: shuffle({ width, height, goal, distance, seed }), goal, order };
});

for (const search of SEARCHES) {
  it(`the steps of ${Object.values(search).join(" with ")} are those of explore`, async () => {
    let [finished, replaced] = [0, 0];
    for (const { board, ...rules } of PUZZLES) {
      const options = { ...search, ...rules };
      const steps = await stepsOf(board, options);
      const result = await explore(board, { ...options, trace: MOST_STEPS, maxNodes: 10_000 });
      // The trace of IDA* leaves out what is over the bound.
      const tested = steps.slice(1).filter(({ node, bound }) => !(node.f > bound));
      const taken = tested.map(({ node }) => node);
      assert.deepEqual(
        taken.map(({ board, g, h, parent }) => [board, g, h, parent && taken.indexOf(parent)]),
        result.trace.slice(0, taken.length).map(({ board, g, h, parent }) => [board, g, h, parent]),
      );

      const roots = taken.filter(({ parent }) => !parent);
      const below = (node) => node.children.flatMap((child) => [child, ...below(child)]);
      const drawn = roots.flatMap(below);
      assert.equal(drawn.length, steps.at(-1).generated);
      replaced += drawn.filter(({ made, dropped }) => dropped > made).length;
      if (!search.algorithm.startsWith("id")) checkFrontiers(steps, drawn);

      const { node, outcome, expanded, generated } = steps.at(-1);
      if (outcome !== "goal") {
        assert.equal(steps.length - 1, MOST_STEPS);
        continue;
      }
      finished++;
      assert.equal(taken.length, result.trace.length);
      assert.deepEqual(
        [pathTo(node).length - 1, expanded, generated],
        [result.moves.length, result.expanded, result.generated],
      );
      assert.equal(mostHeld(search, steps, taken), result.frontier);
    }
    assert.ok(finished >= 3, "too few searches reached their goal");
    if (search.algorithm === "astar" && search.heuristic === "manhattan") {
      assert.ok(replaced > 0, "no shorter path replaced a node");
    }
  });
}

/** A frontier holds the nodes that are drawn as waiting, in the order that they are later taken. */
function checkFrontiers(steps, drawn) {
  for (const [now, { frontier }] of steps.entries()) {
    if (now + 1 < steps.length) assert.equal(frontier[0], steps[now + 1].node);
    const turns = frontier.flatMap(({ taken }) => taken ?? []);
    assert.ok(turns.every((turn, index) => index === 0 || turn > turns[index - 1]));
    const waiting = drawn.filter(
      (node) => node.made <= now && !(node.taken <= now || node.dropped <= now),
    );
    if (now > 0)
      assert.ok(
        waiting.length === frontier.length && waiting.every((node) => frontier.includes(node)),
      );
  }
}

function mostHeld({ algorithm }, steps, taken) {
  const held = algorithm.startsWith("id") ? taken.map(pathTo) : steps.map((step) => step.frontier);
  return Math.max(...held.map((nodes) => nodes.length));
}
