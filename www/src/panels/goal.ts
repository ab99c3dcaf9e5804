// The goal: its name and preview, which are always on show, and the ways to set one's own.

import { SlidePuzzle } from "slidewise/element";
import { writeAlike, writeBoard, writeForField } from "../state/board-text.js";
import { withGoal, withPair } from "../state/edits.js";
import type { Store } from "../state/store.js";
import { GOAL_NAMES } from "../state/work.js";
import { button, byId, setValue } from "./dom.js";
import { connectTextField } from "./text-field.js";
import { enterMode } from "./tools.js";

const GOAL_HELP = "The tiles as they should end up, with ? where any will do.";

/** On a larger board, the preview's numbers would be too small to read. */
const LARGEST_NUMBERED = { width: 8, height: 5 };

/** Connects the goal's list, preview and field. */
export function connectGoal(store: Store): void {
  const select = byId("goal", HTMLSelectElement);
  const preview = byId("goal-preview", SlidePuzzle);
  const own = byId("own-goal", HTMLElement);

  select.addEventListener("change", () => {
    const { scene } = store;
    const name = GOAL_NAMES.find((known) => known === select.value);
    const ownGoal = name ? scene.ownGoal : scene.ownGoal || writeForField(scene.puzzle.finished);
    store.change(withGoal(scene, name ?? "own", ownGoal), {}, { mode: "play" });
    if (!name) own.scrollIntoView({ block: "nearest" });
  });
  button("arrange-goal", () => enterMode(store, "arrange-goal"));
  button("open-cells", () => enterMode(store, "open-cells"));

  const fill = connectTextField("goal", GOAL_HELP, (text, merge) => {
    const { scene } = store;
    const alone = () => withGoal({ ...scene, goalDraft: undefined }, "own", text);
    const edit = withPair(scene, scene.boardDraft, text) ?? alone();
    store.change({ goalDraft: undefined, ...edit }, { merge });
  });

  store.watch(({ goal, ownGoal, goalDraft, alike, puzzle, pictureUrl }, before) => {
    setValue(select, goal);
    own.hidden = goal !== "own";
    preview.picture = pictureUrl ?? null;
    if (puzzle === before?.puzzle && goalDraft === before.goalDraft) return;

    const { finished, target, obstacle, rules } = puzzle;
    const mistake = obstacle?.kind === "unreadable" ? obstacle.mistake : undefined;
    fill({ draft: goalDraft ?? ownGoal, written: writeForField(finished), mistake });

    const misfit = obstacle?.kind === "size" ? obstacle.goal : undefined;
    const { width, height } = misfit ?? target;
    const numbered = width <= LARGEST_NUMBERED.width && height <= LARGEST_NUMBERED.height;
    preview.board = writeBoard(misfit ?? target);
    preview.goal = misfit ? preview.board : rules.goal;
    preview.alike = misfit ? null : writeAlike(alike);
    preview.classList.toggle("unnumbered", !numbered);
    preview.classList.toggle("absent", mistake !== undefined);
    preview.style.setProperty("--shape", String(width / height));
    const cells = numbered ? `: ${writeBoard(misfit ?? finished, " ", " / ")}` : "";
    byId("finished", HTMLElement).setAttribute("aria-label", `The finished puzzle${cells}`);
  });
}
