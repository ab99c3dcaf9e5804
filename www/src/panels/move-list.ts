// The move string. Only the rows in view exist, so that thousands of moves stay smooth.

import { formatMoves, type Notation } from "slidewise";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { byId, setValue } from "./dom.js";
import { seek } from "./player.js";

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
export function movesAsText({ start, followed, notation }: Scene): string {
  return formatMoves(start, followed?.moves ?? "", notation);
}

/** Connects the move string and the choice of notation. */
export function connectMoveList(store: Store): void {
  const viewport = byId("moves", HTMLElement);
  const rows = byId("move-rows", HTMLElement);
  const notation = byId("notation", HTMLSelectElement);
  let tokens: Token[] = [];
  let longest = 1;
  let drawn: { tokens: Token[]; first: number; end: number } | undefined;

  let currentRow = 0;

  const draw = (followCurrent: boolean) => {
    const style = getComputedStyle(viewport);
    const rowHeight = Number.parseFloat(style.lineHeight);
    const tokenWidth = Number.parseFloat(style.fontSize) * (longest * CHARACTER_EM + SPACING_EM);
    const perRow = Math.max(1, Math.floor(viewport.clientWidth / tokenWidth));
    rows.style.setProperty("--per-row", String(perRow));
    rows.style.height = `${Math.ceil(tokens.length / perRow) * rowHeight}px`;

    const { made, playing } = store.scene;
    const current = tokens.findIndex(({ to }) => to > made.length);
    if (followCurrent) {
      const scrolledAway = playing && !isInView(viewport, currentRow * rowHeight, rowHeight);
      currentRow = Math.floor((current < 0 ? tokens.length - 1 : current) / perRow);
      const top = currentRow * rowHeight;
      if (!scrolledAway && !isInView(viewport, top, rowHeight))
        viewport.scrollTop = top - rowHeight;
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
    if (from) seek(store, Number(from));
  });
  notation.addEventListener("change", () => store.set({ notation: notation.value as Notation }));

  store.watch((scene, before) => {
    setValue(notation, scene.notation);
    const rewritten =
      scene.start !== before?.start ||
      scene.notation !== before.notation ||
      scene.followed?.moves !== before.followed?.moves;
    if (rewritten) {
      tokens = tokensOf(scene);
      longest = tokens.reduce((most, { text }) => Math.max(most, text.trim().length), 1);
    }
    if (!scene.replayable) return;
    if (rewritten || scene.made !== before.made || !before.replayable) draw(true);
  });
}

function tokensOf(scene: Scene): Token[] {
  let to = 0;
  return (movesAsText(scene).match(TOKEN_PATTERNS[scene.notation]) ?? []).map((text) => {
    const from = to;
    to += scene.notation === "tile" ? Number(text.slice(1) || 1) : 1;
    return { text, from, to };
  });
}

function elementOf({ text, from }: Token): HTMLElement {
  const element = document.createElement("span");
  element.textContent = text;
  element.setAttribute("data-from", String(from));
  return element;
}

function isInView({ scrollTop, clientHeight }: HTMLElement, top: number, height: number): boolean {
  return top >= scrollTop - 1 && top + height <= scrollTop + clientHeight + 1;
}
