// The address, `#board=2,3,4/1,5,0/7,6,8&goal=standard&view=watch`, to and from the form.
// A field is named as its controls are, and is left out at its default: so no default may change.

import { type Board, parseGoal } from "slidewise";
import { readText, writeBoard, writeForField } from "../state/board-text.js";
import { errorInWords } from "../words.js";
import {
  type Choices,
  checkInput,
  control,
  form,
  readPuzzle,
  setGoal,
  valuesOf,
} from "./choices.js";

/** The fields beside the puzzle's own, each with its default. */
const DEFAULTS = new Map(
  [...new FormData(form).keys()]
    .filter((name) => name !== "board" && name !== "goal")
    .map((name) => [name, valuesOf(name).join()]),
);

/** The part of a link that the first page reads too. */
export function writePuzzle(board: Board, goal: Board): string {
  const { value } = control("goal");
  return `#board=${writeBoard(board)}&goal=${value === "own" ? writeBoard(goal) : value}`;
}

/** The part of the address from `#` on. */
export function writeLink({ board, rules }: Choices): string {
  const changed = [...DEFAULTS].filter(
    ([name, usual]) => valuesOf(name).join() !== usual && control(name).validity?.valid !== false,
  );
  const fields = changed.map(([name]) => `&${name}=${valuesOf(name)}`);
  return writePuzzle(board, rules.goal) + fields.join("");
}

/** Fills the form from the sound part of a link, and says what it left out. */
export function readLink(hash: string): string {
  const fields = new URLSearchParams(hash.slice(1));
  const notes: string[] = [];
  const use = (name: string, set: (value: string) => void, undo = () => {}) => {
    const value = fields.get(name);
    try {
      if (value !== null) set(value);
    } catch (error) {
      undo();
      notes.push(`The link’s “${name}” was left out. ${errorInWords(error)}`);
    }
  };
  form.reset();
  use("board", setBoard, () => form.reset());
  use("goal", setLinkedGoal, () => Object.assign(control("goal"), { value: "standard" }));
  for (const [name, usual] of DEFAULTS) {
    use(
      name,
      (value) => setField(name, value),
      () => setField(name, usual),
    );
  }
  for (const name of ["metric", "alike"]) use(name, refuseRule);
  return notes.join(" ");
}

function setBoard(text: string): void {
  const { parsed, mistake } = readText(text);
  if (!parsed) throw new Error(mistake);
  control("board").value = writeForField(parsed.board);
}

function setLinkedGoal(text: string): void {
  setGoal(parseGoal(control("board").value, text || "standard"));
  readPuzzle();
}

function refuseRule(value: string): void {
  if (value && value !== "moves") throw new Error("these searches play by the plain rules");
}

function setField(name: string, value: string): void {
  const boxes = [...form.querySelectorAll<HTMLInputElement>(`[name=${name}]`)];
  const [first] = boxes;
  if (first && boxes.length === 1) first.value = value;
  else for (const box of boxes) box.checked = value.split(",").includes(box.value);
  if (first instanceof HTMLInputElement) checkInput(first);
  const unknown = value.split(",").find((part) => !valuesOf(name).includes(part));
  const isEmptyList = value === "" && first?.type === "checkbox";
  if (unknown !== undefined && !isEmptyList) throw new Error(`“${unknown}” is not on offer`);
}
