// The crate as Rust users get it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { run } from "../../support/processes.mjs";
import { temporaryFolder } from "../project.mjs";

const root = temporaryFolder();

test("the packaged crate builds, and holds nothing of the npm package", async () => {
  await run("cargo", ["package", "--locked", "--allow-dirty"]);
  const files = await run("cargo", ["package", "--locked", "--allow-dirty", "--list"]);
  assert.match(files, /^LICENSE$/m);
  assert.doesNotMatch(files, /^(js|www|tools|node_modules)\b/m);
});

test("cargo install gives the command", async () => {
  await run("cargo", ["install", "--locked", "--path", ".", "--root", root]);
  assert.equal(await run(join(root, "bin/slidewise"), ["23415x768"]), "dlurullddrurdllurdr");
});

test("without default features, nothing of the command or JavaScript is pulled in", async () => {
  const options = ["--no-default-features", "--edges=normal,no-proc-macro", "--prefix=none"];
  const tree = await run("cargo", ["tree", "--locked", "--target=all", ...options]);
  const hashing = ["hashbrown", "rustc-hash"];
  const simd = ["wide", "bytemuck", "safe_arch"];
  assert.deepEqual(
    new Set(tree.match(/^\S+/gm)),
    new Set(["slidewise", "percent-encoding", "thiserror", ...hashing, ...simd]),
  );
});
