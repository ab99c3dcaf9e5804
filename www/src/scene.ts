// What follows from the state. Every question about the rules is put to the package.

import {
  applyMoves,
  type Board,
  formatMoves,
  type GoalName,
  goalBoard,
  isSolvable,
  PuzzleError,
  solve_between,
} from "slidewise";
import { type Reading, readBoard, readGoal, sameBoard, sameSize } from "./board-text.js";
import { GOAL_NAMES, type Goal, type State } from "./state.js";
import { isByHand, isShortest, movesMade } from "./timeline.js";
import type { Direction, Step } from "./words.js";

/** Why no moves lead to the goal. */
export type Obstacle =
  | { readonly kind: "size" }
  | {
      readonly kind: "unsolvable";
      readonly swap: readonly [number, number];
      readonly reachable: readonly GoalName[];
    };

/** The next move of a known way to the goal. */
export interface Hint {
  readonly step: Step;
  readonly movesLeft: number;
  readonly shortest: boolean;
}

/** The state, with all that the controls need to know about it. */
export interface Scene extends State {
  /** The board after the moves made. */
  readonly current: Board;
  /** The goal's tiles. */
  readonly target: Board;
  /** The board that is drawn: the goal while that is being arranged. */
  readonly shown: Board;
  readonly solved: boolean;
  readonly obstacle: Obstacle | undefined;
  /** How the typed texts read, unless they are empty. */
  readonly boardReading: Reading | undefined;
  readonly goalReading: Reading | undefined;
  /** Whether there are moves to follow. A game in progress by hand has none. */
  readonly replayable: boolean;
  /** The next move of the timeline. */
  readonly next: Step | undefined;
  /** The hint that can be given without a search. */
  readonly hint: Hint | undefined;
}

/** A move names where the blank goes; the tile goes the other way. */
const TILE_DIRECTIONS: Record<string, Direction> = { u: "down", d: "up", l: "right", r: "left" };

/** Works out the scene, reusing the costlier parts of the one before where they still hold. */
export function sceneOf(state: State, before?: Scene): Scene {
  const { start, goal, timeline, boardDraft, goalDraft } = state;
  const kept = before?.start === start && before.goal === goal ? before : undefined;
  const target = kept?.target ?? tilesOf(goal, start);
  const current = applyMoves(start, movesMade(timeline));
  const solved = sameBoard(current, target);
  const read = (reader: typeof readGoal, draft?: string) =>
    draft?.trim() ? reader(draft, start) : undefined;
  return {
    ...state,
    current,
    target,
    shown: state.mode === "arrange-goal" ? target : current,
    solved,
    replayable: state.mode === "play" && timeline.moves !== "" && (solved || !isByHand(timeline)),
    obstacle: kept ? kept.obstacle : obstacleBetween(start, target),
    boardReading:
      kept && kept.boardDraft === boardDraft ? kept.boardReading : read(readBoard, boardDraft),
    goalReading:
      kept && kept.goalDraft === goalDraft ? kept.goalReading : read(readGoal, goalDraft),
    next: stepOf(current, timeline.moves.charAt(timeline.position)),
    hint: hintFor(state, current),
  };
}

/** The tile that one move slides, and its direction. */
export function stepOf(board: Board, move: string): Step | undefined {
  const direction = TILE_DIRECTIONS[move];
  return direction && { tile: Number(formatMoves(board, move, "numbers")), direction };
}

function tilesOf(goal: Goal, start: Board): Board {
  return typeof goal === "string" ? goalBoard(goal, start.width, start.height) : goal;
}

function obstacleBetween(start: Board, target: Board): Obstacle | undefined {
  if (!sameSize(start, target)) return { kind: "size" };
  if (isSolvable(start, target)) return undefined;
  try {
    // This refuses at once, and its error names the tiles to exchange.
    solve_between(start, target);
  } catch (error) {
    if (!(error instanceof PuzzleError && error.swap)) throw error;
    const reachable = GOAL_NAMES.filter((name) => isSolvable(start, name));
    return { kind: "unsolvable", swap: error.swap, reachable };
  }
  return undefined;
}

function hintFor({ timeline, plan }: State, current: Board): Hint | undefined {
  const { position } = timeline;
  const made = movesMade(timeline);
  const line = [timeline, plan].find(
    (known) => known?.answer && known.answer.from <= position && known.moves.startsWith(made),
  );
  const step = line && stepOf(current, line.moves.charAt(position));
  return step && { step, movesLeft: line.moves.length - position, shortest: isShortest(line) };
}
