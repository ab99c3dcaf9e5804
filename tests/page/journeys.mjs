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

/** `ways` has "usual" for every journey in the browser's usual way, and "other" for those that run both ways. */
export function runJourneys(browserName, ...ways) {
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
    if (ways.includes("usual"))
      for (const declare of [...BOTH_WAYS, ...JOURNEYS]) declare(usual, browserName);
    if (ways.includes("other")) for (const declare of BOTH_WAYS) declare(other, browserName);
  });
}

async function visit(browser, folder, steps) {
  const [pages, faults] = [[], []];
  const newTab = async () => {
    const page = await browser.newPage();
    pages.push(page);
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
    for (const page of pages) if (!page.isClosed()) await leaveNoGame(page, folder);
  }
}

/** Games outlast their tabs, and are written once more as the page is left. */
async function leaveNoGame(page, folder) {
  await page.goto(`${folder}style.css`);
  await page.evaluate(() => localStorage.clear());
  await page.close();
}
