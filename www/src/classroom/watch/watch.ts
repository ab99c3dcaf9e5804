// Watch: steps or plays through one search, with its tree, its frontier and a sentence.

import { writeBoard } from "../../state/board-text.js";
import { sizeInWords } from "../../words.js";
import { type Choices, control } from "../choices.js";
import { byId, make, setDisabled, setText } from "../dom.js";
import { isDeepening, nameOf, type Search } from "../searches.js";
import { sentenceOf } from "./sentence.js";
import { pathTo, type Step, stepsOf } from "./steps.js";
import { drawNode, drawTree } from "./tree.js";

/** The tiles of a larger board could not be read in the tree. */
const LONGEST_SIDE = 5;
/** The list beside the tree shows so many nodes, and counts the rest. */
const MOST_LISTED = 24;

const scrubber = byId<HTMLInputElement>("scrubber");

/** Works out the steps, and hands them to the player. */
export async function watch({ board, searches, rules }: Choices, signal: AbortSignal) {
  if (Math.max(board.width, board.height) > LONGEST_SIDE) {
    throw new Error(
      `this is ${sizeInWords(board)}, and Watch draws sides of up to ${LONGEST_SIDE}`,
    );
  }
  const search = searches[0] as Search;
  byId("watch").classList.add("working");
  const steps = await stepsOf(board, { ...rules, ...search, signal });
  signal.throwIfAborted();
  byId("watch").classList.remove("working");
  connectPlayer(steps.length - 1, (now) => drawStep(search, steps, now), signal);
}

function connectPlayer(last: number, draw: (now: number) => void, signal: AbortSignal): void {
  let now = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const go = (step: number, isPlaying = false) => {
    now = Math.max(0, Math.min(step, last));
    const goesOn = isPlaying && now < last;
    clearTimeout(timer);
    timer = goesOn
      ? setTimeout(go, 1000 / Number(control("speed").value), now + 1, true)
      : undefined;
    byId("play").setAttribute("aria-label", goesOn ? "Pause" : "Play");
    // A screen reader could not keep up with play.
    byId("narration").setAttribute("aria-live", goesOn ? "off" : "polite");
    Object.assign(scrubber, { max: last, value: now });
    for (const id of ["rewind", "back"]) setDisabled(id, now === 0);
    for (const id of ["forward", "finish"]) setDisabled(id, now === last);
    draw(now);
  };
  const actions = {
    rewind: () => go(0),
    back: () => go(now - 1),
    play: () => (timer ? go(now) : go(now === last ? 0 : now + 1, true)),
    forward: () => go(now + 1),
    finish: () => go(last),
  };
  for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener("click", action, { signal });
  // The scrubber and the list of speeds have their own use for arrows.
  const stepByKey = ({ key, target, altKey }: KeyboardEvent) => {
    if (altKey || !(target instanceof HTMLButtonElement)) return;
    if (key === "ArrowLeft") actions.back();
    if (key === "ArrowRight") actions.forward();
  };
  byId("player").addEventListener("keydown", stepByKey, { signal });
  scrubber.addEventListener("input", () => go(scrubber.valueAsNumber), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  go(0);
}

function drawStep(search: Search, steps: Step[], now: number): void {
  const { algorithm } = search;
  const step = steps[now] as Step;
  const { node, outcome, frontier, expanded, generated } = step;
  setText("count", `${nameOf(search)}: step ${now} of ${steps.length - 1}`);
  setText("sentence", sentenceOf(algorithm, step, now, steps[now - 1]));
  setText("spoken-board", `Its tiles are ${writeBoard(node.board, " ", ", ")}.`);
  const waiting = isDeepening(algorithm) ? "" : ` · ${frontier.length} waiting`;
  setText("tally", `${expanded} expanded · ${generated} generated${waiting}`);

  const showsPath = outcome === "goal" || isDeepening(algorithm);
  const nodes = showsPath ? pathTo(node) : frontier;
  const items = nodes.slice(0, MOST_LISTED).map((one) => make("li", {}, drawNode(algorithm, one)));
  if (nodes.length > MOST_LISTED)
    items.push(make("li", {}, `and ${nodes.length - MOST_LISTED} more`));
  const title = outcome === "goal" ? "The answer" : "Path in memory";
  setText("list-title", showsPath ? title : "Frontier, in order");
  byId("list").className = showsPath ? "on-path" : "waiting";
  byId("list").replaceChildren(...items);
  drawTree(algorithm, step, now);
}
