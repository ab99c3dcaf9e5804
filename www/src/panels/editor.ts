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
import { withBoard, withDealt, withPair, workOf } from "../state/edits.js";
import { patched } from "../state/patch.js";
import { puzzleOf } from "../state/puzzle.js";
import type { View } from "../state/state.js";
import type { Store } from "../state/store.js";
import type { Work } from "../state/work.js";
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
  button("shuffle", () => deal(store));
}

/** Starts a new game, by default on a shuffle of the board. */
export function deal(
  store: Store,
  board = shuffled(store.scene.work),
  view: Partial<View> = {},
): void {
  announce(`Shuffled, ${board.width} by ${board.height}.`);
  store.change(withDealt(store.scene.work, board), { opens: true }, { view });
}

function connectBoardField(store: Store): void {
  const readings = byId("readings", HTMLElement);
  // The start of a list can be a smaller board, which must not cost the size that was chosen.
  let sizeBeforeTyping: Size = store.scene.puzzle.start;
  const fill = connectTextField("board", BOARD_HELP, isBoard, (text, merge) => {
    const { work } = store.scene;
    const { setup, source } = work;
    const { parsed, candidates } = readText(text, setup.start);
    const ownGoal = setup.goal === "own" ? (source.goalDraft ?? setup.ownGoal) : undefined;
    const said = parsed ? workOf(parsed, work.choices) : ownGoal && withPair(work, text, ownGoal);
    if (said && (said.setup.goal !== "standard" || SHARE_LINK.test(text))) {
      store.change(patched(said, { source: { boardDraft: text } }), { opens: true, merge });
      return;
    }
    const board = parsed?.board ?? candidates?.find((found) => sameSize(found, sizeBeforeTyping));
    acceptTyped(store, board, text, merge);
  });

  store.watch(({ work, boardReading }) => {
    const [{ start }, { boardDraft }] = [work.setup, work.source];
    if (boardDraft === undefined) sizeBeforeTyping = start;
    fill({ draft: boardDraft, written: writeForField(start), mistake: boardReading?.mistake });
    const offers = boardReading?.candidates?.map((board) => ({
      label: `Read as ${sizeInWords(board)}`,
      accept: () => acceptTyped(store, board, boardDraft),
    }));
    setOffers(readings, offers ?? []);
  });
}

function isBoard(text: string): boolean {
  const { parsed, candidates = [] } = readText(text);
  return parsed !== undefined || candidates.length > 0;
}

/** Text that gives no other board leaves the game as it is. */
function acceptTyped(store: Store, board?: Board, boardDraft?: string, merge?: string): void {
  const { work, view } = store.scene;
  const opens = board !== undefined && !sameBoard(board, work.setup.start);
  const mode = view.mode === "arrange-start" ? view.mode : "play";
  const source = { boardDraft, ...(board && { goalDraft: undefined }) };
  const typed = patched(opens ? withBoard(work, board) : work, { source });
  store.change(typed, { opens, merge }, { view: { mode } });
}

function connectSize(store: Store): void {
  const width = byId("width", HTMLSelectElement);
  const height = byId("height", HTMLSelectElement);
  for (const select of [width, height]) {
    select.append(...SIDES.map((side) => new Option(String(side))));
    select.addEventListener("change", () => {
      const { work, boardReading } = store.scene;
      const { start } = work.setup;
      // Most puzzles are square, so a square stays one until its height is chosen.
      const square = select === width && start.width === start.height;
      const size = { width: Number(width.value), height: Number((square ? width : height).value) };
      // A typed list that lacks only its width takes it from here, rather than being replaced.
      const typed = boardReading?.candidates?.find((board) =>
        select === width ? board.width === size.width : board.height === size.height,
      );
      if (typed) acceptTyped(store, typed, work.source.boardDraft);
      else deal(store, shuffled(work, size));
    });
  }
  store.watch(({ puzzle: { start } }) => {
    setValue(width, String(start.width));
    setValue(height, String(start.height));
  });
}

/** A random board that can reach the goal, or the standard one if the own goal does not fit. */
export function shuffled(work: Work, { width, height }: Size = work.setup.start): Board {
  const { target: goal, rules } = puzzleOf(withDealt(work, shuffle({ width, height })).setup);
  for (let tries = 1; ; tries++) {
    const board = shuffle({ width, height, goal });
    if (tries === MOST_SHUFFLES || !isSolved(board, rules.goal, { alike: rules.alike }))
      return board;
  }
}
