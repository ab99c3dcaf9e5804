// Reads the form. Its controls hold every choice, with its default and its range.

import { type Board, goalBoard, type Puzzle } from "slidewise";
import { readText, sameBoard, writeForField } from "../state/board-text.js";
import { byId } from "./dom.js";
import { type Algorithm, combine, type Heuristic, type Search } from "./searches.js";

const GOAL_NAMES = ["standard", "blank-first", "spiral"] as const;
/** It is left to `explore`, which lowers it where a large board would not fit in memory. */
const USUAL_LIMIT = 2_000_000;

/** What a view shows follows from this alone. */
export interface Choices {
  readonly view: "compare" | "watch" | "sweep";
  readonly board: Board;
  readonly searches: readonly Search[];
  /** The options of `explore` that all the searches share. */
  readonly rules: { readonly goal: Board; readonly order: string; readonly maxNodes?: number };
  readonly sweep: { readonly seed: number; readonly boards: number; readonly deepest: number };
}

export const form = byId<HTMLFormElement>("choices");

/** The control with this name, or its group of radio buttons. */
export function control(name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/** What the controls of this name hold. */
export function valuesOf<Value extends string>(name: string): Value[] {
  return new FormData(form).getAll(name) as Value[];
}

/** All the choices. It throws if one cannot be used. */
export function readChoices(): Choices {
  const { board, goal } = readPuzzle();
  const [view = "compare"] = valuesOf<Choices["view"]>("view");
  const searches =
    view === "watch"
      ? combine(valuesOf<Algorithm>("algorithm"), valuesOf<Heuristic>("heuristic"))
      : combine(valuesOf<Algorithm>("algorithms"), valuesOf<Heuristic>("heuristics"));
  // The others matter only to a new board, so the view stays while they are retyped.
  const used = view === "sweep" ? ["order", "seed", "boards", "deepest"] : ["order"];
  used.map(control).forEach(checkInput);
  const number = (name: string) => Number(control(name).value);
  const maxNodes = number("limit") === USUAL_LIMIT ? undefined : number("limit");
  const rules = { goal, order: control("order").value, maxNodes };
  const sweep = { seed: number("seed"), boards: number("boards"), deepest: number("deepest") };
  return { view, board, searches, rules, sweep };
}

/** Throws if an input's value is out of its range, which its title states unless it is a number. */
export function checkInput({ validity, labels, title, min, max }: HTMLInputElement): void {
  if (validity.valid) return;
  const name = labels?.[0]?.textContent?.trim();
  throw new Error(`“${name}” must be ${title || `a whole number from ${min} to ${max}`}`);
}

/** The start and the goal, whether or not one can reach the other. It throws if they are no puzzle. */
export function readPuzzle(): { board: Board; goal: Board } {
  const { value } = control("board");
  const goal =
    control("goal").value === "own" ? byId<HTMLTextAreaElement>("own-goal") : control("goal");
  const { parsed, mistake } = readText(value, undefined, goal.value);
  if (!parsed) throw new Error(mistake);
  checkPlain(parsed.options);
  return { board: parsed.board, goal: parsed.options.goal };
}

function checkPlain({ goal, alike, metric }: Puzzle["options"]): void {
  if (goal.open.length > 0) throw new Error("these searches need a goal with no open cells");
  if (alike.length > 0) throw new Error("these searches need tiles that are all different");
  if (metric !== "moves") throw new Error("these searches count moves, not slides");
}

/** Puts a goal in the form, by its name if it has one. */
export function setGoal(goal: Puzzle["options"]["goal"]): void {
  const isNamed = (name: (typeof GOAL_NAMES)[number]) =>
    goal.open.length === 0 && sameBoard(goalBoard(name, goal.width, goal.height), goal);
  control("goal").value = GOAL_NAMES.find(isNamed) ?? "own";
  byId<HTMLTextAreaElement>("own-goal").value = writeForField(goal);
}
