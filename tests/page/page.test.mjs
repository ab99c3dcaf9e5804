// Runs every journey through the built page, in each browser, served and from disk.
// A journey also fails if the page throws, or asks for anything but its own files.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { browserNames, launch, serve } from "../support/browsers.mjs";
import { enterJourneys } from "./enter.mjs";
import { everyoneJourneys } from "./everyone.mjs";
import { playJourneys } from "./play.mjs";
import { shareJourneys } from "./share.mjs";
import { solveJourneys } from "./solve.mjs";
import { Visitor } from "./visitor.mjs";

const FOLDER = new URL("../../www/", import.meta.url);
const JOURNEYS = [solveJourneys, enterJourneys, playJourneys, shareJourneys, everyoneJourneys];

/** Only a failing test waits this long. */
const PATIENCE_MS = 90_000;

for (const browserName of browserNames) {
  describe(browserName, () => {
    let browser;
    let server;
    before(async () => {
      server = await serve(fileURLToPath(FOLDER));
      browser = await launch(browserName);
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    const journey = (title, steps) => {
      it(`${title}, from disk in ${browserName}`, () => visit(browser, FOLDER.href, steps));
      it(`${title}, served in ${browserName}`, () => visit(browser, server.url, steps));
    };
    for (const declare of JOURNEYS) declare(journey, browserName);
  });
}

async function visit(browser, folder, steps) {
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => {
    const url = request.url();
    const own = [folder, "blob:", "data:", "about:"].some((prefix) => url.startsWith(prefix));
    if (!own) faults.push(`requested ${url}`);
  });
  try {
    await page.setViewport({ width: 1200, height: 900 });
    await steps(new Visitor(page, `${folder}index.html`));
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}
