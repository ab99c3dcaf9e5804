// Takes pasted moves as the person's game, which can then be replayed, reviewed or shortened.

import { applyMoves, isSolved, readMoves } from "slidewise";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { withReplay } from "../state/work.js";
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
      const game = movesIn(field.value, store.scene);
      const view = { mode: "play", search: undefined } as const;
      store.change({ game, ...withReplay("game", "", game) }, {}, view);
      explain();
      revealTiles();
    } catch (error) {
      explain(errorInWords(error));
    }
  });
  store.watch(({ start }, before) => start === before?.start || explain());
}

/** Directions may be the blank's or the tiles'. The reading that reaches the goal is the one meant. */
function movesIn(text: string, { start, puzzle: { rules } }: Scene): string {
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
  const solves = (way: string) => isSolved(applyMoves(start, way), undefined, rules);
  return [moves, ...others].find(solves) ?? moves;
}
