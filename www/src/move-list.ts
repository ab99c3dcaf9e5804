// The move string. Only the rows in view exist, so that thousands of moves stay smooth.

import { formatMoves, type Notation } from "slidewise";
import { byId, setValue } from "./dom.js";
import { atPosition, type State } from "./state.js";
import type { Store } from "./store.js";

/** Rows drawn above and below the first one in view. */
const SPARE_ROWS = 10;
/** The room for each character of a token, and around the token, in ems. */
const CHARACTER_EM = 0.8;
const SPACING_EM = 0.35;

const TOKEN_PATTERNS: Record<Notation, RegExp> = {
  blank: /./g,
  tile: /\D\d*/g,
  numbers: /\d+ ?/g,
};

/** One item of the move string, which in the tile notation may be a run of moves. */
interface Token {
  readonly text: string;
  /** How many moves come before it, and how many have been made after it. */
  readonly from: number;
  readonly to: number;
}

/** All the moves, in the chosen notation. */
export function movesAsText({ start, timeline, notation }: State): string {
  return formatMoves(start, timeline.moves, notation);
}

/** Connects the move string and the choice of notation. */
export function connectMoveList(store: Store): void {
  const viewport = byId("moves", HTMLElement);
  const rows = byId("move-rows", HTMLElement);
  const notation = byId("notation", HTMLSelectElement);
  let tokens: Token[] = [];
  let longest = 1;
  let drawn: { tokens: Token[]; first: number; end: number } | undefined;

  const draw = (followCurrent: boolean) => {
    const style = getComputedStyle(viewport);
    const rowHeight = Number.parseFloat(style.lineHeight);
    const tokenWidth = Number.parseFloat(style.fontSize) * (longest * CHARACTER_EM + SPACING_EM);
    const perRow = Math.max(1, Math.floor(viewport.clientWidth / tokenWidth));
    rows.style.setProperty("--per-row", String(perRow));
    rows.style.height = `${Math.ceil(tokens.length / perRow) * rowHeight}px`;

    const { position } = store.scene.timeline;
    const current = tokens.findIndex(({ to }) => to > position);
    if (followCurrent) {
      const row = Math.floor((current < 0 ? tokens.length - 1 : current) / perRow);
      scrollToShow(viewport, row * rowHeight, rowHeight);
    }

    const topRow = Math.floor(viewport.scrollTop / rowHeight);
    const firstRow = Math.max(0, topRow - SPARE_ROWS);
    const [first, end] = [firstRow * perRow, (topRow + SPARE_ROWS) * perRow];
    rows.style.paddingTop = `${firstRow * rowHeight}px`;
    if (drawn?.tokens !== tokens || drawn.first !== first || drawn.end !== end) {
      rows.replaceChildren(...tokens.slice(first, end).map(elementOf));
      drawn = { tokens, first, end };
    }
    [...rows.children].forEach((element, index) => {
      element.classList.toggle("made", current < 0 || first + index < current);
    });
    rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    rows.children[current - first]?.setAttribute("aria-current", "step");
  };

  viewport.addEventListener("scroll", () => draw(false));
  addEventListener("resize", () => draw(true));
  rows.addEventListener("click", ({ target }) => {
    const from = target instanceof Element && target.getAttribute("data-from");
    if (from) store.update(atPosition(store.scene, Number(from)));
  });
  notation.addEventListener("change", () => store.update({ notation: notation.value as Notation }));

  store.watch((scene, before) => {
    setValue(notation, scene.notation);
    const rewritten =
      scene.start !== before?.start ||
      scene.notation !== before.notation ||
      scene.timeline.moves !== before.timeline.moves;
    if (rewritten) {
      tokens = tokensOf(scene);
      longest = tokens.reduce((most, { text }) => Math.max(most, text.trim().length), 1);
    }
    if (!scene.replayable) return;
    const moved = scene.timeline.position !== before?.timeline.position;
    if (rewritten || moved || !before.replayable) draw(true);
  });
}

function tokensOf(state: State): Token[] {
  let to = 0;
  return (movesAsText(state).match(TOKEN_PATTERNS[state.notation]) ?? []).map((text) => {
    const from = to;
    to += state.notation === "tile" ? Number(text.slice(1) || 1) : 1;
    return { text, from, to };
  });
}

function elementOf({ text, from }: Token): HTMLElement {
  const element = document.createElement("span");
  element.textContent = text;
  element.setAttribute("data-from", String(from));
  return element;
}

function scrollToShow(viewport: HTMLElement, top: number, height: number): void {
  const { scrollTop, clientHeight } = viewport;
  if (top < scrollTop || top + height > scrollTop + clientHeight + 1)
    viewport.scrollTop = top - height;
}
