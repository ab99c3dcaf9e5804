// Compiles the crate to wasm, and generates its JavaScript bindings.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { decodeBrotli } from "../../js/brotli.js";
import { Failure, read, run, runScript, say } from "./commands.js";
import { find } from "./programs.mjs";

/** Rust's name for wasm with no operating system. */
const WASM_TARGET = "wasm32-unknown-unknown";

/** What cargo needs to build the crate as the package does. */
export const WASM_FLAGS = [
  `--target=${WASM_TARGET}`,
  "--no-default-features",
  "--features=bindings",
];

/** The most that one instance may take, which bounds what a storm of searches can. */
const MAX_MEMORY = 512 * 2 ** 20;

/** `tsconfig.json` maps `#bindings` into this folder. */
const BINDINGS = "target/js/bindings";
const WASM = `${BINDINGS}/slidewise_bg.wasm`;
const PACKED = `${BINDINGS}/slidewise_bg.br`;

/** Adds the wasm target to the Rust toolchain, if it is missing. */
function installWasmTarget(): void {
  if (!find({ names: ["cargo"] })) {
    throw new Failure("Rust is needed, but cargo is not on the PATH: see https://rustup.rs");
  }
  const libraries = read("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM_TARGET]);
}

/** The wasm as the package holds it. */
export interface PackedWasm {
  packed: Buffer;
  /** The length once unpacked. */
  length: number;
}

/** Builds the wasm and its bindings. */
export function buildWasm(): PackedWasm {
  installWasmTarget();
  say("Building the wasm");
  const compiled = compile();
  generateBindings(compiled);
  return {
    packed: readFileSync(PACKED),
    length: statSync(WASM).size,
  };
}

/** It takes seconds, so it is skipped if neither the wasm nor the tool has changed. */
function generateBindings(compiled: string): void {
  const hash = createHash("sha256");
  const sources = readdirSync("tools/bindgen/src").map((name) => `tools/bindgen/src/${name}`);
  for (const file of [compiled, ...sources, "tools/lib/wasm.ts", "Cargo.lock"]) {
    hash.update(readFileSync(file));
  }
  const [stamp, digest] = [`${BINDINGS}/made-from`, hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  bindgen("generate", compiled, BINDINGS);
  // Inlining is left to the compiler: V8 optimises a hot function only when it is next called.
  runScript("binaryen/bin/wasm-opt", [
    WASM,
    "-Os",
    "--skip-pass=inlining-optimizing",
    "--zero-filled-memory",
    "--strip-target-features",
    "-o",
    WASM,
  ]);
  bindgen("compress", WASM, PACKED);
  const wasm = readFileSync(WASM);
  if (!wasm.equals(decodeBrotli(readFileSync(PACKED), wasm.length))) {
    throw new Failure("js/brotli.ts does not read what the compressor wrote");
  }
  writeFileSync(stamp, digest);
}

function bindgen(...words: string[]): void {
  run("cargo", ["run", "--locked", "--profile=tools", "--package=bindgen", ...words]);
}

/** Returns the path of the wasm, wherever cargo is set to put it. */
function compile(): string {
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
      "--profile=wasm",
      "--lib",
      ...WASM_FLAGS,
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
