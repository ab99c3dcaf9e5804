// A search as steps over a tree. `explore` lists the nodes that it takes, so which node comes next is
// its word. The children that wait or are dropped are worked out here, by the rules in its manual.

import { applyMoves, type Board, type Exploration, type ExploreOptions, explore } from "slidewise";
import { sameBoard } from "../../state/board-text.js";
import { type Algorithm, isDeepening, isInformed } from "../searches.js";

/** The most steps. With the children that wait or are dropped, a tree has about three times as many nodes. */
export const MOST_STEPS = 300;

/** A node of the tree, with the steps at which things happen to it. */
export interface TreeNode {
  readonly board: Board;
  readonly g: number;
  readonly h: number;
  /** What the algorithm ranks or bounds it by. */
  readonly f: number;
  readonly parent: TreeNode | undefined;
  readonly children: TreeNode[];
  readonly made: number;
  taken?: number;
  /** When it is made, as a duplicate; or later, when a shorter path replaces it. */
  dropped?: number;
}

/** The search after a step. Step 0 comes before the first node is taken. */
export interface Step {
  readonly node: TreeNode;
  readonly outcome: "waits" | "expanded" | "cut off" | "goal";
  /** In the order that it will be taken. A deepening search has none. */
  readonly frontier: readonly TreeNode[];
  readonly expanded: number;
  readonly generated: number;
  /** The bound on `f` in this round of a deepening search. */
  readonly bound?: number;
}

type Question = ExploreOptions & { readonly goal: Board; readonly order: string };
type Taken = Exploration["trace"][number];

/** The first steps of a search. The last one's outcome is the goal, unless there are too many. */
export async function stepsOf(board: Board, options: Question): Promise<Step[]> {
  // A node has at most four children, so this limit comes after the last step.
  const { trace } = await explore(board, {
    ...options,
    trace: MOST_STEPS,
    maxNodes: 4 * MOST_STEPS + 1,
  });
  return isDeepening(options.algorithm) ? inRounds(trace, options) : fromFrontier(trace, options);
}

/** The nodes from the root down to this one. */
export function pathTo(node: TreeNode): TreeNode[] {
  return node.parent ? [...pathTo(node.parent), node] : [node];
}

function grow(algorithm: Algorithm, { board, g, h }: Taken, made: number, parent?: TreeNode) {
  const f = algorithm === "greedy" ? h : g + h;
  const node: TreeNode = { board, g, h, f, parent, children: [], made };
  parent?.children.push(node);
  return node;
}

async function fromFrontier(trace: Taken[], options: Question): Promise<Step[]> {
  const { algorithm, goal, order } = options;
  const root = grow(algorithm, trace[0] as Taken, 0);
  const reached = new Map([[`${root.board.tiles}`, root]]);
  const steps: Step[] = [
    { node: root, outcome: "waits", frontier: [root], expanded: 0, generated: 0 },
  ];
  for (const [index, { board }] of trace.entries()) {
    const [now, before] = [index + 1, steps[index] as Step];
    const node = reached.get(`${board.tiles}`) as TreeNode;
    node.taken = now;
    const isGoal = sameBoard(board, goal);
    for (const next of isGoal ? [] : neighbours(board, order)) {
      const earlier = reached.get(`${next.tiles}`);
      const h = earlier?.h ?? (await estimate(next, options));
      const child = grow(algorithm, { board: next, g: node.g + 1, h }, now, node);
      if (earlier && !(algorithm === "astar" && child.g < earlier.g)) child.dropped = now;
      else reached.set(`${next.tiles}`, child);
      if (earlier && !child.dropped && !earlier.taken) earlier.dropped = now;
    }
    const all =
      algorithm === "dfs" ? [node.children, before.frontier] : [before.frontier, node.children];
    const frontier = all.flat().filter(({ taken, dropped }) => !taken && !dropped);
    // The sort is stable, so of equal nodes the older stays first.
    if (isInformed(algorithm)) frontier.sort((first, second) => first.f - second.f);
    steps.push({
      node,
      outcome: isGoal ? "goal" : "expanded",
      frontier,
      expanded: before.expanded + Number(!isGoal),
      generated: before.generated + node.children.length,
    });
  }
  return steps;
}

function neighbours(board: Board, order: string): Board[] {
  return [...order].flatMap((move) => {
    try {
      return applyMoves(board, move);
    } catch {
      // The move would leave the board.
      return [];
    }
  });
}

async function estimate(board: Board, options: Question): Promise<number> {
  if (!isInformed(options.algorithm)) return 0;
  return ((await explore(board, { ...options, trace: 1, maxNodes: 1 })).trace[0] as Taken).h;
}

/** A step for each node as it is made, and a tree for each round. */
async function inRounds(trace: Taken[], options: Question): Promise<Step[]> {
  const { algorithm, goal, order } = options;
  const root = grow(algorithm, trace[0] as Taken, 0);
  const steps: Step[] = [{ node: root, outcome: "waits", frontier: [], expanded: 0, generated: 0 }];
  const isOver = () => steps.length > MOST_STEPS || steps.at(-1)?.outcome === "goal";
  let [listed, bound, nextBound] = [0, 0, root.f];

  async function visit(board: Board, parent?: TreeNode): Promise<void> {
    if (isOver()) return;
    const g = parent ? parent.g + 1 : 0;
    // The trace leaves out the nodes that are over the bound of IDA*.
    const next = trace[listed];
    const isListed = next?.g === g && sameBoard(next.board, board);
    const h = isListed ? next.h : await estimate(board, options);
    listed += Number(isListed);
    const node = grow(algorithm, { board, g, h }, steps.length, parent);
    node.taken = node.made;
    const isCutOff = algorithm === "ids" ? g === bound : !isListed;
    const outcome = isListed && sameBoard(board, goal) ? "goal" : isCutOff ? "cut off" : "expanded";
    const before = steps.at(-1) as Step;
    const expanded = before.expanded + Number(outcome === "expanded");
    const generated = before.generated + Number(g > 0);
    steps.push({ node, outcome, frontier: [], expanded, generated, bound });
    if (isCutOff) nextBound = Math.min(nextBound, Math.max(node.f, bound + 1));
    for (const child of isCutOff ? [] : neighbours(board, order)) {
      if (!parent || !sameBoard(child, parent.board)) await visit(child, node);
    }
  }

  while (!isOver()) {
    [bound, nextBound] = [nextBound, Number.POSITIVE_INFINITY];
    await visit(root.board);
  }
  return steps;
}
