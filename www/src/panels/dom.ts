// Small helpers for the document. Text only ever enters it as text.

import { SlidePuzzle } from "slidewise/element";
import type { Offer } from "../state/state.js";

/** Two presses this close in time and place are one double tap. */
const DOUBLE_TAP = { ms: 500, px: 24 };

/** The element with this id, which must be of the given kind. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no ${kind.name} named ${id}`);
  return found;
}

/** The button with this id, which runs `action` when pressed unless it is disabled. */
export function button(id: string, action: () => void): HTMLButtonElement {
  const found = byId(id, HTMLButtonElement);
  found.addEventListener("click", () => {
    if (found.getAttribute("aria-disabled") !== "true") action();
  });
  return found;
}

/** Disables a button in a way that lets it keep the focus. */
export function setDisabled(target: HTMLButtonElement, disabled: boolean): void {
  target.setAttribute("aria-disabled", String(disabled));
}

/** Sets text if it differs, so that a live region does not repeat itself. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Sets a control's value if it differs, so that a caret or an open list is left alone. */
export function setValue(target: { value: string }, value: string): void {
  if (target.value !== value) target.value = value;
}

/** Fills the note under a control: with a mistake if there is one, or else with its help. */
export function setNote(note: HTMLElement, help: string, mistake?: string): void {
  setText(note, mistake ?? help);
  note.classList.toggle("mistake", mistake !== undefined);
}

/** Shows one button for each offer. Buttons are reused, so the focus stays where it is. */
export function setOffers(list: HTMLElement, offers: readonly (Offer | false | undefined)[]): void {
  const buttons = [...list.querySelectorAll("button")];
  const present = offers.filter((offer) => !!offer);
  for (const spare of buttons.slice(present.length)) spare.remove();
  present.forEach(({ label, accept }, index) => {
    const target = buttons[index] ?? list.appendChild(document.createElement("button"));
    setText(target, label);
    setDisabled(target, !accept);
    target.onclick = (event) => {
      accept?.();
      if (!target.isConnected || target.textContent !== label || target.closest("[hidden]")) {
        ignoreSecondTap(event);
      }
    };
  });
}

/** For a button that gives way to other controls, which the second half of a double tap would press unseen. */
export function ignoreSecondTap(first: MouseEvent): void {
  const ignore = (second: MouseEvent) => {
    const soon = second.timeStamp - first.timeStamp < DOUBLE_TAP.ms;
    const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    // A key's click has no `detail`.
    if (!soon || distance > DOUBLE_TAP.px || second.detail === 0) return;
    second.stopPropagation();
    second.preventDefault();
  };
  addEventListener("click", ignore, { capture: true, once: true });
}

/** Says something to a screen reader. What is said in one go is read out together. */
export function announce(text: string): void {
  const region = byId("announcer", HTMLElement);
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  queueMicrotask(() => {
    line.dataset.said = "";
  });
  for (const said of region.querySelectorAll("[data-said]")) said.remove();
}

/** The board. */
export function tiles(): SlidePuzzle {
  return byId("tiles", SlidePuzzle);
}

/** Whether an element is wholly on the screen. */
function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top > -1 && bottom < innerHeight + 1;
}

/** Shows the tiles and if they fit the first words about them, and keeps the focus in sight. */
export function revealTiles(): void {
  const shown = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((part) => part.offsetParent);
  shown("#instruction-row, #status-words")[0]?.scrollIntoView({ block: "nearest" });
  tiles().scrollIntoView({ block: "nearest" });
  const focused = document.activeElement ?? document.body;
  if (focused === document.body || focused === tiles() || isOnScreen(focused)) return;
  (shown("#forward").find(isOnScreen) ?? tiles()).focus({ preventScroll: true });
}
