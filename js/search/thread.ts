// Starts the worker from its inlined source, in Node or in a browser.

import { builtin } from "../node.js";
import type { Reply, Request } from "./protocol.js";

/** Filled in by the build. */
declare const WORKER_SOURCE: string;

const SOURCE = WORKER_SOURCE;

/** A running worker. */
export interface Thread {
  send(request: Request): void;
  /** Sets whether the worker keeps Node from exiting. */
  setBusy(busy: boolean): void;
}

/** What hears from a worker. `died` is called at most once, and nothing is called after it. */
export interface Listener {
  receive(reply: Reply): void;
  died(error: Error): void;
}

/** Starts a worker. */
export function startThread(listener: Listener): Thread {
  const threads = builtin("node:worker_threads");
  if (threads) return startInNode(threads.Worker, listener);
  if (typeof Worker !== "undefined") return startInBrowser(listener);
  throw new Error("slidewise's search needs Web Workers, or Node ^20.16 or >=22.3");
}

function startInNode(
  NodeWorker: typeof import("node:worker_threads").Worker,
  listener: Listener,
): Thread {
  // The program's own flags, such as its loaders and --input-type, do not apply to this source.
  const worker = new NodeWorker(SOURCE, { eval: true, execArgv: [] });
  let failure: Error | undefined;
  worker.on("message", listener.receive);
  worker.on("error", (error) => {
    failure = error;
  });
  worker.on("exit", (code) => listener.died(stopped(failure?.message ?? `exit code ${code}`)));
  return {
    send: (request) => worker.postMessage(request),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
  };
}

function startInBrowser(listener: Listener): Thread {
  const url = URL.createObjectURL(new Blob([SOURCE], { type: "text/javascript" }));
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch (cause) {
    URL.revokeObjectURL(url);
    throw blocked(cause);
  }
  worker.onmessage = (event) => listener.receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    URL.revokeObjectURL(url);
    // A script that was never allowed to load has no message.
    listener.died(event.message ? stopped(event.message) : blocked(event));
  };
  return { send: (request) => worker.postMessage(request), setBusy: () => {} };
}

function stopped(reason: string): Error {
  return new Error(`slidewise's worker stopped: ${reason}`);
}

function blocked(cause: unknown): Error {
  const advice = "the content security policy needs worker-src blob:";
  return new Error(`slidewise cannot start its worker: ${advice}`, { cause });
}
