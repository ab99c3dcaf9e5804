// How the package lives in a Node process. Each program here has to end by itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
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

test("the wasm names no folder of the machine that built it", () => {
  const source = readFileSync("dist/index.js", "utf8");
  const [base64] = source.match(/[\w+/]{1000,}/);
  const wasm = brotliDecompressSync(Buffer.from(base64, "base64"));
  assert.ok(WebAssembly.validate(wasm));
  for (const folder of [homedir(), process.cwd()]) assert.ok(!wasm.includes(`${folder}/`), folder);
});
