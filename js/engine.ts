// Calls into this thread's instance of the wasm, and replaces one that can no longer be trusted.

import { __wbg_reset_state, initSync } from "#bindings";
import { PuzzleError, type Refusal } from "./error.js";

/**
 * A call that traps, or that the host cuts off, leaves locks held and memory half written. So an
 * instance counts as broken from the start of each call until its end, and is then used no more.
 */
export class Engine {
  /** The number of the instance. Objects in the wasm are lost when it changes. */
  generation = 0;
  private isSound = false;

  constructor(private readonly module: () => WebAssembly.Module) {}

  /** Runs `work`, which calls the bindings. A refusal or a want of memory is a {@link PuzzleError}. */
  call<Result>(work: () => Result): Result {
    if (!this.isSound) this.renew();
    this.isSound = false;
    try {
      const result = work();
      this.isSound = true;
      return result;
    } catch (thrown) {
      if (isRefusal(thrown)) {
        this.isSound = true;
        throw new PuzzleError(thrown.code, thrown.message, thrown.swap);
      }
      // At once, so that the memory is given back.
      this.renew();
      throw isTrap(thrown) ? outOfMemory() : thrown;
    }
  }

  private renew(): void {
    const module = this.module();
    try {
      const isFirst = this.generation++ === 0;
      initSync({ module });
      if (!isFirst) __wbg_reset_state();
      this.isSound = true;
    } catch (thrown) {
      throw isTrap(thrown) || /memory/i.test(`${thrown}`) ? outOfMemory() : thrown;
    }
  }
}

function isRefusal(thrown: unknown): thrown is Refusal {
  return "swap" in Object(thrown);
}

/** A panic throws an `Error`, so it is a failed allocation that traps. */
function isTrap(thrown: unknown): boolean {
  return Object(thrown).name === "RuntimeError";
}

function outOfMemory(): PuzzleError {
  return new PuzzleError("too-large", "there is not enough memory for this board");
}
