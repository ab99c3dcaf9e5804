// Pans and zooms the tree by pointer and by keyboard, and follows the search.

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { byId } from "../dom.js";

/** A rectangle, in the tree's own pixels. */
export type Box = Record<"left" | "right" | "top" | "bottom", number>;

/** The point to keep in view, the tree's edges, and how to draw the part that is seen. */
interface Scene {
  readonly x: number;
  readonly y: number;
  readonly edges: Box;
  draw(view: Box): void;
}

/** By itself, the camera fits the tree within these scales: at the first it can still be read. */
const [READABLE, LARGE] = [0.85, 1.35];
const [SMALLEST, LARGEST] = [0.005, 4];
/** Below this scale a node is only a block of colour, which is quick to draw. */
const FAR = 0.25;
const ZOOM_STEP = 1.4;
const PAN_PIXELS = 100;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const [frame, world, whole] = [byId("tree"), byId("world"), byId("whole")];
const selection = select(frame);
let scene: Scene | undefined;
let scale: number | "readable" | "whole" = "readable";
let shown = zoomIdentity;
let size = { width: 0, height: 0 };

const camera = zoom<HTMLElement, unknown>()
  .scaleExtent([SMALLEST, LARGEST])
  // A plain wheel scrolls the page. A pinch on a touchpad comes with Ctrl.
  .filter((event) => (event.type === "wheel" ? event.ctrlKey : !event.button))
  .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
    if (sourceEvent && transform.k !== shown.k) setScale(transform.k);
    shown = transform;
    world.classList.toggle("held", Boolean(sourceEvent));
    world.classList.toggle("far", shown.k < FAR);
    world.style.transform = `translate(${shown.x}px, ${shown.y}px) scale(${shown.k})`;
    const [left, top] = shown.invert([0, 0]);
    scene?.draw({
      left,
      top,
      right: left + size.width / shown.k,
      bottom: top + size.height / shown.k,
    });
  });
selection.call(camera).on("dblclick.zoom", null);

frame.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [pan, distance] = [PANS[event.key], PAN_PIXELS / shown.k];
  if (pan) camera.translateBy(selection, pan[0] * distance, pan[1] * distance);
  else if ("+=-".includes(event.key)) zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else return;
  event.preventDefault();
};
byId("zoom-in").onclick = () => zoomBy(ZOOM_STEP);
byId("zoom-out").onclick = () => zoomBy(1 / ZOOM_STEP);
whole.onclick = () => {
  setScale(scale === "whole" ? "readable" : "whole");
  follow();
};
new ResizeObserver(() => follow()).observe(frame);

/** Centres a point, or comes as near to that as it can without looking past the tree's edges. */
export function follow(next = scene): void {
  scene = next;
  size = { width: frame.clientWidth, height: frame.clientHeight };
  if (!scene || size.width === 0) return;
  const { x, y } = scene;
  const { left, right, bottom } = scene.edges;
  const { width, height } = size;
  const fit = Math.min(width / (right - left), height / bottom);
  const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const fitted = Math.min(
    LARGE * textScale,
    Math.max(fit, scale === "whole" ? 0 : READABLE * textScale),
  );
  const k = typeof scale === "number" ? scale : fitted;
  const [across, down] = [width / k / 2, height / k / 2];
  const fitsAcross = right - left <= 2 * across;
  const centreX = fitsAcross
    ? (left + right) / 2
    : Math.max(left + across, Math.min(x, right - across));
  const centreY = scale === "whole" ? bottom / 2 : Math.max(down, Math.min(y, bottom - down));
  camera.transform(selection, zoomIdentity.scale(k).translate(across - centreX, down - centreY));
}

function zoomBy(factor: number): void {
  setScale(Math.max(SMALLEST, Math.min(shown.k * factor, LARGEST)));
  follow();
}

function setScale(next: typeof scale): void {
  scale = next;
  whole.setAttribute("aria-pressed", String(scale === "whole"));
}
