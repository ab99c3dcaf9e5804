// The packed tarball in the usual bundlers and test runners, with no configuration.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { browserNames, launch, serve } from "../../support/browsers.mjs";
import { node } from "../../support/processes.mjs";
import { EXPECTED, installTarball, npm, pageCheckerIn, temporaryFolder } from "../project.mjs";

const project = temporaryFolder("tests/consumers/app", "tests/consumers/frameworks/app");
await npm(project, "ci");
await installTarball(project);

const require = createRequire(join(project, "package.json"));

/** Runs the command of one of the project's packages. */
function command(script, ...args) {
  const env = { EXPECTED: JSON.stringify(EXPECTED) };
  return node([`node_modules/${script}`, ...args], { cwd: project, env });
}

for (const environment of ["node", "jsdom"]) {
  test(`Vitest in ${environment}`, async () => {
    const options = ["--reporter=tap-flat", `--environment=${environment}`];
    const report = await command("vitest/vitest.mjs", "run", ...options, "vitest.spec.mjs");
    assert.match(report, /^ok 1 /m);
  });
}

test("Jest in jsdom, also with the element and with React", async () => {
  const report = await command("jest/bin/jest.js", "--json", "jest.spec.cjs", "react.spec.cjs");
  assert.equal(JSON.parse(report).numPassedTests, 3);
});

const [, recipe] = readFileSync("docs/element.md", "utf8").match(/```tsx\s(.*?)```/s);
writeFileSync(join(project, "recipe.tsx"), recipe);

for (const type of ["module", "commonjs"]) {
  test(`the React recipe and the element's props have types, as ${type}`, async () => {
    const files = ["recipe.tsx", "props.tsx"];
    const cwd = join(project, type);
    for (const file of files) cpSync(join(project, file), join(cwd, file));
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ type }));
    const tsc = resolve("node_modules/typescript/bin/tsc");
    const strict = ["--strict", "--exactOptionalPropertyTypes", "--noEmit"];
    const options = [...strict, "--module", "node16", "--jsx", "react-jsx"];
    assert.equal(await node([tsc, ...options, ...files], { cwd }), "");
  });
}

for (const name of browserNames) {
  describe(name, () => {
    const check = pageCheckerIn(name);

    async function checkServed(context, folder, page) {
      const server = await serve(folder);
      context.after(server.close);
      await check(server.url + page);
    }

    test("the React recipe is played, solved and reset", async (context) => {
      const bundling = { entryPoints: ["game.jsx"], outfile: "game.js", jsx: "automatic" };
      await build({ absWorkingDir: project, bundle: true, ...bundling });
      const browser = await launch(name);
      context.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(`${pathToFileURL(project)}/game.html`);
      const puzzle = await page.waitForSelector("slide-puzzle");
      const tiles = () => puzzle.evaluate(({ current }) => current.tiles.join(""));
      const says = (text) =>
        page.waitForFunction((all) => document.querySelector("p").textContent === all, {}, text);

      await page.click('slide-puzzle >>> [aria-label^="Tile 5,"]');
      assert.equal(await tiles(), "123450786");
      await page.keyboard.press("ArrowUp");
      await says("Solved in 3 moves.");
      assert.equal(await tiles(), "123456780");
      await page.click("main > button");
      await says("Slide the tiles.");
      assert.equal(await tiles(), "123045786");
    });

    test("Vite's development server", async (context) => {
      const { createServer } = await import(pathToFileURL(require.resolve("vite")));
      const server = await createServer({ root: project, server: { host: "127.0.0.1", port: 0 } });
      context.after(server.close);
      await server.listen();
      await check(server.resolvedUrls.local[0]);
    });

    test("a Vite build", async (context) => {
      await command("vite/bin/vite.js", "build");
      await checkServed(context, join(project, "dist"), "index.html");
    });

    test("a webpack build", async (context) => {
      // The manual owns up to its hint about bundles of over 244 KiB. Any other warning fails.
      const options = [
        "--mode=production",
        "--output-clean",
        "--fail-on-warnings",
        "--no-performance",
      ];
      await command("webpack/bin/webpack.js", "./main.mjs", ...options);
      await checkServed(context, project, "bundle.html");
    });
  });
}
