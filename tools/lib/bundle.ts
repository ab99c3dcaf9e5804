// Builds the package into dist/ and the page's script into www/, and weighs them.

import { readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build as bundle, type Plugin } from "esbuild";
import { say } from "./commands.js";
import { buildDeclarations } from "./declarations.js";
import { buildServiceWorker } from "./offline.mjs";
import { buildWasm } from "./wasm.js";

/** In gzipped kilobytes. They are there to catch accidents. */
const TRIPWIRES = { core: 400, element: 20, picture: 400, page: 460, classroom: 540 };

/** The entries beside the core, each a folder of js/. */
const ADD_ONS = ["element", "picture"] as const;

/** The page fetches this only when it is given a picture. */
const PAGE_READER = "www/reader.js";
/** The kilobytes that it may have beyond the picture entry, which it holds. */
const READER_EXTRA = 10;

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
  await buildServiceWorker("www");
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
 * The page's scripts are classic ones, since browsers load no module from disk. One from whose source
 * the page starts a worker is wrapped in a named function.
 */
async function buildPage(): Promise<void> {
  const script = (entry: string, outfile: string, [banner, footer] = ["", ""]) =>
    bundle({
      ...COMMON,
      entryPoints: [entry],
      outfile,
      minify: true,
      banner: { js: banner },
      footer: { js: footer },
      // The built entry takes its error class from the core, and would bring the solver with it.
      alias: { "slidewise/picture": "./js/picture/index.ts" },
    });
  await script("www/src/main.ts", "www/app.js", ["(function pageScript(){", "})();"]);
  await script("www/src/picture/worker.ts", PAGE_READER, ["function readerScript(){", "}"]);
  await script("www/src/classroom/main.ts", "www/classroom.js");
}

/** A page, with the scripts and style sheets that it names. */
function loadedBy(page: string): string[] {
  const names = readFileSync(`www/${page}`, "utf8").match(/(?<=")[\w-]+\.(js|css)(?=")/g) ?? [];
  return [page, ...names].map((name) => `www/${name}`);
}

/** Says how large each thing is, and gives the names of those that are over their budgets. */
export function weigh(): string[] {
  const builds = [
    ...CORE.map(({ outfile }) => ({ name: outfile, files: [outfile], budget: TRIPWIRES.core })),
    ...ADD_ONS.map((name) => ({ name, files: [`dist/${name}.cjs`], budget: TRIPWIRES[name] })),
    { name: "the page", files: loadedBy("index.html"), budget: TRIPWIRES.page },
    { name: "the classroom", files: loadedBy("classroom.html"), budget: TRIPWIRES.classroom },
    { name: PAGE_READER, files: [PAGE_READER], budget: TRIPWIRES.picture + READER_EXTRA },
  ];
  return builds.flatMap(({ name, files, budget }) => {
    const size = files.reduce((all, file) => all + gzipSync(readFileSync(file)).length, 0) / 1000;
    say(
      `${name} is ${size.toFixed(1)} KB gzipped, ${size > budget ? "OVER the" : "of"} ${budget} allowed`,
    );
    return size > budget ? [name] : [];
  });
}
