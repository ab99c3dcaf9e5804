// The ways to get a new board: typing it, choosing a size, and shuffling.

import { type Board, isSolved, shuffle } from "slidewise";
import {
  readText,
  SIDES,
  type Size,
  sameBoard,
  sameSize,
  writeForField,
} from "../state/board-text.js";
import { withBoard, withoutOrigin, withPair, withPuzzle, withShuffled } from "../state/edits.js";
import { puzzleOf } from "../state/puzzle.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { sizeInWords } from "../words.js";
import { announce, button, byId, setOffers, setValue } from "./dom.js";
import { connectTextField } from "./text-field.js";

const BOARD_HELP = "Type or paste the tiles, with 0 or x for the blank.";

/** A link stands for the standard goal and rules where it names none. A bare board does not. */
const SHARE_LINK = /[#?&;]board=/;

/** A goal that is nearly all open cells is met by many boards, or by all. */
const MOST_SHUFFLES = 20;

/** Connects the Board field, the size and Shuffle. */
export function connectEditor(store: Store): void {
  connectBoardField(store);
  connectSize(store);
  button("shuffle", () => deal(store, shuffled(store.scene, store.scene.start)));
}

/** Replaces the puzzle with a shuffled board. */
export function deal(store: Store, board: Board): void {
  announce(`Shuffled, ${board.width} by ${board.height}.`);
  store.change(withShuffled(store.scene, board), { opens: true }, { mode: "play" });
}

/** Puts text in place of all that the Board field holds. */
export function pasteBoard(text: string): void {
  const field = byId("board-text", HTMLTextAreaElement);
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  field.focus();
}

function connectBoardField(store: Store): void {
  const readings = byId("readings", HTMLElement);
  // The start of a list can be a smaller board, which must not cost the size that was chosen.
  let sizeBeforeTyping: Size = store.scene.start;
  const fill = connectTextField("board", BOARD_HELP, (text, merge) => {
    const { scene } = store;
    const { parsed, candidates } = readText(text, scene.start);
    const ownGoal = scene.goal === "own" ? (scene.goalDraft ?? scene.ownGoal) : undefined;
    const said = parsed ? withPuzzle(parsed) : ownGoal && withPair(scene, text, ownGoal);
    if (said && (said.goal !== "standard" || SHARE_LINK.test(text))) {
      const edit = { ...withoutOrigin(scene), ...said, boardDraft: text };
      store.change(edit, { opens: true, merge }, { mode: "play" });
      return;
    }
    const board = parsed?.board ?? candidates?.find((found) => sameSize(found, sizeBeforeTyping));
    acceptTyped(store, board, text, merge);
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

/** Text that gives no other board leaves the game as it is. */
function acceptTyped(store: Store, board?: Board, boardDraft?: string, merge?: string): void {
  const { scene } = store;
  const opens = board !== undefined && !sameBoard(board, scene.start);
  const mode = scene.mode === "arrange-start" ? scene.mode : "play";
  const edit = opens ? withBoard(scene, board) : board && { goalDraft: undefined };
  store.change({ ...edit, boardDraft }, { opens, merge }, { mode });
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
      else deal(store, shuffled(store.scene, size));
    });
  }
  store.watch(({ start }) => {
    setValue(width, String(start.width));
    setValue(height, String(start.height));
  });
}

/** A random board that can reach the goal, or the standard one if the own goal does not fit. */
function shuffled(scene: Scene, { width, height }: Size): Board {
  const sample = withShuffled(scene, shuffle({ width, height }));
  const { target: goal, rules } = puzzleOf({ ...scene, ...sample });

  for (let tries = 1; ; tries++) {
    const board = shuffle({ width, height, goal });
    if (tries === MOST_SHUFFLES || !isSolved(board, rules.goal, { alike: rules.alike }))
      return board;
  }
}
