// The classroom's entry: follows the form and the address, and runs one view at a time.

import { isSolvable } from "slidewise";
import { keepOffline } from "../offline/index.js";
import { errorInWords } from "../words.js";
import { readLink, writeLink } from "./address.js";
import { type Choices, control, form, readChoices } from "./choices.js";
import { compare } from "./compare.js";
import { byId, setText, showNotice } from "./dom.js";
import { connectPuzzle, showPuzzle } from "./puzzle.js";
import { type Algorithm, isInformed, withNames } from "./searches.js";
import { sweep } from "./sweep.js";
import { watch } from "./watch/watch.js";

/** A view draws what follows from the choices, and leaves the page alone once `signal` is aborted. */
const VIEWS = { compare, watch, sweep };

const UNSOLVABLE = `No moves lead from this board to the goal. Moves keep a parity of the tiles’ order, so half of all
  boards are out of reach, and a search could only fail. Press New board, exchange any two numbered tiles, or choose
  another goal.`;

let running = { question: "", controller: new AbortController() };
/** The field that made the newest entry of the history. More typing there replaces that entry. */
let typingIn: EventTarget | null = null;

// Before a control is heard, so that what it says is not taken back.
form.addEventListener("input", () => setText("deal-note", ""), { capture: true });
form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  // The scrubber is no choice.
  if (target !== byId("scrubber")) edit(target);
};
form.addEventListener("focusout", () => {
  typingIn = null;
});
byId("dismiss").onclick = () => showNotice("");
byId<HTMLDetailsElement>("setup").open = matchMedia("(min-width: 60rem)").matches;
connectPuzzle(() => edit(null));
addEventListener("hashchange", openAddress);
openAddress();
keepOffline((take) => showNotice("A new version is ready.", take));

function openAddress(): void {
  typingIn = null;
  showNotice(readLink(location.hash));
  update();
}

function edit(target: EventTarget | null): void {
  const choices = update();
  if (!choices || writeLink(choices) === location.hash) return;
  history[target && target === typingIn ? "replaceState" : "pushState"](
    null,
    "",
    writeLink(choices),
  );
  const isField = target instanceof HTMLElement && target.matches(":read-write");
  typingIn = isField ? target : null;
}

/** Brings the page into line with the form. It gives the choices, if they can be read. */
function update(): Choices | undefined {
  showControls();
  let choices: Choices | undefined;
  try {
    choices = readChoices();
    showPuzzle(choices.board, choices.rules.goal);
    run(choices);
  } catch (error) {
    refuse(errorInWords(error));
  }
  byId("pictures").classList.toggle("stale", !choices);
  return choices;
}

function showControls(): void {
  const view = control("view").value;
  for (const part of form.querySelectorAll<HTMLElement>("[data-views]")) {
    part.hidden = !part.dataset.views?.includes(view);
  }
  byId("own-goal").hidden = control("goal").value !== "own";
  byId("heuristic").hidden = !isInformed(control("algorithm").value as Algorithm);
  // A mistake in a hidden field could not be mended.
  for (const input of form.querySelectorAll<HTMLInputElement>("[hidden] input:invalid")) {
    input.value = input.defaultValue;
  }
}

function run(choices: Choices): void {
  const { view, board, searches, rules } = choices;
  if (searches.length === 0)
    throw new Error("choose an algorithm, and a heuristic if it needs one");
  if (view !== "sweep" && !isSolvable(board, rules.goal)) throw new Error(UNSOLVABLE);
  const question = JSON.stringify([
    view,
    searches,
    rules,
    view === "sweep" ? choices.sweep : board,
  ]);
  if (question === running.question) return;
  const { signal } = begin(question, "");
  const explain = (error: unknown) => refuse(errorInWords(withNames(error)));
  VIEWS[view](choices, signal).catch((error) => signal.aborted || explain(error));
}

function refuse(problem: string): void {
  begin("", problem);
}

/** Ends the work in hand, and shows either a problem or the view. */
function begin(question: string, problem: string): AbortController {
  running.controller.abort();
  running = { question, controller: new AbortController() };
  setText("problem", problem);
  byId("views").hidden = problem !== "";
  return running.controller;
}
