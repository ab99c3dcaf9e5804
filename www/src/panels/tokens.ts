// The replay as a list of short items, one for each step.

import { formatMoves, type Notation } from "slidewise";
import { stepsIn } from "../state/moves.js";
import { isNumbered, type Scene } from "../state/scene.js";

/** Items come in groups of this many, as `panel.css` draws them, so that a reader keeps their place. */
export const GROUP = 4;

/** Where the tile goes, for each move of the blank. */
const ARROWS: Record<string, string> = { u: "↓", d: "↑", l: "→", r: "←" };

/** One item. It is a run of moves if slides are counted, and also in the tile notation. */
export interface Token {
  readonly text: string;
  /** How many moves come before it, and how many have been made after it. */
  readonly from: number;
  readonly to: number;
}

/** The items of the replay. A slide names the tile to push, and a tile with no number is an arrow. */
export function tokensOf(scene: Scene, notation: Notation): Token[] {
  const { start, rules } = scene.puzzle;
  const moves = scene.place.followed?.moves ?? "";
  const written = formatMoves(start, moves, notation).match(/[A-Z]\d*|\d+ ?/g) ?? [];
  const numbered = isNumbered(scene);
  let to = 0;
  return stepsIn(moves, notation === "tile" ? "slides" : rules.metric).map((step, index) => {
    const from = to;
    to += step.length;
    const arrow = `${ARROWS[step.charAt(0)]}${step.length > 1 ? step.length : ""}`;
    const texts = {
      blank: step,
      tile: written[index],
      numbers: numbered ? written[to - 1] : arrow,
    };
    return { text: texts[notation] ?? "", from, to };
  });
}

/** An item to put in a list. */
export function elementOf({ text, from }: Token): HTMLElement {
  const element = document.createElement("span");
  element.textContent = text;
  element.setAttribute("data-from", String(from));
  return element;
}

/** Marks the item of a list that is next, and those that are made. */
export function markPlace(list: HTMLElement, next: number): void {
  [...list.children].forEach((element, index) => {
    element.classList.toggle("made", index < next);
    if (index === next) element.setAttribute("aria-current", "step");
    else element.removeAttribute("aria-current");
  });
}
