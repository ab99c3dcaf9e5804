// Leads from a reading to the board, and from the board back to its reading.

import type { Board } from "slidewise";
import { announce, byId } from "../panels/dom.js";
import { writeForField } from "../state/board-text.js";
import { patched } from "../state/patch.js";
import { puzzleOf } from "../state/puzzle.js";
import { solve } from "../state/requests.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { type Choices, type Origin, type Work, workOn } from "../state/work.js";
import { errorInWords, sizeInWords } from "../words.js";
import { cutOut } from "./cut.js";
import { Dialog } from "./dialog.js";
import { connectDoubts } from "./doubts.js";
import { type Draft, withCorrection } from "./draft.js";
import { bitmapOf } from "./files.js";
import { connectIntake, showRefusal } from "./intake.js";
import { type Pieces, piecesOf, puzzleOfPieces } from "./pieces.js";
import { fileNamed, keep } from "./shelf.js";

/** The names on the shelf of what a board keeps of its reading. */
type Kept = Pick<Origin, "draft" | "image">;

/** Connects the ways in, the dialog and the card of doubts. */
export function connectScreenshots(store: Store): void {
  /** Changes the work and shows the first move, as one step. */
  const solveAfter = (work: Work, opens?: boolean) => {
    const merge = `reading ${store.scene.history.lastId}`;
    store.change(work, { opens, merge }, { view: { mode: "play" } });
    // With the focus here, the arrow keys step, and the first move is brought into view.
    byId("solve", HTMLButtonElement).focus({ preventScroll: true });
    const { puzzle, place } = store.scene;
    if (!puzzle.obstacle && !place.solved && !place.followed) solve(store, { merge });
  };

  /** A reading with doubts waits for a person, unless they have asked to solve it. */
  const accept = async (draft: Draft, asked: boolean, signal?: AbortSignal) => {
    const { pieces } = draft;
    if (!pieces) return;
    const kept = await shelve(draft, pieces);
    if (signal?.aborted || (asked && !dialog.isOpen)) return;
    dialog.close(draft);
    const work = workOfPieces(pieces, kept, store.scene.work.choices);
    announce(`Read a ${sizeInWords({ ...pieces, tiles: [] })} puzzle.`);
    if (asked || pieces.doubtful.length === 0) solveAfter(work, true);
    else {
      const mode = pieces.kind === "numbers" ? "arrange-start" : "play";
      store.change(work, { opens: true }, { view: { mode } });
    }
    scrollTo(0, 0);
  };

  const dialog = new Dialog((draft) => accept(draft, true), showRefusal);
  connectIntake(store, dialog, (draft, signal) => accept(draft, false, signal));
  connectDoubts(store, solveAfter, (origin) =>
    draftBehind(store.scene, origin).then(
      (draft) => dialog.open(draft),
      (error) => showRefusal(errorInWords(error)),
    ),
  );
}

async function shelve(draft: Draft, pieces: Pieces): Promise<Kept> {
  const name = await keep(new Blob([JSON.stringify(draft)]));
  const isNumbers = pieces.kind === "numbers";
  if (isNumbers && pieces.doubtful.length === 0) return { draft: name, image: undefined };
  const screenshot = await bitmapOf(await fileNamed(draft.screenshot));
  const cut = await cutOut(
    screenshot,
    pieces,
    isNumbers ? [...pieces.cells.keys()] : pieces.cellAt,
  );
  screenshot.close();
  return { draft: name, image: await keep(cut) };
}

/** The reading of the board on show, with the numbers that have been corrected there. */
async function draftBehind({ puzzle: { start: board } }: Scene, origin: Origin): Promise<Draft> {
  const draft: Draft = JSON.parse(await (await fileNamed(origin.draft)).text());
  if (draft.pieces?.kind !== "numbers") return draft;
  const pieces = piecesOf({ ...draft.pieces, board });
  if (`${pieces.cellAt}` === `${draft.pieces.cellAt}`) return draft;
  return { ...draft, ...withCorrection(draft, { ...pieces, corrected: true }) };
}

/** Numbers make an ordinary board. A picture brings its own goal and look-alikes, and counts slides. */
function workOfPieces(pieces: Pieces, kept: Kept, choices: Choices): Work {
  const { start, goal: finished, alike } = puzzleOfPieces(pieces);
  const { kind, doubtful } = pieces;
  const source = { origin: { ...kept, kind, doubtful } };
  const work = patched(workOn(start, choices), { setup: { alike }, source });
  if (kind === "numbers") {
    const { obstacle } = puzzleOf(work.setup);
    const fits = !obstacle || obstacle.kind === "unsolvable";
    return fits ? work : patched(work, { setup: { goal: "standard" } });
  }
  const look = { picture: kept.image, numbers: false };
  return patched(work, { look, setup: { ...goalOf(finished), metric: "slides" } });
}

function goalOf(finished: Board): Partial<Choices> {
  if (finished.tiles.at(-1) === 0) return { goal: "standard" };
  return finished.tiles[0] === 0
    ? { goal: "blank-first" }
    : { goal: "own", ownGoal: writeForField(finished) };
}
