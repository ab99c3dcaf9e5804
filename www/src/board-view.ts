// Draws the board. Cells stay put, in reading order; a tile that arrives in one glides there.

import type { Board } from "slidewise";
import { sameSize } from "./board-text.js";
import { byId } from "./dom.js";
import { createFace, paintFace, setGridSize } from "./face.js";
import { type Offset, offset, runTo } from "./geometry.js";
import type { Scene } from "./scene.js";
import type { Store } from "./store.js";
import { type Step, tileInWords } from "./words.js";

const GLIDE_MS = 170;
/** More tiles than this in the air at once is noise. */
const MOST_GLIDING = 40;
/** In a faster replay, a glide would be over within one frame. */
const FASTEST_GLIDING_SPEED = 30;
/** In a faster replay, the mark on the next tile would only flicker. */
const FASTEST_MARKED_SPEED = 3;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface Cell {
  readonly button: HTMLButtonElement;
  readonly face: HTMLElement;
  /** Kept here, because asking the button for it makes the browser work out every style. */
  glide?: Animation;
}

/** Keeps the drawing in step with the scene. */
export function connectBoardView(store: Store): void {
  const grid = byId("tiles", HTMLTableElement);
  let cells: Cell[] = [];

  store.watch((scene, before) => {
    const { shown, target } = scene;
    const previous = before && sameSize(before.shown, shown) ? before.shown : undefined;
    if (!previous) cells = layOut(grid, shown);
    const goal = sameSize(target, shown) ? target : shown;
    const repaint = goal !== before?.target;
    const moved = (cell: number) => previous?.tiles[cell] !== shown.tiles[cell];
    const duration = glideTime(scene, cells.filter((_, cell) => moved(cell)).length);
    const step = markedStep(scene);
    grid.classList.toggle("arranging", scene.mode !== "play");
    grid.classList.toggle("solved", scene.solved && scene.mode === "play");
    grid.classList.toggle("stale", scene.boardReading?.mistake !== undefined);

    cells.forEach((drawn, cell) => {
      const { button, face } = drawn;
      const tile = shown.tiles[cell] ?? 0;
      if (repaint || moved(cell)) paintFace(face, tile, goal);
      if (previous && moved(cell)) {
        drawn.glide?.cancel();
        const origin = offset(shown, cell, previous.tiles.indexOf(tile));
        if (duration && tile !== 0) drawn.glide = glide(button, origin, duration);
      }
      describe(button, cell, scene, step?.tile === tile ? step : undefined);
    });
  });
}

function layOut(grid: HTMLTableElement, board: Board): Cell[] {
  grid.replaceChildren();
  setGridSize(grid, board);
  return board.tiles.map((_, cell) => {
    const row = grid.rows[offset(board, 0, cell).down] ?? grid.insertRow();
    const button = row.insertCell().appendChild(document.createElement("button"));
    button.className = "tile";
    button.tabIndex = -1;
    button.value = String(cell);
    return { button, face: button.appendChild(createFace()) };
  });
}

function glide(button: HTMLElement, { across, down }: Offset, duration: number): Animation {
  const translate = [`${across * 100}% ${down * 100}%`, "0 0"];
  return button.animate({ translate }, { duration, easing: "ease-out" });
}

function glideTime({ playing, speed }: Scene, movedCells: number): number {
  if (reducedMotion.matches || movedCells > MOST_GLIDING) return 0;
  if (!playing) return GLIDE_MS;
  return speed > FASTEST_GLIDING_SPEED ? 0 : Math.min(GLIDE_MS, 900 / speed);
}

function markedStep({
  mode,
  search,
  playing,
  speed,
  hinting,
  hint,
  next,
}: Scene): Step | undefined {
  if (mode !== "play" || search || (playing && speed > FASTEST_MARKED_SPEED)) return undefined;
  return hinting ? hint?.step : next;
}

/** Marks a cell, for the eye and for a screen reader alike. */
function describe(button: HTMLButtonElement, cell: number, scene: Scene, step?: Step): void {
  const { shown, obstacle, mode } = scene;
  const tile = shown.tiles[cell] ?? 0;
  const picked = scene.picked === cell;
  const misplaced = obstacle?.kind === "unsolvable" && obstacle.swap.includes(tile);
  const { across, down } = offset(shown, 0, cell);
  const label = [
    `${tileInWords(tile)}, row ${down + 1}, column ${across + 1}`,
    step && `slides ${step.direction} next`,
    misplaced && "marked for exchange",
  ];
  button.classList.toggle("movable", mode !== "play" || runTo(shown, cell) !== "");
  setAttribute(button, "aria-label", label.filter(Boolean).join(", "));
  setAttribute(button, "aria-pressed", mode !== "play" && String(picked));
  setAttribute(button, "data-mark", picked ? "picked" : misplaced && "exchange");
  setAttribute(button, "data-slides", step?.direction ?? false);
}

function setAttribute(element: HTMLElement, name: string, value: string | false): void {
  if (value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
