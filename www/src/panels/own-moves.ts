// Takes pasted moves as the person's game, which can then be replayed, reviewed or shortened.

import { readMoves } from "slidewise";
import { withGame, withReplay } from "../state/play.js";
import { isSolvedBy, type Puzzle } from "../state/puzzle.js";
import { searching } from "../state/state.js";
import type { Store } from "../state/store.js";
import { errorInWords, numberInWords } from "../words.js";
import { byId, revealTiles, setNote } from "./dom.js";

const HELP = "From the start of this board: letters, words, arrows or tiles.";

/** The page makes all of a game's moves again at each step. */
const MOST_MOVES = 100_000;

/** Connects the field for moves, and its button. */
export function connectOwnMoves(store: Store): void {
  const field = byId("own-moves", HTMLTextAreaElement);
  const explain = (mistake?: string) => {
    setNote(byId("own-moves-note", HTMLElement), HELP, mistake);
    field.setAttribute("aria-invalid", String(mistake !== undefined));
  };
  field.addEventListener("input", () => explain());
  byId("take-moves", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const { work, puzzle } = store.scene;
      const game = movesIn(field.value, puzzle);
      const rest = { view: { mode: "play" }, searching: searching() } as const;
      store.change(withReplay(withGame(work, game), "game", "", game), {}, rest);
      explain();
      revealTiles();
    } catch (error) {
      explain(errorInWords(error));
    }
  });
  store.watch(({ puzzle }, before) => puzzle.start === before?.puzzle.start || explain());
}

/** Directions may be the blank's or the tiles'. The reading that reaches the goal is the one meant. */
function movesIn(text: string, puzzle: Puzzle): string {
  const { start } = puzzle;
  const moves = readMoves(start, text);
  if (moves === "") throw new Error("there are no moves here yet");
  if (moves.length > MOST_MOVES) {
    throw new Error(`the page takes up to ${numberInWords(MOST_MOVES)} moves`);
  }
  const others = (["blank", "tile"] as const).flatMap((notation) => {
    try {
      return readMoves(start, text, notation);
    } catch {
      return [];
    }
  });
  return [moves, ...others].find((way) => isSolvedBy(puzzle, way)) ?? moves;
}
