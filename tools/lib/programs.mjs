// Finds installed programs. It is plain JavaScript because the tests import it too.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** Where the tools put the programs that they install for this checkout alone. */
export const LOCAL_PREFIX = resolve("target/programs");

/** The browsers that the tests use: the setting that names each, and its usual names. */
export const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    names: ["chromium", "chromium-browser", "google-chrome", "Google Chrome"],
  },
  firefox: { setting: "FIREFOX", names: ["firefox-esr", "firefox"] },
};

/** Stops Chromium's background traffic. As root, it starts only without its sandbox. */
export const CHROMIUM_ARGUMENTS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Stops Firefox's background traffic. */
export const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // The tests use addresses, so whatever else is left finds no host.
  "network.dns.disabled": true,
};

const FOLDERS = [
  ...(process.env.PATH ?? "").split(delimiter),
  join(LOCAL_PREFIX, "bin"),
  "/Applications/Google Chrome.app/Contents/MacOS",
  "/Applications/Firefox.app/Contents/MacOS",
];

/**
 * The path of a program that runs: the value of its setting, or else one of its names.
 *
 * @param {{ setting?: string, names: string[] }} program
 * @returns {string | undefined}
 */
export function find({ setting, names }) {
  const chosen = setting && process.env[setting];
  const ending = process.platform === "win32" ? ".exe" : "";
  const usual = names.flatMap((name) => FOLDERS.map((folder) => join(folder, name + ending)));
  // Being there is not enough: Ubuntu's browsers are stubs until their snaps are installed.
  const runs = (/** @type {string} */ path) => spawnSync(path, ["--version"]).status === 0;
  return (chosen ? [chosen] : usual.filter(existsSync)).find(runs);
}
