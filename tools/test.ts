// `npm test [-- SUITE…]`: installs what is missing, and runs the named suites or the usual ones.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type BrowserName, type Kit, provide } from "./lib/browsers.js";
import { build } from "./lib/bundle.js";
import { Failure, main, run, say } from "./lib/commands.js";
import { testWasmIn, testWasmInNode } from "./lib/wasm-tests.js";

const BROWSER_NAMES: BrowserName[] = ["chromium", "firefox"];

type NamedKit = Kit & { name: BrowserName };

/** For files that mostly keep one core busy. By default, Node leaves a core idle. */
const SIDE_BY_SIDE = `--test-concurrency=${availableParallelism()}`;

const SUITES: Record<string, (kits: NamedKit[]) => void> = {
  rust: () => run("cargo", ["test", "--locked", "--package=slidewise", "--package=train"]),
  wasm: testWasm,
  package: () => testFolder("tests/package", SIDE_BY_SIDE),
  consumers: () => testFolder("tests/consumers"),
  element: () => testFolder("tests/element"),
  picture: () => testFolder("tests/picture", SIDE_BY_SIDE),
  page: () => testFolder("tests/page"),
  browsers: () => testFolder("tests/page/others"),
  frameworks: () => testFolder("tests/consumers/frameworks"),
  runtimes: () => testFolder("tests/consumers/runtimes"),
  crate: () => testFolder("tests/consumers/crate"),
};

/** These take minutes to install, build or run, so they are left to CI. */
const SLOW = ["browsers", "frameworks", "runtimes", "crate"];

const USUAL = Object.keys(SUITES).filter((name) => !SLOW.includes(name));

const WITHOUT_BROWSERS = ["rust", "runtimes", "crate"];

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
  const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new Failure(`no suite "${unknown}": use ${Object.keys(SUITES).join(", ")}`);
  const usesBrowsers = names.some((name) => !WITHOUT_BROWSERS.includes(name));
  const kits = usesBrowsers ? BROWSER_NAMES.map((name) => ({ name, ...provide(name) })) : [];
  const skips = kits.flatMap((kit) => ("missing" in kit ? [`${kit.name}: ${kit.missing}`] : []));
  if (skips.length > 0 && process.env.CI === "true") {
    throw new Failure(`with CI=true, no browser may be skipped.\n${skips.join("\n")}`);
  }
  await build();
  for (const name of names) {
    say(`\n== ${name} tests`);
    SUITES[name]?.(kits);
  }
  say(`\nPassed: ${names.join(", ")}`);
  for (const skip of skips) say(`SKIPPED tests in ${skip}`);
});

function testWasm(kits: NamedKit[]): void {
  for (const kit of kits) {
    if ("missing" in kit) continue;
    say(`In ${kit.name}`);
    testWasmIn(kit.name, kit.browser, kit.driver);
  }
  if (kits.some((kit) => "missing" in kit)) {
    say("In Node, for want of a browser");
    testWasmInNode();
  }
}

function testFolder(folder: string, ...flags: string[]): void {
  const names = readdirSync(folder).filter((name) => name.endsWith(".test.mjs"));
  const files = names.map((name) => `${folder}/${name}`);
  if (files.length === 0) throw new Failure(`${folder} has no tests`);
  run(process.execPath, ["--test", "--test-reporter=spec", ...flags, ...files]);
}
