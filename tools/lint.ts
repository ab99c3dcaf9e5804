// `npm run lint`: rustfmt, clippy, rustdoc, Biome, tsc and the size budgets. A warning is an error.

import { build, weigh } from "./lib/bundle.js";
import { Failure, main, run, runScript } from "./lib/commands.js";
import { find } from "./lib/programs.mjs";
import { wasmFlags } from "./lib/wasm.js";

const DIGITS = "--manifest-path=tools/digits/Cargo.toml";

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
  // It is a workspace of its own, so that no other build has to fetch its training library.
  run("cargo", ["fmt", DIGITS, "--check"]);
  clippy(DIGITS, "--target-dir=target/digits");
  run("cargo", ["doc", "--locked", "--lib", "--no-deps"], { RUSTDOCFLAGS: "-Dwarnings" });
  runScript("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runScript("typescript/bin/tsc", []);
  // A service worker has globals of its own.
  runScript("typescript/bin/tsc", ["--project", "www/src/offline"]);
  const overweight = weigh();
  if (overweight.length > 0) throw new Failure(`over the size budget: ${overweight.join(", ")}`);
});

function clippy(...targets: string[]): void {
  run("cargo", ["clippy", "--locked", ...targets, "--", "-Dwarnings"]);
}
