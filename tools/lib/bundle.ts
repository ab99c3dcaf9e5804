// Builds the package into dist/ and the page's script into www/, each within its size budget.

import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build as bundle, type Plugin } from "esbuild";
import { Failure, say } from "./commands.js";
import { buildDeclarations } from "./declarations.js";
import { buildWasm, type PackedWasm } from "./wasm.js";

/** In gzipped kilobytes. */
const BUDGETS = { core: 130, addOn: 15, page: 180 };

/** The entries beside the core, each a folder of js/. */
const ADD_ONS = ["element", "picture"].filter((name) => existsSync(`js/${name}/index.ts`));

const COMMON = { bundle: true, target: "es2022", logLevel: "warning" } satisfies BuildOptions;

/** Names stay for stack traces, and lines stay short: Node prints the one that threw. */
const COMPACT = { minifySyntax: true, minifyWhitespace: true, lineLimit: 400 };

const CORE = [
  { outfile: "dist/index.js", format: "esm" },
  { outfile: "dist/index.cjs", format: "cjs" },
  { outfile: "dist/slidewise.js", format: "iife", globalName: "slidewise" },
] satisfies BuildOptions[];

/** Builds everything. */
export async function build(): Promise<void> {
  const wasm = buildWasm();
  rmSync("dist", { recursive: true, force: true });
  await buildCore(wasm);
  await buildAddOns();
  buildDeclarations(ADD_ONS);
  await buildPage();
  checkBudgets();
}

async function buildCore(wasm: PackedWasm): Promise<void> {
  const options = { ...COMMON, inject: ["js/codecs.ts"] };
  const worker = await bundle({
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
  for (const entry of CORE) {
    await bundle({ ...options, ...COMPACT, ...entry, define, entryPoints: ["js/index.ts"] });
  }
  cpSync("node_modules/fflate/LICENSE", "dist/fflate.LICENSE");
}

/** The modules import the built core, and so share its wasm. A classic script has to hold it. */
async function buildAddOns(): Promise<void> {
  for (const name of ADD_ONS) {
    const options = { ...COMMON, ...COMPACT, entryPoints: [`js/${name}/index.ts`] };
    const [esm, cjs] = [[coreAt("./index.js")], [coreAt("./index.cjs")]];
    await bundle({ ...options, outfile: `dist/${name}.mjs`, format: "esm", plugins: esm });
    await bundle({ ...options, outfile: `dist/${name}.cjs`, format: "cjs", plugins: cjs });
  }
  if (!ADD_ONS.includes("element")) return;
  const entryPoints = ["dist/element.mjs"];
  await bundle({ ...COMMON, ...COMPACT, entryPoints, outfile: "dist/element.js", format: "iife" });
}

/** Leaves an add-on's imports of the core as imports of `path`. */
function coreAt(path: string): Plugin {
  return {
    name: "core",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^(slidewise|\.\.\/index\.js)$/ }, () => ({ path, external: true })),
  };
}

/** The page is one classic script, since browsers load no module from disk. */
async function buildPage(): Promise<void> {
  const entryPoints = ["www/src/main.ts"];
  await bundle({ ...COMMON, entryPoints, outfile: "www/app.js", minify: true });
}

function checkBudgets(): void {
  for (const { outfile } of CORE) holdToBudget(outfile, [outfile], BUDGETS.core);
  for (const file of ADD_ONS.map((name) => `dist/${name}.cjs`)) {
    holdToBudget(file, [file], BUDGETS.addOn);
  }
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
