// The puzzle's controls: the pictures of the start and the goal, and new boards.

import { type Board, type GoalInput, shuffle } from "slidewise";
import { readText, sameBoard, writeForField } from "../state/board-text.js";
import { errorInWords, sizeInWords } from "../words.js";
import { writePuzzle } from "./address.js";
import { checkInput, control, setGoal } from "./choices.js";
import { byId, drawBoard, setText } from "./dom.js";

const size = byId<HTMLSelectElement>("size");
const ownGoal = byId<HTMLTextAreaElement>("own-goal");

/** The last puzzle that could be read. */
let shown: { board: Board; goal: Board } | undefined;

/** Draws a puzzle, and points the link to the first page at it. */
export function showPuzzle(board: Board, goal: Board): void {
  shown = { board, goal };
  byId("start-picture").replaceChildren(drawBoard(board));
  byId("goal-picture").replaceChildren(drawBoard(goal));
  byId<HTMLAnchorElement>("solver").href = `index.html${writePuzzle(board, goal)}`;
  if (control("goal").value !== "own") ownGoal.value = writeForField(goal);
  const value = `${board.width},${board.height}`;
  Object.assign(byId("other-size"), { value, text: sizeInWords(board) });
  size.value = value;
}

/** Connects the controls. They change the form before it hears of their events, or call `update`. */
export function connectPuzzle(update: () => void): void {
  control("board").oninput = () => {
    // A link or a text may name its goal.
    const { value } = control("board");
    const goal = /goal/i.test(value) && readText(value).parsed?.options.goal;
    if (goal) setGoal(goal);
  };
  size.oninput = () => {
    if (control("goal").value === "own") control("goal").value = "standard";
    deal();
  };
  byId("deal").onclick = () => {
    deal();
    update();
  };
  control("depth").onkeydown = ({ key }) => {
    if (key === "Enter") byId("deal").click();
  };
}

/** Takes the board that the seed gives. If that is on show already, it goes on to the next seed. */
function deal(): void {
  const [width = 0, height] = size.value.split(",").map(Number);
  const [depth, seed] = [control("depth"), control("seed")];
  const goal: GoalInput = control("goal").value === "own" ? ownGoal.value : control("goal").value;
  // A sweep uses only the board's size. It hides Depth, which must then not stand in the way.
  const most = control("view").value === "sweep" ? Number(depth.defaultValue) : Infinity;
  const distance = Math.min(depth.valueAsNumber, most);
  const next = () => shuffle({ width, height, goal, distance, seed: seed.valueAsNumber });
  setText("deal-note", "");
  try {
    [depth, seed].forEach(checkInput);
    if (shown && sameBoard(next(), shown.board)) seed.stepUp();
    control("board").value = writeForField(next());
  } catch (error) {
    setText("deal-note", errorInWords(error));
  }
}
