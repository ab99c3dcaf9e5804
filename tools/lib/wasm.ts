// Compiles the crate to wasm, and generates its JavaScript bindings.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure, read, run, runScript, say } from "./commands.js";
import { find } from "./programs.mjs";

/** Rust's name for wasm with no operating system. */
const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * LLVM inlines a function of any size into its only caller. V8 then needs several megabytes to
 * optimise each result, which adds a third to the memory of a 15-puzzle. The bonus for such a call
 * has no setting of its own, so all else is counted ten times over.
 */
const MODEST_INLINING =
  "-inline-instr-cost=50 -inline-call-penalty=250 -inline-threshold=750 -inlinehint-threshold=3250";

/**
 * The package's wasm files. `tsconfig.json` maps each name into the folder of bindings. An instance
 * may take so many `mebibytes`: that bounds a storm of searches, and holds two of the largest pictures.
 */
const MODULES = [
  {
    name: "solver",
    feature: "bindings",
    profile: "release",
    mebibytes: 512,
    llvm: MODEST_INLINING,
  },
  { name: "picture", feature: "picture-bindings", profile: "picture", mebibytes: 1024, llvm: "" },
];

/** What cargo needs to build the crate as the package does, with one or both of its features. */
export function wasmFlags(features = "bindings,picture-bindings"): string[] {
  return [`--target=${WASM_TARGET}`, "--no-default-features", `--features=${features}`];
}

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
  for (const module of MODULES) {
    say(`Building the ${module.name} wasm`);
    generateBindings(module.name, compile(module));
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
function compile({ feature, profile, mebibytes, llvm }: (typeof MODULES)[number]): string {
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
      `-Clink-arg=--max-memory=${mebibytes * 2 ** 20}`,
      `-Cllvm-args=${llvm}`,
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
