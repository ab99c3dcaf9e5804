// The page as an app. Each test has a copy of the built page, on a server and a path of its own.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { buildServiceWorker } from "../../tools/lib/offline.mjs";
import { CHROMIUM_ARGUMENTS } from "../../tools/lib/programs.mjs";
import { browserNames, launch, serve } from "../support/browsers.mjs";
import { EXAMPLE } from "./boards.mjs";
import { give, NUMBERED, NUMBERED_SHOT } from "./pictures.mjs";
import { PATIENCE_MS, Visitor } from "./visitor.mjs";

/** The browser takes this name to the test's own server, and does not count it as secure. */
const PLAIN_HOST = "plain.test";
/** A page that only hands its offer to the test. */
const BARE_PAGE = '<script src="bare.js"></script>';
const BARE_SCRIPT = `import { keepOffline } from "./www/src/offline/index.ts";
  keepOffline((take) => { window.take = take; });`;

describe("the app", { concurrency: true, skip: !browserNames.includes("chromium") }, () => {
  let browser;
  before(async () => {
    const args = CHROMIUM_ARGUMENTS.map((argument) =>
      argument.replace("=MAP", `=MAP ${PLAIN_HOST} 127.0.0.1, MAP`),
    );
    browser = await launch("chromium", { args });
  });
  after(() => browser?.close());

  async function host(test, options) {
    const root = mkdtempSync(join(tmpdir(), "slidewise-"));
    const folder = join(root, "some/path");
    cpSync("www", folder, { recursive: true, filter: (path) => !path.endsWith("src") });
    writeFileSync(join(folder, "bare.html"), BARE_PAGE);
    const stdin = { contents: BARE_SCRIPT, resolveDir: "." };
    await build({ stdin, bundle: true, minify: true, outfile: join(folder, "bare.js") });
    const edit = (version) => {
      appendFileSync(join(folder, "bare.js"), `\nwindow.appVersion = ${version};`);
      appendFileSync(join(folder, "reader.js"), `\nwindow.readerVersion = ${version};`);
    };
    const release = (version) => {
      edit(version);
      return buildServiceWorker(folder);
    };
    await release(1);
    const server = await serve(root, 0, options);
    test.after(async () => {
      await server.close();
      rmSync(root, { recursive: true });
    });
    return { url: `${server.url}some/path/`, folder, edit, release, close: server.close };
  }

  async function open(test, url, prepare = () => {}) {
    const page = await browser.newPage();
    test.after(() => page.isClosed() || page.close());
    page.setDefaultTimeout(PATIENCE_MS);
    prepare(page);
    await page.goto(url);
    return page;
  }

  /** Tabs in the background draw no frames, so this polls by the clock. */
  const until = (page, holds) => page.waitForFunction(holds, { polling: 20 });
  const kept = (page) =>
    until(page, () => navigator.serviceWorker.controller?.state === "activated");
  const offered = (page) => until(page, () => window.take !== undefined);
  const take = (page) => Promise.all([page.waitForNavigation(), page.evaluate(() => void take())]);
  const update = (page) =>
    page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

  async function versions(page) {
    await page.addScriptTag({ url: "reader.js" });
    return page.evaluate(() => [window.appVersion, window.readerVersion]);
  }

  it("can be installed, and loads at every address with the server gone", async (test) => {
    const site = await host(test);
    const requests = [];
    const page = await open(test, site.url, (tab) => tab.on("request", (r) => requests.push(r)));
    await kept(page);
    const session = await page.createCDPSession();
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), {
      installabilityErrors: [],
    });
    assert.ok(!requests.some((request) => request.url().endsWith("reader.js")));

    await site.close();
    assert.equal((await versions(page))[1], 1, "the tab of the first visit has the reader");
    for (const path of ["index.html", "?from=a&b#board=1,2/0,3", "index.html?x#board=1,2/0,3"]) {
      await page.goto(site.url + path);
      await until(page, () => document.querySelector("slide-puzzle")?.shadowRoot);
    }
    assert.equal((await versions(page))[1], 1);
    await page.goto(`${site.url}classroom.html?x#algorithms=astar`);
    await until(page, () => document.body.textContent.includes("2 of 2 searches found an answer"));
  });

  it("offers a new version, and leaves other tabs whole on their own", async (test) => {
    const site = await host(test);
    const first = await open(test, `${site.url}bare.html`);
    await kept(first);
    const second = await open(test, `${site.url}bare.html`);
    assert.equal(await first.evaluate(() => window.take), undefined);
    for (const version of [2, 3]) {
      await site.release(version);
      await update(second);
      await Promise.all([offered(first), offered(second)]);
      assert.deepEqual(await versions(second), [version - 1, version - 1]);
      await take(second);
      assert.deepEqual(await versions(second), [version, version]);
      assert.deepEqual(await versions(first), [1, 1]);
    }
    await site.close();
    await take(first);
    assert.deepEqual(await versions(first), [3, 3]);
  });

  it("keeps a place through a new version, and reads a picture with the server gone", async (test) => {
    const site = await host(test);
    // A window of its own, since the other tests would put this tab in the background.
    const window = await browser.createBrowserContext();
    test.after(() => window.close());
    const page = await window.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const visitor = new Visitor(page, site.url);
    await visitor.open(EXAMPLE.link);
    await kept(page);
    await visitor.solve();
    await visitor.scrub(17);
    await visitor.press("Follow");
    await site.release(2);
    await update(page);
    await visitor.control("Reload");
    await site.close();
    await Promise.all([page.waitForNavigation(), visitor.press("Reload")]);
    assert.equal(await visitor.text("#progress"), "18 of 19");
    await give(visitor, "drop", NUMBERED_SHOT);
    await visitor.sees("#status-title", /^12 moves$/);
    assert.deepEqual(await visitor.tiles(), NUMBERED.tiles);
    assert.equal(await page.evaluate(() => readerVersion), 2);
  });

  it("takes a new version once its tabs have closed", async (test) => {
    const site = await host(test);
    const page = await open(test, `${site.url}bare.html`);
    await kept(page);
    await site.release(2);
    await update(page);
    await offered(page);
    // A page outside the app's path can watch it without being one of its tabs.
    const outside = await open(test, new URL("/", site.url).href);
    await page.close();
    await until(
      outside,
      async () => !(await navigator.serviceWorker.getRegistrations())[0].waiting,
    );
    assert.deepEqual(await versions(await open(test, `${site.url}bare.html`)), [2, 2]);
  });

  it("refuses a version of which the host has only a part", async (test) => {
    const site = await host(test);
    const page = await open(test, `${site.url}bare.html`);
    await kept(page);
    const reader = join(site.folder, "reader.js");
    const earlier = readFileSync(reader);
    await site.release(2);
    writeFileSync(reader, earlier);
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    assert.equal(state, "redundant");
    await page.reload();
    assert.deepEqual(await versions(page), [1, 1]);
  });

  it("shows each edit at the next reload under npm start, and outlives it", async (test) => {
    const site = await host(test, { serverFirst: true });
    const page = await open(test, `${site.url}bare.html`);
    await kept(page);
    site.edit(2);
    await page.reload();
    assert.deepEqual(await versions(page), [2, 2]);
    await site.close();
    await page.reload();
    assert.deepEqual(await versions(page), [1, 1]);
  });

  it("asks for none of it from disk, or over plain HTTP", async (test) => {
    const site = await host(test);
    const fromDisk = pathToFileURL(join(site.folder, "index.html")).href;
    for (const url of [fromDisk, site.url.replace("127.0.0.1", PLAIN_HOST)]) {
      const faults = [];
      const page = await open(test, url, (tab) => {
        tab.on("console", (message) => faults.push(message.text()));
        tab.on("pageerror", (error) => faults.push(error.message));
      });
      await until(page, () => document.querySelector("slide-puzzle")?.shadowRoot);
      assert.equal(await page.$("link[rel=manifest]"), null);
      assert.deepEqual(faults, []);
    }
  });
});
