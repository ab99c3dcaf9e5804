// The caller's side of `explore`. Textbook searches have one worker to themselves: they take much
// memory, which `search` must not have to do without, and only a worker's end gives it back.

import type { Explored, Plan } from "#solver";
import { PuzzleError } from "../error.js";
import type { Question } from "../options.js";
import { onAbort } from "../search/abort.js";
import type { ExploreReply } from "../search/protocol.js";
import { startThread, type Thread } from "../search/thread.js";
import { compiled } from "../solver.js";

/** How long the worker keeps its memory while it has nothing to do. */
const IDLE_MS = 2000;

interface Call {
  resolve(found: Explored): void;
  reject(reason: unknown): void;
  stopListening: (() => void) | undefined;
}

const calls = new Map<number, Call>();
let thread: Thread | undefined;
let retirement: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;

/** Runs a textbook search, whose options have been checked. */
export function exploreInWorker(
  question: Question,
  plan: Plan,
  signal: AbortSignal | undefined,
): Promise<Explored> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const cancel = () => {
      thread?.send({ kind: "cancel", id });
      end(id)?.reject(signal?.reason);
    };
    thread ??= recruit();
    clearTimeout(retirement);
    calls.set(id, { resolve, reject, stopListening: signal && onAbort(signal, cancel) });
    thread.setBusy(true);
    thread.send({ kind: "explore", id, question, plan });
  });
}

function recruit(): Thread {
  const module = compiled();
  const started: Thread = startThread<ExploreReply>({
    receive(reply) {
      if (reply.kind === "explored") return end(reply.id)?.resolve(reply.found);
      const { code, message, swap } = reply.refusal;
      end(reply.id)?.reject(new PuzzleError(code, message, swap));
    },
    died(error) {
      // One that was retired has no calls, and may have a successor.
      if (thread !== started) return;
      thread = undefined;
      for (const id of calls.keys()) end(id)?.reject(error);
    },
  });
  started.send({ kind: "load", module });
  return started;
}

/** Forgets a call, and gives it back to be settled unless it has already ended. */
function end(id: number): Call | undefined {
  const call = calls.get(id);
  call?.stopListening?.();
  if (calls.delete(id) && calls.size === 0) {
    thread?.setBusy(false);
    retirement = setTimeout(retire, IDLE_MS);
    // In a browser it is a number.
    retirement.unref?.();
  }
  return call;
}

function retire(): void {
  thread?.stop();
  thread = undefined;
}
