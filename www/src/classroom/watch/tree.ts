// Draws the tree as it stands after a step. It is laid out anew each time, so it stays compact.

import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import { byId, drawBoard, make } from "../dom.js";
import { type Algorithm, isInformed } from "../searches.js";
import { type Box, follow } from "./camera.js";
import { pathTo, type Step, type TreeNode } from "./steps.js";

/** The room of a node, in pixels before any zoom. The style sheet draws a node to fit. */
const ROOM = { width: 126, height: 104 };
/** A duplicate is drawn at this scale. */
const DROPPED_SCALE = 0.55;
/** A tree of more nodes than this is drawn only where it is seen, and does not glide. */
const MOST_GLIDING = 120;

const layout = tree<TreeNode>().nodeSize([ROOM.width, ROOM.height]);
const world = byId("world");
const drawn = new Map<TreeNode, HTMLElement>();

/** A node's board, with the tile that has just moved marked, and its numbers. */
export function drawNode(algorithm: Algorithm, { board, parent, g, h, f }: TreeNode): HTMLElement {
  const numbers = isInformed(algorithm)
    ? [`g ${g}\nh ${h}\n`, make("b", {}, `f ${f}`)]
    : [`g ${g}`];
  const picture = drawBoard(board, parent?.board.tiles.indexOf(0));
  return make("div", { className: "node" }, picture, make("span", {}, ...numbers));
}

/** Lays out the tree of step number `now`, and has the camera show its node. */
export function drawTree(algorithm: Algorithm, step: Step, now: number): void {
  const path = pathTo(step.node);
  const grown = ({ children }: TreeNode) => children.filter(({ made }) => made <= now);
  const scaleOf = (node: TreeNode) => (stateOf(node, now) === "dropped" ? DROPPED_SCALE : 1);
  layout.separation((first, second) => (scaleOf(first.data) + scaleOf(second.data)) / 2);
  const places = layout(hierarchy(path[0] as TreeNode, grown)).descendants();
  const isSmall = places.length <= MOST_GLIDING;
  world.classList.toggle("gliding", isSmall);
  world.classList.toggle("solved", step.outcome === "goal");

  const draw = (view: Box) => {
    const gone = new Set(drawn.keys());
    for (const place of places.filter((one) => isSmall || isInView(one, view))) {
      const { data: node, x, y, parent } = place;
      const element =
        drawn.get(node) ?? world.appendChild(make("div", {}, drawNode(algorithm, node)));
      drawn.set(node, element);
      gone.delete(node);
      // The element itself is the line across to the parent.
      const gap = (parent?.x ?? x) - x;
      const side = !parent ? "root" : gap < 0 ? "right" : "";
      const role = node === step.node ? "current" : path.includes(node) ? "on-path" : "";
      element.className = `place ${side} ${role} ${stateOf(node, now)}`;
      element.style.translate = `${x}px ${y}px`;
      element.style.width = `${Math.abs(gap)}px`;
    }
    for (const node of gone) {
      drawn.get(node)?.remove();
      drawn.delete(node);
    }
  };
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - ROOM.width / 2, Math.max(...xs) + ROOM.width / 2];
  const edges = { left, right, top: 0, bottom: Math.max(...ys) + ROOM.height };
  const { x = 0, y = 0 } = places.find(({ data }) => data === step.node) ?? {};
  // Its children are below it, so the camera looks between the two.
  follow({ x, y: y + 0.8 * ROOM.height, edges, draw });
}

/** Whether a node, or the line to its parent, may be seen. */
function isInView({ x, y, parent }: HierarchyPointNode<TreeNode>, view: Box): boolean {
  const ends = [x, parent?.x ?? x];
  const isAcross =
    Math.max(...ends) > view.left - ROOM.width && Math.min(...ends) < view.right + ROOM.width;
  return isAcross && y > view.top - ROOM.height && y < view.bottom + ROOM.height;
}

function stateOf({ taken, dropped }: TreeNode, now: number): string {
  if (dropped !== undefined && dropped <= now) return "dropped";
  return taken !== undefined && taken <= now ? "taken" : "waiting";
}
