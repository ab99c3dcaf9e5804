// Runs every journey through the built page, in one browser.
// A journey also fails if the page throws, or asks for anything but its own files.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, serve } from "../support/browsers.mjs";
import { adjustJourneys } from "./adjust.mjs";
import { apartJourneys } from "./apart.mjs";
import { askedJourneys } from "./asked.mjs";
import { disorderJourneys } from "./disorder.mjs";
import { enterJourneys } from "./enter.mjs";
import { everyoneJourneys } from "./everyone.mjs";
import { fitJourneys } from "./fit.mjs";
import { followJourneys } from "./follow.mjs";
import { keptJourneys } from "./kept.mjs";
import { lessonJourneys } from "./lesson.mjs";
import { playJourneys } from "./play.mjs";
import { returnJourneys } from "./return.mjs";
import { rulesJourneys } from "./rules.mjs";
import { readingJourneys, screenshotJourneys } from "./screenshot.mjs";
import { shareJourneys } from "./share.mjs";
import { solveJourneys } from "./solve.mjs";
import { truthJourneys } from "./truth.mjs";
import { PATIENCE_MS, Visitor } from "./visitor.mjs";

const FOLDER = new URL("../../www/", import.meta.url);
/** These lean on workers or on the address, so they run both served and from disk. */
const BOTH_WAYS = [shareJourneys, screenshotJourneys];
/** These run from disk in Chromium, and served in Firefox. */
const JOURNEYS = [
  solveJourneys,
  enterJourneys,
  playJourneys,
  rulesJourneys,
  followJourneys,
  lessonJourneys,
  keptJourneys,
  returnJourneys,
  apartJourneys,
  truthJourneys,
  askedJourneys,
  readingJourneys,
  adjustJourneys,
  fitJourneys,
  everyoneJourneys,
  disorderJourneys,
];

export function runJourneys(browserName) {
  describe(browserName, () => {
    let browser;
    let server;
    before(async () => {
      server = await serve(fileURLToPath(FOLDER));
      browser = await launch(browserName);
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    const fromDisk = (title, steps) => {
      it(`${title}, from disk in ${browserName}`, () => visit(browser, FOLDER.href, steps));
    };
    const served = (title, steps) => {
      it(`${title}, served in ${browserName}`, () => visit(browser, server.url, steps));
    };
    const [usual, other] = browserName === "chromium" ? [fromDisk, served] : [served, fromDisk];
    for (const declare of [...BOTH_WAYS, ...JOURNEYS]) declare(usual, browserName);
    for (const declare of BOTH_WAYS) declare(other, browserName);
  });
}

/** Each journey has a device of its own, since games outlast their tabs. */
async function visit(browser, folder, steps) {
  const device = await browser.createBrowserContext();
  const faults = [];
  const newTab = async () => {
    const page = await device.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      const url = request.url();
      const own = [folder, "blob:", "data:", "about:"].some((prefix) => url.startsWith(prefix));
      if (!own) faults.push(`requested ${url}`);
    });
    await page.setViewport({ width: 1200, height: 900 });
    return new Visitor(page, `${folder}index.html`, newTab);
  };
  try {
    await steps(await newTab());
    assert.deepEqual(faults, []);
  } finally {
    await device.close();
  }
}
