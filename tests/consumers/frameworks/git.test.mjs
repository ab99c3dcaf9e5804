// An install from a git URL, for which npm builds the package in a clone of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { node, run } from "../../support/processes.mjs";
import { EXPECTED, npm, temporaryFolder } from "../project.mjs";

const repository = temporaryFolder();
const project = temporaryFolder("tests/consumers/app");

test("an install from a git URL", async () => {
  // A repository of the files as they are now, committed or not.
  const git = (...args) => run("git", [`--git-dir=${repository}`, "--work-tree=.", ...args]);
  await run("git", ["init", "--bare", repository]);
  await git("add", "--all");
  await git("-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "-m", "Test");

  await npm(project, "install", "--allow-git=root", `git+${pathToFileURL(repository)}`);
  assert.deepEqual(JSON.parse(await node(["main.mjs"], { cwd: project })), EXPECTED);
});
