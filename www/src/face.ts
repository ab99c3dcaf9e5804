// The face of a tile, shared by the board and the goal's preview. The style sheet colours it.

import type { Board } from "slidewise";

/** On a longer side the tiles are small, and are drawn more plainly. */
const LONGEST_ROOMY_SIDE = 10;

/** A face with nothing on it yet. */
export function createFace(): HTMLElement {
  const face = document.createElement("div");
  face.className = "face";
  face.append(document.createElement("span"));
  return face;
}

/** Tells the style sheet the size of the board that `grid` draws. */
export function setGridSize(grid: HTMLElement, { width, height }: Board): void {
  grid.style.setProperty("--columns", String(width));
  grid.style.setProperty("--rows", String(height));
  grid.classList.toggle("dense", Math.max(width, height) > LONGEST_ROOMY_SIDE);
}

/** Shows a tile on a face. Its place in `goal` gives it its tint, or its part of the picture. */
export function paintFace(face: HTMLElement, tile: number, goal: Board, numbered = true): void {
  const home = goal.tiles.indexOf(tile);
  face.classList.toggle("blank", tile === 0);
  face.style.setProperty("--column", String(home % goal.width));
  face.style.setProperty("--row", String(Math.floor(home / goal.width)));
  face.firstElementChild?.replaceChildren(tile !== 0 && numbered ? String(tile) : "");
}
