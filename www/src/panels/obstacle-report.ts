// Why the goal cannot be reached, with one next step. The other ways out are folded away.

import { exchanged, withGoal, withStart } from "../state/edits.js";
import { type Obstacle, puzzleOf } from "../state/puzzle.js";
import { isNumbered } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { GOAL_NAMES } from "../state/work.js";
import { sizeInWords } from "../words.js";
import { deal } from "./editor.js";
import { offer, type Report } from "./offers.js";
import { enterMode } from "./tools.js";

/** It stays while the copy is checked. Any exchange makes a board solvable, so there is no verdict. */
export const COPY_ADVICE: Report = {
  title: "Check the copy",
  detail:
    "Compare each tile with your puzzle. Any two may be in each other's places, above all two that look alike.",
};

/** A goal that cannot be read is reported at its field. */
export function obstacleReport(store: Store, obstacle: Obstacle): Report | undefined {
  const { work } = store.scene;
  const { start, goal } = work.setup;
  if (obstacle.kind === "unreadable") return undefined;
  if (obstacle.kind === "size") {
    return {
      title: "The goal does not fit",
      detail: `The board is ${sizeInWords(start)} and your goal is ${sizeInWords(obstacle.goal)}.`,
      offers: [offer(store, "Use the standard goal", withGoal(work, "standard"))],
      tone: "blocked",
    };
  }
  const goals = GOAL_NAMES.map((name) => {
    const aimed = withGoal(work, name);
    return !puzzleOf(aimed.setup).obstacle && offer(store, `Use the ${name} goal`, aimed);
  });
  const check = { label: "Check the copy", accept: () => enterMode(store, "arrange-start", true) };
  const shuffle = { label: "Shuffle for this goal", accept: () => deal(store) };
  const pair = isNumbered(store.scene) ? obstacle.swap.join(" and ") : "two tiles";
  const practice = withStart(work, exchanged(start, ...obstacle.swap));
  const { dealt } = work.source;
  const cause = `No moves lead to ${goal === "own" ? "your" : `the ${goal}`} goal.`;
  return {
    title: "This board is unsolvable",
    detail: dealt ? cause : `${cause} Most often, two tiles were mixed up in copying.`,
    offers: [dealt ? shuffle : check],
    others: [
      { label: "Mark look-alike tiles", accept: () => enterMode(store, "mark-alike") },
      ...goals,
      !dealt && shuffle,
      offer(store, `Make a practice board: exchange ${pair}`, practice),
    ],
    tone: "blocked",
  };
}
