// Finds the browsers and their drivers, and installs the missing ones where that is possible.

import { Failure, read, run, say } from "./commands.js";
import { BROWSERS, find, LOCAL_PREFIX } from "./programs.mjs";

/** A browser that the tests use. */
export type BrowserName = keyof typeof BROWSERS;

interface Program {
  readonly setting: string;
  readonly names: string[];
  /** How to get it, for a user who has to do that by hand. */
  readonly advice: string;
  install(): void;
}

/** A browser and its driver, or why they cannot be had. */
export type Kit = { browser: string; driver: string } | { missing: string };

const PROGRAMS: Record<BrowserName, { browser: Program; driver: Program }> = {
  chromium: {
    browser: fromApt(BROWSERS.chromium, "chromium", "chromium-browser"),
    driver: fromApt(
      { setting: "CHROMEDRIVER", names: ["chromedriver"] },
      "chromium-driver",
      "chromium-chromedriver",
    ),
  },
  firefox: {
    browser: fromApt(BROWSERS.firefox, "firefox-esr", "firefox"),
    driver: {
      setting: "GECKODRIVER",
      names: ["geckodriver"],
      advice: "cargo install geckodriver",
      install: installGeckodriver,
    },
  },
};

let aptIsUpdated = false;

/** Finds or installs a browser, and then its driver. */
export function provide(name: BrowserName): Kit {
  const programs = PROGRAMS[name];
  const browser = findOrInstall(programs.browser);
  const driver = browser && findOrInstall(programs.driver);
  if (browser && driver) return { browser, driver };
  const { names, advice, setting } = browser ? programs.driver : programs.browser;
  return {
    missing: `${names[0]} is missing. Install it (${advice}), or set ${setting} to its path`,
  };
}

function findOrInstall(program: Program): string | undefined {
  const found = find(program);
  if (found || process.env[program.setting]) return found;
  attempt(program.install);
  return find(program);
}

/** A failed install is not the end: the caller reports whatever is still missing. */
function attempt(install: () => void): void {
  try {
    install();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(`warning: ${error.message}`);
  }
}

function fromApt(
  program: Pick<Program, "setting" | "names">,
  debian: string,
  ubuntu: string,
): Program {
  function install(): void {
    if (process.getuid?.() !== 0 || !find({ names: ["apt-get"] })) return;
    if (!aptIsUpdated) attempt(() => run("apt-get", ["update", "-qq"]));
    aptIsUpdated = true;
    const isOffered = /Candidate: \d/.test(read("apt-cache", ["policy", debian], { LC_ALL: "C" }));
    const name = isOffered ? debian : ubuntu;
    say(`Installing ${name}`);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  }
  return { ...program, advice: `on Debian, sudo apt-get install ${debian}`, install };
}

/** Debian has no package of it. conda-forge's is ready made; the crate takes minutes to build. */
function installGeckodriver(): void {
  say(`Installing geckodriver in ${LOCAL_PREFIX}`);
  if (find({ names: ["micromamba"] })) {
    const options = ["--yes", "--quiet", "--prefix", LOCAL_PREFIX, "--channel", "conda-forge"];
    attempt(() => run("micromamba", ["create", ...options, "geckodriver"]));
  }
  if (!find(PROGRAMS.firefox.driver)) {
    run("cargo", ["install", "--debug", "--root", LOCAL_PREFIX, "geckodriver"]);
  }
}
