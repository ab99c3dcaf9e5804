// Compiles the crate to wasm, and generates its JavaScript bindings.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure, read, run, runScript, say } from "./commands.js";
import { find } from "./programs.mjs";

/** Rust's name for wasm with no operating system. */
const WASM_TARGET = "wasm32-unknown-unknown";

/** The package's wasm files. `tsconfig.json` maps each name into the folder of bindings. */
const MODULES = [{ name: "solver", feature: "bindings", profile: "release" }];

/** What cargo needs to build the crate as the package does, with one or both of its features. */
export function wasmFlags(features = "bindings,picture-bindings"): string[] {
  return [`--target=${WASM_TARGET}`, "--no-default-features", `--features=${features}`];
}

/** The most that one instance may take, which bounds what a storm of searches can. */
const MAX_MEMORY = 512 * 2 ** 20;

const BINDINGS = "target/js/bindings";

/** The files that decide how bindings are made. The lock files hold the tools' versions. */
const RECIPE = [
  "tools/bindgen/src/main.rs",
  "tools/lib/wasm.ts",
  "Cargo.lock",
  "package-lock.json",
];

/** Builds each wasm and its bindings. */
export function buildWasm(): void {
  installWasmTarget();
  for (const { name, feature, profile } of MODULES) {
    say(`Building the ${name} wasm`);
    generateBindings(name, compile(feature, profile));
  }
}

/** Adds the wasm target to the Rust toolchain, if it is missing. */
function installWasmTarget(): void {
  if (!find({ names: ["cargo"] })) {
    throw new Failure("Rust is needed, but cargo is not on the PATH: see https://rustup.rs");
  }
  const libraries = read("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM_TARGET]);
}

/** It takes seconds, so it is skipped if neither the wasm nor the recipe has changed. */
function generateBindings(name: string, compiled: string): void {
  const hash = createHash("sha256");
  for (const file of [compiled, ...RECIPE]) hash.update(readFileSync(file));
  const [path, digest] = [`${BINDINGS}/${name}`, hash.digest("hex")];
  const stamp = `${path}.made-from`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  const bindgen = ["run", "--locked", "--profile=tools", "--package=bindgen"];
  run("cargo", [...bindgen, compiled, BINDINGS, name]);
  // Inlining is left to the compiler: V8 optimises a hot function only when it is next called.
  const passes = ["-O2", "--skip-pass=inlining-optimizing", "--strip-target-features"];
  runScript("binaryen/bin/wasm-opt", [`${path}_bg.wasm`, ...passes, "-o", `${path}.wasm`]);
  writeFileSync(stamp, digest);
}

/** Returns the path of the wasm, wherever cargo is set to put it. */
function compile(feature: string, profile: string): string {
  // Panic locations would otherwise name folders of the machine that built the package.
  const remaps = [
    process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    read("rustc", ["--print", "sysroot"]).trim(),
  ].map((folder) => `--remap-path-prefix=${folder}=`);
  const messages = read(
    "cargo",
    [
      "rustc",
      "--locked",
      `--profile=${profile}`,
      "--lib",
      ...wasmFlags(feature),
      // Declared in Cargo.toml beside the rlib, a cdylib would lose link-time optimisation.
      "--crate-type=cdylib",
      `--config=target.${WASM_TARGET}.rustflags=${JSON.stringify(remaps)}`,
      "--message-format=json-render-diagnostics",
      "--",
      `-Clink-arg=--max-memory=${MAX_MEMORY}`,
    ],
    // This variable would replace the flags in .cargo/config.toml.
    { RUSTFLAGS: undefined },
  );
  const lines = messages.trim().split("\n");
  const files: string[] = lines.flatMap((line) => JSON.parse(line).filenames ?? []);
  const wasm = files.find((file) => file.endsWith(".wasm"));
  if (!wasm) throw new Failure("cargo built no wasm file");
  return wasm;
}
