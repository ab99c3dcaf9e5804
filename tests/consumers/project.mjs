// A user's project outside the checkout, and what its programs should report.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { launch } from "../support/browsers.mjs";
import { run } from "../support/processes.mjs";

/** What `app/exercise.js` gives where the package works. */
export const EXPECTED = {
  solved: "dlurullddrurdllurdr",
  refused: [true, "unsolvable", [1, 2]],
  searched: ["llldrdrdr", true],
  refusedByWorker: [true, "unsolvable", [1, 2]],
  abortedOnProgress: "AbortError",
};

/** A new folder with the files of the given ones. It is removed when the tests end. */
export function temporaryFolder(...sources) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "slidewise-")));
  after(() => rmSync(folder, { recursive: true, force: true }));
  for (const source of sources) cpSync(source, folder, { recursive: true });
  return folder;
}

/** Runs npm in a folder. Under `npm test`, its script is known, and so needs no shell. */
export function npm(cwd, ...args) {
  const script = process.env.npm_execpath;
  return script ? run(process.execPath, [script, ...args], { cwd }) : run("npm", args, { cwd });
}

/** Packs the built package, installs it in a project, and gives the path of the tarball. */
export async function installTarball(project) {
  await npm(".", "pack", "--ignore-scripts", "--pack-destination", project);
  const name = readdirSync(project).find((file) => file.endsWith(".tgz"));
  await npm(project, "install", "--no-save", `./${name}`);
  return join(project, name);
}

/** Starts a browser for the enclosing suite, and gives a check of the outcome on a page. */
export function pageCheckerIn(name) {
  let starting;
  after(async () => (await starting)?.close());
  return async (url) => {
    starting ??= launch(name);
    const page = await (await starting).newPage();
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    const loaded = page.goto(url).then(() => page.waitForSelector("output", { timeout: 120_000 }));
    const output = await Promise.race([loaded, failure]);
    assert.deepEqual(JSON.parse(await output.evaluate((element) => element.textContent)), EXPECTED);
  };
}
