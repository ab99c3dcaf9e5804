// Builds the package into dist/ and the page's script into www/, each within its size budget.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { Failure, runScript, say } from "./commands.js";
import { buildWasm, type PackedWasm } from "./wasm.js";

/** In gzipped kilobytes. */
const BUDGETS = { entry: 130, page: 180 };

const COMMON = { bundle: true, target: "es2022", logLevel: "warning" } satisfies BuildOptions;

/** Names stay for stack traces, and lines stay short: Node prints the one that threw. */
const COMPACT = { minifySyntax: true, minifyWhitespace: true, lineLimit: 400 };

const ENTRIES = [
  { outfile: "dist/index.js", format: "esm" },
  { outfile: "dist/index.cjs", format: "cjs" },
  { outfile: "dist/slidewise.js", format: "iife", globalName: "slidewise" },
] satisfies BuildOptions[];

/** Builds everything. */
export function build(): void {
  buildPackage(buildWasm());
  buildTypes();
  buildPage();
  checkBudgets();
}

function buildPackage(wasm: PackedWasm): void {
  const options = { ...COMMON, inject: ["js/codecs.ts"] };
  const worker = buildSync({
    ...options,
    entryPoints: ["js/search/worker.ts"],
    minify: true,
    write: false,
  });
  const define = {
    WASM_DEFLATED: JSON.stringify(wasm.deflated.toString("base64")),
    WASM_LENGTH: `${wasm.length}`,
    WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text),
  };
  rmSync("dist", { recursive: true, force: true });
  for (const entry of ENTRIES) {
    buildSync({ ...options, ...COMPACT, ...entry, define, entryPoints: ["js/index.ts"] });
  }
  cpSync("node_modules/fflate/LICENSE", "dist/fflate.LICENSE");
}

/** One set of declarations, marked as CommonJS, which both kinds of module may import. */
function buildTypes(): void {
  runScript("typescript/bin/tsc", ["--project", "js"]);
  for (const name of ["index", "error", "types"]) {
    cpSync(`target/js/types/${name}.d.ts`, `dist/types/${name}.d.ts`);
  }
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
  for (const entry of ["dist/index.d.ts", "dist/index.d.cts"]) {
    writeFileSync(entry, 'export * from "./types/index.js";\n');
  }
}

/** The page is one classic script, since browsers load no module from disk. */
function buildPage(): void {
  buildSync({ ...COMMON, entryPoints: ["www/src/main.ts"], outfile: "www/app.js", minify: true });
}

function checkBudgets(): void {
  for (const { outfile } of ENTRIES) holdToBudget(outfile, [outfile], BUDGETS.entry);
  const entries = readdirSync("www", { withFileTypes: true }).filter((entry) => entry.isFile());
  const files = entries.map(({ name }) => `www/${name}`);
  holdToBudget("The page", files, BUDGETS.page);
}

function holdToBudget(name: string, files: string[], budget: number): void {
  const bytes = files.reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0);
  const figure = `${name} is ${(bytes / 1000).toFixed(1)} KB gzipped`;
  if (bytes > budget * 1000) throw new Failure(`${figure}, over its budget of ${budget} KB`);
  say(`${figure}, of ${budget} allowed`);
}
