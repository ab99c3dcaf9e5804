// Small helpers for the document. Text only ever enters it as text.

import type { Board } from "slidewise";
import { writeBoard } from "../state/board-text.js";

/** The element with this id. */
export function byId<Kind extends HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`classroom.html has nothing named ${id}`);
  return found as Kind;
}

/** A new element. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Sets text if it differs, so that a live region does not repeat itself. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Greys a button out, in a way that lets it keep the focus. */
export function setDisabled(id: string, disabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(disabled));
}

/** Shows a message above the page, with a button for `action` if there is one. */
export function showNotice(text: string, action?: () => void): void {
  byId("notice").hidden = text === "";
  setText("notice-text", text);
  Object.assign(byId("reload"), { hidden: !action, onclick: action });
}

/** A small picture of a board. The tile at `moved` stands out. */
export function drawBoard(board: Board, moved?: number): HTMLElement {
  const tiles = board.tiles.map((tile, cell) =>
    make("span", { className: cell === moved ? "moved" : "" }, tile ? String(tile) : ""),
  );
  const picture = make("span", { className: "small-board" }, ...tiles);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", writeBoard(board, " ", ", "));
  picture.style.setProperty("--columns", String(board.width));
  picture.style.setProperty("--side", String(Math.max(board.width, board.height)));
  return picture;
}
