// Builds the package into dist/ and the page's script into www/, and weighs them.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build as bundle, type Plugin } from "esbuild";
import { say } from "./commands.js";
import { buildDeclarations } from "./declarations.js";
import { buildWasm } from "./wasm.js";

/** In gzipped kilobytes. They are there to catch accidents. */
const TRIPWIRES = { core: 400, element: 20, picture: 300, page: 750 };

/** The entries beside the core, each a folder of js/. */
const ADD_ONS = ["element", "picture"] as const;

const COMMON = {
  bundle: true,
  target: "es2022",
  logLevel: "warning",
  loader: { ".wasm": "base64" },
  inject: ["js/codecs.ts"],
} satisfies BuildOptions;

/** Lines stay short: Node prints the one that threw. */
const COMPACT = { minify: true, lineLimit: 400 };

const CORE = [
  { outfile: "dist/index.js", format: "esm" },
  { outfile: "dist/index.cjs", format: "cjs" },
  { outfile: "dist/slidewise.js", format: "iife", globalName: "slidewise" },
] satisfies BuildOptions[];

/** Builds everything. */
export async function build(): Promise<void> {
  buildWasm();
  rmSync("dist", { recursive: true, force: true });
  await buildCore();
  await buildAddOns();
  buildDeclarations(ADD_ONS);
  await buildPage();
}

async function buildCore(): Promise<void> {
  const worker = await bundle({
    ...COMMON,
    entryPoints: ["js/search/worker.ts"],
    minify: true,
    write: false,
  });
  const define = { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text) };
  for (const entry of CORE) {
    await bundle({ ...COMMON, ...COMPACT, ...entry, define, entryPoints: ["js/index.ts"] });
  }
}

/** The modules import the built core, and so share its wasm. A classic script has to hold it. */
async function buildAddOns(): Promise<void> {
  for (const name of ADD_ONS) {
    const options = { ...COMMON, ...COMPACT, entryPoints: [`js/${name}/index.ts`] };
    const [esm, cjs] = [[coreAt("./index.js")], [coreAt("./index.cjs")]];
    await bundle({ ...options, outfile: `dist/${name}.mjs`, format: "esm", plugins: esm });
    await bundle({ ...options, outfile: `dist/${name}.cjs`, format: "cjs", plugins: cjs });
  }
  const entryPoints = ["dist/element.mjs"];
  await bundle({ ...COMMON, ...COMPACT, entryPoints, outfile: "dist/element.js", format: "iife" });
}

/** Leaves an add-on's imports of the core as imports of `path`. */
function coreAt(path: string): Plugin {
  return {
    name: "core",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^(slidewise|\.\.\/index\.js|\.\.?\/error\.js)$/ }, () => ({
        path,
        external: true,
      })),
  };
}

/**
 * The page is one classic script, since browsers load no module from disk. It is wrapped in a named
 * function, from whose source it starts a worker.
 */
async function buildPage(): Promise<void> {
  const entryPoints = ["www/src/main.ts"];
  const wrapper = { banner: { js: "(function pageScript(){" }, footer: { js: "})();" } };
  await bundle({ ...COMMON, ...wrapper, entryPoints, outfile: "www/app.js", minify: true });
}

/** Says how large each thing is, and gives the names of those that are over their budgets. */
export function weigh(): string[] {
  const page = readdirSync("www", { withFileTypes: true }).filter((entry) => entry.isFile());
  const builds = [
    ...CORE.map(({ outfile }) => ({ name: outfile, files: [outfile], budget: TRIPWIRES.core })),
    ...ADD_ONS.map((name) => ({ name, files: [`dist/${name}.cjs`], budget: TRIPWIRES[name] })),
    { name: "the page", files: page.map(({ name }) => `www/${name}`), budget: TRIPWIRES.page },
  ];
  return builds.flatMap(({ name, files, budget }) => {
    const size = files.reduce((all, file) => all + gzipSync(readFileSync(file)).length, 0) / 1000;
    say(
      `${name} is ${size.toFixed(1)} KB gzipped, ${size > budget ? "OVER the" : "of"} ${budget} allowed`,
    );
    return size > budget ? [name] : [];
  });
}
