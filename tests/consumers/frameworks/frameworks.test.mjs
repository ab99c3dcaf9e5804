// The packed tarball in the usual bundlers and test runners, with no configuration.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { browserNames, serve } from "../../support/browsers.mjs";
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

for (const name of browserNames) {
  describe(name, () => {
    const check = pageCheckerIn(name);

    async function checkServed(context, folder, page) {
      const server = await serve(folder);
      context.after(server.close);
      await check(server.url + page);
    }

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
      const options = ["--mode=production", "--output-clean", "--fail-on-warnings"];
      await command("webpack/bin/webpack.js", "./main.mjs", ...options);
      await checkServed(context, project, "bundle.html");
    });
  });
}
