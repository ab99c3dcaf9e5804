// Real browsers and a loopback server, for the tests.

import puppeteer from "puppeteer-core";
import {
  BROWSERS,
  CHROMIUM_ARGUMENTS,
  FIREFOX_PREFERENCES,
  find,
} from "../../tools/lib/programs.mjs";

export { serve } from "../../tools/lib/server.mjs";

/** Those of "chromium" and "firefox" that are installed. With CI=true, both must be. */
export const browserNames = Object.keys(BROWSERS).filter((name) => {
  if (find(BROWSERS[name])) return true;
  const message = `${name} is missing: install it, or set ${BROWSERS[name].setting} to its path`;
  if (process.env.CI === "true") throw new Error(message);
  console.error(`SKIPPED the tests in ${name}, because ${message}`);
  return false;
});

/** Starts a headless browser. `options` are puppeteer's; `extraPrefsFirefox` adds to the defaults. */
export function launch(name, options = {}) {
  return puppeteer.launch({
    browser: name === "firefox" ? "firefox" : "chrome",
    executablePath: find(BROWSERS[name]),
    args: name === "firefox" ? [] : CHROMIUM_ARGUMENTS,
    timeout: 120_000,
    ...options,
    extraPrefsFirefox: { ...FIREFOX_PREFERENCES, ...options.extraPrefsFirefox },
  });
}
