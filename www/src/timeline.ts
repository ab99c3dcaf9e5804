// The moves made on a board, by hand or by the solver, and the place reached among them.

/** What is known about the solver's part of a line of moves, which runs to the line's end. */
export interface Answer {
  /** How many moves come before the solver's. */
  readonly from: number;
  /** No way from there to the goal has fewer moves. */
  readonly lowerBound: number;
  /** How many searches have gone into it. */
  readonly searches: number;
}

/** Moves of the blank from the start, with the solver's answer if they end in one. */
export interface Line {
  readonly moves: string;
  readonly answer?: Answer | undefined;
}

/** How to take back one change: where it was made, and what it replaced from there on. */
interface Undo {
  readonly position: number;
  readonly replaced?: Line;
}

/** A line, the number of its moves that the board on show has made, and the way back. */
export interface Timeline extends Line {
  readonly position: number;
  readonly undos: readonly Undo[];
}

/** A timeline at the start of the given moves. */
export function timelineOf(moves = ""): Timeline {
  return { moves, position: 0, undos: [] };
}

/** The moves that lead to the board on show. */
export function movesMade({ moves, position }: Timeline): string {
  return moves.slice(0, position);
}

/** Goes to a position, or as near as there is one. */
export function seek(timeline: Timeline, position: number): Timeline {
  return { ...timeline, position: Math.max(0, Math.min(position, timeline.moves.length)) };
}

/** Replaces whatever lies ahead. */
export function branch(timeline: Timeline, ahead: string, answer?: Answer): Timeline {
  const { moves, position, undos } = timeline;
  const replaced = { moves: moves.slice(position), answer: timeline.answer };
  return {
    moves: movesMade(timeline) + ahead,
    answer,
    position,
    undos: [...undos, { position, replaced }],
  };
}

/** Makes moves by hand. If they are the ones that lay ahead anyway, the rest is kept. */
export function slide(timeline: Timeline, run: string): Timeline {
  const { moves, position, undos } = timeline;
  const followed = moves.startsWith(run, position)
    ? { ...timeline, undos: [...undos, { position }] }
    : branch(timeline, run);
  return seek(followed, position + run.length);
}

/** Takes back the last slide or answer. */
export function undo(timeline: Timeline): Timeline {
  const last = timeline.undos.at(-1);
  if (!last) return timeline;
  const { position, replaced } = last;
  const before = { ...timeline, position, undos: timeline.undos.slice(0, -1) };
  if (!replaced) return before;
  return { ...before, moves: movesMade(before) + replaced.moves, answer: replaced.answer };
}

/** Whether the last move was made by hand, with nothing ahead of it. */
export function isByHand({ moves, answer, position, undos }: Timeline): boolean {
  return !answer && position === moves.length && undos.some(({ replaced }) => replaced);
}

/** Whether the solver's part of a line is proven shortest. */
export function isShortest({ moves, answer }: Line): boolean {
  return answer !== undefined && answer.from + answer.lowerBound === moves.length;
}
