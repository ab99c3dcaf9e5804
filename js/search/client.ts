// The caller's side of `search`: keeps one worker, and matches its replies to the pending calls.

import type { Problem } from "#bindings";
import { compiled } from "../engine.js";
import { PuzzleError } from "../error.js";
import type { SearchOptions, Solution } from "../types.js";
import type { Reply } from "./protocol.js";
import { startThread, type Thread } from "./thread.js";

interface Call {
  resolve(solution: Solution): void;
  reject(reason: unknown): void;
  onProgress: SearchOptions["onProgress"];
  stopListening(): void;
  /** The last moves that were reported. */
  moves: string;
}

const calls = new Map<number, Call>();
let lastId = 0;
let thread: Thread | undefined;

/** Runs a search whose options have been checked. */
export function searchInWorker(problem: Problem, options: SearchOptions): Promise<Solution> {
  const { timeLimit, signal, onProgress } = options;
  const calledAt = Date.now();
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const id = ++lastId;
    thread ??= loadedThread();
    thread.send({ kind: "start", id, problem, timeLimit, calledAt, wantsProgress: !!onProgress });
    thread.setBusy(true);

    const abort = () => cancel(id, signal?.reason);
    signal?.addEventListener("abort", abort);
    const stopListening = () => signal?.removeEventListener("abort", abort);
    calls.set(id, { resolve, reject, onProgress, stopListening, moves: "" });
  });
}

function loadedThread(): Thread {
  const module = compiled();
  const started = startThread({ receive, died });
  started.send({ kind: "load", module });
  return started;
}

function receive(reply: Reply): void {
  const call = calls.get(reply.id);
  if (!call) return;
  if (reply.kind === "refused") {
    const { code, message, swap } = reply.refusal;
    end(reply.id)?.reject(new PuzzleError(code, message, swap));
    return;
  }
  const { moves = call.moves, lowerBound, nodes } = reply;
  const solution = { moves, shortest: lowerBound === moves.length, lowerBound, nodes };
  if (reply.kind === "done") {
    end(reply.id)?.resolve(solution);
    return;
  }
  call.moves = moves;
  try {
    call.onProgress?.call(undefined, solution);
  } catch (error) {
    cancel(reply.id, error);
  }
}

function died(error: Error): void {
  thread = undefined;
  for (const id of [...calls.keys()]) end(id)?.reject(error);
}

function cancel(id: number, reason: unknown): void {
  thread?.send({ kind: "cancel", id });
  end(id)?.reject(reason);
}

/** Forgets a call, and gives it back to be settled if it was still pending. */
function end(id: number): Call | undefined {
  const call = calls.get(id);
  call?.stopListening();
  calls.delete(id);
  if (calls.size === 0) thread?.setBusy(false);
  return call;
}
