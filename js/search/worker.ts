// The worker's entry: joins the scheduler and the queue to the messages and event loop of Node or a browser.

import { __wbg_reset_state, initSync } from "#solver";
import { Engine } from "../engine.js";
import { Queue } from "../explore/queue.js";
import { builtin } from "../node.js";
import type { ExploreReply, Reply, Request } from "./protocol.js";
import { Scheduler } from "./scheduler.js";

let module: WebAssembly.Module;
const engine = new Engine({ initSync, __wbg_reset_state }, () => module);

const parentPort = builtin("node:worker_threads")?.parentPort;
const send = (reply: Reply | ExploreReply) => (parentPort ?? globalThis).postMessage(reply);
const defer = parentPort ? setImmediate : channelDefer();
const [scheduler, queue] = [new Scheduler(engine, send, defer), new Queue(engine, send, defer)];

if (parentPort) parentPort.on("message", receive);
else addEventListener("message", (event) => receive(event.data));

function receive(request: Request): void {
  if (request.kind === "load") module = request.module;
  else if (request.kind === "start") scheduler.start(request);
  else if (request.kind === "explore") queue.start(request);
  else for (const runner of [scheduler, queue]) runner.cancel(request.id);
}

/** Defers a task with a message, since browsers stretch repeated timeouts to 4 ms or more. */
function channelDefer(): (task: () => void) => void {
  const { port1, port2 } = new MessageChannel();
  return (task) => {
    port1.onmessage = task;
    port2.postMessage(null);
  };
}
