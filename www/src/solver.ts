// Runs the searches behind Solve, Look longer and Hint, one at a time, in the package's worker.

import { applyMoves, search } from "slidewise";
import { AT_REST, atPosition, type Change, type Search } from "./state.js";
import type { Store } from "./store.js";
import { branch, movesMade, seek, type Timeline } from "./timeline.js";
import { errorInWords } from "./words.js";

/** Progress is drawn this often, so a quick search shows only its result. */
const PROGRESS_INTERVAL_MS = 250;
const HINT_LIMIT_MS = 2000;
/** The first longer look; each further one is three times the last. */
const LONGER_LIMIT_MS = 10_000;

interface Best {
  readonly moves: string;
  readonly lowerBound: number;
}

interface Job extends Search {
  /** The search starts at this timeline's position. */
  readonly timeline: Timeline;
  readonly timeLimit?: number;
  /** An earlier result, to be beaten. */
  readonly known?: Best;
  /** The change that shows an answer. */
  readonly show: (best: Best) => Change;
}

/** The page's searches. Any change that replaces `State.search` cancels the running one. */
export class Solver {
  readonly #store: Store;
  #running: { readonly controller: AbortController; readonly shown: () => Change } | undefined;

  constructor(store: Store) {
    this.#store = store;
    store.watch((scene, before) => {
      if (scene.search === before?.search) return;
      this.#running?.controller.abort();
      this.#running = undefined;
    });
  }

  /** Finds an answer from the board on show and replays it. A known answer is just replayed. */
  solve(): void {
    const { scene } = this.#store;
    const { timeline, solved } = scene;
    if (scene.search?.purpose === "answer") return;
    if (timeline.answer && timeline.position >= timeline.answer.from) {
      const playing = timeline.moves.length > timeline.answer.from;
      this.#store.update({ ...atPosition(scene, timeline.answer.from), playing });
    } else {
      this.#answer(solved ? seek(timeline, 0) : timeline, 1, {});
    }
  }

  /** Searches again with more time, and keeps the better of the two results. */
  lookLonger(): void {
    const { timeline } = this.#store.scene;
    if (!timeline.answer) return;
    const { from, lowerBound, searches } = timeline.answer;
    this.#answer(seek(timeline, from), searches + 1, {
      timeLimit: LONGER_LIMIT_MS * 3 ** (searches - 1),
      known: { moves: timeline.moves.slice(from), lowerBound },
    });
  }

  /** Shows the next move: at once while the player keeps to a known way, else after a search. */
  hint(): void {
    const { timeline, hint, search: running } = this.#store.scene;
    if (hint) this.#store.update({ ...AT_REST, hinting: true });
    if (hint || running?.purpose === "hint") return;
    const show = ({ moves, lowerBound }: Best): Change => {
      const answer = { from: timeline.position, lowerBound, searches: 1 };
      return { plan: { moves: movesMade(timeline) + moves, answer }, hinting: true };
    };
    void this.#run({ purpose: "hint", timeline, timeLimit: HINT_LIMIT_MS, show });
  }

  /** Ends the search and keeps its best answer so far. */
  stop(): void {
    this.#store.update({ ...this.#running?.shown(), search: undefined });
  }

  #answer(timeline: Timeline, searches: number, effort: Pick<Job, "timeLimit" | "known">): void {
    const show = ({ moves, lowerBound }: Best): Change => {
      const answer = { from: timeline.position, lowerBound, searches };
      return { timeline: branch(timeline, moves, answer) };
    };
    void this.#run({ purpose: "answer", timeline, show, ...effort });
  }

  async #run({ purpose, timeline, timeLimit, known, show }: Job): Promise<void> {
    const store = this.#store;
    store.update({ ...AT_REST, timeline, mode: "play", notice: undefined, search: { purpose } });

    let best = known;
    const onProgress = (found: Best) => {
      best = better(best ?? found, found);
    };
    const shown = () => (best ? show(best) : {});
    const controller = new AbortController();
    const { signal } = controller;
    this.#running = { controller, shown };
    const timer = setInterval(() => {
      if (purpose === "answer") store.update(shown());
    }, PROGRESS_INTERVAL_MS);
    // Every way out replaces `State.search`, and so aborts.
    signal.addEventListener("abort", () => clearInterval(timer));

    try {
      const board = applyMoves(store.scene.start, movesMade(timeline));
      const limit = timeLimit === undefined ? {} : { timeLimit };
      const result = await search(board, {
        goal: store.scene.target,
        signal,
        onProgress,
        ...limit,
      });
      if (signal.aborted) return;
      onProgress(result);
      const playing = purpose === "answer" && result.moves !== "";
      store.update({ ...shown(), search: undefined, playing });
    } catch (error) {
      if (signal.aborted) return;
      const notice = `The search failed. ${errorInWords(error)}`;
      store.update({ ...shown(), search: undefined, notice });
    }
  }
}

function better(old: Best, found: Best): Best {
  return {
    moves: found.moves.length <= old.moves.length ? found.moves : old.moves,
    lowerBound: Math.max(old.lowerBound, found.lowerBound),
  };
}
