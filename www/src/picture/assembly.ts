// The picture as it was put together, for a person to check and to correct.

import { isSolvable } from "slidewise";
import { SlidePuzzle } from "slidewise/element";
import { button, byId, setDisabled, setNote } from "../panels/dom.js";
import { writeBoard } from "../state/board-text.js";
import { cutOut } from "./cut.js";
import { inOrder, type Pieces, puzzleOfPieces, withBlank, withExchange } from "./pieces.js";

const HOW = "Tap two pieces to exchange them.";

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
    else if (other !== undefined && other !== cell) correct(withExchange(pieces, cell, other));
    else draw();
  });

  function draw(): void {
    board.hidden = !pieces;
    setDisabled(point, !pieces);
    point.setAttribute("aria-pressed", `${pointing}`);
    if (!pieces) {
      setNote(note, "");
      return;
    }
    const cut = asCut(pieces);
    const tileIn = (cell: number) => cut.tiles[cell] ?? 0;
    board.board = writeBoard({ ...cut, tiles: pieces.cellAt.map(tileIn) });
    board.goal = writeBoard(cut);
    const doubts = isGuesswork(pieces) ? [] : pieces.doubtful;
    board.marked = (picked === undefined ? doubts : [picked]).map(tileIn);
    board.classList.toggle("doubted", picked === undefined && doubts.length > 0);
    if (pointing) setNote(note, "Tap the piece that is really the blank.");
    else if (picked !== undefined) setNote(note, "Now tap the piece to exchange it with.");
    else setNote(note, `If it looks right, press Solve. ${HOW}`, warning(pieces));
  }

  return async (next: Pieces | undefined, screenshot: HTMLImageElement): Promise<void> => {
    if (next === pieces) return;
    const isRecut = next?.cells !== pieces?.cells;
    [pieces, picked, pointing] = [next, undefined, false];
    if (next && isRecut) {
      board.hidden = true;
      const sheet = await cutOut(screenshot, next, [...next.cells.keys()]);
      if (next.cells !== pieces?.cells) return;
      if (board.picture) URL.revokeObjectURL(board.picture);
      board.picture = URL.createObjectURL(sheet);
    }
    draw();
  };
}

/** The board's picture is the screenshot's cells as they lie, so that is its goal. */
function asCut({ width, height, blank }: Pieces) {
  return inOrder(width, height, blank);
}

function isGuesswork({ doubtful, cells, corrected }: Pieces): boolean {
  return doubtful.length > (corrected ? 0.3 : 0.6) * cells.length;
}

/** What is amiss with the pieces, if anything. */
export function warning(pieces: Pieces): string | undefined {
  const { start, goal, alike } = puzzleOfPieces(pieces);
  const { doubtful, corrected } = pieces;
  if (isGuesswork(pieces) && !corrected)
    return `This is only a guess: add the finished picture, or put it right by hand. ${HOW}`;
  if (!isSolvable(start, goal, { alike }))
    return `No slides lead to this picture, so a piece is probably out of place. ${HOW}`;
  if (doubtful.length === 0 || isGuesswork(pieces)) return undefined;
  return `Check the marked ${doubtful.length === 1 ? "piece" : "pieces"}. ${HOW}`;
}
