// The packed tarball, installed outside the checkout and used with no configuration.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { browserNames, serve } from "../support/browsers.mjs";
import { node } from "../support/processes.mjs";
import { EXPECTED, installTarball, npm, pageCheckerIn, temporaryFolder } from "./project.mjs";

const project = temporaryFolder("tests/consumers/app");
const tarball = await installTarball(project);
const server = await serve(project);
after(server.close);

function bundle(options) {
  return build({ absWorkingDir: project, entryPoints: ["main.mjs"], bundle: true, ...options });
}

async function checkInNode(file) {
  assert.deepEqual(JSON.parse(await node([file], { cwd: project })), EXPECTED);
}

test("it brings no other package", () => {
  const installed = readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(installed, ["slidewise"]);
});

test("Node, with import", () => checkInNode("main.mjs"));

test("Node, with require", () => checkInNode("main.cjs"));

test("Node, in an esbuild bundle", async () => {
  await bundle({ outfile: "dist/node.cjs", platform: "node" });
  await checkInNode("dist/node.cjs");
});

for (const type of ["module", "commonjs"]) {
  test(`the element and the picture reader load on a server, as ${type}`, async () => {
    const load = type === "module" ? "await import" : "require";
    const source = `${load}("slidewise/element"); const { readPicture } = ${load}("slidewise/picture");
      try { readPicture(null) } catch (error) { console.log(error instanceof (${load}("slidewise")).PuzzleError) }`;
    assert.equal(await node([`--input-type=${type}`, "-e", source], { cwd: project }), "true");
  });
}

test("a bundle has each wasm once, and an add-on only if it is imported", async () => {
  const bundled = async (contents) => {
    const options = { stdin: { contents, resolveDir: project }, bundle: true, write: false };
    return (await build(options)).outputFiles[0].text;
  };
  const core = 'import { solve } from "slidewise"; solve("1230");';
  const element = `${core} import "slidewise/element";`;
  const bundles = [core, element, `${element} export * from "slidewise/picture";`];
  const [alone, withElement, all] = await Promise.all(bundles.map(bundled));
  // Each wasm starts with these bytes, in base64.
  const count = (bundle) => bundle.match(/AGFzbQE/g).length;
  assert.deepEqual([alone, withElement, all].map(count), [1, 1, 2]);
  assert.match(withElement, /customElements\.define/);
  assert.doesNotMatch(alone, /customElements|doubtful/);
});

for (const module of ["node16", "preserve"]) {
  test(`TypeScript, with --module ${module}`, async () => {
    cpSync(join(project, "typed.mts"), join(project, "typed.cts"));
    const options = ["--strict", "--exactOptionalPropertyTypes", "--noEmit", "--module", module];
    const tsc = resolve("node_modules/typescript/bin/tsc");
    assert.equal(await node([tsc, ...options, "typed.mts", "typed.cts"], { cwd: project }), "");
  });
}

test("publint", async () => {
  assert.match(await npm(".", "exec", "--no", "--", "publint", "--strict", tarball), /All good/);
});

test("Are the types wrong?", async () => {
  assert.match(await npm(".", "exec", "--no", "--", "attw", tarball), /No problems found/);
});

for (const name of browserNames) {
  describe(name, () => {
    const check = pageCheckerIn(name);
    test("a module script", () => check(`${server.url}module.html`));
    test("a classic script", () => check(`${server.url}classic.html`));
    test("a classic script from disk", () => check(`${pathToFileURL(project)}/classic.html`));
    test("a Web Worker", () => check(`${server.url}worker.html`));
    test("a minified esbuild bundle", async () => {
      await bundle({ outfile: "dist/main.js", minify: true });
      await check(`${server.url}bundle.html`);
    });
  });
}
