// The ways to get a new board: typing it, choosing a size, and shuffling.

import { type Board, shuffle } from "slidewise";
import { keepInHistory } from "./address.js";
import { readBoard, SIDES, type Size, sameBoard, sameSize, writeForField } from "./board-text.js";
import { announce, button, byId, revealTiles, setNote, setOffers, setValue } from "./dom.js";
import { AT_REST, atPosition, withGoal, withStart } from "./state.js";
import type { Store } from "./store.js";
import { connectTextField } from "./text-field.js";
import { errorInWords, sizeInWords } from "./words.js";

const BOARD_HELP = "Type or paste the tiles, with 0 or x for the blank.";
const DISTANCE_HELP = "The best answer will take exactly this many moves.";

/** Connects the Board field, the size, Shuffle and Scramble. */
export function connectEditor(store: Store): void {
  connectBoardField(store);
  connectSize(store);
  connectDistance(store);
  button("shuffle", () => deal(store, store.scene.start));
}

function connectBoardField(store: Store): void {
  const readings = byId("readings", HTMLElement);
  // The start of a list can be a smaller board, which must not cost the size that was chosen.
  let sizeBeforeTyping: Size = store.scene.start;
  const fill = connectTextField("board", BOARD_HELP, (text) => {
    const reading = readBoard(text, store.scene.start);
    const board =
      reading.board ?? reading.candidates.find((found) => sameSize(found, sizeBeforeTyping));
    if (board) acceptTyped(store, board, text);
    else store.update({ ...AT_REST, boardDraft: text });
  });

  store.watch(({ start, boardDraft, boardReading }) => {
    if (boardDraft === undefined) sizeBeforeTyping = start;
    fill({ draft: boardDraft, written: writeForField(start), mistake: boardReading?.mistake });
    const offers = boardReading?.candidates?.map((board) => ({
      label: `Read as ${sizeInWords(board)}`,
      accept: () => acceptTyped(store, board, boardDraft),
    }));
    setOffers(readings, offers ?? []);
  });
}

function acceptTyped(store: Store, board: Board, boardDraft: string | undefined): void {
  const { scene } = store;
  const change = sameBoard(board, scene.start) ? atPosition(scene, 0) : withStart(board);
  const mode = scene.mode === "arrange-goal" ? "play" : scene.mode;
  store.update({ ...change, boardDraft, mode });
}

function connectSize(store: Store): void {
  const width = byId("width", HTMLSelectElement);
  const height = byId("height", HTMLSelectElement);
  for (const select of [width, height]) {
    select.append(...SIDES.map((side) => new Option(String(side))));
    select.addEventListener("change", () => {
      const { start, boardReading, boardDraft } = store.scene;
      // Most puzzles are square, so a square stays one until its height is chosen.
      const square = select === width && start.width === start.height;
      const size = { width: Number(width.value), height: Number((square ? width : height).value) };
      // A typed list that lacks only its width takes it from here, rather than being replaced.
      const typed = boardReading?.candidates?.find((board) =>
        select === width ? board.width === size.width : board.height === size.height,
      );
      if (typed) acceptTyped(store, typed, boardDraft);
      else deal(store, size);
    });
  }
  store.watch(({ start }) => {
    setValue(width, String(start.width));
    setValue(height, String(start.height));
  });
}

function connectDistance(store: Store): void {
  const field = byId("distance", HTMLInputElement);
  const note = byId("distance-note", HTMLElement);
  const explain = (mistake?: string) => {
    setNote(note, DISTANCE_HELP, mistake);
    field.setAttribute("aria-invalid", String(mistake !== undefined));
  };

  field.addEventListener("input", () => store.update({ distance: field.value }));
  byId("scramble", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const distance = field.valueAsNumber;
    if (!Number.isInteger(distance) || distance < 1) {
      explain("Give a whole number of moves, 1 or more.");
      return;
    }
    try {
      deal(store, store.scene.start, { distance });
      revealTiles();
    } catch (error) {
      explain(errorInWords(error));
    }
  });

  store.watch(({ distance, start }, before) => {
    setValue(field, distance);
    if (distance !== before?.distance || start !== before.start) explain();
  });
}

/** Replaces the board with a shuffled one. The user's own goal gives way if it does not fit. */
function deal(store: Store, size: Size, options: { distance?: number } = {}): void {
  const { goal } = store.scene;
  const fits = typeof goal === "string" || sameSize(goal, size);
  const { width, height } = size;
  const board = shuffle({ width, height, goal: fits ? goal : "standard", ...options });
  keepInHistory(store.state);
  announce(`Shuffled, ${width} by ${height}.${fits ? "" : " The goal is now the standard one."}`);
  store.update({ ...(fits ? {} : withGoal("standard")), ...withStart(board), mode: "play" });
}
