// The worker's side of `explore`: runs the calls in order, a slice at a time.
//
// A search that keeps its boards runs to its end, so that no two hold their memory at once. The
// others may never end, so after each slice they go to the back.

import { Explorer } from "#solver";
import type { Engine } from "../engine.js";
import { PuzzleError } from "../error.js";
import { type Explore, type ExploreReply, SLICE_MS } from "../search/protocol.js";

interface Task extends Explore {
  /** Made at its first turn, in the instance of the wasm that has this `generation`. */
  explorer?: Explorer;
  generation?: number;
  isSecondTry?: boolean;
}

/** Runs textbook searches. */
export class Queue {
  /** In the order of their turns. */
  private readonly tasks = new Map<number, Task>();
  private turnPending = false;

  /** `defer` must run its work once the messages that are waiting have been handled. */
  constructor(
    private readonly engine: Engine,
    private readonly send: (reply: ExploreReply) => void,
    private readonly defer: (work: () => void) => void,
  ) {}

  /** Queues a call. */
  start(call: Explore): void {
    this.tasks.set(call.id, call);
    this.planTurn();
  }

  /** Drops a call, unless it has already ended. */
  cancel(id: number): void {
    const { explorer, generation } = this.tasks.get(id) ?? {};
    if (generation === this.engine.generation) this.engine.call(() => explorer?.free());
    this.tasks.delete(id);
  }

  private planTurn(): void {
    if (this.turnPending || this.tasks.size === 0) return;
    this.turnPending = true;
    this.defer(() => {
      this.turnPending = false;
      const [task] = this.tasks.values();
      if (task) this.takeTurn(task);
      this.planTurn();
    });
  }

  private takeTurn(task: Task): void {
    const { id, question, plan } = task;
    try {
      // If the instance was renewed, the search went with it, and starts again.
      if (!task.explorer || task.generation !== this.engine.generation) {
        task.explorer = this.engine.call(() => new Explorer(...question, plan));
        task.generation = this.engine.generation;
      }
      const { explorer } = task;
      const found = this.engine.call(() => explorer.run(SLICE_MS));
      if (found) {
        this.cancel(id);
        this.send({ kind: "explored", id, found });
      } else if (!explorer.keepsBoards && this.tasks.delete(id)) this.tasks.set(id, task);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const { code, message, swap } = error;
      if (message.includes("not enough memory") && !task.isSecondTry) {
        // Earlier calls may have cut the free memory into pieces that are too small.
        task.isSecondTry = true;
        this.engine.renew();
      } else {
        this.cancel(id);
        this.send({ kind: "refused", id, refusal: { code, message, swap } });
      }
    }
  }
}
