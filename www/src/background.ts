// Runs a slow call in a worker, so that the page stays live. A page on disk may start no worker from
// a file, so the worker is made from the source of a function that the build wraps a script in.

type Task = (...args: never[]) => unknown;
type Reply = { result: unknown } | { message: string };

/** Calls the task of `script` in a new worker, which takes over any bitmap. `signal` ends it. */
export function inBackground<Served extends Task>(
  script: () => void,
  args: Parameters<Served>,
  signal: AbortSignal,
): Promise<ReturnType<Served>> {
  const url = URL.createObjectURL(new Blob([`(${script})()`], { type: "text/javascript" }));
  let worker: Worker | undefined;
  return new Promise<ReturnType<Served>>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("result" in data) resolve(data.result as ReturnType<Served>);
      else reject(new Error(data.message));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || "this browser does not let the page start a worker"));
    };
    const transfer = (args as unknown[]).filter((arg) => arg instanceof ImageBitmap);
    worker.postMessage({ args }, transfer);
  }).finally(() => {
    worker?.terminate();
    URL.revokeObjectURL(url);
  });
}

/** The worker's side. */
export function serve(task: Task): void {
  self.onmessage = ({ data }: MessageEvent<{ args: never[] }>) => {
    try {
      postMessage({ result: task(...data.args) });
    } catch (error) {
      postMessage({ message: (error as Error).message });
    }
  };
}
