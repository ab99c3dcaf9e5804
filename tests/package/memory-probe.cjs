// Loaded first into every thread: notes its wasm instance, and tells the size of its memory.

const { isMainThread } = require("node:worker_threads");

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...values) {
    super(...values);
    memory = this.exports.memory;
  }
};

const channel = new BroadcastChannel("memory-probe");
if (!isMainThread) channel.onmessage = () => channel.postMessage(memory.buffer.byteLength);
channel.unref();

exports.ownBytes = () => memory.buffer.byteLength;

exports.workerBytes = async () => {
  channel.ref();
  channel.postMessage(null);
  const { data } = await new Promise((resolve) => {
    channel.onmessage = resolve;
  });
  channel.unref();
  return data;
};
