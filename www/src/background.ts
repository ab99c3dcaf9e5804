// Runs slow calls in a worker, so that the page stays live. The worker is the page's own script
// again, which needs no second file and so also works from disk.

import { PuzzleError, shuffle } from "slidewise";
import { readGame } from "./picture/read.js";

/** The build wraps the page's script in a function of this name. */
declare function pageScript(): void;

const TASKS = { readGame, shuffle };

type Tasks = typeof TASKS;
type Reply = { result: unknown } | { message: string; code?: PuzzleError["code"] };

/** Calls one of the tasks in a worker of its own. `signal` ends it at once. */
export function inBackground<Name extends keyof Tasks>(
  name: Name,
  args: Parameters<Tasks[Name]>,
  signal?: AbortSignal,
): Promise<ReturnType<Tasks[Name]>> {
  const url = URL.createObjectURL(new Blob([`(${pageScript})()`], { type: "text/javascript" }));
  let worker: Worker | undefined;
  return new Promise<ReturnType<Tasks[Name]>>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("result" in data) resolve(data.result as ReturnType<Tasks[Name]>);
      else reject(data.code ? new PuzzleError(data.code, data.message) : new Error(data.message));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || "this browser does not let the page start a worker"));
    };
    worker.postMessage({ name, args });
  }).finally(() => {
    worker?.terminate();
    URL.revokeObjectURL(url);
  });
}

/** The worker's side. */
export function serveTasks(): void {
  self.onmessage = ({ data }: MessageEvent<{ name: keyof Tasks; args: unknown[] }>) => {
    try {
      postMessage({ result: Reflect.apply(TASKS[data.name], undefined, data.args) });
    } catch (error) {
      const { message, code } = error as PuzzleError;
      postMessage({ message, code: error instanceof PuzzleError ? code : undefined });
    }
  };
}
