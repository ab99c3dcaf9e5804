// The worker's side of `explore`: runs the calls in order, a slice at a time.
//
// A search that keeps its boards runs to its end, so that no two hold their memory at once. The
// others may never end, so after each slice they go to the back.

import { Explorer } from "#solver";
import type { Engine } from "../engine.js";
import { PuzzleError } from "../error.js";
import { type Explore, type ExploreReply, SLICE_MS } from "../search/protocol.js";
import { type Defer, Turns } from "../search/turns.js";

interface Task extends Explore {
  /** Made at its first turn, in the instance of the wasm that has this `generation`. */
  explorer?: Explorer;
  generation?: number;
  isSecondTry?: boolean;
}

/** Runs textbook searches. */
export class Queue {
  private readonly turns: Turns<Task>;

  constructor(
    private readonly engine: Engine,
    private readonly send: (reply: ExploreReply) => void,
    defer: Defer,
  ) {
    this.turns = new Turns<Task>(defer, ([first]) => this.takeTurn(first));
  }

  /** Queues a call. */
  start(call: Explore): void {
    this.turns.toBack(call);
  }

  /** Drops a call, unless it has already ended. */
  cancel(id: number): void {
    const { explorer, generation } = this.turns.remove(id) ?? {};
    if (generation === this.engine.generation) this.engine.call(() => explorer?.free());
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
      } else if (!explorer.keepsBoards) this.turns.toBack(task);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const { code, message, swap } = error;
      if (code === "too-large" && !task.isSecondTry) {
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
