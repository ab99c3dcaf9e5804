// The packed tarball in Deno, Bun and Cloudflare's workerd.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run } from "../../support/processes.mjs";
import { EXPECTED, installTarball, npm, temporaryFolder } from "../project.mjs";

const project = temporaryFolder("tests/consumers/app", "tests/consumers/runtimes/app");
await npm(project, "ci");
await installTarball(project);

function start(runtime, ...args) {
  const env = { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1", NO_COLOR: "1" };
  return run(join(project, "node_modules/.bin", runtime), args, { cwd: project, env });
}

test("Deno, with no permissions", async () => {
  assert.deepEqual(JSON.parse(await start("deno", "run", "--no-prompt", "main.mjs")), EXPECTED);
});

for (const file of ["main.mjs", "main.cjs"]) {
  test(`Bun, with ${file}`, async () => {
    assert.deepEqual(JSON.parse(await start("bun", "--no-install", file)), EXPECTED);
  });
}

/** What `solve` and `search` give in workerd. */
async function inWorkerd(date, flags) {
  const config = `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      modules = [
        (name = "main", esModule = embed "cloudflare.mjs"),
        (name = "slidewise", esModule = embed "node_modules/slidewise/dist/index.js"),
      ],
      compatibilityDate = "${date}",
      compatibilityFlags = ${JSON.stringify(flags)},
    ))]);`;
  writeFileSync(join(project, "config.capnp"), config);
  return (await start("workerd", "test", "config.capnp")).split("\n");
}

test("workerd solves, and says that it has no threads", async () => {
  for (const [date, flags] of [
    ["2025-06-01", []],
    ["2026-06-01", ["nodejs_compat"]],
  ]) {
    const [solved, searched] = await inWorkerd(date, flags);
    assert.equal(solved, "r");
    assert.match(searched, /no threads, so use solve/);
  }
});

test("workerd of an older date is told which flag it needs", async () => {
  assert.match((await inWorkerd("2025-01-01", []))[0], /allow_eval_during_startup/);
  assert.equal((await inWorkerd("2025-01-01", ["allow_eval_during_startup"]))[0], "r");
});
