// The board: a `<slide-puzzle>` that is told the scene, and whose moves change the work.

import type { Board } from "slidewise";
import { sameSize, writeAlike, writeBoard } from "../state/board-text.js";
import { groupOf } from "../state/edits.js";
import { costOf, firstStep } from "../state/moves.js";
import { withHandMoves } from "../state/play.js";
import { compare } from "../state/requests.js";
import { isNumbered, pictureUrl, replayOnShow, type Scene } from "../state/scene.js";
import { SPEEDS } from "../state/state.js";
import type { Store } from "../state/store.js";
import { tiles } from "./dom.js";
import { watchStage } from "./lesson.js";
import { pick } from "./picks.js";
import { followClock } from "./player.js";

/** At the fast speed, no replay lasts longer. */
const FAST_SECONDS = 20;
/** Steps a second, for a learner to see what each does. */
const LESSON_SPEED = 1.6;

/** Connects the tiles. */
export function connectBoard(store: Store): void {
  const board = tiles();

  board.addEventListener("move", ({ detail: { moves, byHand } }) => {
    if (!byHand) return (store.scene.lesson ? watchStage : followClock)(store, moves);
    store.change(withHandMoves(store.scene, moves));
    const { place, work, review, screen } = store.scene;
    // A lesson's moves are sound, however many a shortest answer would call mistakes.
    if (place.solved && !work.play.following && !review && screen === "page") compare(store);
  });
  board.addEventListener("pick", ({ detail }) => pick(store, shownBoard(store.scene), detail));

  store.watch((scene) => {
    const { view, work, puzzle, lesson } = scene;
    const inPlay = view.mode === "play";
    const onGoal = view.mode === "arrange-goal" || view.mode === "open-cells";
    board.classList.toggle("of-goal", onGoal);
    board.classList.toggle("stale", scene.boardReading?.mistake !== undefined);
    board.classList.toggle("aimless", puzzle.obstacle !== undefined);
    board.board = writeBoard(shownBoard(scene));
    board.goal = puzzle.rules.goal;
    board.alike = writeAlike(puzzle.rules.alike);
    board.metric = puzzle.rules.metric;
    board.picture = (!onGoal && pictureUrl(scene)) || null;
    board.numbers = isNumbered(scene);
    board.doubtful = (!onGoal && work.source.origin?.doubtful) || null;
    board.speed = speedOf(scene);
    // The thumb of someone who is following must not slide a tile.
    board.playable = scene.screen !== "follow";
    board.pickable = !inPlay;
    board.marked = lesson?.tiles ?? pickedTiles(scene);
    board.targets = lesson?.targets ?? null;
    board.dimmed = lesson?.done ?? null;
    board.moves = inPlay ? lineOf(scene) : "";
    board.position = inPlay ? scene.place.made.length : 0;
    if (view.playing) board.play();
    else board.pause();
  });
}

/** The board marks the step that comes after those made, so a hint is one step more. */
function lineOf(scene: Scene): string {
  const { view, place, lesson, puzzle } = scene;
  if (lesson && view.playing) return place.made + lesson.moves;
  return replayOnShow(scene)?.moves ?? place.made + firstStep(view.hint ?? "", puzzle.rules.metric);
}

function speedOf({ settings: { speed }, place, puzzle, lesson }: Scene): number {
  if (lesson) return LESSON_SPEED;
  if (speed < SPEEDS.fast) return speed;
  return Math.max(speed, costOf(place.followed?.moves ?? "", puzzle.rules.metric) / FAST_SECONDS);
}

function pickedTiles({ view: { mode, picked }, work }: Scene): number[] {
  if (picked === undefined) return [];
  return mode === "mark-alike" ? groupOf(work.setup, picked) : [picked];
}

/** The start, or the goal while that is being changed. */
function shownBoard({
  view: { mode, beneath },
  puzzle: { start, finished, target },
}: Scene): Board {
  if (mode !== "arrange-goal" && mode !== "open-cells") return start;
  if (mode === "arrange-goal" || !beneath || !sameSize(beneath, target)) return target;
  const agrees = (tile: number, cell: number) =>
    tile === finished.tiles[cell] || finished.open.includes(cell);
  return beneath.tiles.every(agrees) ? beneath : target;
}
