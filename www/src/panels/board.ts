// The board: a `<slide-puzzle>` that is told the scene, and whose moves and picks change the work.

import type { PickDetail } from "slidewise/element";
import type { Solver } from "../solver.js";
import { writeAlike, writeBoard } from "../state/board-text.js";
import {
  exchanged,
  groupOf,
  withGoalExchange,
  withGroup,
  withHandMoves,
  withOwnGoal,
} from "../state/edits.js";
import { firstStep } from "../state/moves.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { withStart } from "../state/work.js";
import { announce, tiles } from "./dom.js";
import { followClock } from "./player.js";

/** Connects the tiles. */
export function connectBoard(store: Store, solver: Solver): void {
  const board = tiles();

  board.addEventListener("move", ({ detail: { moves, byHand } }) => {
    if (!byHand) return followClock(store, moves.length);
    store.change(withHandMoves(store.scene, moves));
    const { solved, following, review, search } = store.scene;
    if (solved && !following && !review && search?.purpose !== "answer") solver.review();
  });

  board.addEventListener("pick", ({ detail }) => {
    const { mode } = store.scene;
    if (mode === "open-cells") pickToOpen(store, detail);
    else if (mode === "mark-alike") pickAlike(store, detail);
    else pickToExchange(store, detail);
  });

  store.watch((scene) => {
    const { mode, puzzle, playing, picked } = scene;
    const inPlay = mode === "play";
    const onGoal = mode === "arrange-goal" || mode === "open-cells";
    board.classList.toggle("of-goal", onGoal);
    board.classList.toggle("stale", scene.boardReading?.mistake !== undefined);
    board.classList.toggle("aimless", puzzle.obstacle !== undefined);
    board.board = writeBoard(inPlay ? scene.start : scene.shown);
    board.goal = puzzle.rules.goal;
    board.alike = writeAlike(scene.alike);
    board.metric = scene.metric;
    board.picture = (!onGoal && scene.pictureUrl) || null;
    board.numbers = scene.numbered;
    board.doubtful = (!onGoal && scene.origin?.doubtful) || null;
    board.speed = scene.speed;
    board.pickable = !inPlay;
    const marked = picked === undefined ? [] : [picked];
    board.marked = mode === "mark-alike" ? marked.flatMap((tile) => groupOf(scene, tile)) : marked;
    board.moves = inPlay ? lineOf(scene) : "";
    board.position = inPlay ? scene.made.length : 0;
    if (playing) board.play();
    else board.pause();
  });
}

/** The board marks the step that comes after those made, so a hint is one step more. */
function lineOf({ hint, made, metric, followed, replayable }: Scene): string {
  if (hint) return made + firstStep(hint.moves, metric);
  return followed && replayable ? followed.moves : made;
}

function pickToExchange(store: Store, { tile, onto }: PickDetail): void {
  const { scene } = store;
  const other = onto ?? scene.picked;
  if (other === undefined || other === tile) {
    store.set({ picked: other === tile ? undefined : tile });
    return;
  }
  announce("Exchanged.");
  if (scene.mode === "arrange-goal") store.change(withGoalExchange(scene, tile, other));
  else store.change(withStart(exchanged(scene.start, tile, other)));
}

/** Opens a cell of the goal, or closes it. One cell alone cannot be open, so it is only picked. */
function pickToOpen(store: Store, { tile }: PickDetail): void {
  const { scene } = store;
  const { shown, picked } = scene;
  const cell = shown.tiles.indexOf(tile);
  const old = picked === undefined ? scene.puzzle.finished.open : [shown.tiles.indexOf(picked)];
  const open = old.includes(cell) ? old.filter((other) => other !== cell) : [...old, cell];
  const alone = open.length === 1 ? shown.tiles[open[0] ?? 0] : undefined;
  const edit = withOwnGoal(scene, { ...shown, open: alone === undefined ? open : [] });
  store.change(edit, {}, { picked: alone });
}

/** The first tile picked names a group. Others then join it, and its own leave it. */
function pickAlike(store: Store, { tile, onto }: PickDetail): void {
  const { scene } = store;
  const anchor = onto ?? scene.picked;
  if (tile === 0 || anchor === 0) return;
  if (anchor === undefined) {
    store.set({ picked: tile });
    return;
  }
  const old = groupOf(scene, anchor);
  const leaves = old.includes(tile) && onto === undefined;
  const joined = [...new Set([...old, ...groupOf(scene, tile)])];
  const group = leaves ? old.filter((member) => member !== tile) : joined;
  if (group.length === 0) store.set({ picked: undefined });
  else store.change(withGroup(scene, group, joined), {}, { picked: group[0] });
}
