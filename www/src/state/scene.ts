// What follows from the state: all that the panels need to know in order to draw.

import { applyMoves, type Board, isSolved, type Review } from "slidewise";
import type { Answer } from "./answers.js";
import { type Reading, readText } from "./board-text.js";
import { type Lesson, lessonAt } from "./lesson.js";
import { type Puzzle, puzzleOf } from "./puzzle.js";
import type { Screen, State } from "./state.js";
import { isBegun, type Replay, type Work } from "./work.js";

/** The state, with what follows from it. */
export interface Scene extends State {
  /** The present step of the history. */
  readonly work: Work;
  readonly puzzle: Puzzle;
  /** This puzzle's answers. */
  readonly known: readonly Answer[];
  /** How the typed board reads, unless it is empty. */
  readonly boardReading: Reading | undefined;
  readonly place: Place;
  /** The view's screen, if it has something to show. */
  readonly screen: Screen;
  /** On the lesson's screen, until the board is solved. */
  readonly lesson: Lesson | undefined;
  /** The review of the game, if there is one. */
  readonly review: Review | undefined;
}

/** Where the moves have got to. */
export interface Place {
  /** The replay that the board follows, if there is one. A finished game is one too. */
  readonly followed: Replay | undefined;
  /** The moves made, in the replay or else in the game. */
  readonly made: string;
  /** The rest of the replay. */
  readonly ahead: string;
  /** The board after the moves made. */
  readonly board: Board;
  readonly solved: boolean;
}

const NO_ANSWERS: readonly Answer[] = [];

/** Works out the scene, reusing the costlier parts of the one before where they still hold. */
export function sceneOf(state: State, before?: Scene): Scene {
  const { work } = state.history.present;
  const kept = before?.work.setup === work.setup ? before : undefined;
  const puzzle = kept?.puzzle ?? puzzleOf(work.setup);
  const place = kept?.work.play === work.play ? kept.place : placeOf(work, puzzle);
  const boardReading = kept?.work.source === work.source ? kept.boardReading : readDraft(work);

  const sound = !puzzle.obstacle && !boardReading?.mistake && state.view.mode === "play";
  const unfit = !sound || (state.view.screen === "follow" && !place.followed);
  const screen = unfit ? "page" : state.view.screen;
  const teaching = screen === "lesson" && !place.solved;
  const keptLesson = kept?.place === place ? kept.lesson : undefined;
  const { answers, reviewed } = state.found;
  const isReviewed =
    reviewed?.key === puzzle.key &&
    reviewed.metric === work.setup.metric &&
    reviewed.game === work.play.game;
  return {
    ...state,
    work,
    puzzle,
    known: answers[puzzle.key] ?? NO_ANSWERS,
    boardReading,
    place,
    screen,
    lesson: teaching ? (keptLesson ?? lessonAt(place.board, puzzle)) : undefined,
    review: isReviewed ? reviewed.review : undefined,
  };
}

/** The address of the picture on the tiles, if there is one and it is at hand. */
export function pictureUrl({ work: { look }, pictureUrls }: Scene): string | undefined {
  return look.picture === undefined ? undefined : pictureUrls[look.picture];
}

/** Whether the tiles show numbers. A lesson's sentences need them. */
export function isNumbered(scene: Scene): boolean {
  return scene.work.look.numbers || !pictureUrl(scene) || scene.screen === "lesson";
}

/** The replay, if its controls are on show. A hint that does not come from it takes their place. */
export function replayOnShow({ place: { followed }, view, boardReading, screen }: Scene) {
  if (view.mode !== "play" || boardReading?.mistake || screen === "lesson") return undefined;
  if (followed?.kind === "answer") return followed;
  return view.hint === undefined && followed?.kind !== "trial" ? followed : undefined;
}

/** Whether Undo has taken back a whole game, so that once more would leave the puzzle unawares. */
export function isBackAtOpening({ history, work, puzzle, view }: Scene): boolean {
  const {
    past,
    present,
    future: [next],
  } = history;
  const isOpening = past.length > 0 && present.opens === true && !isBegun(work);
  const isPlayable = view.mode === "play" && !puzzle.obstacle;
  return isOpening && isPlayable && next !== undefined && !next.opens && next.work.play.game !== "";
}

function placeOf({ setup, play: { game, replay, following } }: Work, puzzle: Puzzle): Place {
  const active = following ? replay : undefined;
  const made = active ? active.moves.slice(0, active.position) : game;
  const board = applyMoves(setup.start, made);
  const solved = !puzzle.obstacle && isSolved(board, undefined, puzzle.rules);
  const finishedGame = { kind: "game", moves: game, from: 0, position: game.length } as const;
  const followed = active ?? (solved && game !== "" ? finishedGame : undefined);
  return { followed, made, ahead: followed?.moves.slice(made.length) ?? "", board, solved };
}

function readDraft({ setup, source: { boardDraft, goalDraft } }: Work): Reading | undefined {
  return boardDraft?.trim() ? readText(boardDraft, setup.start, goalDraft) : undefined;
}
