// Compiles the inlined wasm on first use, and calls into it.

import { type InitOutput, initSync } from "#bindings";
import { PuzzleError } from "./error.js";
import { isRefusal } from "./refusal.js";
import { wasmBytes } from "./wasm-bytes.js";

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

let module: WebAssembly.Module | undefined;
let instance: InitOutput | undefined;

/** The compiled module, which this thread and its worker share. */
export function compiled(): WebAssembly.Module {
  try {
    module ??= new WebAssembly.Module(wasmBytes());
    return module;
  } catch (cause) {
    throw new Error(`slidewise cannot run its WebAssembly: ${obstacle()}`, { cause });
  }
}

/** This thread's instance of the module. */
export function instantiated(): InitOutput {
  instance ??= initSync({ module: compiled() });
  return instance;
}

/** Calls one of the bindings, and turns a refusal into a {@link PuzzleError}. */
export function call<Arguments extends unknown[], Result>(
  binding: (...values: Arguments) => Result,
  ...values: Arguments
): Result {
  instantiated();
  try {
    return binding(...values);
  } catch (thrown) {
    throw isRefusal(thrown) ? new PuzzleError(thrown.code, thrown.message, thrown.swap) : thrown;
  }
}

/** Why compiling failed. Only a policy refuses even an empty module. */
function obstacle(): string {
  if (typeof WebAssembly === "undefined") return "WebAssembly is missing or switched off here";
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
    return "this engine is too old, or out of memory";
  } catch {
    return "the content security policy needs 'wasm-unsafe-eval' in script-src";
  }
}
