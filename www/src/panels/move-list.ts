// The list of moves. Only the rows in view exist, so that thousands of moves stay smooth.

import { formatMoves, type Notation } from "slidewise";
import { isNumbered, replayOnShow, type Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { byId, setValue } from "./dom.js";
import { seek } from "./player.js";
import { elementOf, GROUP, markPlace, type Token, tokensOf } from "./tokens.js";

/** Rows drawn above and below the first one in view. */
const SPARE_ROWS = 10;
/** The room for each character of a token, and around the token, in ems. */
const CHARACTER_EM = 0.62;
const SPACING_EM = 0.6;

/** All the moves, in the chosen notation. */
export function movesAsText({ puzzle, place, settings }: Scene): string {
  return formatMoves(puzzle.start, place.followed?.moves ?? "", settings.notation);
}

/** Connects the list and the choice of notation. */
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
    const perRow = GROUP * Math.max(1, Math.floor(viewport.clientWidth / tokenWidth / GROUP));
    rows.style.setProperty("--per-row", String(perRow));
    rows.style.height = `${Math.ceil(tokens.length / perRow) * rowHeight}px`;

    const [{ made }, { playing }] = [store.scene.place, store.scene.view];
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
    markPlace(rows, (current < 0 ? tokens.length : current) - first);
  };

  viewport.addEventListener("scroll", () => draw(false));
  addEventListener("resize", () => draw(true));
  rows.addEventListener("click", ({ target }) => {
    const from = target instanceof Element && target.getAttribute("data-from");
    if (from) seek(store, Number(from));
  });
  notation.addEventListener("change", () =>
    store.set({ settings: { notation: notation.value as Notation } }),
  );

  store.watch((scene, before) => {
    const { puzzle, place, settings } = scene;
    const isShown = (one: Scene) => one.screen === "page" && Boolean(replayOnShow(one)?.moves);
    setValue(notation, settings.notation);
    byId("list", HTMLElement).hidden = !isShown(scene);
    if (!isShown(scene)) return;
    const rewritten =
      puzzle !== before?.puzzle ||
      !isShown(before) ||
      settings.notation !== before.settings.notation ||
      isNumbered(scene) !== isNumbered(before) ||
      place.followed?.moves !== before.place.followed?.moves;
    if (rewritten) {
      tokens = tokensOf(scene, settings.notation);
      longest = tokens.reduce((most, { text }) => Math.max(most, text.trim().length), 1);
    }
    if (rewritten || place.made !== before.place.made) draw(true);
  });
}

function isInView({ scrollTop, clientHeight }: HTMLElement, top: number, height: number): boolean {
  return top >= scrollTop - 1 && top + height <= scrollTop + clientHeight + 1;
}
