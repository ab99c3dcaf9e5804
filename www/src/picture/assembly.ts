// The numbers as they were read, or the picture as it was put together, to check and to correct.

import { isSolvable } from "slidewise";
import { SlidePuzzle } from "slidewise/element";
import { button, byId, setNote, setText } from "../panels/dom.js";
import { writeBoard } from "../state/board-text.js";
import { cutOut } from "./cut.js";
import {
  inOrder,
  isGuesswork,
  type Pieces,
  puzzleOfPieces,
  withBlank,
  withExchange,
} from "./pieces.js";

const HOW = "Tap two to exchange them.";

/** Connects the pieces, and gives the way to draw them. `correct` gets each correction. */
export function connectAssembly(correct: (pieces: Pieces) => void) {
  const board = byId("pieces", SlidePuzzle);
  const note = byId("pieces-note", HTMLElement);
  let pieces: Pieces | undefined;
  let picked: number | undefined;
  let pointing = false;

  const point = button("point-blank", () => {
    [pointing, picked] = [!pointing, undefined];
    draw();
  });

  board.addEventListener("pick", ({ detail: { tile, onto } }) => {
    if (!pieces) return;
    const { tiles } = asCut(pieces);
    const cell = tiles.indexOf(tile);
    const other = onto === undefined ? picked : tiles.indexOf(onto);
    const wasPointing = pointing;
    [pointing, picked] = [false, wasPointing || other !== undefined ? undefined : cell];
    if (wasPointing) correct(withBlank(pieces, cell));
    else if (other === undefined || other === cell) draw();
    else if (pieces.kind === "numbers" && [cell, other].includes(pieces.blank)) {
      correct(withBlank(pieces, cell === pieces.blank ? other : cell));
    } else correct(withExchange(pieces, cell, other));
  });

  function draw(): void {
    board.hidden = !pieces;
    if (!pieces) {
      setNote(note, "");
      return;
    }
    const isNumbers = pieces.kind === "numbers";
    setText(byId("assembly-title", HTMLElement), isNumbers ? "As read" : "Put together");
    point.hidden = isNumbers;
    point.setAttribute("aria-pressed", `${pointing}`);
    const cut = asCut(pieces);
    const tileIn = (cell: number) => cut.tiles[cell] ?? 0;
    const shown = isNumbers ? [...pieces.cells.keys()] : pieces.cellAt;
    board.board = writeBoard({ ...cut, tiles: shown.map(tileIn) });
    board.goal = isNumbers ? null : writeBoard(cut);
    board.marked = picked === undefined ? [] : [tileIn(picked)];
    board.doubtful = isGuesswork(pieces) ? [] : pieces.doubtful.map((cell) => shown.indexOf(cell));
    if (pointing) setNote(note, "Tap the piece that is really the blank.");
    else if (picked !== undefined) setNote(note, "Now tap the one to exchange it with.");
    else setNote(note, `If it looks right, press Solve. ${HOW}`, warning(pieces));
  }

  return async (next: Pieces | undefined, screenshot: HTMLImageElement): Promise<void> => {
    if (next === pieces) return;
    const isRecut = next?.cells !== pieces?.cells;
    [pieces, picked, pointing] = [next, undefined, false];
    if (next && isRecut) {
      board.hidden = true;
      const sheet =
        next.kind === "picture" && (await cutOut(screenshot, next, [...next.cells.keys()]));
      if (next.cells !== pieces?.cells) return;
      if (board.picture) URL.revokeObjectURL(board.picture);
      board.picture = sheet ? URL.createObjectURL(sheet) : null;
    }
    draw();
  };
}

/** The tile that stands for each cell. A picture is the screenshot's cells as they lie. */
function asCut(pieces: Pieces) {
  const { kind, width, height, blank } = pieces;
  return kind === "numbers" ? puzzleOfPieces(pieces).start : inOrder(width, height, blank);
}

/** What is amiss with the pieces, if anything. */
function warning(pieces: Pieces): string | undefined {
  const { start, goal, alike } = puzzleOfPieces(pieces);
  const { kind, doubtful, corrected } = pieces;
  if (isGuesswork(pieces) && !corrected)
    return `This is only a guess: add the finished picture, or put it right by hand. ${HOW}`;
  if (kind === "picture" && !isSolvable(start, goal, { alike }))
    return `No slides lead to this picture, so a piece is probably out of place. ${HOW}`;
  if (doubtful.length === 0 || isGuesswork(pieces)) return undefined;
  return `Check what is marked. ${HOW}`;
}
