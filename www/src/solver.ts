// Runs the searches behind Solve, Hint and the review, one at a time, in the package's worker.
// Solve begins a replay. What a search finds goes to the known answers, so a person can go on.

import {
  applyMoves,
  type Board,
  review,
  type SearchOptions,
  type Solution,
  search,
} from "slidewise";
import { bestWay, type Way, withAnswer } from "./state/answers.js";
import type { Kind } from "./state/history.js";
import { AT_REST, type Search, type State } from "./state/state.js";
import type { Store } from "./state/store.js";
import { withReplay } from "./state/work.js";
import { errorInWords } from "./words.js";

/** Progress is drawn this often, so a quick search shows only its result. */
const PROGRESS_INTERVAL_MS = 250;
/** For a hint, and for Solve where a proof is out of reach. */
const QUICK_LIMIT_MS = 2000;
const REVIEW_LIMIT_MS = 5000;
const LONGER_LIMIT_MS = 10_000;

/** A call of the package. It gives the best answer, and whatever else it has found. */
type Job = (options: SearchOptions) => Promise<[Solution, Partial<State>?]>;

/** The time that Look longer gives a way: three times the most that it has had in full. */
export function longerLimit({ searchedMs }: Way): number {
  return Math.max(LONGER_LIMIT_MS, 3 * searchedMs);
}

/** The page's searches. One ends when it is stopped or replaced, or its puzzle changes. */
export class Solver {
  readonly #store: Store;
  #running: AbortController | undefined;

  constructor(store: Store) {
    this.#store = store;
    store.watch((scene, before) => {
      if (scene.search !== before?.search) this.#running?.abort();
    });
  }

  /** Shows the best answer from the board on show, after a search unless it has had one. */
  solve(kind: Kind = {}): void {
    const store = this.#store;
    const { followed, made, solved, known, metric, start, search: running } = store.scene;
    const resumed = followed?.kind === "answer" ? followed : undefined;
    const from = resumed ? resumed.moves.slice(0, resumed.from) : solved ? "" : made;
    const way = bestWay(known, from, metric);
    const timeLimit = isProvable(start) ? Infinity : QUICK_LIMIT_MS;
    const settled = way !== undefined && (way.shortest || way.searchedMs >= timeLimit);
    const keepsPlace = resumed && !settled && !solved;
    const edit = keepsPlace ? {} : withReplay("answer", from, way?.moves ?? "");
    store.change(edit, kind, { mode: "play", notice: undefined });
    const underWay = running?.purpose === "answer" && running.from === from;
    if (!settled && !underWay) this.#search({ purpose: "answer", from }, timeLimit);
  }

  /** Searches again for the answer on show, which stays unless a shorter one is found. */
  lookFor(timeLimit: number): void {
    const { followed } = this.#store.scene;
    if (!followed) return;
    this.#search({ purpose: "answer", from: followed.moves.slice(0, followed.from) }, timeLimit);
  }

  /** Shows the next step of the best known way at once, and looks for a better if that is likely. */
  hint(): void {
    const store = this.#store;
    store.set({ ...AT_REST, mode: "play", hinting: true });
    const { hint, made, search: running } = store.scene;
    if (hint && (hint.shortest || !hint.roundabout)) return;
    const underWay = running?.purpose === "answer" || running?.from === made;
    if (!underWay) this.#search({ purpose: "hint", from: made }, QUICK_LIMIT_MS);
  }

  /** Compares the finished game with the best. */
  review(): void {
    const { start, game, puzzle, metric } = this.#store.scene;
    void this.#run({ purpose: "review", from: "" }, REVIEW_LIMIT_MS, async (options) => {
      const result = await review(start, game, options);
      return [result.best, { reviewed: { key: puzzle.key, metric, game, review: result } }];
    });
  }

  /** Ends the search. Its best answer so far stays. */
  stop(): void {
    this.#store.set({ search: undefined });
  }

  #search(task: Search, timeLimit: number): void {
    const board = applyMoves(this.#store.scene.start, task.from);
    void this.#run(task, timeLimit, async (options) => [await search(board, options)]);
  }

  async #run(task: Search, timeLimit: number, job: Job): Promise<void> {
    const store = this.#store;
    const { puzzle, metric, known } = store.scene;
    const { from, purpose } = task;
    const old = bestWay(known, from, metric);
    const endsAt = performance.now() + timeLimit;
    const countdown = () => ({
      secondsLeft:
        timeLimit === Infinity
          ? undefined
          : Math.max(1, Math.ceil((endsAt - performance.now()) / 1000)),
    });

    let latest: Solution | undefined;
    let finished = false;
    /** The answers with this search's in them. Only a shorter one displaces the old. */
    const learned = (): Partial<State> => {
      if (!latest) return {};
      const now = bestWay(store.scene.answers[puzzle.key] ?? [], from, metric);
      const inVain = old !== undefined && old.cost <= latest.cost;
      // Among its own answers of one cost, the search's last is the first in order.
      const stands = now !== undefined && (inVain || now.cost < latest.cost);
      const usedUp = finished && purpose !== "review" && timeLimit < Infinity ? timeLimit : 0;
      const answers = withAnswer(store.scene.answers, puzzle.key, {
        from,
        metric,
        moves: stands ? now.moves : latest.moves,
        lowerBound: Math.max(latest.lowerBound, now?.lowerBound ?? 0),
        searchedMs: Math.max(usedUp, now?.searchedMs ?? 0),
        inVain: inVain && usedUp >= LONGER_LIMIT_MS,
      });
      return { answers };
    };

    store.set({ search: task, notice: undefined, ...countdown() });
    this.#running = new AbortController();
    const { signal } = this.#running;
    // A hint that changed with every improvement could not be followed.
    const timer = setInterval(() => {
      store.set({ ...(purpose === "answer" && learned()), ...countdown() });
    }, PROGRESS_INTERVAL_MS);
    const onProgress = (found: Solution) => {
      latest = found;
    };

    let outcome: Partial<State> | undefined;
    try {
      [latest, outcome] = await job({ ...puzzle.rules, timeLimit, signal, onProgress });
      finished = true;
    } catch (error) {
      if (!signal.aborted) outcome = { notice: `The search failed. ${errorInWords(error)}` };
    }
    clearInterval(timer);
    store.set({ ...learned(), ...outcome, ...(!signal.aborted && { search: undefined }) });
  }
}

/** Whether a proof is quick enough for Solve to wait for it. */
function isProvable({ width, height, tiles }: Board): boolean {
  return tiles.length <= (Math.min(width, height) > 2 ? 16 : 12);
}
