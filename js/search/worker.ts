// The worker's entry: joins the scheduler to the messages and event loop of Node or a browser.

import { __wbg_reset_state, initSync } from "#solver";
import { Engine } from "../engine.js";
import { builtin } from "../node.js";
import type { Reply, Request } from "./protocol.js";
import { Scheduler } from "./scheduler.js";

let module: WebAssembly.Module;
const engine = new Engine({ initSync, __wbg_reset_state }, () => module);

const parentPort = builtin("node:worker_threads")?.parentPort;
const scheduler = parentPort
  ? new Scheduler(engine, (reply) => parentPort.postMessage(reply), setImmediate)
  : new Scheduler(engine, (reply: Reply) => postMessage(reply), channelDefer());

if (parentPort) parentPort.on("message", receive);
else addEventListener("message", (event) => receive(event.data));

function receive(request: Request): void {
  if (request.kind === "load") module = request.module;
  else if (request.kind === "start") scheduler.start(request);
  else scheduler.cancel(request.id);
}

/** Defers a task with a message, since browsers stretch repeated timeouts to 4 ms or more. */
function channelDefer(): (task: () => void) => void {
  const { port1, port2 } = new MessageChannel();
  return (task) => {
    port1.onmessage = task;
    port2.postMessage(null);
  };
}
