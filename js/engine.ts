// Calls into this thread's instance of a wasm, and replaces one that can no longer be trusted.

import { PuzzleError } from "./error.js";

/** The part of the generated bindings that makes instances. */
export interface Bindings {
  initSync(source: { module: WebAssembly.Module }): unknown;
  __wbg_reset_state(): void;
}

/**
 * A call that traps, or that the host cuts off, leaves locks held and memory half written. So an
 * instance counts as broken from the start of each call until its end, and is then used no more.
 */
export class Engine {
  private instances = 0;
  private isSound = false;

  constructor(
    private readonly bindings: Bindings,
    private readonly module: () => WebAssembly.Module,
  ) {}

  /** The number of the instance that the next call will meet. Its objects go when it changes. */
  get generation(): number {
    return this.instances + (this.isSound ? 0 : 1);
  }

  /**
   * Runs `work`, which calls the bindings and none of the user's code. A refusal or a want of
   * memory is a {@link PuzzleError}.
   */
  call<Result>(work: () => Result): Result {
    if (!this.isSound) this.renew();
    this.isSound = false;
    try {
      const result = work();
      this.isSound = true;
      return result;
    } catch (thrown) {
      const { name, code, message, swap } = thrown as PuzzleError;
      this.isSound = name === "PuzzleError";
      if (this.isSound) throw new PuzzleError(code, message, swap);
      // At once, so that the memory is given back.
      this.renew();
      throw explain(thrown);
    }
  }

  /** Starts a new instance, and so gives back the memory of the last. */
  renew(): void {
    const module = this.module();
    try {
      const isFirst = this.instances++ === 0;
      this.bindings.initSync({ module });
      if (!isFirst) this.bindings.__wbg_reset_state();
      this.isSound = true;
    } catch (thrown) {
      throw explain(thrown);
    }
  }
}

/** A panic throws its own message, so the `unreachable` trap is an allocation that failed. */
function explain(thrown: unknown): unknown {
  const isMemory = /^RuntimeError: unreachable|^(RangeError|out of).*(memory|allocation)/i;
  if (!isMemory.test(`${thrown}`)) return thrown;
  return new PuzzleError("too-large", "there is not enough memory for this board");
}
