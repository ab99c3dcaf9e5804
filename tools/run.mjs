// Runs a TypeScript program in a fresh clone: `node tools/run.mjs PROGRAM [ARGUMENTS]`.
// It installs the npm packages if any is missing, and compiles the program, as Node 20 cannot.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** @param {string} folder */
function manifest(folder) {
  const path = `${folder}/package.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

const wanted = Object.entries(manifest(".").devDependencies);
if (wanted.some(([name, version]) => manifest(`node_modules/${name}`).version !== version)) {
  execSync("npm ci --include=dev --ignore-scripts", { stdio: ["ignore", 2, 2] });
}

// The program finds its own arguments where it would if Node had started it.
const [program = ""] = process.argv.splice(2, 1);
const outfile = resolve("target/js", program.replace(/\.ts$/, ".mjs"));
const { build } = await import("esbuild");
await build({
  entryPoints: [program],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
});
await import(pathToFileURL(outfile).href);
