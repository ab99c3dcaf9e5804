// How the package lives in a Node process. Each program here has to end by itself.

import assert from "node:assert/strict";
import { homedir } from "node:os";
import { test } from "node:test";
import { node } from "../support/processes.mjs";

const PRINT = 'search("1234567x8").then(({ moves }) => console.log(moves))';
const REQUIRE = 'const { search, shuffle } = require("slidewise");';

test("Node waits for a pending search, from -e in both kinds of module", async () => {
  assert.equal(await node(["-e", REQUIRE + PRINT]), "r");
  const source = `import { search } from "slidewise"; await ${PRINT}; await ${PRINT}`;
  assert.equal(await node(["--input-type=module", "-e", source]), "r\nr");
});

test("Node exits after an abort and after a refusal", async () => {
  const endless = "shuffle({ width: 9 }), { timeLimit: Infinity, signal: AbortSignal.timeout(50) }";
  const report = ".catch((error) => console.log(error.name))";
  assert.equal(await node(["-e", `${REQUIRE} search(${endless})${report}`]), "TimeoutError");
  assert.equal(await node(["-e", `${REQUIRE} search("21345678x")${report}`]), "PuzzleError");
});

test("search works inside a worker", async () => {
  const source = `new worker_threads.Worker(${JSON.stringify(REQUIRE + PRINT)}, { eval: true })`;
  assert.equal(await node(["-e", source]), "r");
});

test("in the permission mode, search works or names the flag that it needs", async () => {
  const mode = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const source = `${REQUIRE + PRINT}.catch((error) => console.log(error.message))`;
  const flags = [mode, "--allow-fs-read=*", "-e", source];
  assert.match(await node(flags), /permission mode needs --allow-worker/);
  assert.equal(await node(["--allow-worker", ...flags]), "r");
});

test("importing compiles nothing, and a missing WebAssembly is explained", async () => {
  const source = `delete globalThis.WebAssembly; ${REQUIRE}
    try { shuffle({ width: 3 }) } catch (error) { console.log(error.message) }`;
  assert.match(await node(["-e", source]), /WebAssembly is missing/);
});

test("the wasm exports solve and solve_between, and names no folder of its builder", async (t) => {
  const compile = t.mock.method(WebAssembly, "Module");
  (await import("slidewise")).solve("1 2/3 0");
  const [
    {
      arguments: [bytes],
      result,
    },
  ] = compile.mock.calls;
  const names = WebAssembly.Module.exports(result).map(({ name }) => name);
  assert.ok(names.includes("solve") && names.includes("solve_between"));
  const wasm = Buffer.from(bytes);
  for (const folder of [homedir(), process.cwd()]) assert.ok(!wasm.includes(`${folder}/`), folder);
});

test("a page that also has Node's modules, as in Electron, starts a web worker", async () => {
  const source = `globalThis.document = {};
    globalThis.Worker = class { postMessage({ kind }) { console.log(kind) } };
    ${REQUIRE} search("1234567x8")`;
  assert.equal(await node(["-e", source]), "load\nstart");
});
