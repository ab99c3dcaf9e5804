// A sentence for each step, to be heard or read out.

import { countInWords } from "../../words.js";
import { type Algorithm, isDeepening } from "../searches.js";
import { MOST_STEPS, type Step, type TreeNode } from "./steps.js";

const TAKING: Record<Algorithm, (node: TreeNode) => string> = {
  bfs: ({ g }) => `Take the oldest node, at depth ${g}.`,
  dfs: ({ g }) => `Take the deepest node, at depth ${g}.`,
  greedy: ({ h }) => `Take the node with the least h, ${h}.`,
  astar: ({ g, h, f }) => `Take the node with the least f, ${g} + ${h} = ${f}.`,
  ids: ({ g }) => `Try a node at depth ${g}.`,
  idastar: ({ g, h, f }) => `Try a node whose f is ${g} + ${h} = ${f}.`,
};

/** What happens in step number `now`, which follows the step `before`. */
export function sentenceOf(algorithm: Algorithm, step: Step, now: number, before?: Step): string {
  const { node, outcome, bound } = step;
  if (outcome === "waits") return "The search begins with the start alone. Step or play to go on.";
  const limit = algorithm === "ids" ? `the depth limit of ${bound}` : `the bound of ${bound}`;
  const isNewRound = isDeepening(algorithm) && !node.parent;
  const opening = isNewRound
    ? `A round begins at the start, with ${limit}.`
    : TAKING[algorithm](node);
  if (outcome === "goal")
    return `${opening} It is the goal: the answer has ${countInWords(node.g, "moves")}.`;
  const ending =
    now === MOST_STEPS ? ` The search goes on, but only ${MOST_STEPS} steps are drawn.` : "";
  if (outcome === "cut off") {
    return `${opening} It is ${algorithm === "ids" ? "at" : "over"} ${limit}, so turn back.${ending}`;
  }
  if (isDeepening(algorithm)) return `${opening} It is not the goal, so go deeper.${ending}`;
  const droppedNow = (nodes: readonly TreeNode[] = []) =>
    nodes.filter(({ dropped }) => dropped === now).length;
  const [seen, replaced] = [droppedNow(node.children), droppedNow(before?.frontier)];
  const fates = [
    `${node.children.length - seen} to the frontier`,
    seen > 0 && `${seen} dropped as seen before`,
    replaced > 0 && `${replaced} in place of a longer path`,
  ];
  return `${opening} It has ${node.children.length} children: ${fates.filter(Boolean).join(", ")}.${ending}`;
}
