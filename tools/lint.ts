// `npm run lint`: rustfmt, clippy, rustdoc, Biome, tsc and the size budgets. A warning is an error.

import { build, weigh } from "./lib/bundle.js";
import { Failure, main, run, runScript } from "./lib/commands.js";
import { find } from "./lib/programs.mjs";
import { wasmFlags } from "./lib/wasm.js";

await main(async () => {
  // tsc reads the types that the build generates.
  await build();
  if (!find({ names: ["rustfmt"] }) || !find({ names: ["cargo-clippy"] })) {
    run("rustup", ["component", "add", "rustfmt", "clippy"]);
  }
  run("cargo", ["fmt", "--all", "--check"]);
  clippy("--workspace", "--all-targets");
  clippy("--lib", "--no-default-features");
  clippy("--lib", "--test=wasm", "--test=wasm_picture", ...wasmFlags());
  run("cargo", ["doc", "--locked", "--lib", "--no-deps"], { RUSTDOCFLAGS: "-Dwarnings" });
  runScript("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runScript("typescript/bin/tsc", []);
  const overweight = weigh();
  if (overweight.length > 0) throw new Failure(`over the size budget: ${overweight.join(", ")}`);
});

function clippy(...targets: string[]): void {
  run("cargo", ["clippy", "--locked", ...targets, "--", "-Dwarnings"]);
}
