// Runs the wasm-bindgen-test suite, in a browser or in Node.

import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { BrowserName } from "./browsers.js";
import { run } from "./commands.js";
import { CHROMIUM_ARGUMENTS, FIREFOX_PREFERENCES } from "./programs.mjs";
import { wasmFlags } from "./wasm.js";

/** Runs the suite in Node. */
export function testWasmInNode(): void {
  testWasm({ WASM_BINDGEN_USE_BROWSER: undefined });
}

/** Runs the suite in a headless browser, given the paths of the browser and its driver. */
export function testWasmIn(name: BrowserName, binary: string, driver: string): void {
  const capabilities =
    name === "firefox"
      ? { "moz:firefoxOptions": { binary, prefs: FIREFOX_PREFERENCES } }
      : { "goog:chromeOptions": { binary, args: CHROMIUM_ARGUMENTS } };
  const settings = resolve("target/js/webdriver.json");
  mkdirSync("target/js", { recursive: true });
  writeFileSync(settings, JSON.stringify(capabilities));
  testWasm({
    WASM_BINDGEN_USE_BROWSER: "1",
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
    WASM_BINDGEN_TEST_TIMEOUT: "300",
    WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
    CHROMEDRIVER: name === "chromium" ? driver : undefined,
    GECKODRIVER: name === "firefox" ? driver : undefined,
  });
}

function testWasm(env: NodeJS.ProcessEnv): void {
  // Cargo would build its runner in silence, and the first time that takes minutes.
  run("cargo", ["build", "--locked", "--profile=tools", "--package=wasm-test-runner"]);
  // The runner would spend seconds on debugging information, and then drop it.
  const flags = ["--config=profile.test.debug=false", ...wasmFlags()];
  run("cargo", ["test", "--locked", "--test=wasm", "--test=wasm_picture", ...flags], env);
}
