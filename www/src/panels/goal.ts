// The goal: its name and preview, which are always on show, and the ways to set one's own.

import { SlidePuzzle } from "slidewise/element";
import { writeAlike, writeBoard, writeForField } from "../state/board-text.js";
import { withDealt, withGoal, withPair } from "../state/edits.js";
import { patched } from "../state/patch.js";
import { puzzleOf } from "../state/puzzle.js";
import { pictureUrl } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { GOAL_NAMES, isBegun } from "../state/work.js";
import { button, byId, setValue } from "./dom.js";
import { shuffled } from "./editor.js";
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
    const { work, puzzle } = store.scene;
    const name = GOAL_NAMES.find((known) => known === select.value);
    const ownGoal = name
      ? work.setup.ownGoal
      : work.setup.ownGoal || writeForField(puzzle.finished);
    const aimed = withGoal(work, name ?? "own", ownGoal);
    // A shuffle that nobody has touched is worth less than a goal that can be reached.
    const isSpare = work.source.dealt && !isBegun(work);
    const opens = isSpare && puzzleOf(aimed.setup).obstacle?.kind === "unsolvable";
    const next = opens ? withDealt(aimed, shuffled(aimed)) : aimed;
    store.change(next, { opens }, { view: { mode: "play" } });
    if (!name) own.scrollIntoView({ block: "nearest" });
  });
  button("arrange-goal", () => enterMode(store, "arrange-goal"));
  button("open-cells", () => enterMode(store, "open-cells"));

  const isGoal = (text: string) => {
    const { obstacle } = puzzleOf({ ...store.scene.work.setup, goal: "own", ownGoal: text });
    return text.trim() !== "" && obstacle?.kind !== "unreadable";
  };
  const fill = connectTextField("goal", GOAL_HELP, isGoal, (text, merge) => {
    const { work } = store.scene;
    const alone = () => withGoal(patched(work, { source: { goalDraft: undefined } }), "own", text);
    store.change(withPair(work, work.source.boardDraft, text) ?? alone(), { merge });
  });

  store.watch((scene, before) => {
    const { puzzle, work } = scene;
    const [{ goal, ownGoal, alike }, { goalDraft }] = [work.setup, work.source];
    setValue(select, goal);
    own.hidden = goal !== "own";
    preview.picture = pictureUrl(scene) ?? null;
    if (puzzle === before?.puzzle && goalDraft === before.work.source.goalDraft) return;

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
