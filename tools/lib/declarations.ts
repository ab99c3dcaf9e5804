// Puts the package's TypeScript declarations in dist/.

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runScript } from "./commands.js";

/** Where `js/tsconfig.json` has them written. */
const EMITTED = "target/js/types";

/** One set of declarations, marked as CommonJS, which both kinds of module may import. */
export function buildDeclarations(addOns: readonly string[]): void {
  runScript("typescript/bin/tsc", ["--project", "js"]);
  declare("index", ["index.d.ts", "index.d.cts"]);
  for (const name of addOns) declare(`${name}/index`, [`${name}.d.mts`, `${name}.d.cts`]);
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
}

function declare(module: string, entries: string[]): void {
  copyWithImports(module);
  for (const entry of entries) {
    writeFileSync(`dist/${entry}`, `export * from "./types/${module}.js";\n`);
  }
}

/** The declarations that no entry reaches are internal, and stay out of the package. */
function copyWithImports(module: string): void {
  const [source, copy] = [`${EMITTED}/${module}.d.ts`, `dist/types/${module}.d.ts`];
  if (existsSync(copy)) return;
  cpSync(source, copy);
  for (const [, path = ""] of readFileSync(source, "utf8").matchAll(/"(\.\.?\/[\w./-]+)\.js"/g)) {
    copyWithImports(join(dirname(module), path));
  }
}
