// What differs in browsers: content security policies, the worker's event loop, and its failure.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { browserNames, launch, serve } from "../support/browsers.mjs";

for (const name of browserNames) {
  describe(name, () => {
    let browser;
    let server;
    before(async () => {
      [browser, server] = await Promise.all([launch(name), serve(".")]);
    });
    after(() => Promise.all([browser.close(), server.close()]));

    async function open(policy = "") {
      const page = await browser.newPage();
      await page.goto(`${server.url}tests/package/policy.html?${encodeURIComponent(policy)}`);
      await page.waitForSelector("output");
      return page;
    }

    /** The answers of `solve` and of two searches in a row, or their errors' messages. */
    async function outcomesUnder(policy) {
      const page = await open(policy);
      return JSON.parse(await page.$eval("output", (output) => output.textContent));
    }

    test("the documented policy is enough", async () => {
      const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
      assert.deepEqual(await outcomesUnder(policy), ["r", "r", "r"]);
    });

    test("a policy that blocks wasm is named", async () => {
      for (const outcome of await outcomesUnder("script-src 'self'; worker-src blob:")) {
        assert.match(outcome, /'wasm-unsafe-eval' in script-src/);
      }
    });

    test("a policy that blocks the worker is named", async () => {
      const [solved, ...searched] = await outcomesUnder("script-src 'self' 'wasm-unsafe-eval'");
      assert.equal(solved, "r");
      for (const outcome of searched) assert.match(outcome, /worker-src blob:/);
    });

    test("Trusted Types may be required, and a list of policies must have ours", async () => {
      const required = "require-trusted-types-for 'script'";
      assert.deepEqual(await outcomesUnder(required), ["r", "r", "r"]);
      assert.deepEqual(await outcomesUnder(`${required}; trusted-types slidewise`), [
        "r",
        "r",
        "r",
      ]);
      const [, ...searched] = await outcomesUnder(`${required}; trusted-types other`);
      const isEnforced = await (await open()).evaluate(() => "trustedTypes" in globalThis);
      for (const outcome of searched)
        assert.match(outcome, isEnforced ? /slidewise in trusted-types/ : /^r$/);
    });

    test("a running search lets others start and end", async () => {
      const page = await open();
      const outcome = await page.evaluate(async () => {
        const { search, shuffle } = slidewise;
        const controller = new AbortController();
        const board = shuffle({ width: 8, seed: 1 });
        const endless = search(board, { timeLimit: Infinity, signal: controller.signal });
        const limited = await search(board, { timeLimit: 100 });
        const exact = await search("1234567x8");
        controller.abort();
        return [limited.shortest, exact.moves, await endless.catch((error) => error.name)];
      });
      assert.deepEqual(outcome, [false, "r", "AbortError"]);
    });

    test("a textbook search runs beside an endless one, which can be aborted", async () => {
      const page = await open();
      const outcome = await page.evaluate(async () => {
        const { explore, shuffle } = slidewise;
        const controller = new AbortController();
        const options = { algorithm: "ids", maxNodes: Infinity, signal: controller.signal };
        const endless = explore(shuffle({ width: 8, seed: 1 }), options);
        const { generated } = await explore("123045786", { algorithm: "astar" });
        controller.abort();
        return [generated, await endless.catch((error) => error.name)];
      });
      assert.deepEqual(outcome, [10, "AbortError"]);
    });

    test("a worker that fails rejects its call, and the next call works", async () => {
      const page = await open();
      const [failure, moves] = await page.evaluate(async () => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function () {
          postMessage.call(this, null);
        };
        const failure = await slidewise.search("1234567x8").catch((error) => error.message);
        Worker.prototype.postMessage = postMessage;
        return [failure, (await slidewise.search("1234567x8")).moves];
      });
      assert.match(failure, /worker stopped/);
      assert.equal(moves, "r");
    });
  });
}
