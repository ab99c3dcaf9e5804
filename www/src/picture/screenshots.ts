// Leads from a reading to the board, and from the board back to its reading.

import { announce, byId } from "../panels/dom.js";
import type { Solver } from "../solver.js";
import { writeForField } from "../state/board-text.js";
import { withoutOrigin } from "../state/edits.js";
import { puzzleOf } from "../state/puzzle.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { type Edit, type Origin, withStart } from "../state/work.js";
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
export function connectScreenshots(store: Store, solver: Solver): void {
  /** Makes an edit and shows the first move, as one step. */
  const solveAfter = (edit: Edit, opens?: boolean) => {
    const merge = `reading ${store.scene.history.lastId}`;
    store.change(edit, { opens, merge }, { mode: "play" });
    // With the focus here, the arrow keys step, and the first move is brought into view.
    byId("solve", HTMLButtonElement).focus({ preventScroll: true });
    const { puzzle, solved, followed } = store.scene;
    if (!puzzle.obstacle && !solved && !followed) solver.solve({ merge });
  };

  /** A reading with doubts waits for a person, unless they have asked to solve it. */
  const accept = async (draft: Draft, asked: boolean, signal?: AbortSignal) => {
    const { pieces } = draft;
    if (!pieces) return;
    const kept = await shelve(draft, pieces);
    if (signal?.aborted || (asked && !dialog.isOpen)) return;
    dialog.close(draft);
    const edit = withPieces(store.scene, pieces, kept);
    announce(`Read a ${sizeInWords({ ...pieces, tiles: [] })} puzzle.`);
    if (asked || pieces.doubtful.length === 0) solveAfter(edit, true);
    else {
      const mode = pieces.kind === "numbers" ? "arrange-start" : "play";
      store.change(edit, { opens: true }, { mode });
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
async function draftBehind({ start: board }: Scene, origin: Origin): Promise<Draft> {
  const draft: Draft = JSON.parse(await (await fileNamed(origin.draft)).text());
  if (draft.pieces?.kind !== "numbers") return draft;
  const pieces = piecesOf({ ...draft.pieces, board });
  if (`${pieces.cellAt}` === `${draft.pieces.cellAt}`) return draft;
  return { ...draft, ...withCorrection(draft, { ...pieces, corrected: true }) };
}

/** Numbers make an ordinary board. A picture brings its own goal and look-alikes, and counts slides. */
function withPieces(scene: Scene, pieces: Pieces, kept: Kept): Edit {
  const { start, goal: finished, alike } = puzzleOfPieces(pieces);
  const { goal, ownGoal, metric } = { ...scene, ...withoutOrigin(scene) };
  const displaced = { goal, ownGoal, metric };
  const { kind, doubtful } = pieces;
  const origin = { ...kept, kind, doubtful, numbers: false, displaced };
  const edit = { ...displaced, ...withStart(start), alike, origin };
  if (kind === "numbers") {
    const { obstacle } = puzzleOf(edit);
    const fits = !obstacle || obstacle.kind === "unsolvable";
    return { ...edit, picture: undefined, goal: fits ? goal : "standard" };
  }
  const pictured = { ...edit, picture: kept.image, metric: "slides" } as const;
  if (finished.tiles.at(-1) === 0) return { ...pictured, goal: "standard" };
  if (finished.tiles[0] === 0) return { ...pictured, goal: "blank-first" };
  return { ...pictured, goal: "own", ownGoal: writeForField(finished) };
}
