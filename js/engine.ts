// Calls into this thread's instance of the wasm, and replaces one that can no longer be trusted.

import { __wbg_reset_state, hasPanicked, initSync } from "#bindings";
import { PuzzleError } from "./error.js";
import { type List, Mailbox, type Value } from "./mailbox.js";

/** A call of the wasm, from the length of its request to that of its reply. */
export type Binding = (length: number) => number;

/**
 * A call that traps, or that the host cuts off, leaves locks held and memory half written. So an
 * instance counts as broken from the start of each call until its end, and is then used no more.
 */
export class Engine {
  private instances = 0;
  /** That of a sound instance, between calls. */
  private mailbox: Mailbox | undefined;

  constructor(private readonly module: () => WebAssembly.Module) {}

  /** The number of the instance that the next call will meet. Jobs are lost when it changes. */
  get generation(): number {
    return this.instances + (this.mailbox ? 0 : 1);
  }

  /** Gives the values of the reply. A refusal or a want of memory is a {@link PuzzleError}. */
  call<Reply extends Value[]>(binding: Binding, request: readonly Value[]): Reply {
    const mailbox = this.mailbox ?? this.renew();
    this.mailbox = undefined;
    let length: number;
    let reply: Value[];
    try {
      length = binding(mailbox.write(request));
      reply = mailbox.read(Math.abs(length));
    } catch (thrown) {
      const error = explain(thrown, hasPanicked());
      // At once, so that the memory is given back.
      this.mailbox = this.renew();
      throw error;
    }
    this.mailbox = mailbox;
    if (length < 0) throw refusal(reply as Parameters<typeof refusal>[0]);
    return reply as Reply;
  }

  private renew(): Mailbox {
    const module = this.module();
    try {
      if (this.instances++ > 0) {
        initSync({ module });
        __wbg_reset_state();
      }
      return new Mailbox(initSync({ module }).memory);
    } catch (thrown) {
      throw explain(thrown, false);
    }
  }
}

function refusal([code, message, swap]: [PuzzleError["code"], string, List?]): PuzzleError {
  return new PuzzleError(code, message, swap && ([...swap.numbers] as [number, number]));
}

/** A trap that is no panic is an allocation that failed. */
function explain(cause: unknown, isPanic: boolean): unknown {
  if (isPanic) return new Error("slidewise has a bug: one of its own checks failed", { cause });
  if (!/^RuntimeError|memory|allocation/i.test(`${cause}`)) return cause;
  return new PuzzleError("too-large", "there is not enough memory for this board");
}
