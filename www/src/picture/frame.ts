// The screenshot with the grid over it, and a handle on each corner.

import type { Corners } from "slidewise/picture";
import { byId } from "../panels/dom.js";
import type { Draft } from "./draft.js";
import { readingSize } from "./files.js";

type Point = Corners[number];

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much of its surroundings a close-up shows, and how far a key moves a corner, in views. */
const SURROUNDINGS = 0.15;
const STEP = 0.004;

/** Connects the frame, and gives the way to draw it. `move` hears of a corner's every step. */
export function connectFrame(move: (corners: Corners, isHeld: boolean) => void) {
  const frame = byId("frame", HTMLElement);
  const [svg, image, outline, cells] = ["svg", "image", "polygon", "path"].map((tag) =>
    frame.querySelector(tag),
  );
  const handles = [...frame.querySelectorAll("button")];
  let view = new DOMRect();
  let corners: Corners = [];

  const place = (index: number, [x, y]: Point, isHeld: boolean) => {
    const within: Point = [clamp(x, view.left, view.right), clamp(y, view.top, view.bottom)];
    move(
      corners.map((corner, other) => (other === index ? within : corner)),
      isHeld,
    );
  };
  for (const [index, handle] of handles.entries()) {
    handle.addEventListener("pointerdown", (press) => {
      const [x, y] = corners[index] as Point;
      const scale = view.width / frame.clientWidth;
      handle.setPointerCapture(press.pointerId);
      handle.onpointermove = ({ clientX, clientY }) => {
        if (clientX === press.clientX && clientY === press.clientY) return;
        place(
          index,
          [x + (clientX - press.clientX) * scale, y + (clientY - press.clientY) * scale],
          true,
        );
        handle.dataset.moved = "";
      };
    });
    handle.addEventListener("lostpointercapture", () => {
      handle.onpointermove = null;
      if ("moved" in handle.dataset) move(clockwise(corners), false);
      delete handle.dataset.moved;
    });
    handle.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const [x, y] = corners[index] as Point;
      const step = STEP * view.width * (event.shiftKey ? 10 : 1);
      place(index, [x + arrow[0] * step, y + arrow[1] * step], false);
    });
  }

  return (draft: Draft, screenshot: HTMLImageElement): void => {
    const [wide, tall] = readingSize(screenshot);
    const [[left, width], [top, height]] = [
      shown(draft.closeUp, 0, wide),
      shown(draft.closeUp, 1, tall),
    ];
    view = new DOMRect(left, top, width, height);
    corners = draft.corners;
    frame.style.setProperty("--shape", `${width / height}`);
    svg?.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    if (image?.getAttribute("href") !== screenshot.src) image?.setAttribute("href", screenshot.src);
    image?.setAttribute("width", `${wide}`);
    image?.setAttribute("height", `${tall}`);
    outline?.setAttribute("points", corners.join(" "));
    const found = draft.stale ? [] : (draft.pieces?.cells ?? []);
    cells?.setAttribute("d", found.map((cell) => `M${cell.join(" ")}z`).join(""));
    for (const [index, { style }] of handles.entries()) {
      const [x, y] = corners[index] as Point;
      style.left = `${(100 * (x - left)) / width}%`;
      style.top = `${(100 * (y - top)) / height}%`;
    }
  };
}

/** The corners as they are if they go clockwise, as a turned board's do, or else from the top left. */
function clockwise(corners: Corners): Corners {
  const [midX, midY] = corners.reduce(
    ([x, y], corner) => [x + corner[0] / 4, y + corner[1] / 4],
    [0, 0],
  );
  const angle = ([x, y]: Point) => Math.atan2(y - midY, x - midX);
  const sorted = corners.toSorted((a, b) => angle(a) - angle(b));
  const turn = sorted.indexOf(corners[0] as Point);
  return corners.every((corner, index) => corner === sorted[(index + turn) % 4]) ? corners : sorted;
}

/** Where the view starts on one axis, and its length. */
function shown(closeUp: Corners | undefined, axis: 0 | 1, whole: number): [number, number] {
  if (!closeUp) return [0, whole];
  const ends = closeUp.map((corner) => corner[axis]);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const margin = SURROUNDINGS * Math.max(high - low, whole / 10);
  const start = Math.max(0, low - margin);
  return [start, Math.min(whole, high + margin) - start];
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
