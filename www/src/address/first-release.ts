// Reads a tab that the first release saved. It kept the game and the answer in one timeline.

import type { Board, GoalName } from "slidewise";
import { type Answers, bestWay, withAnswer } from "../state/answers.js";
import { writeForField } from "../state/board-text.js";
import { puzzleOf } from "../state/puzzle.js";
import { type Play, UNPLAYED } from "../state/work.js";
import type { FlatState, FlatWork } from "./second-release.js";

interface Line {
  readonly moves: string;
  /** The solver's part, which runs to the line's end. */
  readonly answer?: { from: number; lowerBound: number } | undefined;
}

interface Timeline extends Line {
  readonly position: number;
  /** For each change, where it was made and what it replaced from there on. */
  readonly undos: readonly { position: number; replaced?: Line }[];
}

interface OldState extends Pick<FlatState, "mode" | "hinting" | "notation" | "speed" | "distance"> {
  readonly start: Board;
  readonly goal: GoalName | Board;
  readonly timeline: Timeline;
  readonly plan?: Line;
  readonly boardDraft?: string;
  readonly goalDraft?: string;
}

/** The same state in the second release's form, with each of its undos as a step. */
export function fromFirstRelease(state: OldState): FlatState {
  const { start, goal, boardDraft, goalDraft, mode, hinting, notation, speed, distance } = state;
  const named = typeof goal === "string";

  const base = {
    ...UNPLAYED,
    start,
    alike: [],
    metric: "moves",
    boardDraft,
  } satisfies Partial<FlatWork>;
  const written: FlatWork = {
    ...base,
    ...(named ? { goal, ownGoal: "" } : { goal: "own", ownGoal: writeForField(goal) }),
  };
  const typed = { ...written, ownGoal: goalDraft ?? written.ownGoal };
  const { key } = puzzleOf(written);
  // A half-typed goal stood beside the last sound one, which is now a step before it.
  const sound = puzzleOf(typed).key === key ? typed : written;

  const timelines = [state.timeline];
  for (let last = undone(state.timeline); last; last = undone(last)) timelines.unshift(last);
  const works = timelines.map((timeline) => ({ ...sound, ...playOf(timeline) }));
  if (sound !== typed) works.push({ ...typed, ...playOf(state.timeline) });
  const past = works.map((work, id) => ({ id, work }));
  const present = past.pop() ?? { id: 0, work: sound };
  const history = { past, present, future: [], lastId: present.id };

  const answers = [...timelines, state.plan].reduce((known, line) => learn(known, key, line), {});
  return { history, answers, mode, hinting, notation, speed, distance };
}

function undone({ moves, answer, undos }: Timeline): Timeline | undefined {
  const last = undos.at(-1);
  if (!last) return undefined;
  const { position, replaced } = last;
  const line = replaced
    ? { moves: moves.slice(0, position) + replaced.moves, answer: replaced.answer }
    : { moves, answer };
  return { ...line, position, undos: undos.slice(0, -1) };
}

function playOf({ moves, answer, position, undos }: Timeline): Play {
  if (answer) {
    const replay = { kind: "answer", moves, from: answer.from, position } as const;
    return { game: moves.slice(0, answer.from), replay, following: true };
  }
  const byHand = undos.some(({ replaced }) => replaced);
  if (moves === "" || (byHand && position === moves.length)) return { ...UNPLAYED, game: moves };
  const replay = { kind: byHand ? "game" : "link", moves, from: 0, position } as const;
  return { game: byHand ? moves : "", replay, following: true };
}

function learn(answers: Answers, key: string, line: Line | undefined): Answers {
  if (!line?.answer) return answers;
  const [from, moves] = [line.moves.slice(0, line.answer.from), line.moves.slice(line.answer.from)];
  const old = bestWay(answers[key] ?? [], from, "moves");
  if (old && old.cost < moves.length) return answers;
  const { lowerBound } = line.answer;
  return withAnswer(answers, key, { from, moves, metric: "moves", lowerBound, searchedMs: 0 });
}
