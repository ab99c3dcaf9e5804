// What follows from the state: all that the panels need to know in order to draw.

import { applyMoves, type Board, isSolved, type Review } from "slidewise";
import { type Answer, bestWay, type Way } from "./answers.js";
import { type Reading, readText, sameSize } from "./board-text.js";
import { costOf } from "./moves.js";
import { type Puzzle, puzzleOf, sameSetup } from "./puzzle.js";
import type { State } from "./state.js";
import { pictureOrigin, type Replay, type Work } from "./work.js";

/** The state and the present work, with what follows from them. */
export interface Scene extends State, Work {
  readonly puzzle: Puzzle;
  /** This puzzle's answers. */
  readonly known: readonly Answer[];
  /** How the typed board reads, unless it is empty. */
  readonly boardReading: Reading | undefined;
  /** The replay that the board follows, if there are moves to follow. */
  readonly followed: Replay | undefined;
  /** Whether its controls are on show. */
  readonly replayable: boolean;
  /** The best known way from where the solver's part of the replay begins. */
  readonly best: Way | undefined;
  /** The moves made, in the replay or else in the game. */
  readonly made: string;
  /** The board after them. */
  readonly current: Board;
  readonly solved: boolean;
  /** The board that is drawn: the start or the goal while that is being changed. */
  readonly shown: Board;
  /** The best known way from the current board, if a hint was asked for. */
  readonly hint: Way | undefined;
  /** The review of the game, if there is one. */
  readonly review: Review | undefined;
  readonly pictureUrl: string | undefined;
  /** Whether the tiles show numbers. */
  readonly numbered: boolean;
}

const NO_ANSWERS: readonly Answer[] = [];

/** Works out the scene, reusing the costlier parts of the one before where they still hold. */
export function sceneOf(state: State, before?: Scene): Scene {
  const { work } = state.history.present;
  const { start, game, replay, metric, boardDraft, goalDraft } = work;
  const kept = before && sameSetup(before, work) ? before : undefined;
  const puzzle = kept?.puzzle ?? puzzleOf(work);
  const known = state.answers[puzzle.key] ?? NO_ANSWERS;
  const sameTexts = kept && kept.boardDraft === boardDraft && kept.goalDraft === goalDraft;
  const boardReading = sameTexts ? kept.boardReading : readDraft(work);

  const best = replay?.kind === "answer" ? bestFor(replay, known, work, kept) : undefined;
  const active = work.following && replay ? improved(replay, best, work) : undefined;
  const made = active ? active.moves.slice(0, active.position) : game;
  const current = applyMoves(start, made);
  const solved = !puzzle.obstacle && isSolved(current, puzzle.rules.goal, { alike: work.alike });
  const finishedGame = { kind: "game", moves: game, from: 0, position: game.length } as const;
  const candidate = active ?? (solved ? finishedGame : undefined);
  const followed = candidate && candidate.moves.length > candidate.from ? candidate : undefined;

  const { reviewed } = state;
  const isReviewed =
    reviewed?.key === puzzle.key && reviewed.metric === metric && reviewed.game === game;
  const pictureUrl = work.picture === undefined ? undefined : state.pictureUrls[work.picture];
  return {
    ...state,
    ...work,
    puzzle,
    known,
    boardReading,
    followed,
    replayable: followed !== undefined && state.mode === "play" && !boardReading?.mistake,
    best,
    made,
    current,
    solved,
    shown: state.mode === "play" ? current : boardInHand(state, start, puzzle),
    hint: state.hinting && !solved ? bestWay(known, made, metric) : undefined,
    review: isReviewed ? reviewed.review : undefined,
    pictureUrl,
    numbered: !pictureUrl || (pictureOrigin(work) ?? state).numbers,
  };
}

function readDraft({ boardDraft, start, goalDraft }: Work): Reading | undefined {
  return boardDraft?.trim() ? readText(boardDraft, start, goalDraft) : undefined;
}

function bestFor(replay: Replay, known: readonly Answer[], work: Work, kept?: Scene) {
  const leadIn = ({ moves, from }: Replay) => moves.slice(0, from);
  const same = kept?.known === known && kept.replay?.kind === "answer" ? kept.replay : undefined;
  if (same && leadIn(same) === leadIn(replay)) return kept?.best;
  return bestWay(known, leadIn(replay), work.metric);
}

/** A replay turns into the best answer, unless that would change moves that have been made. */
function improved(replay: Replay, best: Way | undefined, { metric }: Work): Replay {
  if (!best) return replay;
  const { moves, from, position } = replay;
  const better = moves.slice(0, from) + best.moves;
  const noWorse = moves.length === from || best.cost <= costOf(moves.slice(from), metric);
  return noWorse && better.startsWith(moves.slice(0, position))
    ? { ...replay, moves: better }
    : replay;
}

function boardInHand({ mode, beneath }: State, start: Board, { finished, target }: Puzzle): Board {
  if (mode === "arrange-start" || mode === "mark-alike") return start;
  if (mode === "arrange-goal" || !beneath || !sameSize(beneath, target)) return target;
  const agrees = (tile: number, cell: number) =>
    tile === finished.tiles[cell] || finished.open.includes(cell);
  return beneath.tiles.every(agrees) ? beneath : target;
}
