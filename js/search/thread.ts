// Starts the worker from its inlined source, in Node or in a browser.

import { builtin } from "../node.js";
import type { Request } from "./protocol.js";

/** Filled in by the build. */
declare const WORKER_SOURCE: string;

const SOURCE = WORKER_SOURCE;

const NO_THREADS = "this host has no threads, so use solve or solve_between";

/** The part of Trusted Types that is used. */
interface Policy {
  createScriptURL(url: string): string | undefined;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

/** A policy's name may be taken only once, so all copies of the package share theirs. */
const POLICY = Symbol.for("slidewise.policy");
const shared = globalThis as { [POLICY]?: Policy };

/** A running worker. */
export interface Thread {
  send(request: Request): void;
  /** Sets whether the worker keeps Node from exiting. */
  setBusy(busy: boolean): void;
  /** Ends the worker, which gives its memory back. */
  stop(): void;
}

/** What hears from a worker. `died` is called at most once, and nothing is called after it. */
export interface Listener<Reply> {
  receive(reply: Reply): void;
  died(error: Error): void;
}

/** Starts a worker. */
export function startThread<Reply>(listener: Listener<Reply>): Thread {
  const threads = builtin("node:worker_threads");
  // Electron's pages have Node's module, but cannot use it. Deno and Bun have web workers, but
  // those would keep a program from ending.
  if (typeof Worker !== "undefined" && (!threads || "document" in globalThis)) {
    return startInBrowser(listener);
  }
  if (threads) return startInNode(threads.Worker, listener);
  throw blocked(NO_THREADS);
}

/** The number of threads that the machine runs at once. */
export function cores(): number {
  return (
    globalThis.navigator?.hardwareConcurrency ?? builtin("node:os")?.availableParallelism() ?? 1
  );
}

function startInNode<Reply>(
  NodeWorker: typeof import("node:worker_threads").Worker,
  listener: Listener<Reply>,
): Thread {
  let worker: InstanceType<typeof NodeWorker>;
  try {
    // The program's own flags, such as its loaders and --input-type, do not apply to this source.
    worker = new NodeWorker(SOURCE, { eval: true, execArgv: [] });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === "ERR_ACCESS_DENIED") {
      throw blocked("Node's permission mode needs --allow-worker", cause);
    }
    throw blocked(code === "ERR_METHOD_NOT_IMPLEMENTED" ? NO_THREADS : message, cause);
  }
  let failure: Error | undefined;
  worker.on("message", listener.receive);
  worker.on("error", (error) => {
    failure = error;
  });
  worker.on("exit", (code) => listener.died(stopped(failure?.message ?? `exit code ${code}`)));
  return {
    send: (request) => worker.postMessage(request),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => worker.terminate(),
  };
}

function startInBrowser<Reply>(listener: Listener<Reply>): Thread {
  const advice = "the content security policy needs worker-src blob:";
  const url = URL.createObjectURL(new Blob([SOURCE], { type: "text/javascript" }));
  let worker: Worker;
  try {
    worker = trustedWorker(url);
  } catch (cause) {
    URL.revokeObjectURL(url);
    const isUntrusted = (cause as Error).name === "TypeError";
    throw blocked(
      isUntrusted ? "the content security policy needs slidewise in trusted-types" : advice,
      cause,
    );
  }
  const stop = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  worker.onmessage = (event) => listener.receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    stop();
    // A script that was never allowed to load has no message.
    listener.died(event.message ? stopped(event.message) : blocked(advice, event));
  };
  return { send: (request) => worker.postMessage(request), setBusy: () => {}, stop };
}

/** Where a page requires Trusted Types, a plain URL is refused with a `TypeError`. */
function trustedWorker(url: string): Worker {
  try {
    return new Worker(shared[POLICY]?.createScriptURL(url) ?? url);
  } catch (error) {
    if ((error as Error).name !== "TypeError" || typeof trustedTypes === "undefined") throw error;
    // Any script can reach the policy, so it vouches for no address on the network.
    const createScriptURL = (own: string) => (own.startsWith("blob:") ? own : undefined);
    shared[POLICY] ??= trustedTypes.createPolicy("slidewise", { createScriptURL });
    return new Worker(shared[POLICY].createScriptURL(url) as string);
  }
}

function stopped(reason: string): Error {
  return new Error(`slidewise's worker stopped: ${reason}`);
}

function blocked(reason: string, cause?: unknown): Error {
  return new Error(`slidewise cannot start a worker: ${reason}`, { cause });
}
