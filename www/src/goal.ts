// The goal: its name and preview, which are always on show, and the ways to set one's own.

import { readGoal, sameBoard, writeBoard, writeForField } from "./board-text.js";
import { button, byId, revealTiles, setValue } from "./dom.js";
import { createFace, paintFace, setGridSize } from "./face.js";
import { AT_REST, GOAL_NAMES, withGoal } from "./state.js";
import type { Store } from "./store.js";
import { connectTextField } from "./text-field.js";

const GOAL_HELP = "The tiles as they should end up.";

/** On a larger board, the preview's numbers would be too small to read. */
const LARGEST_NUMBERED = { width: 8, height: 5 };

/** Connects the goal's list, preview and field. */
export function connectGoal(store: Store): void {
  const select = byId("goal", HTMLSelectElement);
  const preview = byId("goal-preview", HTMLElement);
  const own = byId("own-goal", HTMLElement);

  select.addEventListener("change", () => {
    const name = GOAL_NAMES.find((known) => known === select.value);
    store.update({ ...withGoal(name ?? store.scene.target), mode: name ? "play" : "arrange-goal" });
  });

  button("arrange-goal", () => {
    store.update({ ...AT_REST, mode: "arrange-goal" });
    revealTiles();
  });

  const fill = connectTextField("goal", GOAL_HELP, (text) => {
    const { board } = readGoal(text, store.scene.start);
    const changed = board && !sameBoard(board, store.scene.target);
    store.update({ ...(changed ? withGoal(board) : AT_REST), goalDraft: text });
  });

  store.watch(({ goal, target, goalDraft, goalReading }, before) => {
    setValue(select, typeof goal === "string" ? goal : "own");
    own.hidden = typeof goal === "string";
    fill({ draft: goalDraft, written: writeForField(target), mistake: goalReading?.mistake });
    if (target === before?.target) return;

    const numbered =
      target.width <= LARGEST_NUMBERED.width && target.height <= LARGEST_NUMBERED.height;
    const faces = target.tiles.map((tile) => {
      const face = createFace();
      paintFace(face, tile, target, numbered);
      return face;
    });
    setGridSize(preview, target);
    preview.replaceChildren(...faces);
    const tiles = numbered ? `: ${writeBoard(target)}` : "";
    preview.setAttribute("aria-label", `The finished puzzle${tiles}`);
  });
}
