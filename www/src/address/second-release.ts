// Reads a tab that the second release saved. Its work and its state were not grouped.

import type { Step } from "../state/history.js";
import { type Found, type Mode, type Settings, SPEEDS } from "../state/state.js";
import type { Play, Setup, Work } from "../state/work.js";
import type { Lasting } from "./lasting.js";

/** One step of that release's history. */
export interface FlatWork extends Setup, Play {
  readonly boardDraft?: string | undefined;
  readonly picture?: string | undefined;
  readonly sharesMoves?: boolean;
}

type FlatStep = Omit<Step, "work"> & { readonly work: FlatWork };

/** All that it saved of its state. */
export interface FlatState extends Found, Settings {
  readonly history: { past: FlatStep[]; present: FlatStep; future: FlatStep[]; lastId: number };
  readonly mode: Mode;
  readonly hinting: boolean;
  readonly numbers?: boolean;
}

/** The same state in today's form. */
export function fromSecondRelease(state: FlatState): Lasting {
  const { answers, reviewed, mode, hinting, notation, speed, distance, numbers = true } = state;
  const { past, present, future, lastId } = state.history;
  const grouped = (step: FlatStep) => ({ ...step, work: groupedWork(step.work, numbers) });
  const nearestSpeed = Math.max(SPEEDS.slow, Math.min(speed, SPEEDS.fast));
  const { sharesMoves = false } = present.work;
  return {
    history: {
      past: past.map(grouped),
      present: grouped(present),
      future: future.map(grouped),
      lastId,
    },
    found: { answers, reviewed },
    settings: { notation, speed: nearestSpeed, distance },
    view: { screen: "page", mode, hint: hinting ? "" : undefined, sharesMoves },
  };
}

function groupedWork(work: FlatWork, numbers: boolean): Work {
  const { start, goal, ownGoal, metric, alike, boardDraft, picture, game, following } = work;
  // It stored an answer only once it had been stepped in, and until then showed the best known.
  const replay = work.replay && {
    ...work.replay,
    awaited: work.replay.moves.length === work.replay.from,
  };
  return {
    choices: { goal, ownGoal, metric },
    setup: { start, goal, ownGoal, metric, alike },
    source: { boardDraft },
    look: { picture, numbers },
    play: { game, replay, following },
  };
}
